/* triangles.h: what binning, coverage and interpolation all ask of a vector of triangles. */
#pragma once

#include "base/simd.h"
#include "raster/draw.h"
#include "raster/surface.h"

/* The standard pattern for four samples, in subpixels from the pixel's centre. */
static const int32_t SAMPLE_X[RASTER_MAX_SAMPLES] = {-32, 96, -96, 32};
static const int32_t SAMPLE_Y[RASTER_MAX_SAMPLES] = {-96, -32, 32, 96};
enum { SAMPLE_REACH = 96 };

/* Four floats of each corner's record, for a triangle in each lane. */
typedef struct corner_values {
    vfloat at[3][4];
} corner_values;

ALWAYS_INLINE corner_values load_corners(const triangle triangles[SIMD_LANES], uint32_t word)
{
    corner_values values;

    for (int corner = 0; corner < 3; corner++)
        v_load_transposed((const void *const *)triangles + corner, 3, word * sizeof(float),
                          values.at[corner]);
    return values;
}

ALWAYS_INLINE void prefetch_corners(const triangle *triangles, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        for (int corner = 0; corner < 3; corner++)
            __builtin_prefetch(triangles[i].corners[corner]);
}

/* Fills the last vector with triangles that can be loaded, but have no area. */
ALWAYS_INLINE void pad_triangles(triangle *triangles, uint32_t count)
{
    if (count % SIMD_LANES == 0)
        return;
    const void *const *last = triangles[count - 1].corners;
    const triangle filler = {{last[0], last[0], last[0]}};

    for (uint32_t i = count; i % SIMD_LANES; i++)
        triangles[i] = filler;
}

ALWAYS_INLINE vfloat from_first_corner(const corner_values *positions, int corner, int axis)
{
    return positions->at[corner][axis] - positions->at[0][axis];
}

/* Twice the area, positive when anticlockwise. Kahan's method makes its sign exact. */
ALWAYS_INLINE vfloat signed_area(const corner_values *p)
{
    vfloat x1 = from_first_corner(p, 1, VERTEX_X), y1 = from_first_corner(p, 1, VERTEX_Y);
    vfloat x2 = from_first_corner(p, 2, VERTEX_X), y2 = from_first_corner(p, 2, VERTEX_Y);
    vfloat rounded = x2 * y1;

    return v_fma(x1, y2, -rounded) + v_fma(-x2, y1, rounded);
}

/* For areas that are not zero. */
ALWAYS_INLINE unsigned front_facing_lanes(const queued_draw *draw, vfloat area)
{
    if (draw->corners < 3)
        return SIMD_ALL_LANES;
    return v_bits(
        v_less_float(v_splat_float(0), draw->desc.state.front_is_clockwise ? -area : area));
}

ALWAYS_INLINE vint subpixels_of(const corner_values *positions, int corner, int axis)
{
    return v_to_int(positions->at[corner][axis] * SUBPIXELS);
}

/* The first and last pixel along each axis that can have a sample inside. */
typedef struct pixel_box {
    vint first[2], last[2];
} pixel_box;

ALWAYS_INLINE pixel_box bounding_box(const corner_values *positions, int samples, raster_rect limit)
{
    const int32_t starts[2] = {limit.x, limit.y}, sizes[2] = {limit.width, limit.height};
    int32_t reach = samples > 1 ? SAMPLE_REACH : 0;
    pixel_box box;

    for (int axis = 0; axis < 2; axis++) {
        vint a = subpixels_of(positions, 0, axis), b = subpixels_of(positions, 1, axis);
        vint c = subpixels_of(positions, 2, axis);
        vuint low = (vuint)v_min(v_min(a, b), c), high = (vuint)v_max(v_max(a, b), c);
        vint first = (vint)(low + (SUBPIXELS / 2 - 1 - reach)) >> RASTER_SUBPIXEL_BITS;
        vint last = (vint)(high - (SUBPIXELS / 2 + 1 - reach)) >> RASTER_SUBPIXEL_BITS;
        box.first[axis] = v_max(first, v_splat(starts[axis]));
        box.last[axis] = v_min(last, v_splat(starts[axis] + sizes[axis] - 1));
    }
    return box;
}

ALWAYS_INLINE unsigned empty_boxes(const pixel_box *box)
{
    return v_bits(v_less(box->last[0], box->first[0]) | v_less(box->last[1], box->first[1]));
}

/* Window depth as a function of a pixel's place in a tile. */
typedef struct depth_plane {
    vfloat at_origin, per_x, per_y;
} depth_plane;

ALWAYS_INLINE depth_plane find_depth_plane(const queued_draw *draw, const corner_values *p,
                                           vfloat area, int origin_x, int origin_y)
{
    const raster_state *state = &draw->desc.state;
    vfloat x1 = from_first_corner(p, 1, VERTEX_X), y1 = from_first_corner(p, 1, VERTEX_Y);
    vfloat x2 = from_first_corner(p, 2, VERTEX_X), y2 = from_first_corner(p, 2, VERTEX_Y);
    vfloat z1 = from_first_corner(p, 1, VERTEX_Z), z2 = from_first_corner(p, 2, VERTEX_Z);
    vfloat scale = draw->scale[2] / area;
    depth_plane plane = {.per_x = v_fma(z1, y2, -(z2 * y1)) * scale,
                         .per_y = v_fma(z2, x1, -(z1 * x2)) * scale};
    vfloat at_corner =
        v_fma(p->at[0][VERTEX_Z], v_splat_float(draw->scale[2]), v_splat_float(draw->center[2]));

    plane.at_origin =
        at_corner + v_fma(plane.per_x, (float)origin_x + 0.5F - p->at[0][VERTEX_X],
                          plane.per_y * ((float)origin_y + 0.5F - p->at[0][VERTEX_Y]));
    if (state->offset_factor != 0 || state->offset_depth != 0) {
        vfloat slope = (vfloat)v_max((vint)v_abs(plane.per_x), (vint)v_abs(plane.per_y));
        plane.at_origin += slope * state->offset_factor + state->offset_depth;
    }
    return plane;
}

/* To the range 0 to 1, as the bits that depth surfaces hold. */
ALWAYS_INLINE vint clamp_depth(vfloat depth)
{
    return v_min(v_max((vint)depth, v_splat(0)), (vint)v_splat_float(1));
}

ALWAYS_INLINE vfloat depth_from_origin(vfloat per_x, vfloat per_y, vint x, vint y)
{
    return v_fma(per_x, v_to_float(x), per_y * v_to_float(y));
}
