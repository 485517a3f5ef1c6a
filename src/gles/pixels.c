/* pixels.c: a chunk of pixels at a time, one channel goes from its field's bits to numbers, and on
 * to another field's bits. Each step is a simple loop. Bytes have shorter ways. */
#include "gles/pixels.h"

#include <math.h>
#include <string.h>

#include "base/cpu.h"
#include "base/macros.h"
#include "gles/numbers.h"
#include "gles/state.h"

enum { CHUNK = 256, ALPHA = 3 };

typedef uint16_t loose16 __attribute__((aligned(1), may_alias));
typedef uint32_t loose32 __attribute__((aligned(1), may_alias));
typedef int32_t int4 __attribute__((vector_size(16)));

/* ---- Packings ---- */

pixel_packing packing_of_stored(pixel_format format)
{
    pixel_layout layout = pixel_layout_of(format);
    pixel_packing packing = {.size = layout.words * sizeof(uint32_t), .number = layout.number};

    for (int channel = 0; channel < MIN(layout.channels, 4); channel++)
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

ALWAYS_INLINE void read_units(const uint8_t *first, size_t step, size_t size, uint32_t *out,
                              size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const uint8_t *at = first + i * step;

        out[i] = size == 1 ? *at : size == 2 ? *(const loose16 *)at : *(const loose32 *)at;
    }
}

ALWAYS_INLINE void write_units(uint8_t *first, size_t step, size_t size, const uint32_t *in,
                               size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (size == 1)
            first[i * step] = in[i];
        else if (size == 2)
            *(loose16 *)(first + i * step) = in[i];
        else
            *(loose32 *)(first + i * step) = in[i];
}

/* Calls one of those two with the size as a constant, and the step too if there are no gaps. */
#define MOVE_UNITS(function, first, step, size, ...)                                               \
    ((size) == 1   ? MOVE_SIZED(function, first, step, 1, __VA_ARGS__)                             \
     : (size) == 2 ? MOVE_SIZED(function, first, step, 2, __VA_ARGS__)                             \
                   : MOVE_SIZED(function, first, step, 4, __VA_ARGS__))
#define MOVE_SIZED(function, first, step, size, ...)                                               \
    ((step) == (size) ? function(first, size, size, __VA_ARGS__)                                   \
                      : function(first, step, size, __VA_ARGS__))

static void read_unit(const pixel_packing *packing, unit u, const uint8_t *pixels,
                      uint32_t *restrict out, size_t count)
{
    MOVE_UNITS(read_units, pixels + u.start, packing->size, u.size, out, count);
}

static void write_unit(const pixel_packing *packing, unit u, uint8_t *pixels,
                       const uint32_t *restrict in, size_t count)
{
    MOVE_UNITS(write_units, pixels + u.start, packing->size, u.size, in, count);
}

static void read_field(const pixel_packing *packing, pixel_field field, const uint8_t *pixels,
                       uint32_t *out, size_t count)
{
    unit u = unit_of(packing, field);

    read_unit(packing, u, pixels, out, count);
    if (field.bits < 8 * u.size)
        for (size_t i = 0; i < count; i++)
            out[i] = out[i] >> u.shift & pixel_field_ones(field);
}

/* The field is zero so far. `in` is used up. */
static void write_field(const pixel_packing *packing, pixel_field field, uint8_t *pixels,
                        uint32_t *in, size_t count)
{
    unit u = unit_of(packing, field);
    uint32_t others[CHUNK];

    if (field.bits < 8 * u.size) {
        read_unit(packing, u, pixels, others, count);
        for (size_t i = 0; i < count; i++)
            in[i] = in[i] << u.shift | others[i];
    }
    write_unit(packing, u, pixels, in, count);
}

/* ---- Numbers ---- */

/* Replaces each of the `count` words `n` with an expression of what it was, `x`. */
#define FOR_EACH(expression)                                                                       \
    for (size_t i = 0; i < count; i++) {                                                           \
        uint32_t x = n[i];                                                                         \
        n[i] = (expression);                                                                       \
    }
