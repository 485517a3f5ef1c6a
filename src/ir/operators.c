#include "ir/operators.h"

#include <assert.h>

#include "ir/elementary.h"

static ir_value one_like(ir_builder *b, ir_value x)
{
    return ir_type_of(b, x) == IR_FLOAT ? ir_float(b, 1) : ir_int(b, 1);
}

static ir_value equal(ir_builder *b, ir_value x, ir_value y)
{
    switch (ir_type_of(b, x)) {
    case IR_FLOAT:
        return ir_feq(b, x, y);
    case IR_BOOL:
        return ir_not(b, ir_xor(b, x, y));
    default:
        return ir_ieq(b, x, y);
    }
}

static ir_value unequal(ir_builder *b, ir_value x, ir_value y)
{
    return ir_type_of(b, x) == IR_FLOAT ? ir_fne(b, x, y) : ir_not(b, equal(b, x, y));
}

static ir_value float_operator(ir_builder *b, glsl_op op, ir_value x, ir_value y)
{
    switch (op) {
    case GLSL_OP_NEGATE:
        return ir_fneg(b, x);
    case GLSL_OP_ADD:
        return ir_fadd(b, x, y);
    case GLSL_OP_SUBTRACT:
        return ir_fsub(b, x, y);
    case GLSL_OP_MULTIPLY:
        return ir_fmul(b, x, y);
    case GLSL_OP_DIVIDE:
        return ir_fdiv(b, x, y);
    case GLSL_OP_LESS:
        return ir_flt(b, x, y);
    default:
        assert(op == GLSL_OP_LESS_EQUAL);
        return ir_fle(b, x, y);
    }
}

static ir_value integer_operator(ir_builder *b, glsl_op op, bool is_signed, ir_value x, ir_value y)
{
    switch (op) {
    case GLSL_OP_NEGATE:
        return ir_isub(b, ir_int(b, 0), x);
    case GLSL_OP_ADD:
        return ir_iadd(b, x, y);
    case GLSL_OP_SUBTRACT:
        return ir_isub(b, x, y);
    case GLSL_OP_MULTIPLY:
        return ir_imul(b, x, y);
    case GLSL_OP_DIVIDE:
        return is_signed ? ir_idiv(b, x, y) : ir_udiv(b, x, y);
    case GLSL_OP_REMAINDER:
        return ir_isub(b, x, ir_imul(b, integer_operator(b, GLSL_OP_DIVIDE, is_signed, x, y), y));
    case GLSL_OP_BIT_AND:
        return ir_and(b, x, y);
    case GLSL_OP_BIT_OR:
        return ir_or(b, x, y);
    case GLSL_OP_SHIFT_LEFT:
        return ir_shl(b, x, y);
    case GLSL_OP_SHIFT_RIGHT:
        return is_signed ? ir_sar(b, x, y) : ir_shr(b, x, y);
    case GLSL_OP_LESS:
        return is_signed ? ir_ilt(b, x, y) : ir_ult(b, x, y);
    default:
        assert(op == GLSL_OP_LESS_EQUAL);
        return ir_not(b, integer_operator(b, GLSL_OP_LESS, is_signed, y, x));
    }
}

ir_value ir_scalar_operator(ir_builder *b, glsl_op op, glsl_base base, ir_value x, ir_value y)
{
    switch (op) {
    case GLSL_OP_PLUS:
        return x;
    case GLSL_OP_NOT:
    case GLSL_OP_BIT_NOT:
        return ir_not(b, x);
    case GLSL_OP_XOR:
    case GLSL_OP_BIT_XOR:
        return ir_xor(b, x, y);
    case GLSL_OP_PRE_INCREMENT:
    case GLSL_OP_POST_INCREMENT:
        return ir_scalar_operator(b, GLSL_OP_ADD, base, x, one_like(b, x));
    case GLSL_OP_PRE_DECREMENT:
    case GLSL_OP_POST_DECREMENT:
        return ir_scalar_operator(b, GLSL_OP_SUBTRACT, base, x, one_like(b, x));
    case GLSL_OP_GREATER:
        return ir_scalar_operator(b, GLSL_OP_LESS, base, y, x);
    case GLSL_OP_GREATER_EQUAL:
        return ir_scalar_operator(b, GLSL_OP_LESS_EQUAL, base, y, x);
    case GLSL_OP_EQUAL:
        return equal(b, x, y);
    case GLSL_OP_NOT_EQUAL:
        return unequal(b, x, y);
    default:
        return base == GLSL_FLOAT ? float_operator(b, op, x, y)
                                  : integer_operator(b, op, base == GLSL_INT, x, y);
    }
}

