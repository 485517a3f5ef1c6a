/* coverage.c: finds the samples that triangles cover, a 4x4 block at a time.
 *
 * Edge functions are exact integers. A sample on an edge belongs to the triangle on its side of
 * greater x, or of greater y if the edge is level, so that neighbours neither overlap nor leave
 * gaps. */
#include "raster/stages/batch.h"

/* An edge function changes by less than this across a tile, so it may be capped here. */
enum { EDGE_CAP = 1 << 30 };

/* A vector of triangles, ready for the pixels (x, y) of one tile. A sample is inside where
 * per_x * x + per_y * y + at_origin is not negative for any edge. */
typedef struct setup {
    vint per_x[3], per_y[3], at_origin[RASTER_MAX_SAMPLES][3];
    vfloat depth_per_x, depth_per_y, depth_at_origin[RASTER_MAX_SAMPLES];
    vint first_block[2], last_block[2];
    unsigned front_facing;
} setup;

ALWAYS_INLINE vint wrapping_dot(vint a, vint b, vint c, vint d)
{
    return (vint)((vuint)a * (vuint)b + (vuint)c * (vuint)d);
}

ALWAYS_INLINE void set_up_edge(const tile *t, const corner_values *positions, vmask clockwise,
                               int edge, int samples, setup *s)
{
    const int bits = RASTER_SUBPIXEL_BITS, half = SUBPIXELS / 2;
    vint x = subpixels_of(positions, edge, VERTEX_X), y = subpixels_of(positions, edge, VERTEX_Y);
    vint a = y - subpixels_of(positions, (edge + 1) % 3, VERTEX_Y);
    vint b = subpixels_of(positions, (edge + 1) % 3, VERTEX_X) - x;

    s->per_x[edge] = a = v_select(clockwise, -a, a);
    s->per_y[edge] = b = v_select(clockwise, -b, b);

    /* The value at the first pixel's centre takes 47 bits, in square subpixels. Pixels step it by
     * multiples of 256, so only its sign and its 256ths matter: those come from whole pixels and
     * the remainder apart. An estimate tells where they wrapped. */
    vint dx = t->origin_x * SUBPIXELS + half - x, dy = t->origin_y * SUBPIXELS + half - y;
    vint whole_x = (dx + half) >> bits, whole_y = (dy + half) >> bits;
    vint tie = (2 * a + v_min(v_max(b, v_splat(0)), v_splat(1)) - 1) >> 31;
    vint rest = wrapping_dot(a, dx - whole_x * SUBPIXELS, b, dy - whole_y * SUBPIXELS) + tie;
    vint value = (vint)((vuint)wrapping_dot(a, whole_x, b, whole_y) + (vuint)(rest >> bits));
    vfloat estimate = v_to_float(a) * v_to_float(dx) + v_to_float(b) * v_to_float(dy);

    value = v_select(v_less_float(v_abs(estimate), v_splat_float((float)EDGE_CAP * SUBPIXELS)),
                     value, ((vint)estimate >> 31) ^ EDGE_CAP);
    for (int i = 0; i < samples; i++) {
        vint moved = (rest & (SUBPIXELS - 1)) + a * SAMPLE_X[i] + b * SAMPLE_Y[i];
        s->at_origin[i][edge] = samples > 1 ? value + (moved >> bits) : value;
    }
}

ALWAYS_INLINE void set_up(const tile *t, const triangle *triangles, int samples, setup *s)
{
    corner_values positions = load_corners(triangles, VERTEX_X);
    vfloat area = signed_area(&positions);
    depth_plane depth = find_depth_plane(t->draw, &positions, area, t->origin_x, t->origin_y);
    raster_rect limit = t->bounds;

    limit.x += t->origin_x;
    limit.y += t->origin_y;
    pixel_box box = bounding_box(&positions, samples, limit);
    for (int axis = 0; axis < 2; axis++) {
        s->first_block[axis] = (box.first[axis] & (TILE_SIZE - 1)) >> 2;
        s->last_block[axis] = (box.last[axis] & (TILE_SIZE - 1)) >> 2;
    }
    for (int edge = 0; edge < 3; edge++)
        set_up_edge(t, &positions, v_less_float(area, v_splat_float(0)), edge, samples, s);
    s->depth_per_x = depth.per_x;
    s->depth_per_y = depth.per_y;
    for (int i = 0; i < samples; i++) {
        vfloat moved = depth.per_x * ((float)SAMPLE_X[i] / SUBPIXELS) +
                       depth.per_y * ((float)SAMPLE_Y[i] / SUBPIXELS);
        s->depth_at_origin[i] = samples > 1 ? depth.at_origin + moved : depth.at_origin;
    }
    s->front_facing = front_facing_lanes(t->draw, area);
}

/* One triangle at a vector of pixels, before what differs between their samples. */
typedef struct pixel_terms {
    vint edges[3];
    vfloat depth;
} pixel_terms;