#define FOR_EACH_REAL(expression) FOR_EACH(float_to_bits(expression))

static void decode(const pixel_packing *packing, int channel, uint32_t *n, size_t count)
{
    int width = packing->fields[channel].bits;
    uint32_t ones = pixel_field_ones(packing->fields[channel]), positives = ones / 2;

    switch (packing->number) {
    case NUMBER_UNORM:
    case NUMBER_SRGB:
        /* Unsigned numbers are slow to convert, and a float has no room for a 32nd bit. */
        FOR_EACH_REAL((float)(int32_t)(x >> width / 32) / (float)(ones >> width / 32))
        if (packing->number == NUMBER_SRGB && channel != ALPHA)
            FOR_EACH_REAL(srgb_to_linear(bits_to_float(x)))
        break;
    case NUMBER_SNORM:
        FOR_EACH_REAL(MAX((float)extend_sign(x, width) / (float)positives, -1.0F))
        break;
    case NUMBER_INT:
        FOR_EACH(extend_sign(x, width))
        break;
    case NUMBER_FLOAT:
    case NUMBER_UFLOAT:
        /* A float of 10 or 11 bits is a half without its sign and its lowest bits. */
        if (width < 32)
            FOR_EACH(float_from_half(x << MAX(15 - width, 0)))
        break;
    default:
        break;
    }
}

static void encode(const pixel_packing *packing, int channel, uint32_t *n, size_t count)
{
    uint32_t ones = pixel_field_ones(packing->fields[channel]), positives = ones / 2;

    if (packing->is_depth || packing->number == NUMBER_UNORM || packing->number == NUMBER_SRGB)
        FOR_EACH_REAL(saturate(bits_to_float(x)))
    if (packing->number == NUMBER_UFLOAT)
        FOR_EACH_REAL(bits_to_float(x) > 0 ? bits_to_float(x) : 0)
    if (packing->number == NUMBER_SRGB && channel != ALPHA)
        FOR_EACH_REAL(linear_to_srgb(bits_to_float(x)))

    if (packing->number == NUMBER_UNORM || packing->number == NUMBER_SRGB)
        FOR_EACH(round_to_int(bits_to_float(x) * (float)ones))
    else if (packing->number == NUMBER_SNORM)
        FOR_EACH(round_to_int(bits_to_float(x) * (float)positives) & ones)
    else if (number_is_float(packing->number) && ones == UINT16_MAX)
        FOR_EACH(half_from_float(x))
}

static void scale_by_shared_exponent(const pixel_packing *packing, const uint8_t *pixels,
                                     uint32_t *n, size_t count)
{
    enum { BIAS = 15, FRACTION_BITS = 9 };
    uint32_t exponents[CHUNK];

    read_field(packing, (pixel_field){27, 5}, pixels, exponents, count);
    FOR_EACH_REAL(ldexpf((float)x, (int)exponents[i] - BIAS - FRACTION_BITS))
}

