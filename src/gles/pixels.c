/* pixels.c: a chunk of pixels at a time, one channel goes from its field's bits to numbers, and on
 * to another field's bits. Each step is a simple loop. Bytes have shorter ways. */
#include "gles/pixels.h"

#include <math.h>
#include <string.h>

#include "base/cpu.h"
#include "base/macros.h"
#include "gles/state.h"
#include "ir/srgb.h"

enum { CHUNK = 128, ALPHA = 3 };

typedef union number {
    uint32_t bits;
    float real;
} number;

typedef int32_t int4 __attribute__((vector_size(16)));

/* ---- Packings ---- */

pixel_packing packing_of_stored(pixel_format format)
{
    pixel_layout layout = pixel_layout_of(format);
    pixel_packing packing = {.size = layout.words * sizeof(uint32_t), .number = layout.number};

    for (int channel = 0; channel < layout.channels; channel++)
        packing.fields[channel] = pixel_field_of(format, channel);
    return packing;
}

pixel_packing packing_ignoring_srgb(pixel_packing packing)
{
    if (packing.number == NUMBER_SRGB)
        packing.number = NUMBER_UNORM;
    return packing;
}

bool packing_is_bytes(const pixel_packing *packing)
{
    for (int channel = 0; channel < 4; channel++)
        if (packing->fields[channel].bits & ~8)
            return false;
    return packing->size <= sizeof(uint32_t);
}

/* Whether a field's bits mean the same in both. */
static bool numbers_agree(const pixel_packing *to, const pixel_packing *from)
{
    return to->number == from->number && (from->is_depth || !to->is_depth);
}

bool packing_fits(const pixel_packing *to, const pixel_packing *from)
{
    for (int channel = 0; channel < 4; channel++)
        if (to->fields[channel].bits &&
            memcmp(&to->fields[channel], &from->fields[channel], sizeof(pixel_field)) != 0)
            return false;
    return to->size == from->size && numbers_agree(to, from);
}

/* ---- Fields ---- */

/* The 1, 2 or 4 bytes of a pixel that hold a field. */
typedef struct unit {
    size_t start, size;
    int shift;
} unit;

static unit unit_of(const pixel_packing *packing, pixel_field field)
{
    bool is_whole = field.offset % 8 == 0 && (field.bits == 8 || field.bits % 16 == 0);

    return is_whole ? (unit){field.offset / 8, field.bits / 8, 0}
                    : (unit){0, packing->size, field.offset};
}

ALWAYS_INLINE void read_units(const uint8_t *first, size_t step, size_t size, number *out,
                              size_t count)
{
    for (size_t i = 0; i < count; i++) {
        uint32_t bits = 0;

        memcpy(&bits, first + i * step, size);
        out[i].bits = bits;
    }
}

ALWAYS_INLINE void add_to_units(uint8_t *first, size_t step, size_t size, int shift,
                                const number *in, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        uint32_t bits = 0;

        memcpy(&bits, first + i * step, size);
        bits |= in[i].bits << shift;
        memcpy(first + i * step, &bits, size);
    }
}

static void read_field(const pixel_packing *packing, pixel_field field, const uint8_t *pixels,
                       number *out, size_t count)
{
    unit u = unit_of(packing, field);

    if (u.size == 1)
        read_units(pixels + u.start, packing->size, 1, out, count);
    else if (u.size == 2)
        read_units(pixels + u.start, packing->size, 2, out, count);
    else
        read_units(pixels + u.start, packing->size, 4, out, count);
    for (size_t i = 0; i < count; i++)
        out[i].bits = out[i].bits >> u.shift & pixel_field_ones(field);
}

/* The field is zero so far. */
static void write_field(const pixel_packing *packing, pixel_field field, uint8_t *pixels,
                        const number *in, size_t count)
{
    unit u = unit_of(packing, field);

    if (u.size == 1)
        add_to_units(pixels + u.start, packing->size, 1, u.shift, in, count);
    else if (u.size == 2)
        add_to_units(pixels + u.start, packing->size, 2, u.shift, in, count);
    else
        add_to_units(pixels + u.start, packing->size, 4, u.shift, in, count);
}

/* ---- Numbers ---- */

enum {
    HALF_SIGN = 0x8000,
    HALF_SMALLEST_NORMAL = 0x400,
    HALF_INFINITY = 0x7C00,
    HALF_NAN = 0x7E00,
    HALF_EXTRA_BIAS = (127 - 15) << 23,
};

static inline float float_from_half(uint32_t half)
{
    int32_t size = (int32_t)(half & (HALF_SIGN - 1));
    number normal = {.bits = (size << 13) + (size < HALF_INFINITY ? 1 : 2) * HALF_EXTRA_BIAS};
    number tiny = {.real = (float)size * 0x1p-24F};
    uint32_t bits = size < HALF_SMALLEST_NORMAL ? tiny.bits : normal.bits;

    return (number){.bits = bits | (half & HALF_SIGN) << 16}.real;
}

