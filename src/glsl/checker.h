/* checker.h: builds the tree as the parser reads, and checks each piece of it.
 *
 * Nothing here returns NULL for a mistake. An expression that was reported has glsl_type_error,
 * and whatever is built from it has that type too, with no further message. */
#pragma once

#include "glsl/diag.h"
#include "glsl/language.h"

typedef struct glsl_scope glsl_scope;

typedef struct glsl_checker {
    glsl_shader *shader;
    const glsl_options *options;
    const glsl_language *language;
    glsl_diags *diags;
    glsl_names *names;
    arena *memory, *scratch;

    glsl_scope *scope;
    glsl_function *function; /* the one being defined */
    bool has_return;
    int loop_depth;
    int64_t variable_components, folded_components;
    bool precision_reported;
} glsl_checker;

/* What a declaration says before its names. An absent qualifier has the kind TOKEN_END. */
typedef struct glsl_specifier {
    glsl_token invariant, storage, direction;
    glsl_precision precision;
    const glsl_type *type;
    glsl_span span; /* of the type */
} glsl_specifier;

typedef struct glsl_declarator {
    glsl_specifier specifier;
    glsl_token name;       /* a parameter may have none */
    const glsl_type *type; /* the specifier's, or an array of it */
} glsl_declarator;

typedef struct glsl_declarators {
    glsl_declarator *items;
    int count;
} glsl_declarators;

typedef struct glsl_arguments {
    glsl_expr **items;
    int count;
    glsl_span span; /* of the whole call */
} glsl_arguments;

static inline bool glsl_failed(const glsl_expr *e)
{
    return e->type->base == GLSL_ERROR;
}

/* scope.c */

typedef struct glsl_overload {
    glsl_function *function;
    bool has_prototype;
} glsl_overload;

/* A variable, a structure or some functions. */
typedef struct glsl_symbol {
    glsl_name *name;
    glsl_span span;
    glsl_variable *variable;
    const glsl_type *structure;
    glsl_overload *overloads;
    int overload_count;
    glsl_needs needs; /* of a built-in */
    const glsl_scope *scope;
    struct glsl_symbol *hidden, *next_in_scope;
} glsl_symbol;

void glsl_push_scope(glsl_checker *ck);
void glsl_pop_scope(glsl_checker *ck);

void glsl_check_name(glsl_checker *ck, glsl_token name);

/* The caller says what the new symbol is. The second checks that a shader may use the name. */
glsl_symbol *glsl_add_symbol(glsl_checker *ck, glsl_name *name);
glsl_symbol *glsl_declare_symbol(glsl_checker *ck, glsl_token name);

void glsl_set_default_precision(glsl_checker *ck, const glsl_specifier *specifier);

/* Fills in the default precision, where the specifier needs one and has none. */
void glsl_resolve_precision(glsl_checker *ck, glsl_specifier *specifier);

/* Reports a built-in that this stage, or the enabled extensions, do not have. */
bool glsl_check_needs(glsl_checker *ck, glsl_token name, glsl_needs needs);

/* builtin_variables.c */

void glsl_add_builtin_variables(glsl_checker *ck);
void glsl_check_fragment_outputs(glsl_checker *ck, glsl_token use);

/* builtin_functions.c */

typedef struct glsl_builtin_function glsl_builtin_function;

void glsl_add_builtin_functions(glsl_checker *ck);

/* Whether this shader has a built-in function of that name and parameters. */
bool glsl_is_builtin_signature(const glsl_checker *ck, const glsl_name *name,
                               const glsl_function *function);
glsl_expr *glsl_call_builtin(glsl_checker *ck, glsl_token name, glsl_arguments args);

/* check_declarations.c */

/* Adds it to the shader, but to no scope. */
glsl_variable *glsl_new_variable(glsl_checker *ck, glsl_variable fields);

const glsl_type *glsl_check_array(glsl_checker *ck, const glsl_type *element, glsl_expr *size);
const glsl_type *glsl_declare_struct(glsl_checker *ck, glsl_token name, glsl_declarators fields);

/* The initial value may be NULL. */
glsl_variable *glsl_declare_variable(glsl_checker *ck, const glsl_declarator *declarator,
                                     glsl_expr *initial);
