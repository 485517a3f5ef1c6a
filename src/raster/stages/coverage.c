/* coverage.c: finds the samples that triangles cover.
 *
 * A vector of triangles first becomes a flat list of the 4x4 blocks that each may touch, so that
 * the loop which tests samples has no branch that depends on a triangle's shape. */
#include "raster/stages/batch.h"
#include "raster/stages/setup.h"

/* An entry of that list: the triangle's lane, then the block. */
enum { VISIT_LANE_SHIFT = 8, MOST_VISITS = (SIMD_LANES + 1) * TILE_BLOCKS };

/* Lists the blocks of a large triangle, 4x4 of them at a time, but for those that lie beyond an
 * edge or behind what is already drawn. Each is judged at its most favourable corner. */
ALWAYS_INLINE int32_t *list_large(const tile *t, const setup *s, int i, int32_t *visits)
{
    const int32_t never_hidden = t->draw->skips_hidden ? 0 : INT32_MAX;

    for (int row = s->first_block[1][i]; row <= s->last_block[1][i]; row += SIMD_LANES / 4) {
        for (int column = s->first_block[0][i]; column <= s->last_block[0][i]; column += 4) {
            vint x = column + (v_lane_numbers() & 3), y = row + (v_lane_numbers() >> 2);
            const void *limits[SIMD_LANES / 4];
            for (int q = 0; q < SIMD_LANES / 4; q++)
                limits[q] = t->farthest + (row + q) * BLOCKS_ACROSS + column;

            pixel_terms terms = terms_at(s, i, x * BLOCK_SIZE, y * BLOCK_SIZE);
            vfloat nearest = depth_from_origin(
                v_splat_float(s->depth_per_x[i]), v_splat_float(s->depth_per_y[i]),
                x * BLOCK_SIZE + s->nearest_x[i], y * BLOCK_SIZE + s->nearest_y[i]);
            vint signs = (s->last_block[0][i] - x) | (s->last_block[1][i] - y) |
                         (((vint)v_load_quads(limits, 1, 0) | never_hidden) -
                          clamp_depth(nearest + s->nearest_origin[i]));
            for (int edge = 0; edge < 3; edge++)
                signs |= (vint)((vuint)terms.edges[edge] + (uint32_t)s->best_in_block[edge][i]);

            unsigned kept = v_bits(v_less(v_splat(-1), signs));
            v_store(visits, v_compress(kept, (i << VISIT_LANE_SHIFT) + y * BLOCKS_ACROSS + x));
            visits += __builtin_popcount(kept);
        }
    }
    return visits;
}

/* Returns the end of the list. */
ALWAYS_INLINE int32_t *list_visits(tile *t, const setup *s, int count, int32_t *visits)
{
    vint wide = s->last_block[0] - s->first_block[0], tall = s->last_block[1] - s->first_block[1];
    unsigned large = v_bits(v_less(v_splat(1), wide | tall));

    /* Up to 2x2 blocks: four entries are copied, and as many kept as there are blocks. */
    vint first = (v_lane_numbers() << VISIT_LANE_SHIFT) + s->first_block[1] * BLOCKS_ACROSS +
                 s->first_block[0];
    vint second = first + v_select(v_equal(wide, v_splat(0)), v_splat(BLOCKS_ACROSS), v_splat(1));
    vint lengths = (wide + 1) * (tall + 1);
    float small[SIMD_LANES][4];
    v_store_transposed(small[0], 4, SIMD_LANES,
                       (vfloat[]){(vfloat)first, (vfloat)second, (vfloat)(first + BLOCKS_ACROSS),
                                  (vfloat)(first + BLOCKS_ACROSS + 1)});

    for (int i = 0; i < count; i++) {
        if (large >> i & 1) {
            const int32_t *start = visits;
            visits = list_large(t, s, i, visits);
            t->blocks_since_measuring += (uint32_t)(visits - start);
        } else {
            memcpy(visits, small[i], sizeof small[i]);
            visits += lengths[i];
        }
    }
    return visits;
}

ALWAYS_INLINE pixel_terms terms_in_block(const setup *s, int i, int block, int lane)
{
    vint blocks = v_splat(block);

    return terms_at(s, i, v_load(BLOCK_LANE_X + lane) + (blocks & (BLOCKS_ACROSS - 1)) * BLOCK_SIZE,
                    v_load(BLOCK_LANE_Y + lane) +
                        (vint)((vuint)blocks / BLOCKS_ACROSS) * BLOCK_SIZE);
}

/* The common case, without a branch: a depth test that writes, and perhaps ids. */
ALWAYS_INLINE void cover_plainly(tile *t, const setup *s, int i, int block, int samples,
                                 comparison test, uint32_t *depths, int32_t id)
{
    FOR_EACH_VECTOR (lane) {
        pixel_terms terms = terms_in_block(s, i, block, lane);
        for (int sample = 0; sample < samples; sample++) {
            uint32_t *stored = depths + sample * PLANE_WORDS + block * BLOCK_PIXELS + lane;
            vint depth = sample_depth(s, i, &terms, sample);
            vmask wins = is_inside(s, i, &terms, sample) & passes(test, depth, v_load(stored));

            v_store_where(wins, stored, depth);
            if (id)
                v_store_masked(wins, t->ids[block * samples + sample].lanes + lane, v_splat(id));
        }
    }
}