static void load_channel(const pixel_packing *packing, int channel, const uint8_t *pixels,
                         uint32_t *n, size_t count)
{
    if (!packing->fields[channel].bits) {
        bool is_one = channel == ALPHA;
        uint32_t missing = number_is_integer(packing->number) ? is_one : float_to_bits(is_one);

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

static pixel_packing packing_of_values(const pixel_packing *like)
{
    pixel_packing packing = packing_of_stored(PIXEL_RGBA32F);

    if (number_is_integer(like->number))
        packing.number = like->number;
    return packing;
}

void pixels_load(const pixel_packing *packing, const void *pixels, pixel_value *values,
                 size_t count)
{
    pixel_packing to = packing_of_values(packing);

    if (is_stored_unorm8(packing))
        load_unorm8(pixels, packing->fields[ALPHA].bits, values, count);
    else
        pixels_convert(&to, values, packing, pixels, count);
}

void pixels_store(const pixel_packing *packing, void *pixels, const pixel_value *values,
                  size_t count)
{
    pixel_packing from = packing_of_values(packing);

    pixels_convert(packing, pixels, &from, values, count);
}

/* ---- Conversions ---- */

static void convert_channels(const pixel_packing *to, uint8_t *converted, const pixel_packing *from,
                             const uint8_t *pixels, size_t count)
{
    uint32_t n[CHUNK];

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

static void read_words(const pixel_packing *packing, const uint8_t *pixels, uint32_t *words,
                       size_t count)
{
    if (packing->size != 3) {
        read_unit(packing, (unit){.size = packing->size}, pixels, words, count);
        return;
    }

    /* Each load but the last can take a byte of the next pixel with it. */
    const uint8_t *last = pixels + 3 * (count - 1);

    read_units(pixels, 3, 4, words, count - 1);
    words[count - 1] = last[0] | last[1] << 8 | last[2] << 16;
}

/* To a word for each pixel. */
static void shuffle_bytes(const pixel_packing *to, uint8_t *converted, const pixel_packing *from,
                          const uint8_t *pixels, size_t count)
{
    uint32_t masks[4], downs[4], ups[4], opaque = from->fields[ALPHA].bits ? 0 : 0xFF000000U;
    uint32_t kept = 0;
    bool moves = false;
    uint32_t n[CHUNK];

    for (int channel = 0; channel < 4; channel++) {
        masks[channel] =
            pixel_field_ones(to->fields[channel]) & pixel_field_ones(from->fields[channel]);
        downs[channel] = from->fields[channel].offset;
        ups[channel] = to->fields[channel].offset;
        kept |= masks[channel] << ups[channel];
        moves |= masks[channel] && downs[channel] != ups[channel];
    }
    read_words(from, pixels, n, count);
    if (moves)
        FOR_EACH((x >> downs[0] & masks[0]) << ups[0] | (x >> downs[1] & masks[1]) << ups[1] |
                 (x >> downs[2] & masks[2]) << ups[2] | (x >> downs[3] & masks[3]) << ups[3] |
                 opaque)
    else
        FOR_EACH((x & kept) | opaque)
    memcpy(converted, n, count * sizeof *n);
}

/* Whether its four channels are alike and fill it, in order. */
static bool is_regular(const pixel_packing *packing)
{
    int bits = packing->size * 8 / 4;

    for (int channel = 0; channel < 4; channel++)
        if (packing->fields[channel].bits != bits ||
            packing->fields[channel].offset != channel * bits)
            return false;
    return bits >= 8 && packing->number != NUMBER_SRGB;
}

static pixel_packing first_channel_of(const pixel_packing *regular)
{
    return (pixel_packing){
        .size = regular->size / 4, .number = regular->number, .fields = {regular->fields[0]}};
}

static void convert_chunks(pixel_packing to, uint8_t *converted, pixel_packing from,
                           const uint8_t *pixels, size_t count)
{
    bool shuffles = to.size == sizeof(uint32_t) && packing_is_bytes(&to) &&
                    packing_is_bytes(&from) && numbers_agree(&to, &from);

    for (size_t done = 0; done < count; done += CHUNK)
        (shuffles ? shuffle_bytes : convert_channels)(&to, converted + done * to.size, &from,
                                                      pixels + done * from.size,
                                                      MIN(count - done, CHUNK));
}

void pixels_convert(const pixel_packing *to, void *converted, const pixel_packing *from,
                    const void *pixels, size_t count)
{
    if (packing_fits(to, from))
        memmove(converted, pixels, count * to->size);
    else if (is_regular(to) && is_regular(from)) /* one long channel has no gaps to step over */
        convert_chunks(first_channel_of(to), converted, first_channel_of(from), pixels, 4 * count);
    else
        convert_chunks(*to, converted, *from, pixels, count);
}

void rows_convert(pixel_rows to, pixel_rows from, int width, int height)
{
    uint64_t host_mode = cpu_enter_float_mode();

    for (int y = 0; y < height; y++)
        pixels_convert(&to.packing, to.first + y * to.pitch, &from.packing,
                       from.first + y * from.pitch, width);
    cpu_leave_float_mode(host_mode);
}