void glsl_declare_invariant(glsl_checker *ck, glsl_token name);

/* Reports the qualifier, if it is present, as not allowed on `what`. */
void glsl_forbid_qualifier(glsl_checker *ck, glsl_token qualifier, const char *what);

/* check_functions.c */

void glsl_declare_prototype(glsl_checker *ck, const glsl_declarator *head, glsl_declarators params);

/* The parameters are in scope between these two. */
void glsl_begin_function(glsl_checker *ck, const glsl_declarator *head, glsl_declarators params);
void glsl_end_function(glsl_checker *ck, glsl_stmt *body, bool had_syntax_error);

/* A return, break, continue or discard. */
void glsl_check_jump(glsl_checker *ck, const glsl_stmt *jump);

/* check_values.c */

/* It is constant if all its arguments are. Copies the list of them. */
glsl_expr *glsl_new_expr(glsl_checker *ck, glsl_expr_kind kind, const glsl_type *type,
                         glsl_arguments args);
glsl_expr *glsl_error_expr(glsl_checker *ck, glsl_span span);
bool glsl_any_failed(glsl_arguments args);

/* Gives a constant expression its `value`. */
const uint32_t *glsl_fold(glsl_checker *ck, glsl_expr *e);

glsl_expr *glsl_literal(glsl_checker *ck, glsl_span span, glsl_base base, uint32_t bits);
glsl_expr *glsl_use_name(glsl_checker *ck, glsl_token name);
glsl_expr *glsl_use_variable(glsl_checker *ck, glsl_variable *variable, glsl_span span);
glsl_expr *glsl_check_index(glsl_checker *ck, glsl_expr *base, glsl_expr *index, glsl_span close);
glsl_expr *glsl_check_member(glsl_checker *ck, glsl_expr *base, glsl_token member);

/* Each of these reports why not. */
bool glsl_check_writable(glsl_checker *ck, const glsl_expr *e);
bool glsl_check_condition(glsl_checker *ck, const glsl_expr *e);
/* `action` is like "compare". It is refused for samplers, arrays and what holds them. */
bool glsl_check_whole_value(glsl_checker *ck, const glsl_type *type, glsl_span span,
                            const char *action);

/* check_operators.c */

glsl_expr *glsl_check_unary(glsl_checker *ck, glsl_token op, glsl_expr *operand, bool postfix);
glsl_expr *glsl_check_binary(glsl_checker *ck, glsl_token token, glsl_expr *left, glsl_expr *right);
glsl_expr *glsl_check_assign(glsl_checker *ck, glsl_token token, glsl_expr *target,
                             glsl_expr *value);
glsl_expr *glsl_check_conditional(glsl_checker *ck, glsl_expr *condition, glsl_expr *if_true,
                                  glsl_expr *if_false);

/* check_calls.c */

glsl_expr *glsl_check_constructor(glsl_checker *ck, const glsl_type *type, glsl_arguments args);
glsl_expr *glsl_check_call(glsl_checker *ck, glsl_token name, glsl_arguments args);

/* Reports that no function of that name takes those arguments. */
glsl_diagnostic *glsl_report_no_overload(glsl_checker *ck, glsl_token name, glsl_arguments args);

/* call_graph.c */

/* Refuses recursion and too deep a tree, and marks what main reaches. */
void glsl_check_call_graph(glsl_checker *ck);

/* hints.c */

typedef enum glsl_role { GLSL_ROLE_VALUE, GLSL_ROLE_TYPE, GLSL_ROLE_FUNCTION } glsl_role;

/* Reports a name that means nothing here, unless it is excused. */
void glsl_report_unknown(glsl_checker *ck, glsl_token token, glsl_role role);

/* Says what GLSL ES 1.00 has in place of a word from another language, if it is one. */
bool glsl_hint_foreign(glsl_checker *ck, glsl_diagnostic *d, const glsl_name *name);

void glsl_hint_field(glsl_checker *ck, glsl_diagnostic *d, const glsl_type *structure,
                     const glsl_name *name);

/* Says how to turn the value into the wanted type, if there is a usual way. */
void glsl_hint_conversion(glsl_checker *ck, glsl_diagnostic *d, const glsl_expr *e,
                          const glsl_type *wanted);
