/* preprocessor_expr.c: the integer expressions of #if and #line. They wrap at 32 bits. */
#include "glsl/preprocessor.h"

typedef struct evaluator {
    glsl_preprocessor *pp;
    glsl_token token;
    int nesting;
    int unevaluated; /* how many && and || have already decided without this operand */
    bool failed;
} evaluator;

static int32_t evaluate(evaluator *ev, int lowest_precedence);

static void advance(evaluator *ev)
{
    ev->token = glsl_expanded_token(ev->pp);
}

static int32_t fail(evaluator *ev, glsl_span span, const char *message)
{
    if (!ev->failed)
        glsl_error(ev->pp->diags, span, "%s", message);
    ev->failed = true;
    return 0;
}

static int32_t evaluate_defined(evaluator *ev)
{
    glsl_token name = glsl_unexpanded_token(ev->pp);
    bool bracketed = name.kind == '(';

    if (bracketed)
        name = glsl_unexpanded_token(ev->pp);
    if (name.kind != TOKEN_NAME)
        return fail(ev, name.span, "expected a macro's name after 'defined'");
    if (bracketed) {
        glsl_token close = glsl_unexpanded_token(ev->pp);
        if (close.kind != ')')
            return fail(ev, close.span, "expected ')'");
    }
    return name.name->macro != NULL;
}

static int32_t evaluate_name(evaluator *ev)
{
    const char *name = ev->token.name->text;

    if (glsl_name_is(ev->token.name, "defined"))
        return evaluate_defined(ev);
    if (!ev->unevaluated) {
        glsl_diags *diags = ev->pp->diags;
        glsl_diagnostic *d = glsl_error(diags, ev->token.span, "'%s' is not a macro", name);

        glsl_help(diags, d, "GLSL ES does not read an unknown name as 0; test defined(%s)", name);
        ev->failed = true;
    }
    return 0;
}

static int32_t evaluate_primary(evaluator *ev)
{
    glsl_token token = ev->token;

    if (token.kind == TOKEN_NAME)
        return evaluate_name(ev);
    if (token.kind == '(') {
        advance(ev);
        int32_t value = evaluate(ev, 1);
        return ev->token.kind == ')' ? value : fail(ev, ev->token.span, "expected ')'");
    }
    if (token.kind == TOKEN_NUMBER) {
        glsl_number number = glsl_read_number(ev->pp->diags, token, ev->pp->language.version);
        if (number.base == GLSL_INT || number.base == GLSL_UINT)
            return (int32_t)number.bits;
    }
    return fail(ev, token.span, "expected an integer");
}

static int32_t evaluate_unary(evaluator *ev)
{
    int op = ev->token.kind;
    uint32_t value;

    if (ev->failed)
        return 0;
    glsl_check_limit(ev->pp->diags, ev->token.span, ++ev->nesting, GLSL_MAX_NESTING,
                     "the expression nests too deeply");
    if (op == '+' || op == '-' || op == '~' || op == '!') {
        advance(ev);
        value = (uint32_t)evaluate_unary(ev);
        value = op == '-' ? -value : op == '~' ? ~value : op == '!' ? !value : value;
    } else {
        value = (uint32_t)evaluate_primary(ev);
        advance(ev);
    }
    ev->nesting--;
    return (int32_t)value;
}

static int64_t apply(evaluator *ev, glsl_token op, int64_t a, int64_t b)
{
    bool divides = op.kind == '/' || op.kind == '%';
    bool shifts = op.kind == TOKEN_SHIFT_LEFT || op.kind == TOKEN_SHIFT_RIGHT;

    if (divides && b == 0)
        return ev->unevaluated ? 0 : fail(ev, op.span, "division by zero");
    if (shifts && (b < 0 || b > 31))
        return ev->unevaluated ? 0 : fail(ev, op.span, "a shift must be by 0 to 31 bits");
    switch (op.kind) {
    case '*':
        return a * b;
    case '/':
        return a / b;
    case '%':
        return a % b;
    case '+':
        return a + b;
    case '-':
        return a - b;
    case TOKEN_SHIFT_LEFT:
        return (uint32_t)a << b;
    case TOKEN_SHIFT_RIGHT:
        return a >> b;
    case '<':
        return a < b;
    case '>':
        return a > b;
    case TOKEN_LESS_EQUAL:
        return a <= b;
    case TOKEN_GREATER_EQUAL:
        return a >= b;
    case TOKEN_EQUAL:
        return a == b;
    case TOKEN_NOT_EQUAL:
        return a != b;
    case '&':
        return a & b;
    case '^':
        return a ^ b;
    case '|':
        return a | b;
    case TOKEN_AND:
        return a && b;
    case TOKEN_OR:
        return a || b;
    default:
        return fail(ev, op.span, "the preprocessor has no such operator");
    }
}

static int32_t evaluate(evaluator *ev, int lowest_precedence)
{
    int32_t left = evaluate_unary(ev);

    while (!ev->failed && glsl_precedence(ev->token.kind) >= lowest_precedence) {
        glsl_token op = ev->token;
        bool decided = op.kind == (left ? TOKEN_OR : TOKEN_AND);

        advance(ev);
        ev->unevaluated += decided;
        int32_t right = evaluate(ev, glsl_precedence(op.kind) + 1);
        ev->unevaluated -= decided;
        left = (int32_t)apply(ev, op, left, right);
    }
    return left;
}

int glsl_evaluate_line(glsl_preprocessor *pp, int32_t *values, int room)
{
    evaluator ev = {.pp = pp};
    int count = 0;

    glsl_begin_line(pp);
    advance(&ev);
    do
        values[count++] = evaluate(&ev, 1);
    while (count < room && ev.token.kind != TOKEN_END);
    glsl_end_line(pp);
    return !ev.failed && glsl_expect_line_end(pp, ev.token) ? count : 0;
}
