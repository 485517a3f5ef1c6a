/* interpolate.c: perspective-correct inputs for the fragment kernel, straight from the vertices.
 *
 * How the corners reach the lanes depends on how many triangles a vector shows. The arithmetic does
 * not, so a pixel is the same whichever neighbours it was packed with. */
#include "raster/stages/tile.h"

typedef enum feed {
    FEED_ONE,  /* broadcast */
    FEED_FEW,  /* a quad of the vector for each triangle, then permuted */
    FEED_MANY, /* a load for each lane, transposed */
} feed;

enum { FEW = SIMD_LANES / 4 };

/* Lanes of the batch that are fed alike: one vector, or several of one triangle. */
typedef struct stretch {
    vint quad_starts; /* with few triangles: where each lane's is */
    feed feed;
    uint32_t first, end;
    triangle triangles[SIMD_LANES];
} stretch;

/* `how` is the stretch's own feed, as a constant. */
ALWAYS_INLINE corner_values corners_of(const stretch *s, feed how, uint32_t word)
{
    corner_values values;

    if (how == FEED_MANY)
        return load_corners(s->triangles, word);
    for (int corner = 0; corner < 3; corner++) {
        const void *const *records = (const void *const *)s->triangles + corner;
        for (int i = 0; i < 4; i++) {
            values.at[corner][i] =
                how == FEED_ONE
                    ? v_splat_float(((const float *)*records)[word + i])
                    : (vfloat)v_permute((vint)v_load_quads(records, 3, word * sizeof(float)),
                                        s->quad_starts + i);
        }
    }
    return values;
}

ALWAYS_INLINE uint32_t stretch_end(const stretch *s, feed how)
{
    return how == FEED_ONE ? s->end : s->first + SIMD_LANES;
}

ALWAYS_INLINE vint place_byte(vint places, int shift)
{
    return (vint)((vuint)places << (24 - shift)) >> 24;
}

/* The weights of corners 1 and 2 in each lane. */
typedef struct weights {
    _Alignas(CACHE_LINE) float of[2][KERNEL_MAX_LANES];
} weights;

/* Fills in the weights and the built-in inputs. */
ALWAYS_INLINE void locate_pixels(const tile *t, const stretch *s, feed how, bool at_centroid,
                                 weights *w)
{
    const corner_values positions = corners_of(s, how, VERTEX_X), *p = &positions;
    const queued_draw *draw = t->batch.draw;
    const kernel_interface needs = draw->desc.interface;
    const float first_x = (float)t->origin_x + 0.5F, first_y = (float)t->origin_y + 0.5F;
    kernel_row *rows = t->worker->rows;
    vfloat x1 = from_first_corner(p, 1, VERTEX_X), y1 = from_first_corner(p, 1, VERTEX_Y);
    vfloat x2 = from_first_corner(p, 2, VERTEX_X), y2 = from_first_corner(p, 2, VERTEX_Y);
    vfloat area = signed_area(p);
    depth_plane plane = {0};

    if (needs.reads_position)
        plane = find_depth_plane(draw, p, area, t->origin_x, t->origin_y);
    for (uint32_t lane = s->first; lane < stretch_end(s, how); lane += SIMD_LANES) {
        vint places = v_load(t->batch.places + lane), column = places & 0xff,
             row = places >> PLACE_Y & 0xff;
        vfloat x = v_to_float(column) + first_x, dx = x - p->at[0][VERTEX_X];
        vfloat y = v_to_float(row) + first_y, dy = y - p->at[0][VERTEX_Y];
        if (at_centroid) {
            dx += v_to_float(place_byte(places, PLACE_CENTROID_X)) / SUBPIXELS;
            dy += v_to_float(place_byte(places, PLACE_CENTROID_Y)) / SUBPIXELS;
        }

        /* Each corner's share is the area of the triangle opposite, over its w. */
        vfloat share1 = v_fma(dx, y2, -(dy * x2)), share2 = v_fma(dy, x1, -(dx * y1));
        vfloat share0 = (area - share1 - share2) * p->at[0][VERTEX_W];
        share1 *= p->at[1][VERTEX_W];
        share2 *= p->at[2][VERTEX_W];
        vfloat total = share0 + share1 + share2, per_share = 1 / total;
        v_store_float(w->of[0] + lane, share1 * per_share);
        v_store_float(w->of[1] + lane, share2 * per_share);

        if (needs.reads_position && !at_centroid) {
            vfloat depth = depth_from_origin(plane.per_x, plane.per_y, column, row);
            v_store_float(rows[ROW_POSITION] + lane, x);
            v_store_float(rows[ROW_POSITION + 1] + lane, y);
            v_store(rows[ROW_POSITION + 2] + lane, clamp_depth(depth + plane.at_origin));
            v_store_float(rows[ROW_POSITION + 3] + lane, total / area);
        }
        if (needs.reads_front_facing)
            v_store(rows[ROW_FRONT_FACING] + lane,
                    v_select(v_mask(front_facing_lanes(draw, area)), v_splat(1), v_splat(0)));
    }
}

/* Some consecutive floats of the records, and how they reach a fragment. Up to three rows after
 * theirs are spoilt. */
typedef struct varying_group {
    uint32_t first_word, end_word;
    bool is_flat;
} varying_group;

