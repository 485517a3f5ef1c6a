/* checker.h: builds the tree as the parser reads, and checks each piece of it.
 *
 * Nothing here returns NULL for a mistake. An expression that was reported has glsl_type_error,
 * and whatever is built from it has that type too, with no further message. */
#pragma once

#include "glsl/diag.h"
#include "glsl/language.h"

typedef struct glsl_scope glsl_scope;

/* What a layout qualifier says: of each kind of word in it, the last. */
typedef struct glsl_layout {
    glsl_token location_word, packing_word, order_word; /* TOKEN_END if there is none */
    int location;
    glsl_packing packing;
    bool row_major;
} glsl_layout;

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
    int loop_depth, switch_depth;
    glsl_layout block_defaults;
    int64_t variable_components, folded_components;
    bool precision_reported;
} glsl_checker;

/* What a declaration says before its names. An absent qualifier has the kind TOKEN_END. */
typedef struct glsl_specifier {
    glsl_token invariant, layout_word, interpolation, centroid, storage, direction;
    glsl_layout layout;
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

static inline bool glsl_is_300(const glsl_checker *ck)
{
    return ck->language->version >= GLSL_ES_300;
}

static inline bool glsl_is_present(glsl_token token)
{
    return token.kind != TOKEN_END;
}

/* scope.c */

typedef struct glsl_overload {
    glsl_function *function;
    bool has_prototype; /* in GLSL ES 1.00, which allows only one */
} glsl_overload;

/* A variable, a structure or some functions; if none of them, the name of a uniform block. */
typedef struct glsl_symbol {
    glsl_name *name;
    glsl_span span;
    glsl_variable *variable;
    bool is_member; /* of the variable, which is a uniform block with no instance name */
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

void glsl_add_builtin_functions(glsl_checker *ck);

/* Whether this shader has a built-in function of that name and parameters. */
bool glsl_is_builtin_signature(const glsl_checker *ck, const glsl_name *name,
                               const glsl_function *function);
glsl_expr *glsl_call_builtin(glsl_checker *ck, glsl_token name, glsl_arguments args);

/* check_types.c */

/* The size is NULL for `[]`, and `span` is where it is or would be. */
const glsl_type *glsl_check_array(glsl_checker *ck, const glsl_type *element, glsl_expr *size,
                                  glsl_span span);

/* The type itself, unless it is an array with no size, which is reported. */
const glsl_type *glsl_require_size(glsl_checker *ck, const glsl_type *type, glsl_span span);

/* The same for the type of a variable or a field, which cannot be void either. */
const glsl_type *glsl_declared_type(glsl_checker *ck, const glsl_declarator *declarator);

/* The type of a structure or a uniform block. It is not yet declared. */
const glsl_type *glsl_check_fields(glsl_checker *ck, glsl_token name, glsl_declarators fields,
                                   bool is_block);
const glsl_type *glsl_declare_struct(glsl_checker *ck, glsl_token name, glsl_declarators fields);

/* check_qualifiers.c */

/* Each reports the qualifiers that are present as not allowed on `what`. The second is for
 * `invariant` and those of interpolation; the third is for all but a precision. */
void glsl_forbid_qualifier(glsl_checker *ck, glsl_token qualifier, const char *what);
void glsl_forbid_varying_qualifiers(glsl_checker *ck, const glsl_specifier *specifier,
                                    const char *what);
void glsl_forbid_all_qualifiers(glsl_checker *ck, const glsl_specifier *specifier,
                                const char *what);

/* Adds one word of a layout qualifier, and the number after its `=` or NULL. */
void glsl_add_layout_word(glsl_checker *ck, glsl_layout *layout, glsl_token word,
                          const glsl_expr *number);

/* Checks the qualifiers of a variable that has its type, and sets what they decide. */
void glsl_apply_qualifiers(glsl_checker *ck, const glsl_specifier *specifier,
                           glsl_variable *variable);
void glsl_declare_invariant(glsl_checker *ck, glsl_token name);

/* check_declarations.c */

/* Adds it to the shader, but to no scope. */
glsl_variable *glsl_new_variable(glsl_checker *ck, glsl_variable fields);

/* The initial value may be NULL. */
glsl_variable *glsl_declare_variable(glsl_checker *ck, const glsl_declarator *declarator,
                                     glsl_expr *initial);

/* check_blocks.c */

/* As in `layout(std140) uniform;`. */
void glsl_set_block_defaults(glsl_checker *ck, const glsl_specifier *specifier);

/* Declares a uniform block's name, and returns its type. */
const glsl_type *glsl_declare_block(glsl_checker *ck, const glsl_specifier *specifier,
                                    glsl_token name, glsl_declarators members);

/* Declares its instance or, if that has no name, its members. */
void glsl_declare_instance(glsl_checker *ck, const glsl_declarator *instance,
                           glsl_declarators members);

/* check_switch.c */

/* Checks the labels of a switch's cases, and gives each its value. */
void glsl_check_cases(glsl_checker *ck, const glsl_stmt *stmt);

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
int64_t glsl_fold_integer(glsl_checker *ck, glsl_expr *e); /* an int or a uint */

glsl_expr *glsl_literal(glsl_checker *ck, glsl_span span, glsl_base base, uint32_t bits);
glsl_expr *glsl_use_name(glsl_checker *ck, glsl_token name);
glsl_expr *glsl_use_variable(glsl_checker *ck, glsl_variable *variable, glsl_span span);
glsl_expr *glsl_check_index(glsl_checker *ck, glsl_expr *base, glsl_expr *index, glsl_span close);
glsl_expr *glsl_check_member(glsl_checker *ck, glsl_expr *base, glsl_token member);
glsl_expr *glsl_check_length(glsl_checker *ck, glsl_expr *base, glsl_arguments args);

/* Each of these reports why not. */
bool glsl_check_writable(glsl_checker *ck, const glsl_expr *e);
bool glsl_check_condition(glsl_checker *ck, const glsl_expr *e);
/* `what` is like "an index". */
bool glsl_check_integer(glsl_checker *ck, const glsl_expr *e, const char *what);
/* `action` is like "compare". It is refused for uniform blocks, samplers, GLSL ES 1.00's arrays and
 * what holds them. */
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

/* Says what the shader's language has in place of a word from another language, if it is one. */
bool glsl_hint_foreign(glsl_checker *ck, glsl_diagnostic *d, const glsl_name *name);

void glsl_hint_field(glsl_checker *ck, glsl_diagnostic *d, const glsl_type *structure,
                     const glsl_name *name);

/* Says how to turn the value into the wanted type, if there is a usual way. */
void glsl_hint_conversion(glsl_checker *ck, glsl_diagnostic *d, const glsl_expr *e,
                          const glsl_type *wanted);