ALWAYS_INLINE pixel_terms terms_at(const setup *s, int i, int block_x, int block_y, int lane)
{
    vint x = v_load(BLOCK_LANE_X + lane) + block_x * BLOCK_SIZE;
    vint y = v_load(BLOCK_LANE_Y + lane) + block_y * BLOCK_SIZE;
    pixel_terms terms = {.depth = depth_from_origin(v_splat_float(s->depth_per_x[i]),
                                                    v_splat_float(s->depth_per_y[i]), x, y)};

    for (int edge = 0; edge < 3; edge++)
        terms.edges[edge] = s->per_x[edge][i] * x + s->per_y[edge][i] * y;
    return terms;
}

ALWAYS_INLINE vmask is_inside(const setup *s, int i, const pixel_terms *terms, int sample)
{
    const vint *origin = s->at_origin[sample];
    return v_less(v_splat(-1), (terms->edges[0] + origin[0][i]) | (terms->edges[1] + origin[1][i]) |
                                   (terms->edges[2] + origin[2][i]));
}

ALWAYS_INLINE vint sample_depth(const setup *s, int i, const pixel_terms *terms, int sample)
{
    return clamp_depth(terms->depth + s->depth_at_origin[sample][i]);
}

/* The common case, without a branch: a depth test that writes, and perhaps ids. */
ALWAYS_INLINE void cover_plainly(tile *t, const setup *s, int i, int block_x, int block_y,
                                 int samples, comparison test, uint32_t *depths, int32_t id)
{
    int block = block_y * BLOCKS_ACROSS + block_x;

    FOR_EACH_VECTOR (lane) {
        pixel_terms terms = terms_at(s, i, block_x, block_y, lane);
        for (int sample = 0; sample < samples; sample++) {
            uint32_t *stored = depths + sample * PLANE_WORDS + block * BLOCK_PIXELS + lane;
            vint depth = sample_depth(s, i, &terms, sample);
            vmask wins = is_inside(s, i, &terms, sample) & passes(test, depth, v_load(stored));

            v_store_where(wins, stored, depth);
            if (id)
                v_store_where(wins, t->ids[block * samples + sample].lanes + lane, v_splat(id));
        }
    }
}

static void shade_in_order(tile *t, int block, coverage cover, const block_words *depths,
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
        memcpy(b->depths[added - b->spans], depths, sizeof *depths * t->samples);
    }
}

ALWAYS_INLINE void cover_generally(tile *t, const setup *s, int i, int block_x, int block_y,
                                   int samples, int32_t id)
{
    const queued_draw *draw = t->draw;
    int block = block_y * BLOCKS_ACROSS + block_x;
    bool front_facing = s->front_facing >> i & 1;
    block_words depths[RASTER_MAX_SAMPLES];
    coverage cover = 0;

    FOR_EACH_VECTOR (lane) {
        pixel_terms terms = terms_at(s, i, block_x, block_y, lane);
        for (int sample = 0; sample < samples; sample++) {
            cover |= mask_coverage(is_inside(s, i, &terms, sample), sample, lane);
            v_store(depths[sample].lanes + lane, sample_depth(s, i, &terms, sample));
        }
    }
    cover &= (t->column_lanes[block_x] & t->row_lanes[block_y]) * draw->sample_spread;
    if (cover && draw->path != PATH_LATE_TESTS &&
        (draw->uses_depth || draw->desc.state.stencil_test))
        cover = test_and_write(t, draw, block, cover, depths, front_facing);
    if (!cover || draw->path == PATH_DEPTH_ONLY)
        return;
    if (draw->path != PATH_VISIBILITY) {
        shade_in_order(t, block, cover, depths, id, front_facing);
        return;
    }
    for (int sample = 0; sample < samples; sample++)
        FOR_EACH_VECTOR (lane)
            v_store_where(covered_mask(cover, sample, lane),
                          t->ids[block * samples + sample].lanes + lane, v_splat(id));
}

/* The last two arguments are constants, so that each case gets its own tight loop. */
ALWAYS_INLINE void cover_all(tile *t, uint32_t first, int samples, bool plainly)
{
    const comparison test = t->draw->depth_test;
    const uint32_t end = t->triangle_count, layer_bits = t->layer_count << ID_LAYER_SHIFT;
    const bool has_ids = t->draw->path != PATH_DEPTH_ONLY;
    uint32_t *depths = t->depth.planes;
    setup s;

    for (; first < end; first += SIMD_LANES) {
        set_up(t, t->triangles + first, samples, &s);
        for (int i = 0; i < (int)MIN(end - first, SIMD_LANES); i++) {
            int32_t id = has_ids ? (int32_t)(layer_bits | (first + i)) : 0;
            for (int y = s.first_block[1][i]; y <= s.last_block[1][i]; y++) {
                for (int x = s.first_block[0][i]; x <= s.last_block[0][i]; x++) {
                    if (plainly)
                        cover_plainly(t, &s, i, x, y, samples, test, depths, id);
                    else
                        cover_generally(t, &s, i, x, y, samples, id);
                }
            }
        }
    }
}

void cover_triangles(tile *t, uint32_t first)
{
    const raster_state *state = &t->draw->desc.state;
    raster_rect bounds = t->bounds;
    bool plainly = t->draw->path < PATH_ORDERED && state->depth_write && !state->stencil_test &&
                   !state->dropped_samples &&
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
