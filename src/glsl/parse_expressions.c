#include "glsl/parser.h"

/* arguments: '(' ['void' | assignment (',' assignment)*] ')' */
static glsl_arguments parse_arguments(glsl_parser *p, glsl_span callee, int most)
{
    glsl_arguments args = {0};

    glsl_expect(p, '(');
    glsl_skip_lone_void(p);
    if (glsl_peek(p).kind != ')') {
        do {
            glsl_expr *arg = glsl_parse_assignment(p);

            ARENA_PUSH(p->ck->scratch, args.items, args.count, arg);
            glsl_check_limit(p->diags, arg->span, args.count, most, "too many arguments");
        } while (glsl_accept(p, ','));
    }
    if (!glsl_accept(p, ')'))
        glsl_syntax_error(p, "',' or ')'");
    args.span = glsl_join_spans(callee, p->previous.span);
    return args;
}

/* constructor: (TYPE | STRUCT_NAME) sizes arguments */
static glsl_expr *parse_constructor(glsl_parser *p)
{
    bool after_bracket = p->previous.kind == '(';
    glsl_token type = glsl_take(p);

    if (glsl_peek(p).kind == '[' && !glsl_is_300(p->ck)) {
        glsl_diagnostic *d =
            glsl_error(p->diags, type.span, "GLSL ES 1.00 has no array constructors");
        glsl_help(p->diags, d, "assign to the elements one at a time");
        glsl_get_lost(p);
    } else if (after_bracket && glsl_peek(p).kind == ')') {
        glsl_diagnostic *d = glsl_error(p->diags, type.span, "GLSL has no casts");
        glsl_help(p->diags, d, "write %s(x)", type.name->text);
        glsl_get_lost(p);
    }
    int most = glsl_peek(p).kind == '[' ? GLSL_MAX_COMPONENTS : GLSL_MAX_LIST;
    const glsl_type *made = glsl_parse_sizes(p, glsl_type_named(type));
    return glsl_check_constructor(p->ck, made, parse_arguments(p, type.span, most));
}

glsl_expr *glsl_parse_number(glsl_parser *p)
{
    glsl_token token = glsl_peek(p);

    if (!glsl_accept(p, TOKEN_NUMBER)) {
        glsl_syntax_error(p, "a number");
        return glsl_error_expr(p->ck, token.span);
    }
    glsl_number number = glsl_read_number(p->diags, token, p->ck->language->version);
    return glsl_literal(p->ck, token.span, number.base, number.bits);
}

/* primary: NUMBER | 'true' | 'false' | NAME [arguments] | constructor | '(' expression ')' */
static glsl_expr *parse_primary(glsl_parser *p)
{
    glsl_token token = glsl_peek(p);

    switch (token.kind) {
    case TOKEN_NUMBER:
        return glsl_parse_number(p);
    case TOKEN_TRUE:
    case TOKEN_FALSE:
        return glsl_literal(p->ck, token.span, GLSL_BOOL, glsl_take(p).kind == TOKEN_TRUE);
    case TOKEN_NAME:
        if (glsl_type_named(token) && glsl_peek_second(p).kind == '[')
            return parse_constructor(p);
        glsl_take(p);
        if (glsl_peek(p).kind == '(')
            return glsl_check_call(p->ck, token, parse_arguments(p, token.span, GLSL_MAX_LIST));
        return glsl_use_name(p->ck, token);
    case TOKEN_TYPE:
        return parse_constructor(p);
    case '(': {
        glsl_take(p);
        glsl_expr *e = glsl_parse_expression(p);
        glsl_expect(p, ')');
        e->span = glsl_join_spans(token.span, p->previous.span);
        return e;
    }
    default:
        glsl_syntax_error(p, "an expression");
        return glsl_error_expr(p->ck, token.span);
    }
}

/* member: '.' NAME [arguments]. The one method is an array's length; any other gets one error. */
static glsl_expr *parse_member(glsl_parser *p, glsl_expr *base)
{
    glsl_token member = glsl_expect_name(p);

    if (glsl_is_lost(p))
        return base;
    if (glsl_is_300(p->ck) && base->type->element && glsl_name_is(member.name, "length") &&
        glsl_peek(p).kind == '(')
        return glsl_check_length(p->ck, base, parse_arguments(p, member.span, GLSL_MAX_LIST));
    glsl_expr *e = glsl_check_member(p->ck, base, member);
    if (glsl_failed(e) && glsl_peek(p).kind == '(')
        parse_arguments(p, member.span, GLSL_MAX_LIST);
    return e;
}

/* postfix: primary ('[' expression ']' | member | '++' | '--')* */
static glsl_expr *parse_postfix(glsl_parser *p)
{
    glsl_expr *e = parse_primary(p);

    for (;;) {
        if (glsl_accept(p, '[')) {
            glsl_expr *index = glsl_parse_expression(p);
            glsl_expect(p, ']');
            e = glsl_check_index(p->ck, e, index, p->previous.span);
        } else if (glsl_accept(p, '.')) {
            e = parse_member(p, e);
        } else if (glsl_accept(p, TOKEN_INCREMENT) || glsl_accept(p, TOKEN_DECREMENT)) {
            e = glsl_check_unary(p->ck, p->previous, e, true);
        } else {
            return e;
        }
    }
}

/* unary: ('+' | '-' | '!' | '~' | '++' | '--') unary | postfix */
static glsl_expr *parse_unary(glsl_parser *p)
{
    int kind = glsl_peek(p).kind;

    if (kind != '+' && kind != '-' && kind != '!' && kind != '~' && kind != TOKEN_INCREMENT &&
        kind != TOKEN_DECREMENT)
        return parse_postfix(p);
    glsl_token op = glsl_take(p);
    glsl_descend(p);
    glsl_expr *operand = parse_unary(p);
    glsl_ascend(p);
    return glsl_check_unary(p->ck, op, operand, false);
}

/* binary: unary (OPERATOR unary)*, grouped by precedence */
static glsl_expr *parse_binary(glsl_parser *p, int lowest_precedence)
{
    glsl_expr *left = parse_unary(p);

    while (glsl_precedence(glsl_peek(p).kind) >= lowest_precedence) {
        glsl_token op = glsl_take(p);
        glsl_expr *right = parse_binary(p, glsl_precedence(op.kind) + 1);

        left = glsl_check_binary(p->ck, op, left, right);
    }
    return left;
}

/* assignment: binary ['?' expression ':' assignment | ('=' | '+=' | ...) assignment] */
glsl_expr *glsl_parse_assignment(glsl_parser *p)
{
    glsl_descend(p);
    glsl_expr *e = parse_binary(p, 1);

    if (glsl_accept(p, '?')) {
        glsl_expr *if_true = glsl_parse_expression(p);
        glsl_expect(p, ':');
        e = glsl_check_conditional(p->ck, e, if_true, glsl_parse_assignment(p));
    } else if (glsl_accept(p, '=') || glsl_accept(p, TOKEN_COMPOUND_ASSIGN)) {
        glsl_token op = p->previous;
        e = glsl_check_assign(p->ck, op, e, glsl_parse_assignment(p));
    }
    glsl_ascend(p);
    return glsl_is_lost(p) ? glsl_error_expr(p->ck, e->span) : e;
}

/* expression: assignment (',' assignment)* */
glsl_expr *glsl_parse_expression(glsl_parser *p)
{
    glsl_expr *e = glsl_parse_assignment(p);

    while (glsl_accept(p, ',')) {
        glsl_token comma = p->previous;
        e = glsl_check_binary(p->ck, comma, e, glsl_parse_assignment(p));
    }
    return e;
}