ir_value ir_dot(ir_builder *b, const ir_value *x, int stride, const ir_value *y, int count)
{
    ir_value sum = ir_fmul(b, x[0], y[0]);

    for (int i = 1; i < count; i++)
        sum = ir_fma(b, x[i * stride], y[i], sum);
    return sum;
}

static void multiply_matrices(ir_builder *b, operand x, operand y, ir_value *out)
{
    int rows = glsl_is_vector(x.type) ? 1 : x.type->rows; /* on the left, a vector is a row */
    int inner = y.type->rows;

    for (int column = 0; column < y.type->columns; column++)
        for (int row = 0; row < rows; row++)
            *out++ = ir_dot(b, x.values + row, rows, y.values + column * inner, inner);
}

static ir_value compare_whole(ir_builder *b, glsl_op op, operand x, operand y)
{
    ir_value result = ir_bool(b, op == GLSL_OP_EQUAL);

    for (int i = 0; i < x.type->components; i++)
        result = op == GLSL_OP_EQUAL ? ir_and(b, result, equal(b, x.values[i], y.values[i]))
                                     : ir_or(b, result, unequal(b, x.values[i], y.values[i]));
    return result;
}

void ir_binary_operator(ir_builder *b, glsl_op op, operand x, operand y, ir_value *out)
{
    if (op == GLSL_OP_EQUAL || op == GLSL_OP_NOT_EQUAL) {
        *out = compare_whole(b, op, x, y);
    } else if (op == GLSL_OP_MULTIPLY && ir_is_matrix_product(x.type, y.type)) {
        multiply_matrices(b, x, y, out);
    } else {
        for (int i = 0; i < MAX(x.type->components, y.type->components); i++)
            out[i] = ir_scalar_operator(b, op, x.type->base, operand_component(x, i),
                                        operand_component(y, i));
    }
}

static ir_value convert(ir_builder *b, ir_value x, glsl_base from, glsl_base to)
{
    if (ir_type_for(from) == ir_type_for(to))
        return x;
    if (to == GLSL_BOOL)
        return unequal(b, x, ir_const(b, ir_type_for(from), 0));
    if (from == GLSL_BOOL) {
        ir_value zero = ir_const(b, ir_type_for(to), 0);
        return ir_select(b, x, one_like(b, zero), zero);
    }
    if (to == GLSL_FLOAT)
        return from == GLSL_INT ? ir_to_float(b, x) : ir_uint_to_float(b, x);
    return to == GLSL_INT ? ir_to_int(b, x) : ir_float_to_uint(b, x);
}

/* From a scalar for its diagonal, or from another matrix with the identity around it. */
static void construct_matrix(ir_builder *b, const glsl_type *type, operand from, ir_value *out)
{
    bool copies = glsl_is_matrix(from.type);
    ir_value diagonal =
        copies ? ir_float(b, 1) : convert(b, from.values[0], from.type->base, GLSL_FLOAT);

    for (int column = 0; column < type->columns; column++) {
        for (int row = 0; row < type->rows; row++) {
            if (copies && column < from.type->columns && row < from.type->rows)
                *out++ = from.values[column * from.type->rows + row];
            else
                *out++ = row == column ? diagonal : ir_float(b, 0);
        }
    }
}

void ir_construct(ir_builder *b, const glsl_type *type, const operand *args, int arg_count,
                  ir_value *out)
{
    if (glsl_is_matrix(type) && arg_count == 1 && !glsl_is_vector(args[0].type)) {
        construct_matrix(b, type, args[0], out);
        return;
    }

    int filled = 0;
    for (int arg = 0; arg < arg_count; arg++) {
        for (int i = 0; i < args[arg].type->components && filled < type->components; i++) {
            ir_value x = args[arg].values[i];
            out[filled++] =
                glsl_is_basic(type) ? convert(b, x, args[arg].type->base, type->base) : x;
        }
    }
    while (filled < type->components) /* a vector from one scalar */
        out[filled++] = out[0];
}
