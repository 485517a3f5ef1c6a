#include "raster/surface.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <wchar.h>

#include "base/macros.h"

enum { BLOCK_BYTES = BLOCK_PIXELS * sizeof(uint32_t) };

raster_rect rect_in_tile(raster_rect rect, int tile_x, int tile_y)
{
    rect.x -= tile_x * TILE_SIZE;
    rect.y -= tile_y * TILE_SIZE;
    return rect_intersection(rect, (raster_rect){0, 0, TILE_SIZE, TILE_SIZE});
}

static lane_mask lanes_between(const lane_mask from[BLOCK_SIZE + 1], int start, int length)
{
    return from[CLAMP(start, 0, BLOCK_SIZE)] & ~from[CLAMP(start + length, 0, BLOCK_SIZE)];
}

lane_mask lanes_in_columns(raster_rect rect, int block_x)
{
    static const lane_mask from_column[] = {0xffff, 0xfafa, 0xf0f0, 0xa0a0, 0};
    return lanes_between(from_column, rect.x - block_x * BLOCK_SIZE, rect.width);
}

lane_mask lanes_in_rows(raster_rect rect, int block_y)
{
    static const lane_mask from_row[] = {0xffff, 0xffcc, 0xff00, 0xcc00, 0};
    return lanes_between(from_row, rect.y - block_y * BLOCK_SIZE, rect.height);
}

static size_t words_in_tile(const raster_surface *surface)
{
    return (size_t)surface->samples * surface->words * PLANE_WORDS;
}

static void destroy_surface(shared *object)
{
    raster_surface *surface = (raster_surface *)object;

    munmap(surface->tile_words, surface->tile_bytes);
    free(surface);
}

raster_surface *raster_surface_create(int width, int height, int samples, int words)
{
    int tiles_across = DIVIDE_UP(width, TILE_SIZE);
    size_t tiles = MAX((size_t)tiles_across * DIVIDE_UP(height, TILE_SIZE), 1);
    raster_surface *surface = calloc(1, sizeof *surface + tiles * sizeof(raster_tile_state));

    if (!surface)
        return NULL;
    *surface = (raster_surface){.width = width,
                                .height = height,
                                .samples = samples,
                                .words = words,
                                .tiles_across = tiles_across,
                                .tile_states = (raster_tile_state *)(surface + 1)};
    shared_init(&surface->shared, destroy_surface);

    /* Mapped, so that tiles that nothing is drawn in take no memory. */
    surface->tile_bytes = tiles * words_in_tile(surface) * sizeof(uint32_t);
    surface->tile_words =
        mmap(NULL, surface->tile_bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (surface->tile_words == MAP_FAILED) {
        free(surface);
        return NULL;
    }
    return surface;
}

surface_tile surface_tile_at(const raster_surface *surface, int tile_x, int tile_y)
{
    size_t index = (size_t)tile_y * surface->tiles_across + tile_x;

    return (surface_tile){&surface->tile_states[index],
                          surface->tile_words + index * words_in_tile(surface), surface->samples,
                          surface->words};
}

static void fill_samples(const surface_tile *tile, int samples)
{
    for (int sample = 0; sample < samples; sample++)
        for (int word = 0; word < tile->words; word++)
            wmemset((wchar_t *)surface_block(tile, 0, sample, word),
                    (wchar_t)tile->state->value[word], TILE_BLOCKS * BLOCK_PIXELS);
    memset(tile->state->split, samples > 1 ? 0xff : 0, sizeof tile->state->split);
    tile->state->filled = true;
}

void surface_fill(const surface_tile *tile)
{
    if (!tile->state->filled)
        fill_samples(tile, 1);
}

void surface_split_block(const surface_tile *tile, int block)
{
    if (surface_is_split(tile, block))
        return;
    for (int sample = 1; sample < tile->samples; sample++)
        for (int word = 0; word < tile->words; word++)
            memcpy(surface_block(tile, block, sample, word), surface_block(tile, block, 0, word),
                   BLOCK_BYTES);
    surface_set_split(tile, block, true);
}

void surface_split_tile(const surface_tile *tile)
{
    if (!tile->state->filled)
        fill_samples(tile, tile->samples);
    for (int row = 0; row < BLOCKS_ACROSS && tile->samples > 1; row++)
        for (int x = 0; x < BLOCKS_ACROSS && tile->state->split[row] != UINT16_MAX; x++)
            surface_split_block(tile, row * BLOCKS_ACROSS + x);
}

static void clear_block(const surface_tile *tile, int block, lane_mask lanes,
                        const raster_clear_value *value)
{
    for (int sample = 0; sample < surface_stored_samples(tile, block); sample++) {
        for (int word = 0; word < tile->words; word++) {
            quad *quads = (quad *)surface_block(tile, block, sample, word);
            for (int q = 0; q < 4; q++)
                quads[q] ^=
                    (quads[q] ^ value->words[word]) & quad_mask(lanes, q) & value->masks[word];
        }
    }
}

void surface_clear(const surface_tile *tile, raster_rect rect, const raster_clear_value *value)
{
    raster_tile_state *state = tile->state;
    uint32_t in_all = UINT32_MAX, in_any = 0;

    for (int word = 0; word < tile->words; word++) {
        in_all &= value->masks[word];
        in_any |= value->masks[word];
    }
    if (!in_any || !rect.width)
        return;
    if (rect.width == TILE_SIZE && rect.height == TILE_SIZE &&
        (in_all == UINT32_MAX || !state->filled)) {
        for (int word = 0; word < tile->words; word++)
            state->value[word] ^= (state->value[word] ^ value->words[word]) & value->masks[word];
        state->filled = false;
        return;
    }
    surface_fill(tile);
    for (int y = rect.y / BLOCK_SIZE; y * BLOCK_SIZE < rect.y + rect.height; y++)
        for (int x = rect.x / BLOCK_SIZE; x * BLOCK_SIZE < rect.x + rect.width; x++)
            clear_block(tile, y * BLOCKS_ACROSS + x,
                        lanes_in_columns(rect, x) & lanes_in_rows(rect, y), value);
}
