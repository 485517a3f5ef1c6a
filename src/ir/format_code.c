#include "ir/format_code.h"

#include "base/macros.h"
#include "ir/elementary.h"
#include "ir/srgb.h"

enum {
    HALF_SIGN = 0x8000,
    HALF_SMALLEST_NORMAL = 0x400,
    HALF_INFINITY = 0x7c00,
    HALF_NAN = 0x7e00,
    EXTRA_FRACTION_BITS = 13,      /* that a float has and a half has not */
    EXTRA_BIAS = (127 - 15) << 23, /* the same for the exponent's bias */
    FLOAT_NAN = 0x7fc00000,
};

ir_value ir_half_to_float(ir_builder *b, ir_value half)
{
    ir_value size = ir_and(b, half, ir_int(b, HALF_SIGN - 1));
    ir_value sign = ir_shl(b, ir_xor(b, half, size), ir_int(b, 16));
    ir_value bias = ir_select(b, ir_ilt(b, size, ir_int(b, HALF_INFINITY)), ir_int(b, EXTRA_BIAS),
                              ir_int(b, 2 * EXTRA_BIAS));
    ir_value normal = ir_iadd(b, ir_shl(b, size, ir_int(b, EXTRA_FRACTION_BITS)), bias);
    ir_value tiny = ir_bitcast(b, ir_fmul(b, ir_to_float(b, size), ir_float(b, 0x1p-24F)));
    ir_value is_tiny = ir_ilt(b, size, ir_int(b, HALF_SMALLEST_NORMAL));

    return ir_bitcast(b, ir_or(b, ir_select(b, is_tiny, tiny, normal), sign));
}

ir_value ir_float_to_half(ir_builder *b, ir_value x)
{
    ir_value size = ir_fmin(b, ir_fabs(b, x), ir_float(b, 0x1p16F)); /* which becomes infinity */
    ir_value bits = ir_bitcast(b, size), shift = ir_int(b, EXTRA_FRACTION_BITS);
    ir_value is_odd = ir_and(b, ir_shr(b, bits, shift), ir_int(b, 1));
    ir_value almost_half = ir_int(b, (1 << (EXTRA_FRACTION_BITS - 1)) - 1 - EXTRA_BIAS);
    ir_value normal = ir_shr(b, ir_iadd(b, ir_iadd(b, bits, almost_half), is_odd), shift);
    ir_value tiny = ir_to_int(b, ir_round(b, ir_fmul(b, size, ir_float(b, 0x1p24F))));
    ir_value half = ir_select(b, ir_flt(b, size, ir_float(b, 0x1p-14F)), tiny, normal);
    ir_value sign = ir_and(b, ir_shr(b, ir_bitcast(b, x), ir_int(b, 16)), ir_int(b, HALF_SIGN));

    return ir_select(b, ir_feq(b, x, x), ir_or(b, half, sign), ir_int(b, HALF_NAN));
}

/* Adding 2^23 rounds, and leaves the whole number in the low bits. */
static ir_value float_to_fixed(ir_builder *b, ir_value x, uint32_t largest)
{
    ir_value scale = ir_float(b, (float)largest);

    return ir_bitcast(b, ir_fma(b, ir_clamp(b, x, 0, 1), scale, ir_float(b, 0x1p23F)));
}

ir_value ir_float_to_word(ir_builder *b, ir_value x)
{
    ir_value bits = ir_bitcast(b, x), sign = ir_and(b, bits, ir_int(b, 1U << 31));
    ir_value flushed = ir_select(b, ir_feq(b, x, ir_float(b, 0)), sign, bits);

    return ir_select(b, ir_feq(b, x, x), flushed, ir_int(b, FLOAT_NAN));
}

static ir_value srgb_to_linear(ir_builder *b, ir_value x)
{
    ir_value toe = ir_fmul(b, x, ir_float(b, 1 / SRGB_TOE_SLOPE));

    return ir_select(b, ir_fle(b, x, ir_float(b, SRGB_TOE_END)), toe,
                     ir_polynomial(b, x, SRGB_DECODING, COUNT_OF(SRGB_DECODING)));
}

