#include "ir/format_code.h"

#include "ir/elementary.h"

enum {
    HALF_SIGN = 0x8000,
    HALF_SMALLEST_NORMAL = 0x400,
    HALF_INFINITY = 0x7c00,
    HALF_NAN = 0x7e00,
    EXTRA_FRACTION_BITS = 13,      /* that a float has and a half has not */
    EXTRA_BIAS = (127 - 15) << 23, /* the same for the exponent's bias */
    FLOAT_NAN = 0x7fc00000,
};

/* Where a channel is in a pixel. */
typedef struct field {
    int word, shift;
    uint32_t ones;
} field;

static field field_of(pixel_format format, int channel)
{
    static const int widths[] = {[PIXEL_UNORM8] = 8, [PIXEL_HALF] = 16, [PIXEL_FLOAT] = 32};
    int width = widths[pixel_layout_of(format).encoding];

    return (field){channel * width / 32, channel * width % 32, UINT32_MAX >> (32 - width)};
}

uint32_t pixel_channel_bits(pixel_format format, int word, unsigned channel_mask)
{
    uint32_t bits = 0;

    for (int channel = 0; channel < 4; channel++) {
        field f = field_of(format, channel);
        if (f.word == word && channel_mask >> channel & 1)
            bits |= f.ones << f.shift;
    }
    return bits;
}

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
static ir_value float_to_byte(ir_builder *b, ir_value x)
{
    ir_value sum = ir_fma(b, ir_clamp(b, x, 0, 1), ir_float(b, UINT8_MAX), ir_float(b, 0x1p23F));

    return ir_bitcast(b, sum);
}

/* A denormal may or may not have been flushed on its way here. */
static ir_value float_to_word(ir_builder *b, ir_value x)
{
    ir_value bits = ir_bitcast(b, x), sign = ir_and(b, bits, ir_int(b, 1U << 31));
    ir_value flushed = ir_select(b, ir_feq(b, x, ir_float(b, 0)), sign, bits);

    return ir_select(b, ir_feq(b, x, x), flushed, ir_int(b, FLOAT_NAN));
}

static ir_value decode(ir_builder *b, pixel_encoding encoding, ir_value bits)
{
    if (encoding == PIXEL_UNORM8)
        return ir_fmul(b, ir_to_float(b, bits), ir_float(b, 1.0F / UINT8_MAX));
    return encoding == PIXEL_HALF ? ir_half_to_float(b, bits) : ir_bitcast(b, bits);
}

static ir_value encode(ir_builder *b, pixel_encoding encoding, ir_value x)
{
    if (encoding == PIXEL_UNORM8)
        return float_to_byte(b, x);
    return encoding == PIXEL_HALF ? ir_float_to_half(b, x) : float_to_word(b, x);
}

void ir_unpack_pixel(ir_builder *b, pixel_format format, const ir_value *words, ir_value rgba[4])
{
    pixel_layout layout = pixel_layout_of(format);

    for (int channel = 0; channel < layout.channels; channel++) {
        field f = field_of(format, channel);
        ir_value bits = ir_and(b, ir_shr(b, words[f.word], ir_int(b, f.shift)), ir_int(b, f.ones));

        rgba[channel] = decode(b, layout.encoding, bits);
    }
    for (int channel = layout.channels; channel < 4; channel++)
        rgba[channel] = channel < 3 ? rgba[0] : ir_float(b, 1);
}

void ir_pack_pixel(ir_builder *b, pixel_format format, const ir_value rgba[4], ir_value *words)
{
    pixel_layout layout = pixel_layout_of(format);

    for (int channel = 0; channel < 4; channel++) {
        field f = field_of(format, channel);
        ir_value x = channel < layout.channels ? rgba[channel] : ir_float(b, 1);
        ir_value bits = encode(b, layout.encoding, x);

        /* A byte comes with a float's exponent, in the top eight bits, which a shift drops. */
        words[f.word] = f.shift ? ir_or(b, words[f.word], ir_shl(b, bits, ir_int(b, f.shift)))
                                : ir_and(b, bits, ir_int(b, f.ones));
    }
}
