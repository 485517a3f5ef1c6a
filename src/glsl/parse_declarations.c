/* parse_declarations.c: variables, uniform blocks and functions. */
#include "glsl/parser.h"

/* Whether the type that comes next starts a constructor, as in vec2(x) or float[2](x, y). */
static bool at_constructor(glsl_parser *p)
{
    int index = 1, depth = 0;

    for (; index < GLSL_MOST_AHEAD - 1; index++) {
        int kind = glsl_look_ahead(p, index).kind;

        if (!depth && kind != '[')
            break;
        depth += (kind == '[') - (kind == ']');
    }
    return !depth && glsl_look_ahead(p, index).kind == '(';
}

/* An unknown name before another name, or before a type, was meant to start a declaration. */
bool glsl_at_declaration(glsl_parser *p)
{
    glsl_token first = glsl_peek(p);

    if (glsl_at_qualifier(p) || first.kind == TOKEN_STRUCT || first.kind == TOKEN_PRECISION)
        return true;
    if (glsl_type_named(first))
        return !at_constructor(p);
    if (first.kind != TOKEN_NAME || first.name->symbol)
        return false;
    glsl_token second = glsl_peek_second(p);
    return !second.starts_line && (second.kind == TOKEN_NAME || second.kind == TOKEN_TYPE);
}

/* precision: 'precision' ('lowp' | 'mediump' | 'highp') type ';' */
static void parse_precision(glsl_parser *p)
{
    glsl_specifier specifier = {.precision = glsl_precision_of(glsl_peek(p).kind)};

    if (!specifier.precision)
        glsl_syntax_error(p, "lowp, mediump or highp");
    glsl_take(p);
    glsl_parse_type(p, &specifier);
    glsl_set_default_precision(p->ck, &specifier);
    glsl_expect_semicolon(p);
}

/* invariants: 'invariant' NAME (',' NAME)* ';' */
static void parse_invariants(glsl_parser *p)
{
    glsl_take(p);
    do {
        glsl_token name = glsl_expect_name(p);
        if (!glsl_is_lost(p))
            glsl_declare_invariant(p->ck, name);
    } while (glsl_accept(p, ','));
    glsl_expect_semicolon(p);
}

/* parameters: '(' ['void' | parameter (',' parameter)*] ')'
 * parameter: specifier [declarator] */
static glsl_declarators parse_parameters(glsl_parser *p)
{
    glsl_declarators params = {0};

    glsl_expect(p, '(');
    glsl_skip_lone_void(p);
    if (glsl_accept(p, ')'))
        return params;
    do {
        glsl_specifier specifier = glsl_parse_specifier(p);
        int next = glsl_peek(p).kind;

        if (next == ',' || next == ')')
            glsl_append_declarator(p, &params,
                                   (glsl_declarator){specifier, .type = specifier.type});
        else
            glsl_append_declarator(p, &params, glsl_parse_declarator(p, &specifier));
    } while (glsl_accept(p, ','));
    if (!glsl_accept(p, ')'))
        glsl_syntax_error(p, "',' or ')'");
    return params;
}

/* function: NAME parameters (';' | block) */
static void parse_function(glsl_parser *p, const glsl_specifier *specifier)
{
    glsl_declarator head = {*specifier, glsl_take(p), specifier->type};

    if (p->ck->function) {
        glsl_diagnostic *d =
            glsl_error(p->diags, head.name.span, "a function cannot be declared inside another");
        glsl_help(p->diags, d, "is the '}' at the end of '%s' missing?", p->ck->function->name);
        glsl_get_lost(p);
    }
    glsl_declarators params = parse_parameters(p);
    if (glsl_accept(p, ';')) {
        glsl_declare_prototype(p->ck, &head, params);
    } else if (glsl_peek(p).kind == '{') {
        int earlier_errors = p->syntax_errors;

        glsl_begin_function(p->ck, &head, params);
        glsl_stmt *body = glsl_parse_function_body(p);
        glsl_end_function(p->ck, body, p->syntax_errors > earlier_errors);
    } else {
        glsl_syntax_error(p, "'{' or ';'");
        head.name.name->excused = true;
    }
}

static void append_declaration(glsl_parser *p, glsl_stmt_list *list, glsl_variable *variable,
                               glsl_expr *initial)
{
    if (variable->storage != GLSL_STORAGE_LOCAL && variable->storage != GLSL_STORAGE_GLOBAL)
        return;
    glsl_stmt *stmt = glsl_new_stmt(p, GLSL_STMT_DECLARE, variable->span);
    stmt->variable = variable;
    stmt->expr = initial;
    glsl_append_stmt(list, stmt);
}

