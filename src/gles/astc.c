/* astc.c: a block splits its texels into up to four partitions. Each has two end colours, and a
 * texel lies between those by a weight that is interpolated from a coarser grid. */
#include "gles/astc.h"

#include <string.h>

#include "base/macros.h"
#include "gles/astc_sequence.h"

enum { BLOCK_BITS = 128, MAX_PARTITIONS = 4, MAX_COLOR_VALUES = 18, MAX_WEIGHTS = 64 };

static const uint8_t error_color[4] = {255, 0, 255, 255};

typedef struct color_ends {
    int first[4], second[4];
} color_ends;

typedef struct block {
    int width, height;
    int grid_width, grid_height, weight_range;
    int planes;               /* of weights: 1 or 2 */
    int second_plane_channel; /* or -1 */
    int partitions, seed;
    int modes[MAX_PARTITIONS];
    color_ends ends[MAX_PARTITIONS];
    int weights[MAX_WEIGHTS + 2 * (ASTC_MAX_SIDE + 1)]; /* interpolation reads a row further */
} block;

/* ---- Weights ---- */

static bool set_grid(block *b, int width, int height)
{
    b->grid_width = width;
    b->grid_height = height;
    return width <= b->width && height <= b->height;
}

static bool read_grid_size(block *b, int mode)
{
    int shape = astc_field(mode, 2, 2), low = astc_field(mode, 5, 2), high = astc_field(mode, 7, 2);

    if (mode & 3) {
        if (shape < 2)
            return set_grid(b, high + 4 + 4 * shape, low + 2);
        if (shape == 2)
            return set_grid(b, low + 2, high + 8);
        return high < 2 ? set_grid(b, low + 2, high + 6) : set_grid(b, high, low + 2);
    }
    if (high < 2)
        return high == 0 ? set_grid(b, 12, low + 2) : set_grid(b, low + 2, 12);
    if (high == 2)
        return set_grid(b, low + 6, astc_field(mode, 9, 2) + 6);
    return low == 0 ? set_grid(b, 6, 10) : low == 1 && set_grid(b, 10, 6);
}

static bool read_block_mode(block *b, int mode)
{
    bool grid_takes_flags = (mode & 0x183) == 0x100;
    int flags = grid_takes_flags ? 0 : astc_field(mode, 9, 2);
    int range = astc_field(mode, mode & 3 ? 0 : 2, 2) << 1 | astc_field(mode, 4, 1);

    b->weight_range = range - 2 + (flags & 1 ? 6 : 0);
    b->planes = flags & 2 ? 2 : 1;
    return range >= 2 && read_grid_size(b, mode);
}

/* Weights run down from the block's last bit. Returns how many bits they take, or 0 if illegal. */
static int read_weights(block *b, astc_bits bits)
{
    int count = b->grid_width * b->grid_height * b->planes;
    int size = astc_sequence_bits(b->weight_range, count);
    astc_bits reversed = 0;

    if (count > MAX_WEIGHTS || size < 24 || size > 96)
        return 0;
    for (int i = BLOCK_BITS - size; i < BLOCK_BITS; i++)
        reversed = reversed << 1 | (bits >> i & 1);
    astc_read_weights(reversed, b->weight_range, count, b->weights);
    return size;
}

/* In sixteenths of a cell. */
static int place_in_grid(int texel, int texels, int cells)
{
    return ((1024 + texels / 2) / (texels - 1) * texel * (cells - 1) + 32) >> 6;
}

static int weight_at(const block *b, int x, int y, int plane)
{
    int u = place_in_grid(x, b->width, b->grid_width),
        v = place_in_grid(y, b->height, b->grid_height);
    int across = u & 15, down = v & 15, both = (across * down + 8) >> 4;
    const int *row = &b->weights[((v >> 4) * b->grid_width + (u >> 4)) * b->planes + plane];
    const int *next_row = row + b->grid_width * b->planes;

    return (row[0] * (16 - across - down + both) + row[b->planes] * (across - both) +
            next_row[0] * (down - both) + next_row[b->planes] * both + 8) >>
           4;
}

/* ---- End colours ---- */

enum {
    GREY_DIRECT = 0,
    GREY_OFFSET = 1,
    GREY_ALPHA_DIRECT = 4,
    GREY_ALPHA_OFFSET = 5,
    RGB_SCALED = 6,
    RGB_DIRECT = 8,
    RGB_OFFSET = 9,
    RGBA_SCALED = 10,
    RGBA_DIRECT = 12,
    RGBA_OFFSET = 13,
};

