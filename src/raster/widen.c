/* widen.c: points and lines as quadrilaterals that cover the fragments OpenGL ES asks for. */
#include <math.h>

#include "raster/shapes.h"

/* The corners in turn: which end they are at, and on which side. */
static const int CORNER_END[4] = {0, 1, 1, 0};
static const int CORNER_SIDE[4] = {0, 0, 1, 1};

static double clamp_size(double size, double most)
{
    return size >= 1 ? MIN(size, most) : 1; /* NaN too becomes 1 */
}

polygon widen_point(worker *w, const queued_draw *draw, const float *vertex)
{
    uint32_t spare = draw->spare_word;
    float *corner = vertex_is_outside(vertex) ? NULL : new_vertices(w, draw, 4);
    polygon square = {.count = corner ? 4 : 0};
    double size = draw->desc.interface.writes_point_size ? vertex[spare] : 1;

    size = clamp_size(size, RASTER_MAX_POINT_SIZE);
    for (int i = 0; i < square.count; i++, corner += draw->vertex_words) {
        memcpy(corner, vertex, sizeof(float) * draw->vertex_words);
        corner[VERTEX_X] = snap_to_subpixel(vertex[VERTEX_X] + size * (CORNER_END[i] - 0.5));
        corner[VERTEX_Y] = snap_to_subpixel(vertex[VERTEX_Y] + size * (CORNER_SIDE[i] - 0.5));
        corner[spare] = (float)CORNER_END[i];
        corner[spare + 1] = (float)(1 - CORNER_SIDE[i]);
        square.corners[i] = corner;
    }
    return square;
}

typedef struct line {
    const float *from, *to;
    double delta[2];
} line;

/* A corner at (x, y), with the values that the line has a fraction t of its way across the window.
 */
static void place_corner(const queued_draw *draw, const line *l, const double at[2], double t,
                         float *corner)
{
    const float *from = l->from, *to = l->to;
    double inverse_w = from[VERTEX_W] + t * (to[VERTEX_W] - from[VERTEX_W]);

    if (inverse_w <= 0) { /* just past an end that is far away */
        t = CLAMP(t, 0, 1);
        inverse_w = t ? to[VERTEX_W] : from[VERTEX_W];
    }
    double in_space = t * to[VERTEX_W] / inverse_w;

    corner[VERTEX_X] = snap_to_subpixel(at[0]);
    corner[VERTEX_Y] = snap_to_subpixel(at[1]);
    corner[VERTEX_Z] = (float)(from[VERTEX_Z] + t * ((double)to[VERTEX_Z] - from[VERTEX_Z]));
    corner[VERTEX_W] = (float)inverse_w;
    for (uint32_t word = VERTEX_VARYINGS; word < draw->flat_word; word++)
        corner[word] = (float)(from[word] + in_space * ((double)to[word] - from[word]));
    copy_flat_varyings(draw, to, corner);
}

/* With multisampling, a line is a rectangle. */
static void place_rectangle_corner(const queued_draw *draw, const line *l, int end, int side,
                                   float *corner)
{
    const float *vertex = end ? l->to : l->from;
    double width = clamp_size(draw->desc.state.line_width, RASTER_MAX_LINE_WIDTH);
    double reach =
        (side - 0.5) * width / sqrt(l->delta[0] * l->delta[0] + l->delta[1] * l->delta[1]);
    double at[2] = {vertex[0] - reach * l->delta[1], vertex[1] + reach * l->delta[0]};

    place_corner(draw, l, at, end, corner);
}

/* Without, it lights the pixels whose diamonds it leaves. Along the major axis, this is the pixel
 * edge that parts the diamonds already left at a point from those still to leave. */
static double diamond_boundary(double major, double minor, bool rising)
{
    /* The specification settles ties by moving the line down and left by a hair. */
    double column = ceil(major) - 1, off_centre = major - column - 0.5;
    double distance = fabs(off_centre) + fabs(minor - ceil(minor) + 0.5);
    bool in_diamond = distance < 0.5 || (distance == 0.5 && off_centre > 0);

    return column + (in_diamond ? !rising : off_centre > 0);
}

static void place_diamond_corner(const queued_draw *draw, const line *l, int end, int side,
                                 float *corner)
{
    const float *vertex = end ? l->to : l->from;
    const double *delta = l->delta;
    double width = rint(clamp_size(draw->desc.state.line_width, RASTER_MAX_LINE_WIDTH));
    int major = fabs(delta[1]) > fabs(delta[0]), minor = !major;
    double at[2], across = (side - 0.5) * width;

    at[major] = diamond_boundary(vertex[major], vertex[minor] - (width - 1) / 2, delta[major] > 0);
    double t = (at[major] - l->from[major]) / delta[major];
    at[minor] = l->from[minor] + t * delta[minor] + across;

    /* Fragments take the values of the nearest point on the line. */
    t += across * delta[minor] / (delta[0] * delta[0] + delta[1] * delta[1]);
    place_corner(draw, l, at, t, corner);
}

polygon widen_line(worker *w, const queued_draw *draw, const void *const ends[2])
{
    line l = {ends[0], ends[1], {0}};

    if (vertex_is_outside(l.from) || vertex_is_outside(l.to)) {
        polygon inside = clip_primitive(w, draw, ends, 2);
        if (inside.count != 2)
            return (polygon){0};
        l.from = inside.corners[0];
        l.to = inside.corners[1];
    }
    for (int axis = 0; axis < 2; axis++)
        l.delta[axis] = l.to[axis] - l.from[axis];

    float *corner = l.delta[0] || l.delta[1] ? new_vertices(w, draw, 4) : NULL;
    polygon band = {.count = corner ? 4 : 0};
    for (int i = 0; i < band.count; i++, corner += draw->vertex_words) {
        if (w->pass->samples > 1)
            place_rectangle_corner(draw, &l, CORNER_END[i], CORNER_SIDE[i], corner);
        else
            place_diamond_corner(draw, &l, CORNER_END[i], CORNER_SIDE[i], corner);
        band.corners[i] = corner;
    }
    return band;
}
