/* binning.c: assembles primitives, drops those that cannot be seen, and files the rest by tile. */
#include "raster/shapes.h"
#include "raster/stages/stages.h"
#include "raster/stages/triangles.h"

enum { GATHERED_TRIANGLES = 64 };

typedef struct binner {
    worker *worker;
    const queued_draw *draw;
    uint32_t piece;
    int tiles_across;
} binner;

ALWAYS_INLINE void add_to_bin(const binner *b, int tile, const triangle *t)
{
    bin *to = &b->worker->bins[tile];
    run *open = to->last;

    if (!open || open->piece != b->piece || open->count == open->capacity)
        open = worker_open_run(b->worker, to, b->piece);
    if (open)
        open->triangles[open->count++] = *t;
}

/* Whether a tile lies wholly beyond one of the edges. Doubles hold these products exactly. */
static bool misses_tile(const triangle *t, bool clockwise, int tile_x, int tile_y)
{
    for (int edge = 0; edge < 3; edge++) {
        const float *from = t->corners[edge], *to = t->corners[(edge + (clockwise ? 2 : 1)) % 3];
        double inward_x = from[VERTEX_Y] - to[VERTEX_Y], inward_y = to[VERTEX_X] - from[VERTEX_X];
        double x = (tile_x + (inward_x > 0)) * TILE_SIZE, y = (tile_y + (inward_y > 0)) * TILE_SIZE;

        if (inward_x * (x - from[VERTEX_X]) + inward_y * (y - from[VERTEX_Y]) < 0)
            return true;
    }
    return false;
}

static void add_to_bins(const binner *b, const triangle *t, bool clockwise, const int first[2],
                        const int last[2])
{
    bool may_miss = last[0] > first[0] && last[1] > first[1];

    for (int y = first[1]; y <= last[1]; y++)
        for (int x = first[0]; x <= last[0]; x++)
            if (!may_miss || !misses_tile(t, clockwise, x, y))
                add_to_bin(b, y * b->tiles_across + x, t);
}

static void bin_vector(const binner *b, const triangle *triangles, unsigned lanes);

/* Padded to whole vectors on the way, so there must be room for that. */
static void bin_triangles(const binner *b, triangle *triangles, uint32_t count)
{
    pad_triangles(triangles, count);
    for (uint32_t i = 0; i < count; i += SIMD_LANES)
        bin_vector(b, triangles + i, (1U << MIN(count - i, SIMD_LANES)) - 1);
}

static uint32_t fan_out(const polygon *shape, triangle *triangles)
{
    uint32_t count = 0;

    for (int i = 2; i < shape->count; i++)
        triangles[count++] =
            (triangle){{shape->corners[0], shape->corners[i - 1], shape->corners[i]}};
    return count;
}

static void bin_clipped(const binner *b, const triangle *t)
{
    polygon inside = clip_primitive(b->worker, b->draw, t->corners, 3);
    triangle fan[ROUND_UP(MOST_POLYGON_CORNERS, SIMD_LANES)];

    bin_triangles(b, fan, fan_out(&inside, fan));
}

ALWAYS_INLINE unsigned outside_lanes(const corner_values *positions, int corner)
{
    return v_bits(v_less(v_splat(0), (vint)positions->at[corner][VERTEX_X] & VERTEX_OUTSIDE_BIT));
}

/* Of triangles whose corners all hold clip positions: those beyond one side of the clip volume. */
ALWAYS_INLINE unsigned wholly_clipped(const corner_values *positions)
{
    unsigned beyond = 0;

    for (int axis = 0; axis < 3; axis++) {
        unsigned below = SIMD_ALL_LANES, above = SIMD_ALL_LANES;
        for (int corner = 0; corner < 3; corner++) {
            const vfloat *position = positions->at[corner];
            below &= v_bits(v_less_float(position[axis], -position[3]));
            above &= v_bits(v_less_float(position[3], position[axis]));
        }
        beyond |= below | above;
    }
    return beyond;
}

ALWAYS_INLINE unsigned culled_lanes(const queued_draw *draw, vfloat area)
{
    const raster_state *state = &draw->desc.state;
    unsigned front = front_facing_lanes(draw, area);

    return v_bits(v_at_most_float(v_abs(area), v_splat_float(0))) |
           (state->cull_front ? front : 0) | (state->cull_back ? ~front : 0);
}

