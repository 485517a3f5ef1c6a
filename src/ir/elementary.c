/* elementary.c: each function reduces its argument to a short range, and there evaluates a
 * polynomial that was fitted for the least greatest relative error. */
#include "ir/elementary.h"

#include <float.h>
#include <math.h>

enum { MANTISSA_BITS = 23, EXPONENT_BIAS = 127, MAX_MULTIPLIED_POWER = 128 };

static const uint32_t SIGN_BIT = 0x80000000U;

/* Coefficients, from the constant term up. */

/* 2^x, for x from 0 to 1. */
static const float EXP2[] = {
    1, 0.693151295F, 0.240164593F, 0.0557995141F, 0.00901748054F, 0.00186695252F};
/* log2(1 + x) / x, for 1 + x from sqrt(1/2) to sqrt(2). */
static const float LOG2[] = {1.44269502F,  -0.721352339F, 0.48091951F,  -0.360253811F,
                             0.287171394F, -0.248795807F, 0.233587712F, -0.145543501F};
/* sin(x) / x in terms of x^2, for x up to pi/2. */
static const float SIN[] = {1, -0.166666597F, 0.00833306648F, -0.00019809448F, 2.60517663e-06F};
/* atan(x) / x in terms of x^2, for x up to 1. */
static const float ATAN[] = {1,
                             -0.333323926F,
                             0.199742287F,
                             -0.140414074F,
                             0.0996868163F,
                             -0.06020597F,
                             0.0247360021F,
                             -0.00482305884F};

ir_value ir_polynomial(ir_builder *b, ir_value x, const float *coefficients, size_t count)
{
    ir_value sum = ir_float(b, coefficients[--count]);

    while (count)
        sum = ir_fma(b, sum, x, ir_float(b, coefficients[--count]));
    return sum;
}

static ir_value odd_polynomial(ir_builder *b, ir_value x, const float *coefficients, size_t count)
{
    return ir_fmul(b, x, ir_polynomial(b, ir_fmul(b, x, x), coefficients, count));
}

ir_value ir_clamp(ir_builder *b, ir_value x, float low, float high)
{
    x = ir_fmax(b, x, ir_float(b, low));
    return ir_fmin(b, x, ir_float(b, high));
}

ir_value ir_with_sign(ir_builder *b, ir_value x, ir_value sign)
{
    ir_value mask = ir_int(b, SIGN_BIT), sign_bit = ir_and(b, ir_bitcast(b, sign), mask);

    return ir_bitcast(b, ir_or(b, ir_bitcast(b, x), sign_bit));
}

ir_value ir_float_to_uint(ir_builder *b, ir_value x)
{
    ir_value limit = ir_float(b, 0x1p31F), fits_int = ir_flt(b, x, limit), small = ir_to_int(b, x);
    ir_value excess = ir_to_int(b, ir_fsub(b, x, limit));

    return ir_select(b, fits_int, small, ir_xor(b, excess, ir_int(b, SIGN_BIT)));
}

/* ---- Exponentials ---- */

ir_value ir_inverse_sqrt(ir_builder *b, ir_value x)
{
    ir_value one = ir_float(b, 1);

    return ir_fdiv(b, one, ir_fsqrt(b, x));
}

ir_value ir_exp2(ir_builder *b, ir_value x)
{
    const float exponent_unit = 1 << MANTISSA_BITS;

    /* At these limits, the power of two has the bits of zero and of infinity. */
    x = ir_clamp(b, x, -EXPONENT_BIAS, EXPONENT_BIAS + 1);

    ir_value whole = ir_floor(b, x), bias = ir_float(b, EXPONENT_BIAS * exponent_unit);
    ir_value power =
        ir_bitcast(b, ir_to_int(b, ir_fma(b, whole, ir_float(b, exponent_unit), bias)));
    return ir_fmul(b, power, ir_polynomial(b, ir_fsub(b, x, whole), EXP2, COUNT_OF(EXP2)));
}

