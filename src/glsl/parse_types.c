/* parse_types.c: what a declaration says before and after its names. */
#include "glsl/parser.h"

/* Qualifiers come in this order, and one of each at most. */
typedef enum rank {
    RANK_NONE,
    RANK_INVARIANT,
    RANK_LAYOUT,
    RANK_INTERPOLATION,
    RANK_CENTROID,
    RANK_STORAGE,
    RANK_DIRECTION,
    RANK_PRECISION,
} rank;

glsl_precision glsl_precision_of(int kind)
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
    case TOKEN_LAYOUT:
        return RANK_LAYOUT;
    case TOKEN_FLAT:
    case TOKEN_SMOOTH:
        return RANK_INTERPOLATION;
    case TOKEN_CENTROID:
        return RANK_CENTROID;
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
        return glsl_precision_of(kind) ? RANK_PRECISION : RANK_NONE;
    }
}

bool glsl_at_qualifier(glsl_parser *p)
{
    return qualifier_rank(glsl_peek(p).kind) != RANK_NONE;
}

/* layout: 'layout' '(' word (',' word)* ')'
 * word: NAME ['=' NUMBER] */
static void parse_layout(glsl_parser *p, glsl_layout *layout)
{
    glsl_expect(p, '(');
    do {
        glsl_token word = glsl_expect_name(p);
        const glsl_expr *number = glsl_accept(p, '=') ? glsl_parse_number(p) : NULL;

        glsl_add_layout_word(p->ck, layout, word, number);
    } while (glsl_accept(p, ','));
    glsl_expect(p, ')');
}

void glsl_parse_qualifiers(glsl_parser *p, glsl_specifier *specifier)
{
    glsl_token *const places[] = {
        [RANK_INVARIANT] = &specifier->invariant,
        [RANK_LAYOUT] = &specifier->layout_word,
        [RANK_INTERPOLATION] = &specifier->interpolation,
        [RANK_CENTROID] = &specifier->centroid,
        [RANK_STORAGE] = &specifier->storage,
        [RANK_DIRECTION] = &specifier->direction,
    };
    glsl_token before = {0};

    for (rank r; (r = qualifier_rank(glsl_peek(p).kind));) {
        glsl_token token = glsl_take(p);

        if (before.name && r <= qualifier_rank(before.kind))
            glsl_error(p->diags, token.span, "'%s' %s '%s'", token.name->text,
                       r == qualifier_rank(before.kind) ? "cannot follow" : "must come before",
                       before.name->text);
        if (r == RANK_PRECISION)
            specifier->precision = glsl_precision_of(token.kind);
        else
            *places[r] = token;
        if (r == RANK_LAYOUT)
            parse_layout(p, &specifier->layout);
        before = token;
    }
}

/* sizes: ('[' [assignment] ']')* */
const glsl_type *glsl_parse_sizes(glsl_parser *p, const glsl_type *type)
{
    while (glsl_accept(p, '[')) {
        glsl_token next = glsl_peek(p);
        glsl_expr *size = next.kind == ']' ? NULL : glsl_parse_assignment(p);

        type = glsl_check_array(p->ck, type, size, size ? size->span : next.span);
        glsl_expect(p, ']');
    }
    return type;
}

/* declarator: NAME sizes */
glsl_declarator glsl_parse_declarator(glsl_parser *p, const glsl_specifier *specifier)
{
    glsl_declarator declarator = {*specifier, .name = glsl_expect_name(p)};

    declarator.type = glsl_parse_sizes(p, specifier->type);
    return declarator;
}

void glsl_append_declarator(glsl_parser *p, glsl_declarators *list, glsl_declarator declarator)
{
    ARENA_PUSH(p->ck->scratch, list->items, list->count, declarator);
    glsl_check_limit(p->diags, p->previous.span, list->count, GLSL_MAX_LIST,
                     "too many parameters or fields");
}

/* field: specifier declarator (',' declarator)* ';' */
static void parse_field(glsl_parser *p, glsl_declarators *fields)
{
    if (glsl_peek(p).kind == TOKEN_STRUCT)
        glsl_error(p->diags, glsl_peek(p).span, "a structure cannot be defined inside another");
    glsl_specifier specifier = glsl_parse_specifier(p);
    do
        glsl_append_declarator(p, fields, glsl_parse_declarator(p, &specifier));
    while (glsl_accept(p, ','));
    glsl_expect_semicolon(p);
}

/* fields: '{' field+ '}' */
glsl_declarators glsl_parse_fields(glsl_parser *p)
{
    glsl_declarators fields = {0};

    glsl_expect(p, '{');
    glsl_descend(p);
    while (glsl_peek(p).kind != '}' && glsl_peek(p).kind != TOKEN_END)
        parse_field(p, &fields);
    glsl_ascend(p);
    glsl_expect(p, '}');
    for (; glsl_is_lost(p) && fields.count; fields.count--)
        fields.items[fields.count - 1].name.name->excused = true;
    return fields;
}

/* structure: 'struct' [NAME] fields */
static const glsl_type *parse_struct(glsl_parser *p)
{
    glsl_token name = glsl_take(p);

    if (glsl_peek(p).kind != '{')
        name = glsl_expect_name(p);
    return glsl_declare_struct(p->ck, name, glsl_parse_fields(p));
}

const glsl_type *glsl_type_named(glsl_token token)
{
    if (token.kind == TOKEN_NAME && token.name->symbol)
        return token.name->symbol->structure;
    return token.kind == TOKEN_TYPE ? token.name->type : NULL;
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
    p->ck->precision_reported |=
        glsl_precision_of(second.kind) != GLSL_NO_PRECISION; /* "precison" */
    if (second.kind != TOKEN_NAME || second.name->symbol)
        glsl_get_lost(p);
}

/* type: (TYPE | STRUCT_NAME | structure) sizes */
void glsl_parse_type(glsl_parser *p, glsl_specifier *specifier)
{
    glsl_token token = glsl_peek(p);
    const glsl_type *type = &glsl_type_error;

    if (glsl_type_named(token))
        type = glsl_type_named(glsl_take(p));
    else if (token.kind == TOKEN_STRUCT)
        type = parse_struct(p);
    else
        parse_unknown_type(p);
    specifier->span = token.span;
    specifier->type = glsl_parse_sizes(p, type);
}

/* specifier: QUALIFIER* type */
glsl_specifier glsl_parse_specifier(glsl_parser *p)
{
    glsl_specifier specifier = {0};

    glsl_parse_qualifiers(p, &specifier);
    glsl_parse_type(p, &specifier);
    glsl_resolve_precision(p->ck, &specifier);
    return specifier;
}