ALWAYS_INLINE void shade_in_order(tile *t, int block, coverage cover, const block_words *depths,
                                  int32_t id, bool front_facing)
{
    const queued_draw *draw = t->draw;
    batch *b = &t->batch;
    block_words ids;

    if (b->waiting[block] & cover)
        shade_batch(t);
    /* A late test can still be tried early, where failing it has no effect. */
    if (draw->path == PATH_LATE_TESTS && !draw->desc.interface.writes_depth &&
        !draw->desc.state.stencil_test)
        cover = test_depth(t, draw, block, cover, depths);
    if (!cover)
        return;

    FOR_EACH_VECTOR (lane)
        v_store(ids.lanes + lane, v_splat(id));
    span *added = add_span(t, block, cover, &ids);
    b->waiting[block] |= cover;
    if (draw->path == PATH_LATE_TESTS) {
        added->front_facing = front_facing;
        for (int sample = 0; sample < t->samples; sample++)
            b->depths[added - b->spans][sample] = depths[sample];
    }
}

ALWAYS_INLINE void cover_generally(tile *t, const setup *s, int i, int block, int samples,
                                   int32_t id)
{
    const queued_draw *draw = t->draw;
    bool front_facing = s->front_facing >> i & 1;
    block_words depths[RASTER_MAX_SAMPLES];
    coverage cover = 0;

    FOR_EACH_VECTOR (lane) {
        pixel_terms terms = terms_in_block(s, i, block, lane);
        for (int sample = 0; sample < samples; sample++) {
            cover |= mask_coverage(is_inside(s, i, &terms, sample), sample, lane);
            v_store(depths[sample].lanes + lane, sample_depth(s, i, &terms, sample));
        }
    }
    cover &= (t->column_lanes[block % BLOCKS_ACROSS] & t->row_lanes[block / BLOCKS_ACROSS]) *
             draw->sample_spread;
    if (cover && draw->path != PATH_LATE_TESTS &&
        (draw->uses_depth || draw->desc.state.stencil_test))
        cover = test_and_write(t, draw, block, cover, depths, front_facing);
    if (draw->path != PATH_LATE_TESTS)
        note_passed(draw, cover);
    if (!cover || draw->path == PATH_DEPTH_ONLY)
        return;
    if (draw->path != PATH_VISIBILITY) {
        shade_in_order(t, block, cover, depths, id, front_facing);
        return;
    }
    for (int sample = 0; sample < samples; sample++)
        FOR_EACH_VECTOR (lane)
            v_store_masked(covered_mask(cover, sample, lane),
                           t->ids[block * samples + sample].lanes + lane, v_splat(id));
}

/* The last two arguments are constants, so that each case gets its own tight loop. */
ALWAYS_INLINE void cover_all(tile *t, uint32_t first, int samples, bool plainly)
{
    const comparison test = t->draw->depth_test;
    const uint32_t end = t->triangle_count, layer_bits = t->layer_count << ID_LAYER_SHIFT;
    const bool has_ids = t->draw->path != PATH_DEPTH_ONLY;
    uint32_t *depths = t->depth.planes;
    int32_t visits[MOST_VISITS];
    setup s;

    for (; first < end; first += SIMD_LANES) {
        if (t->draw->skips_hidden && t->blocks_since_measuring > TILE_BLOCKS)
            measure_farthest(t);
        set_up(t, t->triangles + first, samples, &s);
        if (first + SIMD_LANES < end)
            prefetch_corners(t->triangles + first + SIMD_LANES, SIMD_LANES);

        const int32_t *last = list_visits(t, &s, (int)MIN(end - first, SIMD_LANES), visits);
        for (const int32_t *visit = visits; visit < last; visit++) {
            int i = *visit >> VISIT_LANE_SHIFT, block = *visit & (TILE_BLOCKS - 1);
            int32_t id = has_ids ? (int32_t)(layer_bits | (first + i)) : 0;
            if (plainly)
                cover_plainly(t, &s, i, block, samples, test, depths, id);
            else
                cover_generally(t, &s, i, block, samples, id);
        }
    }
}

void cover_triangles(tile *t, uint32_t first)
{
    const raster_state *state = &t->draw->desc.state;
    raster_rect bounds = t->bounds;
    bool plainly = !is_ordered(t->draw->path) && state->depth_write && !state->stencil_test &&
                   !state->dropped_samples && !t->draw->desc.any_passed &&
                   (bounds.x | bounds.y | bounds.width | bounds.height) % BLOCK_SIZE == 0;

    pad_triangles(t->triangles + first, t->triangle_count - first);
    if (t->samples == 1 && plainly)
        cover_all(t, first, 1, true);
    else if (t->samples == 1)
        cover_all(t, first, 1, false);
    else if (plainly)
        cover_all(t, first, RASTER_MAX_SAMPLES, true);
    else
        cover_all(t, first, RASTER_MAX_SAMPLES, false);
}