static int count_values(int mode)
{
    return 2 * (mode / 4 + 1);
}

/* Turns pairs of a base and a signed offset, which lends the base a bit, into pairs of ends. */
static void add_offsets(int *values, int count)
{
    for (int i = 0; i < count; i += 2) {
        int offset = astc_field(values[i + 1], 1, 5) - (values[i + 1] & 0x40 ? 32 : 0);

        values[i] = values[i] >> 1 | (values[i + 1] & 0x80);
        values[i + 1] = values[i] + offset;
    }
}

static color_ends grey_ends(int first, int second, const int alphas[2])
{
    return (color_ends){{first, first, first, alphas[0]}, {second, second, second, alphas[1]}};
}

static color_ends scaled_ends(const int v[4], const int alphas[2])
{
    return (color_ends){{v[0] * v[3] >> 8, v[1] * v[3] >> 8, v[2] * v[3] >> 8, alphas[0]},
                        {v[0], v[1], v[2], alphas[1]}};
}

/* Ends that come brightest first are swapped, and have red and green drawn towards blue. */
static color_ends rgb_ends(const int v[6], const int alphas[2])
{
    if (v[1] + v[3] + v[5] >= v[0] + v[2] + v[4])
        return (color_ends){{v[0], v[2], v[4], alphas[0]}, {v[1], v[3], v[5], alphas[1]}};
    return (color_ends){{(v[1] + v[5]) >> 1, (v[3] + v[5]) >> 1, v[5], alphas[1]},
                        {(v[0] + v[4]) >> 1, (v[2] + v[4]) >> 1, v[4], alphas[0]}};
}

/* They may lie outside 0 to 255. */
static color_ends decode_ends(int mode, int *v)
{
    static const int opaque[2] = {255, 255};

    if (mode == GREY_ALPHA_OFFSET || mode == RGB_OFFSET || mode == RGBA_OFFSET)
        add_offsets(v, count_values(mode));
    switch (mode) {
    case GREY_DIRECT:
        return grey_ends(v[0], v[1], opaque);
    case GREY_OFFSET:
        v[0] = v[0] >> 2 | (v[1] & 0xC0);
        return grey_ends(v[0], v[0] + (v[1] & 0x3F), opaque);
    case GREY_ALPHA_DIRECT:
    case GREY_ALPHA_OFFSET:
        return grey_ends(v[0], v[1], v + 2);
    case RGB_SCALED:
        return scaled_ends(v, opaque);
    case RGBA_SCALED:
        return scaled_ends(v, v + 4);
    case RGB_DIRECT:
    case RGB_OFFSET:
        return rgb_ends(v, opaque);
    case RGBA_DIRECT:
    case RGBA_OFFSET:
        return rgb_ends(v, v + 6);
    default: /* an HDR mode */
        return (color_ends){{255, 0, 255, 255}, {255, 0, 255, 255}};
    }
}

/* Some of the modes' bits may lie just below bit `top`. Returns how many do. */
static int read_modes(block *b, astc_bits bits, int top)
{
    int selector = b->partitions > 1 ? astc_field(bits, 23, 2) : 0;
    int extra = selector ? 3 * b->partitions - 4 : 0;
    int field = astc_field(bits, b->partitions > 1 ? 25 : 13, 4) |
                astc_field(bits, top - extra, extra) << 4;

    for (int i = 0; i < b->partitions; i++) {
        int family = selector - 1 + astc_field(field, i, 1);

        b->modes[i] = selector ? 4 * family + astc_field(field, b->partitions + 2 * i, 2) : field;
    }
    return extra;
}

/* Colours take the finest range that fits in the room that is left. */
static bool read_ends(block *b, astc_bits bits, int room)
{
    int values[MAX_COLOR_VALUES], count = 0, range = ASTC_RANGE_COUNT - 1;

    for (int i = 0; i < b->partitions; i++)
        count += count_values(b->modes[i]);
    if (count > MAX_COLOR_VALUES || astc_sequence_bits(ASTC_FIRST_COLOR_RANGE, count) > room)
        return false;
    while (astc_sequence_bits(range, count) > room)
        range--;
    astc_read_colors(bits, range, count, values);
    for (int i = 0, first = 0; i < b->partitions; first += count_values(b->modes[i++]))
        b->ends[i] = decode_ends(b->modes[i], values + first);
    return true;
}

