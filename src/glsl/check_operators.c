/* check_operators.c: which types each operator takes, and which it gives. */
#include <string.h>

#include "glsl/checker.h"

/* Of a binary operator, or of an assignment. */
static glsl_op binary_op(glsl_token token)
{
    static const char *const signs[] = {
        [GLSL_OP_ADD] = "+",          [GLSL_OP_SUBTRACT] = "-",       [GLSL_OP_MULTIPLY] = "*",
        [GLSL_OP_DIVIDE] = "/",       [GLSL_OP_REMAINDER] = "%",      [GLSL_OP_BIT_AND] = "&",
        [GLSL_OP_BIT_OR] = "|",       [GLSL_OP_BIT_XOR] = "^",        [GLSL_OP_SHIFT_LEFT] = "<<",
        [GLSL_OP_SHIFT_RIGHT] = ">>", [GLSL_OP_LESS] = "<",           [GLSL_OP_GREATER] = ">",
        [GLSL_OP_LESS_EQUAL] = "<=",  [GLSL_OP_GREATER_EQUAL] = ">=", [GLSL_OP_EQUAL] = "==",
        [GLSL_OP_NOT_EQUAL] = "!=",   [GLSL_OP_AND] = "&&",           [GLSL_OP_OR] = "||",
        [GLSL_OP_XOR] = "^^",         [GLSL_OP_COMMA] = ",",
    };
    size_t length = token.name->length - (token.kind == TOKEN_COMPOUND_ASSIGN);

    for (glsl_op op = GLSL_OP_ADD; op < COUNT_OF(signs); op++) {
        if (!strncmp(signs[op], token.name->text, length) && !signs[op][length])
            return op;
    }
    return GLSL_OP_ASSIGN;
}

static bool takes_only_integers(glsl_op op)
{
    return op == GLSL_OP_BIT_NOT || (op >= GLSL_OP_REMAINDER && op <= GLSL_OP_SHIFT_RIGHT);
}

/* For an operator on integers, where something else was likely meant. */
static void hint_integer_operator(glsl_checker *ck, glsl_diagnostic *d, glsl_token op)
{
    const char *text = op.name->text;

    if (text[0] == '%')
        glsl_help(ck->diags, d, "use mod(x, y), which takes floats");
    else if (op.kind == '^')
        glsl_help(ck->diags, d, "for a power, use pow(x, y)");
    else if (op.kind == '&' || op.kind == '|')
        glsl_help(ck->diags, d, "to combine conditions, write '%s%s'", text, text);
}

static bool check_version(glsl_checker *ck, glsl_token token, glsl_op op)
{
    if (glsl_is_300(ck) || !takes_only_integers(op))
        return true;
    hint_integer_operator(
        ck,
        glsl_error(ck->diags, token.span, "GLSL ES 1.00 has no '%s' operator", token.name->text),
        token);
    return false;
}

static bool is_bool(const glsl_type *type)
{
    return type == glsl_basic_type(GLSL_BOOL, 1, 1);
}

static glsl_op unary_op(int kind, bool postfix)
{
    switch (kind) {
    case TOKEN_INCREMENT:
        return postfix ? GLSL_OP_POST_INCREMENT : GLSL_OP_PRE_INCREMENT;
    case TOKEN_DECREMENT:
        return postfix ? GLSL_OP_POST_DECREMENT : GLSL_OP_PRE_DECREMENT;
    case '-':
        return GLSL_OP_NEGATE;
    case '!':
        return GLSL_OP_NOT;
    case '~':
        return GLSL_OP_BIT_NOT;
    default:
        return GLSL_OP_PLUS;
    }
}

static bool takes_operand(glsl_op op, const glsl_type *type)
{
    if (op == GLSL_OP_NOT)
        return is_bool(type);
    return takes_only_integers(op) ? glsl_is_integer(type) : glsl_is_numeric(type);
}

glsl_expr *glsl_check_unary(glsl_checker *ck, glsl_token op, glsl_expr *operand, bool postfix)
{
    const glsl_type *type = operand->type;
    glsl_op operation = unary_op(op.kind, postfix);

    if (!check_version(ck, op, operation))
        return glsl_error_expr(ck, op.span);
    if (glsl_failed(operand))
        return operand;
    if (!takes_operand(operation, type)) {
        glsl_diagnostic *d =
            glsl_error(ck->diags, op.span, "cannot apply '%s' to %s", op.name->text, type->name);
        if (op.kind == '!' && type->base == GLSL_BOOL)
            glsl_help(ck->diags, d, "for a vector, use not()");
        return glsl_error_expr(ck, op.span);
    }
    if ((op.kind == TOKEN_INCREMENT || op.kind == TOKEN_DECREMENT) &&
        !glsl_check_writable(ck, operand))
        return glsl_error_expr(ck, op.span);

    glsl_expr *e = glsl_new_expr(ck, GLSL_EXPR_UNARY, type, (glsl_arguments){&operand, 1, op.span});
    e->op = operation;
    return e;
}

