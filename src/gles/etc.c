/* etc.c: each part of a block is a big-endian 64-bit number, whose texels go column by column. */
#include "gles/etc.h"

#include <endian.h>
#include <string.h>

#include "base/macros.h"
#include "gles/gles.h"

enum { SIDE = 4, TEXELS = SIDE * SIDE, PART_BYTES = 8 };

static uint64_t read_part(const uint8_t *bytes)
{
    uint64_t part;

    memcpy(&part, bytes, sizeof part);
    return be64toh(part);
}

static int bits_at(uint64_t part, int lowest, int count)
{
    return (int)(part >> lowest) & ((1 << count) - 1);
}

/* The place in a block's own order of a texel that is counted row by row. */
static int transposed(int texel)
{
    return texel % SIDE * SIDE + texel / SIDE;
}

/* ---- Colours ---- */

typedef struct color {
    int rgb[3];
} color;

/* Repeats a number's bits to fill a byte. */
static int widen(int value, int bits)
{
    return value << (8 - bits) | value >> (2 * bits - 8);
}

static color color_of(int red, int green, int blue, int bits)
{
    return (color){{widen(red, bits), widen(green, bits), widen(blue, bits)}};
}

/* Opaque, with the same amount added to each channel. */
static uint32_t brighten(color c, int amount)
{
    uint32_t word = 0xFF000000U;

    for (int i = 0; i < 3; i++)
        word |= (uint32_t)CLAMP(c.rgb[i] + amount, 0, 255) << 8 * i;
    return word;
}

/* The four colours that the texels of each half of a block choose from. */
typedef uint32_t palettes[2][4];

static void shade_halves(uint64_t part, const color bases[2], bool has_holes, palettes p)
{
    static const int steps[8][2] = {{2, 8},   {5, 17},  {9, 29},   {13, 42},
                                    {18, 60}, {24, 80}, {33, 106}, {47, 183}};

    for (int half = 0; half < 2; half++) {
        const int *step = steps[bits_at(part, 37 - 3 * half, 3)];

        for (int i = 0; i < 4; i++) {
            int size = has_holes && i == 0 ? 0 : step[i % 2];
            p[half][i] = brighten(bases[half], i < 2 ? size : -size);
        }
    }
}

static const int distances[] = {3, 6, 11, 16, 23, 32, 41, 64};

static void paint_t_mode(uint64_t part, palettes p)
{
    color lone = color_of(bits_at(part, 59, 2) << 2 | bits_at(part, 56, 2), bits_at(part, 52, 4),
                          bits_at(part, 48, 4), 4);
    color middle = color_of(bits_at(part, 44, 4), bits_at(part, 40, 4), bits_at(part, 36, 4), 4);
    int distance = distances[bits_at(part, 34, 2) << 1 | bits_at(part, 32, 1)];

    for (int i = 0; i < 4; i++)
        p[0][i] = p[1][i] = i == 0 ? brighten(lone, 0) : brighten(middle, (2 - i) * distance);
}

static void paint_h_mode(uint64_t part, palettes p)
{
    const color pair[] = {
        color_of(bits_at(part, 59, 4), bits_at(part, 56, 3) << 1 | bits_at(part, 52, 1),
                 bits_at(part, 51, 1) << 3 | bits_at(part, 47, 3), 4),
        color_of(bits_at(part, 43, 4), bits_at(part, 39, 4), bits_at(part, 35, 4), 4),
    };
    /* The order of the two colours is the distance's lowest bit. */
    bool descends = htobe32(brighten(pair[0], 0)) >= htobe32(brighten(pair[1], 0));
    int distance = distances[bits_at(part, 34, 1) << 2 | bits_at(part, 32, 1) << 1 | descends];

    for (int i = 0; i < 4; i++)
        p[0][i] = p[1][i] = brighten(pair[i / 2], i % 2 ? -distance : distance);
}

static color plane_color(int red, int green, int blue)
{
    return (color){{widen(red, 6), widen(green, 7), widen(blue, 6)}};
}

static void decode_planar(uint64_t part, uint32_t *stored)
{
    color origin =
        plane_color(bits_at(part, 57, 6), bits_at(part, 56, 1) << 6 | bits_at(part, 49, 6),
                    bits_at(part, 48, 1) << 5 | bits_at(part, 43, 2) << 3 | bits_at(part, 39, 3));
    color right = plane_color(bits_at(part, 34, 5) << 1 | bits_at(part, 32, 1),
                              bits_at(part, 25, 7), bits_at(part, 19, 6));
    color below = plane_color(bits_at(part, 13, 6), bits_at(part, 6, 7), bits_at(part, 0, 6));

    for (int texel = 0; texel < TEXELS; texel++) {
        int x = texel % SIDE, y = texel / SIDE;
        color c;

        for (int i = 0; i < 3; i++)
            c.rgb[i] = (x * right.rgb[i] + y * below.rgb[i] + (4 - x - y) * origin.rgb[i] + 2) >> 2;
        stored[texel] = brighten(c, 0);
    }
}

