/* numbers.h: one number from one encoding to another. Inline and without branches, so that loops
 * over pixels become vector code. */
#pragma once

#include <math.h>

#include "base/bits.h"
#include "base/macros.h"
#include "ir/srgb.h"

enum {
    HALF_SIGN = 0x8000,
    HALF_SMALLEST_NORMAL = 0x400,
    HALF_INFINITY = 0x7C00,
    HALF_NAN = 0x7E00,
    HALF_EXTRA_BIAS = (127 - 15) << 23,
};

static inline uint32_t float_from_half(uint32_t half)
{
    int32_t size = (int32_t)(half & (HALF_SIGN - 1));
    uint32_t normal = (size << 13) + (size < HALF_INFINITY ? HALF_EXTRA_BIAS : 2 * HALF_EXTRA_BIAS);
    uint32_t tiny = float_to_bits((float)size * 0x1p-24F);

    return (size < HALF_SMALLEST_NORMAL ? tiny : normal) | (half & HALF_SIGN) << 16;
}

/* To nearest, with ties to even, for sizes below 2^22. */
static inline uint32_t round_to_int(float x)
{
    const float shifter = 0x1.8p23F;
    return float_to_bits(x + shifter) - float_to_bits(shifter);
}

static inline uint32_t half_from_float(uint32_t bits)
{
    int32_t size = (int32_t)(bits & INT32_MAX);
    int32_t normal = (size - HALF_EXTRA_BIAS + 0xFFF + (size >> 13 & 1)) >> 13;
    uint32_t tiny = round_to_int(bits_to_float(size) * 0x1p24F);
    uint32_t half = bits_to_float(size) < 0x1p-14F ? tiny : (uint32_t)MIN(normal, HALF_INFINITY);

    return isnan(bits_to_float(bits)) ? HALF_NAN : half | (bits >> 16 & HALF_SIGN);
}

static inline float polynomial(float x, const float *coefficients, size_t count)
{
    float sum = 0;

    while (count)
        sum = sum * x + coefficients[--count];
    return sum;
}

static inline float srgb_to_linear(float x)
{
    float curve = polynomial(x, SRGB_DECODING, COUNT_OF(SRGB_DECODING));
    return x <= SRGB_TOE_END ? x / SRGB_TOE_SLOPE : curve;
}

static inline float linear_to_srgb(float x)
{
    float curve = polynomial(sqrtf(sqrtf(x)), SRGB_ENCODING, COUNT_OF(SRGB_ENCODING));
    return x <= SRGB_LINEAR_TOE_END ? x * SRGB_TOE_SLOPE : curve;
}

static inline int32_t extend_sign(uint32_t bits, int width)
{
    return (int32_t)(bits << (32 - width)) >> (32 - width);
}