/* ---- Partitions ---- */

static uint32_t scramble(uint32_t seed)
{
    seed ^= seed >> 15;
    seed *= 0xEEDE0891;
    seed ^= seed >> 5;
    seed += seed << 16;
    seed ^= seed >> 7;
    seed ^= seed >> 3;
    seed ^= seed << 6;
    return seed ^ seed >> 17;
}

/* Each partition has a sawtooth that the seed slopes, and a texel goes to the highest. */
static int partition_at(const block *b, int x, int y)
{
    uint32_t random = scramble(b->seed + (b->partitions - 1) * 1024);
    int shifts[2] = {b->partitions == 3 ? 6 : 5, b->seed & 2 ? 4 : 5};
    int spread = b->width * b->height < 31 ? 2 : 1, best = 0, highest = -1;

    for (int i = 0; i < b->partitions; i++) {
        int along_x = astc_field(random, 8 * i, 4), along_y = astc_field(random, 8 * i + 4, 4);
        int rise = (along_x * along_x >> shifts[b->seed & 1]) * x +
                   (along_y * along_y >> shifts[~b->seed & 1]) * y;
        int level = (spread * rise + astc_field(random, 14 - 4 * i, 6)) & 63;

        if (level > highest) {
            highest = level;
            best = i;
        }
    }
    return best;
}

/* ---- Blocks ---- */

static bool read_block(block *b, astc_bits bits)
{
    int weight_bits = read_block_mode(b, astc_field(bits, 0, 11)) ? read_weights(b, bits) : 0;
    int top = BLOCK_BITS - weight_bits;

    b->partitions = astc_field(bits, 11, 2) + 1;
    b->seed = astc_field(bits, 13, 10);
    if (weight_bits == 0 || (b->planes == 2 && b->partitions == MAX_PARTITIONS))
        return false;
    top -= read_modes(b, bits, top);
    if (b->planes == 2) {
        top -= 2;
        b->second_plane_channel = astc_field(bits, top, 2);
    }

    int bottom = b->partitions > 1 ? 29 : 17;

    return read_ends(b, bits >> bottom, top - bottom);
}

static int widen(int value, bool srgb)
{
    value = CLAMP(value, 0, 255);
    return value << 8 | (srgb ? 0x80 : value);
}

static void decode_texel(const block *b, int x, int y, bool srgb, uint8_t rgba[4])
{
    const color_ends *ends = &b->ends[b->partitions > 1 ? partition_at(b, x, y) : 0];
    int first_plane = weight_at(b, x, y, 0);

    for (int i = 0; i < 4; i++) {
        int weight = i == b->second_plane_channel ? weight_at(b, x, y, 1) : first_plane;

        rgba[i] = (widen(ends->first[i], srgb) * (64 - weight) +
                   widen(ends->second[i], srgb) * weight + 32) >>
                  14;
    }
}

/* Whether it is a legal block of one colour, which is then in its last four 16-bit words. */
static bool is_one_color(astc_bits bits)
{
    bool has_no_extent = astc_field(bits, 12, 26) + astc_field(bits, 38, 26) == (1 << 27) - 2;
    bool is_ordered = astc_field(bits, 12, 13) < astc_field(bits, 25, 13) &&
                      astc_field(bits, 38, 13) < astc_field(bits, 51, 13);

    return astc_field(bits, 0, 10) == 0x1FC && (has_no_extent || is_ordered);
}

void astc_decode_block(const uint8_t bytes[ASTC_BLOCK_BYTES], int width, int height, bool srgb,
                       uint8_t *rgba)
{
    block b = {.width = width, .height = height, .second_plane_channel = -1};
    const uint8_t one_color[4] = {bytes[9], bytes[11], bytes[13], bytes[15]};
    astc_bits bits;

    memcpy(&bits, bytes, sizeof bits);

    bool varies = read_block(&b, bits);
    const uint8_t *fill = is_one_color(bits) ? one_color : error_color;

    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++, rgba += 4) {
            if (varies)
                decode_texel(&b, x, y, srgb, rgba);
            else
                memcpy(rgba, fill, 4);
        }
}