/* For x above 0 and finite. */
static ir_value log2_of_ordinary(ir_builder *b, ir_value x)
{
    ir_value lowest = ir_int(b, float_to_bits((float)M_SQRT1_2));
    ir_value above_lowest = ir_isub(b, ir_bitcast(b, x), lowest);
    ir_value exponent = ir_to_float(b, ir_sar(b, above_lowest, ir_int(b, MANTISSA_BITS)));
    ir_value mantissa = ir_and(b, above_lowest, ir_int(b, (1 << MANTISSA_BITS) - 1));
    ir_value reduced = ir_bitcast(b, ir_iadd(b, mantissa, lowest));
    ir_value above_one = ir_fsub(b, reduced, ir_float(b, 1));

    return ir_fma(b, above_one, ir_polynomial(b, above_one, LOG2, COUNT_OF(LOG2)), exponent);
}

/* Minus infinity for a negative x, as for 0. */
static ir_value log2_of_positive(ir_builder *b, ir_value x)
{
    ir_value is_positive = ir_flt(b, ir_float(b, 0), x), ordinary = log2_of_ordinary(b, x);
    ir_value is_finite = ir_flt(b, x, ir_float(b, INFINITY));
    ir_value if_finite = ir_select(b, is_positive, ordinary, ir_float(b, -INFINITY));

    return ir_select(b, is_finite, if_finite, x);
}

ir_value ir_log2(ir_builder *b, ir_value x)
{
    ir_value is_negative = ir_flt(b, x, ir_float(b, 0));
    ir_value unless_negative = log2_of_positive(b, x);

    return ir_select(b, is_negative, ir_float(b, NAN), unless_negative);
}

ir_value ir_exp(ir_builder *b, ir_value x)
{
    return ir_exp2(b, ir_fmul(b, x, ir_float(b, (float)M_LOG2E)));
}

ir_value ir_log(ir_builder *b, ir_value x)
{
    ir_value log2 = ir_log2(b, x);

    return ir_fmul(b, log2, ir_float(b, (float)M_LN2));
}

static ir_value multiply_out(ir_builder *b, ir_value x, int power)
{
    if (power == 0)
        return ir_float(b, 1);

    ir_value root = multiply_out(b, x, power / 2), even = ir_fmul(b, root, root);
    return power % 2 ? ir_fmul(b, even, x) : even;
}

ir_value ir_pow(ir_builder *b, ir_value x, ir_value y)
{
    float power = ir_is_const(b, y) ? bits_to_float(ir_inst_of(b, y)->imm) : -1;

    if (power >= 0 && power <= MAX_MULTIPLIED_POWER && power == floorf(power))
        return multiply_out(b, x, (int)power);
    return ir_exp2(b, ir_fmul(b, log2_of_positive(b, x), y));
}

/* ---- Trigonometry ---- */

/* sin(x + pi * shift), where the shift is 0 or 1/2. */
static ir_value shifted_sin(ir_builder *b, ir_value x, float shift)
{
    const float pi_high = (float)M_PI, pi_low = (float)(M_PI - pi_high);
    ir_value offset = ir_float(b, shift);
    ir_value half_turns = ir_round(b, ir_fma(b, x, ir_float(b, (float)M_1_PI), offset));
    ir_value removed = ir_fsub(b, half_turns, offset);
    ir_value angle = ir_fma(b, removed, ir_float(b, -pi_high), x);

    angle = ir_fma(b, removed, ir_float(b, -pi_low), angle);

    ir_value sine = ir_clamp(b, odd_polynomial(b, angle, SIN, COUNT_OF(SIN)), -1, 1);
    ir_value count = ir_to_int(b, half_turns), sign_if_odd = ir_shl(b, count, ir_int(b, 31));
    return ir_bitcast(b, ir_xor(b, ir_bitcast(b, sine), sign_if_odd));
}

ir_value ir_sin(ir_builder *b, ir_value x)
{
    return shifted_sin(b, x, 0);
}

ir_value ir_cos(ir_builder *b, ir_value x)
{
    return shifted_sin(b, x, 0.5F);
}

