/* elementary.h: exponentials and trigonometry as IR, and so the same on every CPU.
 *
 * All are within what GLSL ES 3.00 asks of highp. */
#pragma once

#include "ir/builder.h"

/* NaN gives `low`. */
ir_value ir_clamp(ir_builder *b, ir_value x, float low, float high);

/* x with the sign of `sign` on it; x must have none. */
ir_value ir_with_sign(ir_builder *b, ir_value x, ir_value sign);

/* Towards zero. A negative number wraps, as if by way of an int. */
ir_value ir_float_to_uint(ir_builder *b, ir_value x);

ir_value ir_inverse_sqrt(ir_builder *b, ir_value x);

/* The lowest power's coefficient comes first. */
ir_value ir_polynomial(ir_builder *b, ir_value x, const float *coefficients, size_t count);

/* Exact at whole numbers, and at powers of two. */
ir_value ir_exp2(ir_builder *b, ir_value x);
ir_value ir_log2(ir_builder *b, ir_value x);

ir_value ir_exp(ir_builder *b, ir_value x);
ir_value ir_log(ir_builder *b, ir_value x);

/* A negative base, which GLSL leaves undefined, counts as 0 unless y is a small whole constant. */
ir_value ir_pow(ir_builder *b, ir_value x, ir_value y);

/* Within 2^-22 for angles up to 100,000, and between -1 and 1 for any. */
ir_value ir_sin(ir_builder *b, ir_value x);
ir_value ir_cos(ir_builder *b, ir_value x);
ir_value ir_tan(ir_builder *b, ir_value x);

/* An argument beyond -1 or 1, as the dot product of unit vectors can be, counts as that limit. */
ir_value ir_asin(ir_builder *b, ir_value x);
ir_value ir_acos(ir_builder *b, ir_value x);
ir_value ir_atan2(ir_builder *b, ir_value y, ir_value x);

/* From ir_exp and ir_log by the specification's formulas, but tanh never overflows. */
ir_value ir_sinh(ir_builder *b, ir_value x);
ir_value ir_cosh(ir_builder *b, ir_value x);
ir_value ir_tanh(ir_builder *b, ir_value x);
ir_value ir_asinh(ir_builder *b, ir_value x);
ir_value ir_acosh(ir_builder *b, ir_value x);
ir_value ir_atanh(ir_builder *b, ir_value x);