/* To nearest, with ties to even, for sizes below 2^22. */
static inline int32_t round_to_int(float x)
{
    const number shifter = {.real = 0x1.8p23F};
    return (int32_t)((number){.real = x + shifter.real}.bits - shifter.bits);
}

static inline uint32_t half_from_float(float value)
{
    uint32_t sign = (number){.real = value}.bits >> 16 & HALF_SIGN;
    number size = {.real = fabsf(value)};
    uint32_t normal = (size.bits - HALF_EXTRA_BIAS + 0xFFF + (size.bits >> 13 & 1)) >> 13;
    uint32_t tiny = round_to_int(size.real * 0x1p24F);

    return isnan(value) ? HALF_NAN
                        : sign | (size.real < 0x1p-14F ? tiny : MIN(normal, HALF_INFINITY));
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

/* Sets a member of each of the `count` numbers `n` from what it was, `x`. */
#define FOR_EACH(member, expression)                                                               \
    for (size_t i = 0; i < count; i++) {                                                           \
        number x = n[i];                                                                           \
        n[i].member = (expression);                                                                \
    }

static void decode(const pixel_packing *packing, int channel, number *n, size_t count)
{
    int width = packing->fields[channel].bits;
    uint32_t ones = pixel_field_ones(packing->fields[channel]), positives = ones / 2;

    switch (packing->number) {
    case NUMBER_UNORM:
    case NUMBER_SRGB:
        FOR_EACH(real, (float)x.bits / (float)ones)
        if (packing->number == NUMBER_SRGB && channel != ALPHA)
            FOR_EACH(real, srgb_to_linear(x.real))
        break;
    case NUMBER_SNORM:
        FOR_EACH(real, MAX((float)extend_sign(x.bits, width) / (float)positives, -1.0F))
        break;
    case NUMBER_INT:
        FOR_EACH(bits, extend_sign(x.bits, width))
        break;
    case NUMBER_FLOAT:
    case NUMBER_UFLOAT:
        /* A float of 10 or 11 bits is a half without its sign and its lowest bits. */
        if (width < 32)
            FOR_EACH(real, float_from_half(x.bits << MAX(15 - width, 0)))
        break;
    default:
        break;
    }
}

static void encode(const pixel_packing *packing, int channel, number *n, size_t count)
{
    uint32_t ones = pixel_field_ones(packing->fields[channel]), positives = ones / 2;

    if (packing->is_depth || packing->number == NUMBER_UNORM || packing->number == NUMBER_SRGB)
        FOR_EACH(real, saturate(x.real))
    if (packing->number == NUMBER_UFLOAT)
        FOR_EACH(real, x.real > 0 ? x.real : 0)
    if (packing->number == NUMBER_SRGB && channel != ALPHA)
        FOR_EACH(real, linear_to_srgb(x.real))

    if (packing->number == NUMBER_UNORM || packing->number == NUMBER_SRGB)
        FOR_EACH(bits, round_to_int(x.real * (float)ones))
    else if (packing->number == NUMBER_SNORM)
        FOR_EACH(bits, round_to_int(x.real * (float)positives) & ones)
    else if (number_is_float(packing->number) && ones == UINT16_MAX)
        FOR_EACH(bits, half_from_float(x.real))
}

static void scale_by_shared_exponent(const pixel_packing *packing, const uint8_t *pixels, number *n,
                                     size_t count)
{
    enum { BIAS = 15, FRACTION_BITS = 9 };
    number exponents[CHUNK];

    read_field(packing, (pixel_field){27, 5}, pixels, exponents, count);
    FOR_EACH(real, ldexpf((float)x.bits, (int)exponents[i].bits - BIAS - FRACTION_BITS))
}

static void load_channel(const pixel_packing *packing, int channel, const uint8_t *pixels,
                         number *n, size_t count)
{
    if (!packing->fields[channel].bits) {
        number missing = number_is_integer(packing->number) ? (number){.bits = channel == ALPHA}
                                                            : (number){.real = channel == ALPHA};
        for (size_t i = 0; i < count; i++)
            n[i] = missing;
        return;
    }
    read_field(packing, packing->fields[channel], pixels, n, count);
    if (packing->shares_exponent)
        scale_by_shared_exponent(packing, pixels, n, count);
    else
        decode(packing, channel, n, count);
}

/* ---- Values ---- */

static bool is_stored_unorm8(const pixel_packing *packing)
{
    pixel_packing rgba8 = packing_of_stored(PIXEL_RGBA8);
    return packing->fields[2].bits && packing_fits(packing, &rgba8);
}

static void load_unorm8(const uint8_t *pixels, bool has_alpha, pixel_value *values, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        uint32_t word;

        memcpy(&word, pixels + i * sizeof word, sizeof word);
        /* Each lane keeps one byte where it is, and is scaled from there. */
        int32_t p = (int32_t)(has_alpha ? word : word | 0xFF000000U);
        int4 bytes = (int4){p, p, p, p >> 8} & (int4){0xFF, 0xFF00, 0xFF0000, 0xFF0000};
        values[i] = __builtin_convertvector(bytes, pixel_value) /
                    (pixel_value){0xFF, 0xFF00, 0xFF0000, 0xFF0000};
    }
}