static void bin_vector(const binner *b, const triangle *triangles, unsigned lanes)
{
    corner_values positions = load_corners(triangles, VERTEX_X);
    unsigned outside[3] = {outside_lanes(&positions, 0), outside_lanes(&positions, 1),
                           outside_lanes(&positions, 2)};
    unsigned to_clip = outside[0] | outside[1] | outside[2];
    vfloat area = signed_area(&positions);
    pixel_box box = bounding_box(&positions, b->worker->pass->samples, b->draw->bounds);

    lanes &= to_clip | ~(culled_lanes(b->draw, area) | empty_boxes(&box));
    if (to_clip)
        lanes &= ~(outside[0] & outside[1] & outside[2] & wholly_clipped(&positions));

    vint first_x = box.first[0] >> TILE_SHIFT, first_y = box.first[1] >> TILE_SHIFT;
    vint last_x = box.last[0] >> TILE_SHIFT, last_y = box.last[1] >> TILE_SHIFT;
    unsigned in_one_tile = v_bits(v_equal(first_x, last_x) & v_equal(first_y, last_y)) & ~to_clip;
    vint tile = first_y * b->tiles_across + first_x;

    for (; lanes; lanes &= lanes - 1) {
        int i = __builtin_ctz(lanes);
        if (in_one_tile >> i & 1)
            add_to_bin(b, tile[i], &triangles[i]);
        else if (to_clip >> i & 1)
            bin_clipped(b, &triangles[i]);
        else
            add_to_bins(b, &triangles[i], area[i] < 0, (int[]){first_x[i], first_y[i]},
                        (int[]){last_x[i], last_y[i]});
    }
}

/* ---- Assembly ---- */

ALWAYS_INLINE const void *record_at(const slice *s, uint32_t index)
{
    return s->vertices + (size_t)MIN(index, s->vertex_count - 1) * s->draw->vertex_words;
}

static const void *corner_record(const slice *s, uint32_t primitive, int corner)
{
    if (s->per_corner)
        return record_at(s, (primitive - s->first_primitive) * s->draw->corners + corner);
    return record_at(s, slice_vertex_at(s, primitive, corner) - s->first_vertex);
}

/* The usual kind of mesh. With a constant index size, this becomes vector code. */
ALWAYS_INLINE void gather_list(const slice *s, uint32_t first, uint32_t count, size_t index_size,
                               const void **restrict corners)
{
    const char *indices =
        (const char *)s->draw->desc.indices + (s->first_position + (size_t)first * 3) * index_size;

    for (size_t i = 0; i < 3 * (size_t)count; i++)
        corners[i] = record_at(s, read_index(indices, i, index_size) - s->first_vertex);
}

static void gather_triangles(const slice *s, uint32_t first, uint32_t count, triangle *triangles)
{
    const raster_draw *desc = &s->draw->desc;
    bool is_list = desc->primitive == RASTER_TRIANGLES && desc->indices && !s->per_corner;

    if (is_list && desc->index_size == 2) {
        gather_list(s, first, count, 2, (const void **)triangles);
    } else if (is_list && desc->index_size == 4) {
        gather_list(s, first, count, 4, (const void **)triangles);
    } else {
        for (uint32_t i = 0; i < count; i++)
            for (int corner = 0; corner < 3; corner++)
                triangles[i].corners[corner] = corner_record(s, first + i, corner);
    }
}

static uint32_t gather_widened(worker *w, const slice *s, uint32_t first, uint32_t count,
                               triangle *triangles)
{
    uint32_t made = 0;

    for (uint32_t i = first; i < first + count; i++) {
        const void *start = corner_record(s, i, 0);
        polygon shape =
            s->draw->corners == 1
                ? widen_point(w, s->draw, start)
                : widen_line(w, s->draw, (const void *[]){start, corner_record(s, i, 1)});
        made += fan_out(&shape, triangles + made);
    }
    return made;
}

void bin_piece(worker *w, uint32_t piece_index)
{
    const piece *p = &w->pass->pieces[piece_index];
    const binner b = {w, p->slice->draw, piece_index, w->pass->tiles_across};
    triangle triangles[2 * GATHERED_TRIANGLES];

    for (uint32_t done = 0; done < p->primitive_count; done += GATHERED_TRIANGLES) {
        uint32_t first = p->first_primitive + done;
        uint32_t count = MIN(p->primitive_count - done, GATHERED_TRIANGLES);

        if (b.draw->corners == 3)
            gather_triangles(p->slice, first, count, triangles);
        else
            count = gather_widened(w, p->slice, first, count, triangles);
        bin_triangles(&b, triangles, count);
    }
}