/* variables: declarator ['=' assignment] (',' declarator ['=' assignment])* ';' */
static void parse_variables(glsl_parser *p, const glsl_specifier *specifier, glsl_stmt_list *list)
{
    do {
        glsl_declarator declarator = glsl_parse_declarator(p, specifier);
        glsl_expr *initial = glsl_accept(p, '=') ? glsl_parse_assignment(p) : NULL;

        if (!initial && glsl_precedence(glsl_peek(p).kind)) /* as in for (int i = 0, i < 9; ...) */
            glsl_syntax_error(p, "'=' or ';'");
        if (declarator.name.kind == TOKEN_NAME)
            append_declaration(p, list, glsl_declare_variable(p->ck, &declarator, initial),
                               initial);
    } while (glsl_accept(p, ','));
    glsl_expect_semicolon(p);
}

/* uniform_block: QUALIFIER+ NAME fields [declarator] ';' */
static void parse_uniform_block(glsl_parser *p, glsl_specifier *specifier)
{
    glsl_token name = glsl_take(p);
    glsl_declarators members = glsl_parse_fields(p);

    specifier->span = name.span;
    specifier->type = glsl_declare_block(p->ck, specifier, name, members);
    glsl_declarator instance = {*specifier, .type = specifier->type};
    if (glsl_peek(p).kind == TOKEN_NAME)
        instance = glsl_parse_declarator(p, specifier);
    glsl_declare_instance(p->ck, &instance, members);
    glsl_expect_semicolon(p);
}

/* typed: QUALIFIER* type (';' | function | variables) */
static void parse_typed_declaration(glsl_parser *p, glsl_specifier specifier, glsl_stmt_list *list)
{
    glsl_parse_type(p, &specifier);
    glsl_resolve_precision(p->ck, &specifier);
    glsl_token next = glsl_peek(p);
    bool ends_struct = p->previous.kind == '}' && next.starts_line && glsl_at_declaration(p);

    if (next.kind == ';' || ends_struct) {
        glsl_require_size(p->ck, specifier.type, specifier.span);
        glsl_expect_semicolon(p);
    } else if (next.kind == TOKEN_NAME && glsl_peek_second(p).kind == '(') {
        parse_function(p, &specifier);
    } else {
        parse_variables(p, &specifier, list);
    }
}

/* declaration: precision | invariants | layout 'uniform' ';' | uniform_block | typed */
void glsl_parse_declaration(glsl_parser *p, glsl_stmt_list *list)
{
    glsl_specifier specifier = {0};

    if (glsl_accept(p, TOKEN_PRECISION)) {
        parse_precision(p);
        return;
    }
    if (glsl_peek(p).kind == TOKEN_INVARIANT && glsl_peek_second(p).kind == TOKEN_NAME) {
        parse_invariants(p);
        return;
    }
    bool qualified = glsl_at_qualifier(p);
    glsl_parse_qualifiers(p, &specifier);
    if (glsl_is_present(specifier.layout_word) && glsl_accept(p, ';'))
        glsl_set_block_defaults(p->ck, &specifier);
    else if (qualified && glsl_peek(p).kind == TOKEN_NAME && glsl_peek_second(p).kind == '{')
        parse_uniform_block(p, &specifier);
    else
        parse_typed_declaration(p, specifier, list);
}

/* condition: specifier NAME '=' assignment */
glsl_expr *glsl_parse_declaring_condition(glsl_parser *p, glsl_stmt_list *list)
{
    glsl_specifier specifier = glsl_parse_specifier(p);
    glsl_declarator declarator = glsl_parse_declarator(p, &specifier);
    glsl_token equals = glsl_peek(p);

    glsl_expect(p, '=');
    glsl_expr *value = glsl_parse_assignment(p);
    if (glsl_is_lost(p))
        return value;
    glsl_variable *variable = glsl_declare_variable(p->ck, &declarator, value);
    glsl_expr *use = glsl_use_variable(p->ck, variable, variable->span);
    if (variable->storage == GLSL_STORAGE_CONST || !glsl_same_type(use->type, value->type))
        return use;
    append_declaration(p, list, variable, NULL);
    return glsl_check_assign(p->ck, equals, use, value);
}
