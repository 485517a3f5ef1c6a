/* surface.h: how a surface is laid out.
 *
 * A tile has a plane for each sample and each word of a pixel. A plane is a grid of 4x4 blocks,
 * and a block is four 2x2 quads, so that one vector holds whole quads. */
#pragma once

#include "raster/raster.h"

enum {
    TILE_SHIFT = 6,
    TILE_SIZE = 1 << TILE_SHIFT,
    BLOCK_SIZE = 4,
    BLOCK_PIXELS = BLOCK_SIZE * BLOCK_SIZE,
    BLOCKS_ACROSS = TILE_SIZE / BLOCK_SIZE,
    TILE_BLOCKS = BLOCKS_ACROSS * BLOCKS_ACROSS,
    PLANE_WORDS = (TILE_BLOCKS + 1) * BLOCK_PIXELS, /* the spare block staggers cache sets */
};

static const int32_t BLOCK_LANE_X[BLOCK_PIXELS] = {0, 1, 0, 1, 2, 3, 2, 3, 0, 1, 0, 1, 2, 3, 2, 3};
static const int32_t BLOCK_LANE_Y[BLOCK_PIXELS] = {0, 0, 1, 1, 0, 0, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3};

typedef uint32_t quad __attribute__((vector_size(16), may_alias));

/* A bit for each lane of a block. */
typedef uint16_t lane_mask;
enum { ALL_LANES = 0xffff };

/* All bits set in the pixels of a block's quad that are among `lanes`. */
static inline quad quad_mask(lane_mask lanes, int q)
{
    return (quad)(((lanes >> 4 * q) & (quad){1, 2, 4, 8}) != 0);
}

struct raster_tile_state {
    /* Until the planes are filled, every pixel is `value`: a clear costs nothing. */
    bool filled;
    uint32_t value[RASTER_MAX_PIXEL_WORDS];
    /* A bit for each block. Where it is clear, sample 0 stands for all of them. */
    uint16_t split[BLOCKS_ACROSS];
};

/* One tile of one surface. */
typedef struct surface_tile {
    raster_tile_state *state;
    uint32_t *planes;
    int samples, words;
} surface_tile;

surface_tile surface_tile_at(const raster_surface *surface, int tile_x, int tile_y);

static inline uint32_t *surface_block(const surface_tile *tile, int block, int sample, int word)
{
    return tile->planes + (sample * tile->words + word) * PLANE_WORDS + block * BLOCK_PIXELS;
}

static inline bool surface_is_split(const surface_tile *tile, int block)
{
    return tile->state->split[block / BLOCKS_ACROSS] >> block % BLOCKS_ACROSS & 1;
}

static inline int surface_stored_samples(const surface_tile *tile, int block)
{
    return surface_is_split(tile, block) ? tile->samples : 1;
}

static inline void surface_set_split(const surface_tile *tile, int block, bool split)
{
    uint16_t *row = &tile->state->split[block / BLOCKS_ACROSS];
    unsigned bit = 1U << block % BLOCKS_ACROSS;

    *row = (uint16_t)(split ? *row | bit : *row & ~bit);
}

/* Makes the planes of sample 0 hold the tile's pixels. */
void surface_fill(const surface_tile *tile);

/* Gives every sample of a filled block, or of the whole tile, its own copy. */
void surface_split_block(const surface_tile *tile, int block);
void surface_split_tile(const surface_tile *tile);

/* The rectangle is in the tile's own pixels. */
void surface_clear(const surface_tile *tile, raster_rect rect, const raster_clear_value *value);

/* The lanes of a block that lie in a rectangle's columns, and those that lie in its rows. */
lane_mask lanes_in_columns(raster_rect rect, int block_x);
lane_mask lanes_in_rows(raster_rect rect, int block_y);

/* The part of a surface's rectangle that lies in a tile, in the tile's own pixels. */
raster_rect rect_in_tile(raster_rect rect, int tile_x, int tile_y);
