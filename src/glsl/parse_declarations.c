#include "glsl/parser.h"

/* Qualifiers come in this order, and one of each at most. */
typedef enum rank { RANK_NONE, RANK_INVARIANT, RANK_STORAGE, RANK_DIRECTION, RANK_PRECISION } rank;

static glsl_specifier parse_specifier(glsl_parser *p);

static glsl_precision precision_of(int kind)
{
    return kind == TOKEN_LOWP      ? GLSL_LOWP
           : kind == TOKEN_MEDIUMP ? GLSL_MEDIUMP
           : kind == TOKEN_HIGHP   ? GLSL_HIGHP
                                   : GLSL_NO_PRECISION;
}

static rank qualifier_rank(int kind)
{
    switch (kind) {
    case TOKEN_INVARIANT:
        return RANK_INVARIANT;
    case TOKEN_CONST:
    case TOKEN_ATTRIBUTE:
    case TOKEN_VARYING:
    case TOKEN_UNIFORM:
        return RANK_STORAGE;
    case TOKEN_IN:
    case TOKEN_OUT:
    case TOKEN_INOUT:
        return RANK_DIRECTION;
    default:
        return precision_of(kind) ? RANK_PRECISION : RANK_NONE;
    }
}

static bool names_struct(glsl_token token)
{
    return token.kind == TOKEN_NAME && token.name->symbol && token.name->symbol->structure;
}

/* An unknown name before another name, or before a type, was meant to start a declaration. */
bool glsl_at_declaration(glsl_parser *p)
{
    glsl_token first = glsl_peek(p);

    if (qualifier_rank(first.kind) || first.kind == TOKEN_STRUCT || first.kind == TOKEN_PRECISION)
        return true;
    if (first.kind == TOKEN_TYPE || names_struct(first))
        return glsl_peek_second(p).kind != '(';
    if (first.kind != TOKEN_NAME || first.name->symbol)
        return false;
    glsl_token second = glsl_peek_second(p);
    return !second.starts_line && (second.kind == TOKEN_NAME || second.kind == TOKEN_TYPE);
}

static void parse_qualifiers(glsl_parser *p, glsl_specifier *specifier)
{
    glsl_token before = {0};

    for (rank r; (r = qualifier_rank(glsl_peek(p).kind)); before = p->previous) {
        glsl_token token = glsl_take(p);

        if (before.name && r <= qualifier_rank(before.kind))
            glsl_error(p->diags, token.span, "'%s' %s '%s'", token.name->text,
                       r == qualifier_rank(before.kind) ? "cannot follow" : "must come before",
                       before.name->text);
        if (r == RANK_INVARIANT)
            specifier->invariant = token;
        else if (r == RANK_STORAGE)
            specifier->storage = token;
        else if (r == RANK_DIRECTION)
            specifier->direction = token;
        else
            specifier->precision = precision_of(token.kind);
    }
}

/* sizes: ('[' assignment ']')* */
static const glsl_type *parse_sizes(glsl_parser *p, const glsl_type *type)
{
    while (glsl_accept(p, '[')) {
        if (glsl_peek(p).kind == ']') {
            glsl_error(p->diags, glsl_peek(p).span, "an array needs a size");
            type = &glsl_type_error;
        } else {
            type = glsl_check_array(p->ck, type, glsl_parse_assignment(p));
        }
        glsl_expect(p, ']');
    }
    return type;
}

/* declarator: NAME sizes */
static glsl_declarator parse_declarator(glsl_parser *p, const glsl_specifier *specifier)
{
    glsl_declarator declarator = {*specifier, .name = glsl_expect_name(p)};

    declarator.type = parse_sizes(p, specifier->type);
    return declarator;
}

static void append_declarator(glsl_parser *p, glsl_declarators *list, glsl_declarator declarator)
{
    ARENA_PUSH(p->ck->scratch, list->items, list->count, declarator);
    glsl_check_limit(p->diags, p->previous.span, list->count, GLSL_MAX_LIST,
                     "too many parameters or fields");
}

/* fields: specifier declarator (',' declarator)* ';' */
static void parse_fields(glsl_parser *p, glsl_declarators *fields)
{
    if (glsl_peek(p).kind == TOKEN_STRUCT)
        glsl_error(p->diags, glsl_peek(p).span, "a structure cannot be defined inside another");
    glsl_specifier specifier = parse_specifier(p);
    do
        append_declarator(p, fields, parse_declarator(p, &specifier));
    while (glsl_accept(p, ','));
    glsl_expect_semicolon(p);
}

/* structure: 'struct' [NAME] '{' fields+ '}' */
static const glsl_type *parse_struct(glsl_parser *p)
{
    glsl_token name = glsl_take(p);
    glsl_declarators fields = {0};

    if (glsl_peek(p).kind != '{')
        name = glsl_expect_name(p);
    glsl_expect(p, '{');
    glsl_descend(p);
    while (glsl_peek(p).kind != '}' && glsl_peek(p).kind != TOKEN_END)
        parse_fields(p, &fields);
    glsl_ascend(p);
    glsl_expect(p, '}');
    if (glsl_is_lost(p))
        fields.count = 0;
    return glsl_declare_struct(p->ck, name, fields);
}

