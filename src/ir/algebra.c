/* algebra.c: identities that the builder applies to each new instruction.
 *
 * All keep a result's bits, except that those with a float 0 or 1 ignore NaN, infinity, denormals
 * and the sign of zero, as GLSL allows. None looks at how a value is used, so an expression gives
 * the same bits in every shader. */
#include "ir/ops.h"

static bool is_zero(const ir_builder *b, ir_value value)
{
    return ir_is_const(b, value) && ir_inst_of(b, value)->imm << 1 == 0;
}

static bool is_float(const ir_builder *b, ir_value value, float number)
{
    return ir_has_bits(b, value, float_to_bits(number));
}

/* Whether it is a power of two whose reciprocal is a normal number too. */
static bool has_exact_reciprocal(const ir_builder *b, ir_value value)
{
    uint32_t bits = ir_inst_of(b, value)->imm, exponent = bits >> 23 & 0xff;

    return ir_is_const(b, value) && bits << 9 == 0 && exponent >= 1 && exponent <= 253;
}

/* x, if the value is op(x); otherwise 0. */
static ir_value operand_of(const ir_builder *b, ir_op op, ir_value value)
{
    const ir_inst *inst = ir_inst_of(b, value);

    return inst->op == op ? inst->args[0] : 0;
}

static ir_value simplify_product(ir_builder *b, ir_value x, ir_value y)
{
    if (is_zero(b, y))
        return y;
    if (is_float(b, y, 1))
        return x;
    return is_float(b, y, -1) ? ir_fneg(b, x) : 0;
}

static ir_value simplify_fma(ir_builder *b, ir_value x, ir_value y, ir_value addend)
{
    if (is_zero(b, addend))
        return ir_fmul(b, x, y);
    if (is_zero(b, x))
        return addend;
    ir_value product = simplify_product(b, x, y);
    return product ? ir_fadd(b, product, addend) : 0;
}

static ir_value simplify_logic(ir_builder *b, const ir_inst *inst)
{
    ir_value x = inst->args[0], y = inst->args[1];
    uint32_t ones = inst->type == IR_BOOL ? 1 : UINT32_MAX;
    uint32_t neutral = inst->op == IR_AND ? ones : 0;

    if (ir_has_bits(b, y, neutral))
        return x;
    if (ir_has_bits(b, y, neutral ^ ones))
        return inst->op == IR_XOR ? ir_not(b, x) : y;
    if (x == y)
        return inst->op == IR_XOR ? ir_const(b, inst->type, 0) : x;
    if (operand_of(b, IR_NOT, x) == y || operand_of(b, IR_NOT, y) == x)
        return ir_const(b, inst->type, neutral ^ ones);
    return 0;
}

static ir_value simplify_select(ir_builder *b, ir_value condition, ir_value x, ir_value y)
{
    if (x == y)
        return x;
    if (ir_is_const(b, condition))
        return ir_has_bits(b, condition, true) ? x : y;
    if (operand_of(b, IR_NOT, condition))
        return ir_select(b, operand_of(b, IR_NOT, condition), y, x);
    if (operand_of(b, IR_SELECT, x) == condition)
        return ir_select(b, condition, ir_inst_of(b, x)->args[1], y);
    if (operand_of(b, IR_SELECT, y) == condition)
        return ir_select(b, condition, x, ir_inst_of(b, y)->args[2]);
    if (ir_type_of(b, x) != IR_BOOL)
        return 0;
    if (x == condition || ir_has_bits(b, x, true))
        return ir_or(b, condition, y);
    if (y == condition || ir_has_bits(b, y, false))
        return ir_and(b, condition, x);
    if (ir_has_bits(b, x, false))
        return ir_and(b, ir_not(b, condition), y);
    return ir_has_bits(b, y, true) ? ir_or(b, ir_not(b, condition), x) : 0;
}

ir_value ir_simplify(ir_builder *b, const ir_inst *inst)
{
    ir_value x = inst->args[0], y = inst->args[1], z = inst->args[2];

    switch (inst->op) {
    case IR_UNIFORM_AT:
        return ir_is_const(b, x) ? ir_uniform(b, inst->type, inst->imm + ir_inst_of(b, x)->imm) : 0;
    case IR_SELECT:
        return simplify_select(b, x, y, z);
    case IR_FADD:
    case IR_FSUB:
        return is_zero(b, y) ? x : 0;
    case IR_FMUL:
        return simplify_product(b, x, y);
    case IR_FDIV:
        return has_exact_reciprocal(b, y) ? ir_fmul(b, x, ir_fdiv(b, ir_float(b, 1), y)) : 0;
    case IR_FMA:
        return simplify_fma(b, x, y, z);
    case IR_FNEG:
    case IR_NOT:
    case IR_BITCAST:
        return operand_of(b, inst->op, x);
    case IR_FABS:
    case IR_FLOOR:
    case IR_ROUND:
        return operand_of(b, inst->op, x) ? x : 0;
    case IR_FMIN:
    case IR_FMAX:
    case IR_IMIN:
    case IR_IMAX:
        return x == y ? x : 0;
    case IR_IADD:
    case IR_ISUB:
    case IR_SHL:
    case IR_SHR:
    case IR_SAR:
        return ir_has_bits(b, y, 0) ? x : 0;
    case IR_IMUL:
    case IR_IDIV:
    case IR_UDIV:
        if (ir_has_bits(b, y, 0))
            return y;
        return ir_has_bits(b, y, 1) ? x : 0;
    case IR_AND:
    case IR_OR:
    case IR_XOR:
        return simplify_logic(b, inst);
    default:
        return 0;
    }
}
