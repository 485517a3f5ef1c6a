/* tile.h: the state of a thread while it draws one tile.
 *
 * Coverage finds the samples that each triangle touches. An opaque draw only notes the nearest
 * triangle's id at each of them, and is shaded once all are known. Any other draw is shaded
 * triangle by triangle. Either way, fragments are packed into a batch, interpolated, shaded and
 * blended by the same code. */
#pragma once

#include "raster/stages/stages.h"
#include "raster/stages/triangles.h"

/* A block's samples: a lane mask for each, sample 0 lowest. */
typedef uint64_t coverage;

ALWAYS_INLINE unsigned covered_lanes(coverage cover, int sample)
{
    return (lane_mask)(cover >> BLOCK_PIXELS * sample);
}

ALWAYS_INLINE lane_mask touched_lanes(coverage cover)
{
    cover |= cover >> 32;
    return (lane_mask)(cover | cover >> 16);
}

ALWAYS_INLINE coverage in_every_sample(lane_mask lanes, int samples)
{
    return samples > 1 ? lanes * 0x0001000100010001ULL : lanes;
}

/* The part of a block's coverage that one vector holds, and the reverse. */
ALWAYS_INLINE vmask covered_mask(coverage cover, int sample, int lane)
{
    return v_mask((unsigned)(cover >> (BLOCK_PIXELS * sample + lane)));
}

ALWAYS_INLINE coverage mask_coverage(vmask mask, int sample, int lane)
{
    return (coverage)v_bits(mask) << (BLOCK_PIXELS * sample + lane);
}

/* Steps through a block a vector at a time. */
#define FOR_EACH_VECTOR(lane) for (int(lane) = 0; (lane) < BLOCK_PIXELS; (lane) += SIMD_LANES)

typedef struct block_words {
    _Alignas(64) int32_t lanes[BLOCK_PIXELS];
} block_words;

/* An id is a triangle's index in tile.triangles, with its layer's number above; 0 is none.
 * A layer is the triangles of one draw. */
enum { TILE_TRIANGLES = 16384, TILE_LAYERS = 1024, ID_LAYER_SHIFT = 16, ID_INDEX_MASK = 0xffff };

/* Some pixels of one block, in consecutive lanes of a batch. */
typedef struct span {
    coverage cover;
    lane_mask lanes; /* the covered ones, and their helpers if derivatives are taken */
    uint16_t block, first_lane;
    bool front_facing; /* for late tests */
} span;

/* A fragment's place is four signed bytes: its pixel in the tile, and its centroid in subpixels
 * from that pixel's centre. */
enum { PLACE_X = 0, PLACE_Y = 8, PLACE_CENTROID_X = 16, PLACE_CENTROID_Y = 24 };

/* Fragments of one draw that wait to be shaded. No two cover the same sample. */
typedef struct batch {
    _Alignas(64) kernel_row ids;
    kernel_row places;
    const queued_draw *draw;
    uint32_t lane_count, span_count;
    span spans[KERNEL_MAX_LANES];
    coverage waiting[TILE_BLOCKS];                            /* on the ordered paths */
    block_words depths[KERNEL_MAX_LANES][RASTER_MAX_SAMPLES]; /* each span's, for late tests */
} batch;

/* The samples of one block where a layer is visible. */
typedef struct patch {
    coverage cover;
    uint32_t block, next;
} patch;

typedef struct layer {
    const queued_draw *draw;
    uint32_t patches[2]; /* two lists, ended by 0: blocks of several triangles or of one */
} layer;

typedef struct tile {
    worker *worker;
    int origin_x, origin_y, samples;
    surface_tile colors[KERNEL_MAX_TARGETS], depth, stencil; /* no state where there is none */

    /* The draw in hand. */
    const queued_draw *draw;
    raster_rect bounds; /* its own, in the tile's pixels */
    lane_mask column_lanes[BLOCKS_ACROSS], row_lanes[BLOCKS_ACROSS];

    /* No depth in a block is greater than this. Rows are read four blocks at a time. */
    int32_t farthest[TILE_BLOCKS + 4 * BLOCKS_ACROSS];
    uint32_t blocks_since_measuring;

    uint32_t triangle_count, covered_count, layer_count;
    batch batch;
    block_words ids[TILE_BLOCKS * RASTER_MAX_SAMPLES]; /* the samples of a block are together */
    layer layers[1 + TILE_LAYERS];
    triangle triangles[TILE_TRIANGLES + SIMD_LANES];
    patch patches[1 + TILE_BLOCKS * BLOCK_PIXELS * RASTER_MAX_SAMPLES];
} tile;

ALWAYS_INLINE uint32_t *depth_block(const tile *t, int block, int sample)
{
    return t->depth.planes + sample * PLANE_WORDS + block * BLOCK_PIXELS;
}

ALWAYS_INLINE vmask passes(comparison test, vint a, vint b)
{
    return v_less((vint)((vuint)a + (uint32_t)test.bias - (vuint)b), v_splat(test.limit));
}

ALWAYS_INLINE void note_passed(const queued_draw *draw, coverage passed)
{
    atomic_bool *flag = draw->desc.any_passed;

    if (flag && passed && !atomic_load_explicit(flag, memory_order_relaxed))
        atomic_store_explicit(flag, true, memory_order_relaxed);
}

/* coverage.c: rasterizes the tile's triangles from `first` on, which belong to the draw in hand. */
void cover_triangles(tile *t, uint32_t first) PER_ISA(cover_triangles);

/* depth_stencil.c: brings tile.farthest up to date. */
void measure_farthest(tile *t) PER_ISA(measure_farthest);

/* The stencil and depth tests, with their writes. Returns the samples that pass.
 */
coverage test_and_write(const tile *t, const queued_draw *draw, int block, coverage cover,
                        const block_words *depths, bool front_facing) PER_ISA(test_and_write);

/* The depth test alone, writing nothing. */
coverage test_depth(const tile *t, const queued_draw *draw, int block, coverage cover,
                    const block_words *depths) PER_ISA(test_depth);

/* visibility.c: shades what the ids show, and forgets them. */
void shade_visible(tile *t) PER_ISA(shade_visible);

/* batch.c: shades and empties the batch. */
void shade_batch(tile *t) PER_ISA(shade_batch);

/* interpolate.c: fills the fragment kernel's input rows for the batch's lanes. */
void interpolate_batch(const tile *t, uint32_t lanes) PER_ISA(interpolate_batch);