/* A name is taken for a misspelt type, and the declaration goes on, if a new name follows it. */
static void parse_unknown_type(glsl_parser *p)
{
    glsl_token token = glsl_peek(p), second = glsl_peek_second(p);
    bool untyped_function = second.kind == '(' && !glsl_name_is(token.name, "layout");

    if (token.kind != TOKEN_NAME || token.name->symbol || untyped_function) {
        token.name->excused |= token.kind == TOKEN_NAME;
        glsl_syntax_error(p, "a type");
        return;
    }
    glsl_report_unknown(p->ck, glsl_take(p), GLSL_ROLE_TYPE);
    p->ck->precision_reported |= precision_of(second.kind) != GLSL_NO_PRECISION; /* "precison" */
    if (second.kind != TOKEN_NAME || second.name->symbol)
        glsl_get_lost(p);
}

/* type: (TYPE | STRUCT_NAME | structure) sizes */
static void parse_type(glsl_parser *p, glsl_specifier *specifier)
{
    glsl_token token = glsl_peek(p);
    const glsl_type *type = &glsl_type_error;

    if (token.kind == TOKEN_TYPE)
        type = glsl_keyword_type(glsl_take(p).name->keyword);
    else if (names_struct(token))
        type = glsl_take(p).name->symbol->structure;
    else if (token.kind == TOKEN_STRUCT)
        type = parse_struct(p);
    else
        parse_unknown_type(p);
    specifier->span = token.span;
    specifier->type = parse_sizes(p, type);
}

/* specifier: QUALIFIER* type */
static glsl_specifier parse_specifier(glsl_parser *p)
{
    glsl_specifier specifier = {0};

    parse_qualifiers(p, &specifier);
    parse_type(p, &specifier);
    glsl_resolve_precision(p->ck, &specifier);
    return specifier;
}

/* precision: 'precision' ('lowp' | 'mediump' | 'highp') type ';' */
static void parse_precision(glsl_parser *p)
{
    glsl_specifier specifier = {.precision = precision_of(glsl_peek(p).kind)};

    if (!specifier.precision)
        glsl_syntax_error(p, "lowp, mediump or highp");
    glsl_take(p);
    parse_type(p, &specifier);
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
        glsl_specifier specifier = parse_specifier(p);
        int next = glsl_peek(p).kind;

        if (next == ',' || next == ')')
            append_declarator(p, &params, (glsl_declarator){specifier, .type = specifier.type});
        else
            append_declarator(p, &params, parse_declarator(p, &specifier));
    } while (glsl_accept(p, ','));
    if (!glsl_accept(p, ')'))
        glsl_syntax_error(p, "',' or ')'");
    return params;
}

/* function: specifier NAME parameters (';' | block) */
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
        glsl_stmt *body = glsl_parse_block(p);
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
        glsl_declarator declarator = parse_declarator(p, specifier);
        glsl_expr *initial = glsl_accept(p, '=') ? glsl_parse_assignment(p) : NULL;

        if (!initial && glsl_precedence(glsl_peek(p).kind)) /* as in for (int i = 0, i < 9; ...) */
            glsl_syntax_error(p, "'=' or ';'");
        if (declarator.name.kind == TOKEN_NAME)
            append_declaration(p, list, glsl_declare_variable(p->ck, &declarator, initial),
                               initial);
    } while (glsl_accept(p, ','));
    glsl_expect_semicolon(p);
}

/* declaration: precision | invariants | function | specifier (';' | variables) */
void glsl_parse_declaration(glsl_parser *p, glsl_stmt_list *list)
{
    if (glsl_accept(p, TOKEN_PRECISION)) {
        parse_precision(p);
        return;
    }
    if (glsl_peek(p).kind == TOKEN_INVARIANT && glsl_peek_second(p).kind == TOKEN_NAME) {
        parse_invariants(p);
        return;
    }
    glsl_specifier specifier = parse_specifier(p);
    glsl_token next = glsl_peek(p);
    bool ends_struct = p->previous.kind == '}' && next.starts_line && glsl_at_declaration(p);

    if (next.kind == ';' || ends_struct)
        glsl_expect_semicolon(p);
    else if (next.kind == TOKEN_NAME && glsl_peek_second(p).kind == '(')
        parse_function(p, &specifier);
    else
        parse_variables(p, &specifier, list);
}

/* condition: specifier NAME '=' assignment */
glsl_expr *glsl_parse_declaring_condition(glsl_parser *p, glsl_stmt_list *list)
{
    glsl_specifier specifier = parse_specifier(p);
    glsl_declarator declarator = parse_declarator(p, &specifier);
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