/* Of linear algebra, where a vector is a row on the left and a column on the right. */
static const glsl_type *product_type(const glsl_type *left, const glsl_type *right)
{
    if (glsl_is_vector(left))
        return left->rows == right->rows ? glsl_basic_type(GLSL_FLOAT, right->columns, 1) : NULL;
    return left->columns == right->rows ? glsl_basic_type(GLSL_FLOAT, left->rows, right->columns)
                                        : NULL;
}

static const glsl_type *arithmetic_type(glsl_op op, const glsl_type *left, const glsl_type *right)
{
    if (!takes_operand(op, left) || left->base != right->base)
        return NULL;
    if (glsl_is_scalar(left) || glsl_is_scalar(right))
        return glsl_is_scalar(left) ? right : left;
    if (op == GLSL_OP_MULTIPLY && (glsl_is_matrix(left) || glsl_is_matrix(right)))
        return product_type(left, right);
    return left == right ? left : NULL;
}

/* NULL if the operator does not take those types. */
static const glsl_type *result_type(glsl_op op, const glsl_type *left, const glsl_type *right)
{
    const glsl_type *bool_type = glsl_basic_type(GLSL_BOOL, 1, 1);

    switch (op) {
    case GLSL_OP_LESS:
    case GLSL_OP_GREATER:
    case GLSL_OP_LESS_EQUAL:
    case GLSL_OP_GREATER_EQUAL:
        return left == right && glsl_is_numeric(left) && glsl_is_scalar(left) ? bool_type : NULL;
    case GLSL_OP_EQUAL:
    case GLSL_OP_NOT_EQUAL:
        return glsl_same_type(left, right) && left->base != GLSL_VOID ? bool_type : NULL;
    case GLSL_OP_AND:
    case GLSL_OP_OR:
    case GLSL_OP_XOR:
        return is_bool(left) && is_bool(right) ? bool_type : NULL;
    case GLSL_OP_SHIFT_LEFT:
    case GLSL_OP_SHIFT_RIGHT:
        return glsl_is_integer(left) && glsl_is_integer(right) &&
                       (glsl_is_scalar(right) || left->rows == right->rows)
                   ? left
                   : NULL;
    case GLSL_OP_COMMA:
        return right;
    case GLSL_OP_ASSIGN:
        return glsl_same_type(left, right) && left->base != GLSL_VOID ? left : NULL;
    default:
        return arithmetic_type(op, left, right);
    }
}

/* The type that an operand would need, if its base is all that is wrong: an int gives way to a
 * uint, and either to a float. Otherwise the type that it has. */
static const glsl_type *widened(const glsl_type *type, const glsl_type *other)
{
    return glsl_is_integer(type) && glsl_is_numeric(other) && other->base > type->base
               ? glsl_with_base(type, other->base)
               : type;
}

static void hint_operands(glsl_checker *ck, glsl_diagnostic *d, glsl_token token,
                          const glsl_expr *left, const glsl_expr *right)
{
    const glsl_type *a = left->type, *b = right->type;
    glsl_op op = binary_op(token);
    bool orders = op >= GLSL_OP_LESS && op <= GLSL_OP_GREATER_EQUAL;

    if (result_type(op, widened(a, b), widened(b, a))) {
        glsl_hint_conversion(ck, d, left, widened(a, b));
        glsl_hint_conversion(ck, d, right, widened(b, a));
    } else if (takes_only_integers(op) && !glsl_is_integer(a)) {
        hint_integer_operator(ck, d, token);
    } else if (orders && (glsl_is_vector(a) || glsl_is_vector(b))) {
        glsl_help(ck->diags, d,
                  "compare vectors with lessThan() or greaterThan(), then any() or all()");
    } else if (orders && is_bool(a) && left->kind == GLSL_EXPR_BINARY) {
        glsl_help(ck->diags, d, "comparisons do not chain; write a < b && b < c");
    } else if (op == GLSL_OP_MULTIPLY && glsl_is_matrix(a) && glsl_is_vector(b)) {
        glsl_hint_conversion(ck, d, right, glsl_basic_type(GLSL_FLOAT, a->columns, 1));
    } else if (glsl_is_vector(a) && glsl_is_vector(b) && result_type(op, a, a)) {
        glsl_hint_conversion(ck, d, a->rows > b->rows ? left : right, a->rows > b->rows ? b : a);
    }
}

