#include "ir/operators.h"

#include <assert.h>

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

ir_value ir_scalar_operator(ir_builder *b, glsl_op op, ir_value x, ir_value y)
{
    bool is_float = ir_type_of(b, x) == IR_FLOAT;

    switch (op) {
    case GLSL_OP_PLUS:
        return x;
    case GLSL_OP_NEGATE:
        return is_float ? ir_fneg(b, x) : ir_isub(b, ir_int(b, 0), x);
    case GLSL_OP_NOT:
        return ir_not(b, x);
    case GLSL_OP_PRE_INCREMENT:
    case GLSL_OP_POST_INCREMENT:
        return ir_scalar_operator(b, GLSL_OP_ADD, x, one_like(b, x));
    case GLSL_OP_PRE_DECREMENT:
    case GLSL_OP_POST_DECREMENT:
        return ir_scalar_operator(b, GLSL_OP_SUBTRACT, x, one_like(b, x));
    case GLSL_OP_ADD:
        return is_float ? ir_fadd(b, x, y) : ir_iadd(b, x, y);
    case GLSL_OP_SUBTRACT:
        return is_float ? ir_fsub(b, x, y) : ir_isub(b, x, y);
    case GLSL_OP_MULTIPLY:
        return is_float ? ir_fmul(b, x, y) : ir_imul(b, x, y);
    case GLSL_OP_DIVIDE:
        return is_float ? ir_fdiv(b, x, y) : ir_idiv(b, x, y);
    case GLSL_OP_LESS:
        return is_float ? ir_flt(b, x, y) : ir_ilt(b, x, y);
    case GLSL_OP_LESS_EQUAL:
        return is_float ? ir_fle(b, x, y) : ir_not(b, ir_ilt(b, y, x));
    case GLSL_OP_GREATER:
        return ir_scalar_operator(b, GLSL_OP_LESS, y, x);
    case GLSL_OP_GREATER_EQUAL:
        return ir_scalar_operator(b, GLSL_OP_LESS_EQUAL, y, x);
    case GLSL_OP_EQUAL:
        return equal(b, x, y);
    case GLSL_OP_NOT_EQUAL:
        return is_float ? ir_fne(b, x, y) : ir_not(b, equal(b, x, y));
    default:
        assert(op == GLSL_OP_XOR);
        return ir_xor(b, x, y);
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

    for (int i = 0; i < x.type->components; i++) {
        ir_value part = ir_scalar_operator(b, op, x.values[i], y.values[i]);
        result = op == GLSL_OP_EQUAL ? ir_and(b, result, part) : ir_or(b, result, part);
    }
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
            out[i] = ir_scalar_operator(b, op, operand_component(x, i), operand_component(y, i));
    }
}

static ir_value convert(ir_builder *b, ir_value x, ir_type to)
{
    ir_type from = ir_type_of(b, x);

    if (from == to)
        return x;
    if (to == IR_BOOL)
        return ir_scalar_operator(b, GLSL_OP_NOT_EQUAL, x, ir_const(b, from, 0));
    if (from == IR_BOOL) {
        ir_value zero = ir_const(b, to, 0);
        return ir_select(b, x, one_like(b, zero), zero);
    }
    return to == IR_FLOAT ? ir_to_float(b, x) : ir_to_int(b, x);
}

/* From a scalar for its diagonal, or from another matrix with the identity around it. */
static void construct_matrix(ir_builder *b, const glsl_type *type, operand from, ir_value *out)
{
    bool copies = glsl_is_matrix(from.type);
    ir_value diagonal = copies ? ir_float(b, 1) : convert(b, from.values[0], IR_FLOAT);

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
            out[filled++] = glsl_is_basic(type) ? convert(b, x, ir_type_for(type->base)) : x;
        }
    }
    while (filled < type->components) /* a vector from one scalar */
        out[filled++] = out[0];
}