ALWAYS_INLINE void blend_varyings(const tile *t, const stretch *s, feed how, varying_group group,
                                  const weights *w)
{
    kernel_row *row = t->worker->rows + ROW_VARYINGS + (group.first_word - VERTEX_VARYINGS);

    for (uint32_t word = group.first_word; word < group.end_word; word += 4, row += 4) {
        corner_values values = corners_of(s, how, word);
        for (uint32_t lane = s->first; lane < stretch_end(s, how); lane += SIMD_LANES) {
            vfloat of_1 = v_load_float(w->of[0] + lane), of_2 = v_load_float(w->of[1] + lane);
            for (int i = 0; i < 4; i++) {
                vfloat value = v_fma(of_1, from_first_corner(&values, 1, i), values.at[0][i]);
                value = v_fma(of_2, from_first_corner(&values, 2, i), value);
                v_store_float(row[i] + lane, group.is_flat ? values.at[2][i] : value);
            }
        }
    }
}

ALWAYS_INLINE vmask have_id(const uint32_t *ids, uint32_t id)
{
    return v_equal(v_load(ids), v_splat((int32_t)id));
}

ALWAYS_INLINE void find_stretch(const tile *t, uint32_t first, uint32_t lanes, stretch *s)
{
    const uint32_t *ids = t->batch.ids;
    unsigned left = SIMD_ALL_LANES & ~v_bits(have_id(ids + first, ids[first]));

    s->first = first;
    s->end = first + SIMD_LANES;
    s->triangles[0] = t->triangles[ids[first] & ID_INDEX_MASK];
    if (!left) {
        s->feed = FEED_ONE;
        while (s->end < lanes && v_bits(have_id(ids + s->end, ids[first])) == SIMD_ALL_LANES)
            s->end += SIMD_LANES;
        return;
    }
    s->quad_starts = v_splat(0);
    for (int i = 1; i < FEW; i++) { /* without a branch: the last lane's stands in for none */
        uint32_t id = ids[first + __builtin_ctz(left | 1U << (SIMD_LANES - 1))];
        vmask same = have_id(ids + first, id);
        s->triangles[i] = t->triangles[id & ID_INDEX_MASK];
        s->quad_starts = v_select(same, v_splat(4 * i), s->quad_starts);
        left &= ~v_bits(same);
    }
    s->feed = left ? FEED_MANY : FEED_FEW;
    for (int i = 1; left && i < SIMD_LANES; i++)
        s->triangles[i] = t->triangles[ids[first + i] & ID_INDEX_MASK];
}

/* Each step is a loop of its own over the whole batch, so that its long chains overlap. */
typedef struct interpolator {
    const tile *tile;
    stretch stretches[KERNEL_MAX_LANES / SIMD_LANES], *end;
    weights weights;
} interpolator;

static void locate_all(interpolator *in, bool at_centroid)
{
    for (const stretch *s = in->stretches; s < in->end; s++) {
        if (s->feed == FEED_ONE)
            locate_pixels(in->tile, s, FEED_ONE, at_centroid, &in->weights);
        else if (s->feed == FEED_FEW)
            locate_pixels(in->tile, s, FEED_FEW, at_centroid, &in->weights);
        else
            locate_pixels(in->tile, s, FEED_MANY, at_centroid, &in->weights);
    }
}

ALWAYS_INLINE void blend_all(const interpolator *in, varying_group group)
{
    for (const stretch *s = in->stretches; s < in->end; s++) {
        if (s->feed == FEED_ONE)
            blend_varyings(in->tile, s, FEED_ONE, group, &in->weights);
        else if (s->feed == FEED_FEW)
            blend_varyings(in->tile, s, FEED_FEW, group, &in->weights);
        else
            blend_varyings(in->tile, s, FEED_MANY, group, &in->weights);
    }
}

static void interpolate_words(const interpolator *in, uint32_t first, uint32_t end)
{
    blend_all(in, (varying_group){first, end, .is_flat = false});
}

static void store_point_coords(const interpolator *in)
{
    const queued_draw *draw = in->tile->batch.draw;
    kernel_row *rows = in->tile->worker->rows;

    if (draw->corners != 1) {
        memset(rows + ROW_POINT_COORD, 0, SPARE_WORDS * sizeof *rows);
        return;
    }
    interpolate_words(in, draw->spare_word, draw->spare_word + SPARE_WORDS);
    memcpy(rows + ROW_POINT_COORD, rows + ROW_VARYINGS + draw->desc.interface.varying_count,
           SPARE_WORDS * sizeof *rows);
}

void interpolate_batch(const tile *t, uint32_t lanes)
{
    const queued_draw *draw = t->batch.draw;
    interpolator in;

    in.tile = t;
    in.end = in.stretches;
    for (uint32_t lane = 0; lane < lanes; lane = in.end++->end)
        find_stretch(t, lane, lanes, in.end);
    locate_all(&in, false);
    if (draw->desc.interface.reads_point_coord)
        store_point_coords(&in);
    interpolate_words(&in, VERTEX_VARYINGS, draw->centroid_word);
    if (draw->centroid_word < draw->flat_word) {
        locate_all(&in, true);
        interpolate_words(&in, draw->centroid_word, draw->flat_word);
    }
    if (draw->flat_word < draw->spare_word)
        blend_all(&in, (varying_group){draw->flat_word, draw->spare_word, .is_flat = true});
}