/* A sum that does not fit its five bits chooses another mode: in red the first, and so on. */
typedef enum block_mode { MODE_T, MODE_H, MODE_PLANAR, MODE_HALVES } block_mode;

static block_mode read_bases(uint64_t part, bool is_differential, color bases[2])
{
    for (int i = 0; i < 3; i++) {
        int byte = bits_at(part, 56 - 8 * i, 8), bits = is_differential ? 5 : 4;
        int first = byte >> (8 - bits);
        int second = is_differential ? first + (byte & 3) - (byte & 4) : byte & 15;

        if (second < 0 || second > 31)
            return (block_mode)i;
        bases[0].rgb[i] = widen(first, bits);
        bases[1].rgb[i] = widen(second, bits);
    }
    return MODE_HALVES;
}

static void decode_colors(uint64_t part, bool is_punched, uint32_t *stored)
{
    enum { HOLE = 2 };
    bool flag = bits_at(part, 33, 1), has_holes = is_punched && !flag;
    bool halves_are_rows = bits_at(part, 32, 1);
    color bases[2];
    palettes p;

    switch (read_bases(part, flag || is_punched, bases)) {
    case MODE_T:
        paint_t_mode(part, p);
        break;
    case MODE_H:
        paint_h_mode(part, p);
        break;
    case MODE_PLANAR:
        decode_planar(part, stored);
        return;
    default:
        shade_halves(part, bases, has_holes, p);
    }
    if (has_holes)
        p[0][HOLE] = p[1][HOLE] = 0;
    for (int texel = 0; texel < TEXELS; texel++) {
        int at = transposed(texel), half = (halves_are_rows ? texel : at) >= TEXELS / 2;

        stored[texel] = p[half][bits_at(part, TEXELS + at, 1) << 1 | bits_at(part, at, 1)];
    }
}

void etc_decode_rgb(const gl_format *format UNUSED, const uint8_t *block, uint32_t *stored)
{
    decode_colors(read_part(block), false, stored);
}

void etc_decode_punched(const gl_format *format UNUSED, const uint8_t *block, uint32_t *stored)
{
    decode_colors(read_part(block), true, stored);
}

/* ---- Single channels ---- */

static int eac_multiplier(uint64_t part)
{
    return bits_at(part, 52, 4);
}

static int eac_modifier(uint64_t part, int texel)
{
    /* Choices 0 to 3 go down by these, and 4 to 7 go up by one less. */
    static const uint8_t steps[16][4] = {
        {3, 6, 9, 15}, {3, 7, 10, 13}, {2, 5, 8, 13}, {2, 4, 6, 13}, {3, 6, 8, 12}, {3, 7, 9, 11},
        {4, 7, 8, 11}, {3, 5, 8, 11},  {2, 6, 8, 10}, {2, 5, 8, 10}, {2, 4, 8, 10}, {2, 5, 7, 10},
        {3, 4, 7, 10}, {1, 2, 3, 10},  {4, 6, 8, 9},  {3, 5, 7, 9},
    };
    int choice = bits_at(part, 45 - 3 * transposed(texel), 3);
    int step = steps[bits_at(part, 48, 4)][choice % 4];

    return choice < 4 ? -step : step - 1;
}

void etc_decode_rgba(const gl_format *format UNUSED, const uint8_t *block, uint32_t *stored)
{
    uint64_t part = read_part(block);

    decode_colors(read_part(block + PART_BYTES), false, stored);
    for (int texel = 0; texel < TEXELS; texel++) {
        int alpha = block[0] + eac_modifier(part, texel) * eac_multiplier(part);

        stored[texel] = (stored[texel] & 0xFFFFFF) | (uint32_t)CLAMP(alpha, 0, 255) << 24;
    }
}

static void decode_eleven_bits(const gl_format *format, const uint8_t *block, bool is_signed,
                               uint32_t *stored)
{
    int channels = pixel_layout_of(format->storage).channels;
    int highest = is_signed ? 1023 : 2047, lowest = is_signed ? -highest : 0;

    for (int channel = 0; channel < channels; channel++, block += PART_BYTES) {
        uint64_t part = read_part(block);
        int base = is_signed ? 8 * MAX((int8_t)block[0], -127) : 8 * block[0] + 4;
        int scale = MAX(8 * eac_multiplier(part), 1);

        for (int texel = 0; texel < TEXELS; texel++) {
            int whole = base + eac_modifier(part, texel) * scale;
            float value = (float)CLAMP(whole, lowest, highest) / (float)highest;

            memcpy(&stored[texel * channels + channel], &value, sizeof value);
        }
    }
}

void eac_decode(const gl_format *format, const uint8_t *block, uint32_t *stored)
{
    decode_eleven_bits(format, block, false, stored);
}

void eac_decode_signed(const gl_format *format, const uint8_t *block, uint32_t *stored)
{
    decode_eleven_bits(format, block, true, stored);
}
