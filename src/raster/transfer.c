#include "raster/transfer.h"

#include <string.h>

enum { PIXELS_WORTH_A_THREAD = 16384 };

/* Rectangles here are in a tile's own pixels. */

/* One word of each of a block's pixels. */
typedef struct block_quads {
    quad quads[4];
} block_quads;

ALWAYS_INLINE block_quads resolve_block(const surface_tile *tile, int block, int wanted, int word)
{
    typedef uint16_t halves __attribute__((vector_size(16)));
    block_quads result;

    if (surface_stored_samples(tile, block) == 1)
        wanted = 0;
    if (wanted != AVERAGE_OF_SAMPLES)
        return *(const block_quads *)surface_block(tile, block, wanted, word);
    for (int q = 0; q < 4; q++) {
        halves low = 2 + (halves){0}, high = low; /* rounds to nearest */
        for (int sample = 0; sample < RASTER_MAX_SAMPLES; sample++) {
            halves bytes = (halves)((const quad *)surface_block(tile, block, sample, word))[q];
            low += bytes & 0xff;
            high += bytes >> 8;
        }
        result.quads[q] = (quad)(low >> 2 | high >> 2 << 8);
    }
    return result;
}

static void store_quad(const surface_tile *tile, int block, lane_mask lanes, int word, int q,
                       quad pixels)
{
    for (int sample = 0; sample < surface_stored_samples(tile, block); sample++) {
        quad *stored = (quad *)surface_block(tile, block, sample, word) + q;
        *stored ^= (*stored ^ pixels) & quad_mask(lanes, q);
    }
}

/* One row of blocks, as rows of pixels. */
typedef struct strip {
    _Alignas(quad) uint32_t rows[BLOCK_SIZE][TILE_SIZE * RASTER_MAX_PIXEL_WORDS];
} strip;

/* One word of each pixel in a row of a block. */
ALWAYS_INLINE void put_four(char *row, int words, quad four)
{
    if (words == 1)
        memcpy(row, &four, sizeof four);
    else
        for (int x = 0; x < BLOCK_SIZE; x++)
            memcpy(row + sizeof(uint32_t) * x * words, &(uint32_t){four[x]}, sizeof(uint32_t));
}

static quad get_four(const uint32_t *row, int words)
{
    return words == 1 ? *(const quad *)row
                      : (quad){row[0], row[words], row[2 * words], row[3 * words]};
}

/* These turn two quads side by side into their two rows, and back. */
#define FIRST_HALVES(a, b) __builtin_shufflevector(a, b, 0, 1, 4, 5)
#define SECOND_HALVES(a, b) __builtin_shufflevector(a, b, 2, 3, 6, 7)

/* A row of blocks to four rows of pixels. Where `words` is a constant, this is a tight loop. */
ALWAYS_INLINE void unpack_blocks(surface_tile tile, int words, int first, int end, int sample,
                                 char *to, ptrdiff_t pitch)
{
    for (int block = first; block < end; block++, to += sizeof(uint32_t) * BLOCK_SIZE * words) {
        for (int word = 0; word < words; word++) {
            block_quads b = resolve_block(&tile, block, sample, word);
            char *row = to + sizeof(uint32_t) * word;
            for (int q = 0; q < 4; q += 2, row += 2 * pitch) {
                put_four(row, words, FIRST_HALVES(b.quads[q], b.quads[q + 1]));
                put_four(row + pitch, words, SECOND_HALVES(b.quads[q], b.quads[q + 1]));
            }
        }
    }
}

static void unpack_row(const surface_tile *tile, int sample, raster_rect rect, int block_y,
                       char *to, ptrdiff_t pitch)
{
    int first = block_y * BLOCKS_ACROSS + rect.x / BLOCK_SIZE;
    int end = block_y * BLOCKS_ACROSS + DIVIDE_UP(rect.x + rect.width, BLOCK_SIZE);

    if (tile->words == 1)
        unpack_blocks(*tile, 1, first, end, sample, to, pitch);
    else
        unpack_blocks(*tile, tile->words, first, end, sample, to, pitch);
}

static void pack_block(const surface_tile *tile, int block, lane_mask lanes, const strip *s)
{
    for (int word = 0; word < tile->words; word++) {
        int at = block % BLOCKS_ACROSS * BLOCK_SIZE * tile->words + word;
        for (int q = 0; q < 4; q += 2) {
            quad lower = get_four(s->rows[q] + at, tile->words);
            quad upper = get_four(s->rows[q + 1] + at, tile->words);
            store_quad(tile, block, lanes, word, q, FIRST_HALVES(lower, upper));
            store_quad(tile, block, lanes, word, q + 1, SECOND_HALVES(lower, upper));
        }
    }
}