static glsl_diagnostic *reject_operands(glsl_checker *ck, glsl_token op, const glsl_expr *left,
                                        const glsl_expr *right)
{
    return glsl_error(ck->diags, op.span, "cannot apply '%s' to %s and %s", op.name->text,
                      left->type->name, right->type->name);
}

glsl_expr *glsl_check_binary(glsl_checker *ck, glsl_token token, glsl_expr *left, glsl_expr *right)
{
    glsl_arguments args = {(glsl_expr *[]){left, right}, 2, token.span};
    glsl_op op = binary_op(token);

    if (!check_version(ck, token, op) || glsl_failed(left) || glsl_failed(right))
        return glsl_error_expr(ck, left->span);
    const glsl_type *type = result_type(op, left->type, right->type);
    if (!type)
        hint_operands(ck, reject_operands(ck, token, left, right), token, left, right);
    if (!type || !glsl_check_whole_value(ck, right->type, token.span,
                                         op == GLSL_OP_COMMA ? "apply ',' to" : "compare"))
        return glsl_error_expr(ck, left->span);

    glsl_expr *e = glsl_new_expr(ck, GLSL_EXPR_BINARY, type, args);
    e->op = op;
    e->is_constant &= op != GLSL_OP_COMMA || !glsl_is_300(ck);
    return e;
}

static void reject_assignment(glsl_checker *ck, glsl_token token, const glsl_expr *target,
                              const glsl_expr *value)
{
    const glsl_type *wanted = target->type;
    glsl_diagnostic *d;

    if (token.kind == '=') {
        d = glsl_error(ck->diags, token.span, "cannot assign %s to %s", value->type->name,
                       wanted->name);
    } else {
        d = reject_operands(ck, token, target, value);
        if (!glsl_is_integer(wanted))
            hint_integer_operator(ck, d, token);
        if (glsl_is_basic(wanted) && glsl_is_scalar(value->type))
            wanted = glsl_basic_type(wanted->base, 1, 1);
    }
    if (!d->help)
        glsl_hint_conversion(ck, d, value, wanted);
}

glsl_expr *glsl_check_assign(glsl_checker *ck, glsl_token token, glsl_expr *target,
                             glsl_expr *value)
{
    glsl_arguments args = {(glsl_expr *[]){target, value}, 2, token.span};
    glsl_op op = binary_op(token);

    if (!check_version(ck, token, op) || glsl_failed(target) || !glsl_check_writable(ck, target) ||
        glsl_failed(value))
        return glsl_error_expr(ck, target->span);
    if (result_type(op, target->type, value->type) != target->type) {
        reject_assignment(ck, token, target, value);
        return glsl_error_expr(ck, target->span);
    }
    if (!glsl_check_whole_value(ck, target->type, token.span, "assign"))
        return glsl_error_expr(ck, target->span);

    glsl_expr *e = glsl_new_expr(ck, GLSL_EXPR_ASSIGN, target->type, args);
    e->op = op;
    return e;
}

glsl_expr *glsl_check_conditional(glsl_checker *ck, glsl_expr *condition, glsl_expr *if_true,
                                  glsl_expr *if_false)
{
    glsl_arguments args = {(glsl_expr *[]){condition, if_true, if_false}, 3, condition->span};
    const glsl_type *type = if_true->type;

    if (!glsl_check_condition(ck, condition) || glsl_any_failed(args))
        return glsl_error_expr(ck, args.span);
    if (!glsl_same_type(type, if_false->type)) {
        glsl_diagnostic *d =
            glsl_error(ck->diags, if_false->span, "the choices of '?:' are %s and %s", type->name,
                       if_false->type->name);
        bool fix_first = type->base == GLSL_INT;
        glsl_hint_conversion(ck, d, fix_first ? if_true : if_false,
                             fix_first ? if_false->type : type);
        return glsl_error_expr(ck, args.span);
    }
    if (!glsl_check_whole_value(ck, type, if_true->span, "apply '?:' to"))
        return glsl_error_expr(ck, args.span);
    return glsl_new_expr(ck, GLSL_EXPR_CONDITIONAL, type, args);
}