ir_value ir_tan(ir_builder *b, ir_value x)
{
    ir_value sine = ir_sin(b, x);

    return ir_fdiv(b, sine, ir_cos(b, x));
}

/* axis - angle where the condition holds, and otherwise the angle. */
static ir_value mirror_if(ir_builder *b, ir_value condition, ir_value angle, double axis)
{
    return ir_select(b, condition, ir_fsub(b, ir_float(b, (float)axis), angle), angle);
}

ir_value ir_atan2(ir_builder *b, ir_value y, ir_value x)
{
    ir_value zero = ir_float(b, 0), across = ir_fabs(b, x), up = ir_fabs(b, y);
    ir_value longer = ir_fmax(b, across, up);

    longer = ir_fmax(b, longer, ir_float(b, FLT_MIN)); /* so that the origin gives 0 */

    ir_value slope = ir_fdiv(b, ir_fmin(b, across, up), longer);
    ir_value angle = odd_polynomial(b, slope, ATAN, COUNT_OF(ATAN));
    angle = mirror_if(b, ir_flt(b, across, up), angle, M_PI_2);
    angle = mirror_if(b, ir_flt(b, x, zero), angle, M_PI);
    return mirror_if(b, ir_flt(b, y, zero), angle, 0);
}

/* sqrt(1 - x^2) */
static ir_value other_side(ir_builder *b, ir_value x)
{
    ir_value one = ir_float(b, 1), square = ir_fma(b, ir_fneg(b, x), x, one);

    return ir_fsqrt(b, ir_fmax(b, square, ir_float(b, 0)));
}

ir_value ir_asin(ir_builder *b, ir_value x)
{
    return ir_atan2(b, x, other_side(b, x));
}

ir_value ir_acos(ir_builder *b, ir_value x)
{
    return ir_atan2(b, other_side(b, x), x);
}

/* ---- Hyperbolic functions ---- */

/* (e^|x| + sign * e^-|x|) / 2 */
static ir_value mean_exponential(ir_builder *b, ir_value x, float sign)
{
    ir_value power = ir_exp(b, ir_fabs(b, x));
    ir_value small_part = ir_fdiv(b, ir_float(b, sign / 2), power);

    return ir_fma(b, power, ir_float(b, 0.5F), small_part);
}

ir_value ir_sinh(ir_builder *b, ir_value x)
{
    return ir_with_sign(b, mean_exponential(b, x, -1), x);
}

ir_value ir_cosh(ir_builder *b, ir_value x)
{
    return mean_exponential(b, x, 1);
}

ir_value ir_tanh(ir_builder *b, ir_value x)
{
    const float saturated = 10; /* from here on, the result rounds to 1 */
    ir_value one = ir_float(b, 1), limit = ir_float(b, saturated);
    ir_value size = ir_fmin(b, ir_fabs(b, x), limit), power = ir_exp(b, ir_fadd(b, size, size));
    ir_value above = ir_fsub(b, power, one);

    return ir_with_sign(b, ir_fdiv(b, above, ir_fadd(b, power, one)), x);
}

/* log(x + sqrt(x^2 + addend)) */
static ir_value hyperbolic_area(ir_builder *b, ir_value x, float addend)
{
    return ir_log(b, ir_fadd(b, x, ir_fsqrt(b, ir_fma(b, x, x, ir_float(b, addend)))));
}

ir_value ir_asinh(ir_builder *b, ir_value x)
{
    return ir_with_sign(b, hyperbolic_area(b, ir_fabs(b, x), 1), x);
}

ir_value ir_acosh(ir_builder *b, ir_value x)
{
    return hyperbolic_area(b, x, -1);
}

ir_value ir_atanh(ir_builder *b, ir_value x)
{
    ir_value one = ir_float(b, 1), half = ir_float(b, 0.5F), above = ir_fadd(b, one, x);

    return ir_fmul(b, ir_log(b, ir_fdiv(b, above, ir_fsub(b, one, x))), half);
}