void pixels_load(const pixel_packing *packing, const void *pixels, pixel_value *values,
                 size_t count)
{
    if (is_stored_unorm8(packing)) {
        load_unorm8(pixels, packing->fields[ALPHA].bits, values, count);
        return;
    }
    for (size_t done = 0; done < count; done += CHUNK) {
        size_t chunk = MIN(count - done, CHUNK);
        number n[4][CHUNK];

        for (int channel = 0; channel < 4; channel++)
            load_channel(packing, channel, (const uint8_t *)pixels + done * packing->size,
                         n[channel], chunk);
        for (size_t i = 0; i < chunk; i++)
            values[done + i] =
                (pixel_value){n[0][i].real, n[1][i].real, n[2][i].real, n[3][i].real};
    }
}

void pixels_store(const pixel_packing *packing, void *pixels, const pixel_value *values,
                  size_t count)
{
    pixel_packing from = packing_of_stored(PIXEL_RGBA32F);

    if (number_is_integer(packing->number))
        from.number = packing->number;
    pixels_convert(packing, pixels, &from, values, count);
}

/* ---- Conversions ---- */

static void convert_channels(const pixel_packing *to, uint8_t *converted, const pixel_packing *from,
                             const uint8_t *pixels, size_t count)
{
    number n[CHUNK];

    memset(converted, 0, count * to->size);
    for (int channel = 0; channel < 4; channel++) {
        pixel_field field = to->fields[channel];

        if (!field.bits)
            continue;
        if (numbers_agree(to, from) && field.bits == from->fields[channel].bits) {
            read_field(from, from->fields[channel], pixels, n, count);
        } else {
            load_channel(from, channel, pixels, n, count);
            encode(to, channel, n, count);
        }
        write_field(to, field, converted, n, count);
    }
}

static void read_words(const uint8_t *pixels, size_t size, number *words, size_t count)
{
    if (size == 1) {
        read_units(pixels, 1, 1, words, count);
    } else if (size == 2) {
        read_units(pixels, 2, 2, words, count);
    } else if (size == 3) {
        /* Each load but the last can take a byte of the next pixel with it. */
        read_units(pixels, 3, 4, words, count - 1);
        read_units(pixels + 3 * (count - 1), 3, 3, words + count - 1, 1);
    } else {
        memcpy(words, pixels, count * size);
    }
}

/* To a word for each pixel. */
static void shuffle_bytes(const pixel_packing *to, uint8_t *converted, const pixel_packing *from,
                          const uint8_t *pixels, size_t count)
{
    uint32_t masks[4], downs[4], ups[4], opaque = from->fields[ALPHA].bits ? 0 : 0xFF000000U;
    uint32_t kept = 0;
    bool moves = false;
    number n[CHUNK];

    for (int channel = 0; channel < 4; channel++) {
        masks[channel] =
            pixel_field_ones(to->fields[channel]) & pixel_field_ones(from->fields[channel]);
        downs[channel] = from->fields[channel].offset;
        ups[channel] = to->fields[channel].offset;
        kept |= masks[channel] << ups[channel];
        moves |= masks[channel] && downs[channel] != ups[channel];
    }
    read_words(pixels, from->size, n, count);
    if (moves)
        FOR_EACH(bits, (x.bits >> downs[0] & masks[0]) << ups[0] |
                           (x.bits >> downs[1] & masks[1]) << ups[1] |
                           (x.bits >> downs[2] & masks[2]) << ups[2] |
                           (x.bits >> downs[3] & masks[3]) << ups[3] | opaque)
    else
        FOR_EACH(bits, (x.bits & kept) | opaque)
    memcpy(converted, n, count * sizeof *n);
}

void pixels_convert(const pixel_packing *to, void *converted, const pixel_packing *from,
                    const void *pixels, size_t count)
{
    if (packing_fits(to, from)) {
        memmove(converted, pixels, count * to->size);
        return;
    }

    bool shuffles = to->size == sizeof(uint32_t) && packing_is_bytes(to) &&
                    packing_is_bytes(from) && numbers_agree(to, from);

    for (size_t done = 0; done < count; done += CHUNK)
        (shuffles ? shuffle_bytes : convert_channels)(
            to, (uint8_t *)converted + done * to->size, from,
            (const uint8_t *)pixels + done * from->size, MIN(count - done, CHUNK));
}

void rows_convert(pixel_rows to, pixel_rows from, int width, int height)
{
    uint64_t host_mode = cpu_enter_float_mode();

    for (int y = 0; y < height; y++)
        pixels_convert(&to.packing, to.first + y * to.pitch, &from.packing,
                       from.first + y * from.pitch, width);
    cpu_leave_float_mode(host_mode);
}
