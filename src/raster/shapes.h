/* shapes.h: turns points, lines and triangles that need clipping into plain triangles. */
#pragma once

#include "raster/pass.h"

typedef enum clip_plane {
    PLANE_NEAR,
    PLANE_FAR,
    PLANE_EYE,
    PLANE_LEFT, /* these four bound the guard band */
    PLANE_BOTTOM,
    PLANE_RIGHT,
    PLANE_TOP,
    CLIP_PLANES
} clip_plane;

enum { MOST_POLYGON_CORNERS = 3 + CLIP_PLANES };

/* Convex, with every corner inside the clip volume or its guard band. Fewer than three corners is
 * nothing to draw. New corners are in the worker's memory. */
typedef struct polygon {
    int count;
    const float *corners[MOST_POLYGON_CORNERS];
} polygon;

/* clip.c: cuts a triangle, or a line if count is 2, down to what lies inside. */
polygon clip_primitive(worker *w, const queued_draw *draw, const void *const *corners, int count);

/* widen.c */
polygon widen_point(worker *w, const queued_draw *draw, const float *vertex);
polygon widen_line(worker *w, const queued_draw *draw, const void *const ends[2]);

/* Records for new corners; NULL when out of memory. */
float *new_vertices(worker *w, const queued_draw *draw, int count);

/* Gives a new corner the flat varyings of its primitive's last vertex. */
void copy_flat_varyings(const queued_draw *draw, const float *last, float *corner);

/* A window coordinate as a vertex record holds it. */
float snap_to_subpixel(double coordinate);
