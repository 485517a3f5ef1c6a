/* vector.h: geometry in double precision, which cglm lacks. Models come at any scale. */
#pragma once

#include <math.h>

#include "base/macros.h"

typedef struct dvec3 {
    double x, y, z;
} dvec3;

/* An affine transform: where it takes each axis, and the origin. */
typedef struct affine {
    dvec3 x, y, z, origin;
} affine;

static inline dvec3 dvec3_load(const float *xyz)
{
    return (dvec3){xyz[0], xyz[1], xyz[2]};
}

/* Adding zero turns -0 into 0, so that equal vectors have equal bytes. */
static inline void dvec3_store(float *xyz, dvec3 v)
{
    xyz[0] = (float)v.x + 0.0F;
    xyz[1] = (float)v.y + 0.0F;
    xyz[2] = (float)v.z + 0.0F;
}

static inline dvec3 dvec3_add(dvec3 a, dvec3 b)
{
    return (dvec3){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline dvec3 dvec3_sub(dvec3 a, dvec3 b)
{
    return (dvec3){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline dvec3 dvec3_scale(dvec3 v, double factor)
{
    return (dvec3){v.x * factor, v.y * factor, v.z * factor};
}

static inline double dvec3_dot(dvec3 a, dvec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline dvec3 dvec3_cross(dvec3 a, dvec3 b)
{
    return (dvec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline double dvec3_length(dvec3 v)
{
    return sqrt(dvec3_dot(v, v));
}

/* Zero for a vector that has no direction. */
static inline dvec3 dvec3_normalize(dvec3 v)
{
    double length = dvec3_length(v);
    return isnormal(length) ? dvec3_scale(v, 1 / length) : (dvec3){0};
}

/* Points to the side from which a, b, c run anticlockwise. Its length is twice their area. */
static inline dvec3 triangle_normal(dvec3 a, dvec3 b, dvec3 c)
{
    return dvec3_cross(dvec3_sub(b, a), dvec3_sub(c, a));
}

static inline dvec3 affine_direction(const affine *t, dvec3 v)
{
    return dvec3_add(dvec3_add(dvec3_scale(t->x, v.x), dvec3_scale(t->y, v.y)),
                     dvec3_scale(t->z, v.z));
}

static inline dvec3 affine_point(const affine *t, dvec3 p)
{
    return dvec3_add(affine_direction(t, p), t->origin);
}

/* A box along the axes. Start with BOUNDS_EMPTY. */
typedef struct bounds {
    dvec3 low, high;
} bounds;

#define BOUNDS_EMPTY ((bounds){{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}})

static inline void bounds_include(bounds *b, dvec3 p)
{
    b->low = (dvec3){MIN(b->low.x, p.x), MIN(b->low.y, p.y), MIN(b->low.z, p.z)};
    b->high = (dvec3){MAX(b->high.x, p.x), MAX(b->high.y, p.y), MAX(b->high.z, p.z)};
}

static inline dvec3 bounds_centre(const bounds *b)
{
    return dvec3_scale(dvec3_add(b->low, b->high), 0.5);
}
