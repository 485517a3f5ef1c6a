/* fold.c: what each arithmetic operation gives, to the bit, as ir.h defines it. */
#include <assert.h>
#include <math.h>

#include "base/cpu.h"
#include "ir/ops.h"

static const uint32_t SIGN_BIT = 0x80000000U, EXPONENT_BITS = 0x7f800000U;

/* The C library's rounding functions may work on bits, and so ignore the CPU's mode. */
static float without_denormal(uint32_t bits)
{
    return bits_to_float(bits & EXPONENT_BITS ? bits : bits & SIGN_BIT);
}

static uint32_t fold_float(ir_op op, const volatile uint32_t operands[3])
{
    float a = without_denormal(operands[0]), b = without_denormal(operands[1]);

    switch (op) {
    case IR_FADD:
        return float_to_bits(a + b);
    case IR_FSUB:
        return float_to_bits(a - b);
    case IR_FMUL:
        return float_to_bits(a * b);
    case IR_FDIV:
        return float_to_bits(a / b);
    case IR_FMA:
        return float_to_bits(fmaf(a, b, without_denormal(operands[2])));
    case IR_FSQRT:
        return float_to_bits(sqrtf(a));
    case IR_FMIN:
        return operands[a < b || isnan(b) ? 0 : 1];
    case IR_FMAX:
        return operands[a > b || isnan(b) ? 0 : 1];
    case IR_FLOOR:
        return float_to_bits(floorf(a));
    case IR_ROUND:
        return float_to_bits(rintf(a));
    case IR_FEQ:
        return a == b;
    case IR_FNE:
        return a != b;
    case IR_FLT:
        return a < b;
    case IR_FLE:
        return a <= b;
    case IR_TO_FLOAT:
        return float_to_bits((float)(int32_t)operands[0]);
    case IR_UINT_TO_FLOAT:
        return float_to_bits((float)operands[0]);
    default:
        assert(op == IR_TO_INT);
        return fabsf(a) < 0x1p31F ? (uint32_t)(int32_t)a : SIGN_BIT;
    }
}

static uint32_t fold_in_float_mode(ir_op op, const uint32_t operands[3])
{
    uint64_t earlier = cpu_enter_float_mode();
    /* Volatile, so that the compiler keeps the arithmetic between the changes of mode. */
    volatile uint32_t result = fold_float(op, operands);

    cpu_leave_float_mode(earlier);
    return result;
}

uint32_t ir_fold(ir_op op, ir_type type, const uint32_t operands[3])
{
    uint32_t a = operands[0], b = operands[1];
    int32_t signed_a = (int32_t)a, signed_b = (int32_t)b;

    switch (op) {
    case IR_SELECT:
        return a ? b : operands[2];
    case IR_FNEG:
        return a ^ SIGN_BIT;
    case IR_FABS:
        return a & ~SIGN_BIT;
    case IR_IADD:
        return a + b;
    case IR_ISUB:
        return a - b;
    case IR_IMUL:
        return a * b;
    case IR_IDIV:
        return b ? (uint32_t)((int64_t)signed_a / signed_b) : 0;
    case IR_UDIV:
        return b ? a / b : 0;
    case IR_MULHI16:
        return ((a >> 16) * (b >> 16) & 0xffff0000U) | (a & 0xffff) * (b & 0xffff) >> 16;
    case IR_IMIN:
        return MIN(signed_a, signed_b);
    case IR_IMAX:
        return MAX(signed_a, signed_b);
    case IR_SHL:
        return a << (b & 31);
    case IR_SHR:
        return a >> (b & 31);
    case IR_SAR:
        return signed_a >> (b & 31);
    case IR_IEQ:
        return a == b;
    case IR_ILT:
        return signed_a < signed_b;
    case IR_ULT:
        return a < b;
    case IR_AND:
        return a & b;
    case IR_OR:
        return a | b;
    case IR_XOR:
        return a ^ b;
    case IR_NOT:
        return type == IR_BOOL ? !a : ~a;
    case IR_BITCAST:
    case IR_QUAD:
        return a;
    default:
        return fold_in_float_mode(op, operands);
    }
}
