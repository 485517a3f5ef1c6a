/* setup.h: a vector of triangles as functions of the pixels (x, y) of one tile.
 *
 * Edge functions are exact integers. A sample on an edge belongs to the triangle on its side of
 * greater x, or of greater y if the edge is level, so that neighbours neither overlap nor leave
 * gaps. */
#pragma once

#include "raster/stages/tile.h"

/* An edge function changes by less than this across a tile, so it may be capped here. */
enum { EDGE_CAP = 1 << 30 };

/* A sample is inside where per_x * x + per_y * y + at_origin is not negative for any edge. */
typedef struct setup {
    vint per_x[3], per_y[3], at_origin[RASTER_MAX_SAMPLES][3];
    vfloat depth_per_x, depth_per_y, depth_at_origin[RASTER_MAX_SAMPLES];
    /* For the first block: the most that an edge reaches, and where depth is least. */
    vint best_in_block[3], nearest_x, nearest_y;
    vfloat nearest_origin;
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
    /* -1 for an edge that does not own the samples on it: unless a > 0, or a = 0 and b > 0. */
    vint tie = (2 * a + v_min(v_max(b, v_splat(0)), v_splat(1)) - 1) >> 31;
    vint rest = wrapping_dot(a, dx - whole_x * SUBPIXELS, b, dy - whole_y * SUBPIXELS) + tie;
    vint value = (vint)((vuint)wrapping_dot(a, whole_x, b, whole_y) + (vuint)(rest >> bits));
    vfloat estimate = v_to_float(a) * v_to_float(dx) + v_to_float(b) * v_to_float(dy);

    value = v_select(v_less_float(v_abs(estimate), v_splat_float((float)EDGE_CAP * SUBPIXELS)),
                     value, ((vint)estimate >> 31) ^ EDGE_CAP);
    vint best = v_splat(INT32_MIN);
    for (int i = 0; i < samples; i++) {
        vint moved = (rest & (SUBPIXELS - 1)) + a * SAMPLE_X[i] + b * SAMPLE_Y[i];
        s->at_origin[i][edge] = samples > 1 ? value + (moved >> bits) : value;
        best = v_max(best, s->at_origin[i][edge]);
    }
    s->best_in_block[edge] =
        best + (v_max(a, v_splat(0)) + v_max(b, v_splat(0))) * (BLOCK_SIZE - 1);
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
        s->first_block[axis] = (vint)((vuint)box.first[axis] % TILE_SIZE / BLOCK_SIZE);
        s->last_block[axis] = (vint)((vuint)box.last[axis] % TILE_SIZE / BLOCK_SIZE);
    }
    for (int edge = 0; edge < 3; edge++)
        set_up_edge(t, &positions, v_less_float(area, v_splat_float(0)), edge, samples, s);
    s->depth_per_x = depth.per_x;
    s->depth_per_y = depth.per_y;
    s->nearest_x = ((vint)depth.per_x >> 31) & (BLOCK_SIZE - 1);
    s->nearest_y = ((vint)depth.per_y >> 31) & (BLOCK_SIZE - 1);
    s->nearest_origin = depth.at_origin;
    for (int i = 0; i < samples; i++) {
        vfloat moved = depth.per_x * ((float)SAMPLE_X[i] / SUBPIXELS) +
                       depth.per_y * ((float)SAMPLE_Y[i] / SUBPIXELS);
        s->depth_at_origin[i] = samples > 1 ? depth.at_origin + moved : depth.at_origin;
        s->nearest_origin = v_select_float(v_less_float(s->depth_at_origin[i], s->nearest_origin),
                                           s->depth_at_origin[i], s->nearest_origin);
    }
    s->front_facing = front_facing_lanes(t->draw, area);
}

/* One triangle at a vector of pixels, before what differs between their samples. */
typedef struct pixel_terms {
    vint edges[3];
    vfloat depth;
} pixel_terms;

ALWAYS_INLINE pixel_terms terms_at(const setup *s, int i, vint x, vint y)
{
    pixel_terms terms = {.depth = depth_from_origin(v_splat_float(s->depth_per_x[i]),
                                                    v_splat_float(s->depth_per_y[i]), x, y)};

    for (int edge = 0; edge < 3; edge++)
        terms.edges[edge] =
            wrapping_dot(v_splat(s->per_x[edge][i]), x, v_splat(s->per_y[edge][i]), y);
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