static void read_tile(const surface_tile *tile, int sample, raster_rect rect, char *pixels,
                      ptrdiff_t pitch)
{
    size_t row_bytes = sizeof(uint32_t) * rect.width * tile->words;
    bool filled = tile->state->filled;
    strip s;

    if (filled && (rect.x | rect.y | rect.width | rect.height) % BLOCK_SIZE == 0) {
        for (int y = 0; y < rect.height; y += BLOCK_SIZE)
            unpack_row(tile, sample, rect, (rect.y + y) / BLOCK_SIZE, pixels + y * pitch, pitch);
        return;
    }
    for (int x = 0; !filled && x < TILE_SIZE; x++)
        for (int word = 0; word < tile->words; word++)
            s.rows[0][x * tile->words + word] = tile->state->value[word];
    for (int y = rect.y; y < rect.y + rect.height; y++, pixels += pitch) {
        if (filled && (y == rect.y || y % BLOCK_SIZE == 0))
            unpack_row(tile, sample, rect, y / BLOCK_SIZE, (char *)s.rows, sizeof s.rows[0]);
        memcpy(pixels, &s.rows[filled ? y % BLOCK_SIZE : 0][rect.x % BLOCK_SIZE * tile->words],
               row_bytes);
    }
}

static void write_tile(const surface_tile *tile, raster_rect rect, const char *pixels,
                       ptrdiff_t pitch)
{
    size_t row_bytes = sizeof(uint32_t) * rect.width * tile->words;
    strip s = {0};

    surface_fill(tile);
    for (int y = rect.y; y < rect.y + rect.height; y++, pixels += pitch) {
        memcpy(&s.rows[y % BLOCK_SIZE][rect.x * tile->words], pixels, row_bytes);
        if (y + 1 < rect.y + rect.height && (y + 1) % BLOCK_SIZE != 0)
            continue;
        lane_mask in_rows = lanes_in_rows(rect, y / BLOCK_SIZE);
        for (int x = rect.x / BLOCK_SIZE; x * BLOCK_SIZE < rect.x + rect.width; x++)
            pack_block(tile, y / BLOCK_SIZE * BLOCKS_ACROSS + x,
                       lanes_in_columns(rect, x) & in_rows, &s);
    }
}

static void copy_tile(const surface_tile *to, const surface_tile *from, raster_rect rect)
{
    if (!from->state->filled) {
        raster_clear_value value;
        memcpy(value.words, from->state->value, sizeof value.words);
        memset(value.masks, 0xff, sizeof value.masks);
        surface_clear(to, rect, &value);
        return;
    }
    surface_fill(to);
    for (int y = rect.y / BLOCK_SIZE; y * BLOCK_SIZE < rect.y + rect.height; y++) {
        lane_mask in_rows = lanes_in_rows(rect, y);
        for (int x = rect.x / BLOCK_SIZE; x * BLOCK_SIZE < rect.x + rect.width; x++) {
            int block = y * BLOCKS_ACROSS + x;
            lane_mask lanes = lanes_in_columns(rect, x) & in_rows;
            for (int word = 0; word < to->words; word++) {
                block_quads b = resolve_block(from, block, AVERAGE_OF_SAMPLES, word);
                for (int q = 0; q < 4; q++)
                    store_quad(to, block, lanes, word, q, b.quads[q]);
            }
        }
    }
}

static void transfer_tile(const transfer *t, int tile_x, int tile_y)
{
    surface_tile tile = surface_tile_at(t->from ? t->from : t->to, tile_x, tile_y);
    raster_rect part = rect_in_tile(t->rect, tile_x, tile_y);

    if (t->from && t->to) {
        surface_tile to = surface_tile_at(t->to, tile_x, tile_y);
        copy_tile(&to, &tile, part);
        return;
    }
    int x = tile_x * TILE_SIZE + part.x - t->rect.x, y = tile_y * TILE_SIZE + part.y - t->rect.y;
    char *pixels = t->pixels + y * t->pitch + sizeof(uint32_t) * x * tile.words;

    if (t->from)
        read_tile(&tile, t->sample, part, pixels, t->pitch);
    else
        write_tile(&tile, part, pixels, t->pitch);
}

static int tile_rows_in_task(raster_rect rect)
{
    return DIVIDE_UP(PIXELS_WORTH_A_THREAD, rect.width * TILE_SIZE);
}

static bool transfer_task(void *context, uint32_t index, int thread)
{
    const transfer *t = context;
    raster_rect rect = t->rect;
    int rows = tile_rows_in_task(rect), first = rect.y / TILE_SIZE + (int)index * rows;

    (void)thread;
    for (int y = first; y < first + rows && y * TILE_SIZE < rect.y + rect.height; y++)
        for (int x = rect.x / TILE_SIZE; x * TILE_SIZE < rect.x + rect.width; x++)
            transfer_tile(t, x, y);
    return true;
}

void transfer_run(pool *threads, transfer t)
{
    if (t.rect.width <= 0 || t.rect.height <= 0)
        return;
    int rows = DIVIDE_UP(t.rect.y + t.rect.height, TILE_SIZE) - t.rect.y / TILE_SIZE;
    pool_run(threads, 0, (uint32_t)DIVIDE_UP(rows, tile_rows_in_task(t.rect)), transfer_task, &t);
}