static ir_value linear_to_srgb(ir_builder *b, ir_value linear)
{
    ir_value x = ir_clamp(b, linear, 0, 1), root = ir_fsqrt(b, ir_fsqrt(b, x));
    ir_value toe = ir_fmul(b, x, ir_float(b, SRGB_TOE_SLOPE));

    return ir_select(b, ir_fle(b, x, ir_float(b, SRGB_LINEAR_TOE_END)), toe,
                     ir_polynomial(b, root, SRGB_ENCODING, COUNT_OF(SRGB_ENCODING)));
}

static ir_value decode_snorm(ir_builder *b, pixel_field field, ir_value word)
{
    ir_value at_top = ir_shl(b, word, ir_int(b, 32 - field.bits - field.offset));
    ir_value whole = ir_to_float(b, ir_sar(b, at_top, ir_int(b, 32 - field.bits)));
    ir_value step = ir_float(b, 1.0F / (float)(pixel_field_ones(field) >> 1));

    return ir_fmax(b, ir_fmul(b, whole, step), ir_float(b, -1));
}

static ir_value decode(ir_builder *b, pixel_format format, int channel, const ir_value *words)
{
    pixel_number number = pixel_layout_of(format).number;
    pixel_field field = pixel_field_of(format, channel);
    ir_value word = words[field.offset / 32], ones = ir_int(b, pixel_field_ones(field));
    ir_value bits = ir_and(b, ir_shr(b, word, ir_int(b, field.offset % 32)), ones);

    if (number_is_integer(number))
        return bits;
    if (number_is_float(number))
        return field.bits == 16 ? ir_half_to_float(b, bits) : ir_bitcast(b, bits);
    if (number == NUMBER_SNORM)
        return decode_snorm(b, field, word);

    ir_value step = ir_float(b, 1.0F / (float)pixel_field_ones(field));
    ir_value x = ir_fmul(b, ir_to_float(b, bits), step);
    return number == NUMBER_SRGB && channel < 3 ? srgb_to_linear(b, x) : x;
}

static ir_value encode(ir_builder *b, pixel_format format, int channel, ir_value x)
{
    pixel_number number = pixel_layout_of(format).number;
    pixel_field field = pixel_field_of(format, channel);

    if (number_is_integer(number))
        return x;
    if (number == NUMBER_UFLOAT)
        x = ir_fmax(b, x, ir_float(b, 0));
    if (number_is_float(number))
        return field.bits == 16 ? ir_float_to_half(b, x) : ir_float_to_word(b, x);
    if (number == NUMBER_SRGB && channel < 3)
        x = linear_to_srgb(b, x);
    return float_to_fixed(b, x, pixel_field_ones(field));
}

static ir_value missing_channel(ir_builder *b, pixel_format format, int channel)
{
    return ir_zero_or_one(b, pixel_value_type(format), channel == 3);
}

void ir_unpack_pixel(ir_builder *b, pixel_format format, const ir_value *words, ir_value rgba[4])
{
    for (int channel = 0; channel < 4; channel++)
        rgba[channel] = channel < pixel_layout_of(format).channels
                            ? decode(b, format, channel, words)
                            : missing_channel(b, format, channel);
}

void ir_pack_pixel(ir_builder *b, pixel_format format, const ir_value rgba[4], ir_value *words)
{
    for (int channel = 0; channel < 4 && pixel_field_of(format, channel).bits; channel++) {
        pixel_field field = pixel_field_of(format, channel);
        bool is_there = channel < pixel_layout_of(format).channels;
        ir_value x = is_there ? rgba[channel] : missing_channel(b, format, channel);
        ir_value bits = encode(b, format, channel, x), *word = &words[field.offset / 32];
        int shift = field.offset % 32;

        /* Fixed point comes with a float's exponent, in the top eight bits, which a shift drops. */
        *word = shift ? ir_or(b, *word, ir_shl(b, bits, ir_int(b, shift)))
                      : ir_and(b, bits, ir_int(b, pixel_field_ones(field)));
    }
}
