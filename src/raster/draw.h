/* draw.h: a queued draw, and the vertices and triangles that it becomes. */
#pragma once

#include <string.h>

#include "base/bits.h"
#include "base/macros.h"
#include "raster/raster.h"

enum {
    SUBPIXELS = 1 << RASTER_SUBPIXEL_BITS,
    /* Only what leaves this band of window coordinates is clipped in x and y. With room for the
     * widest point it spans under 2^23 subpixels, which keeps edge functions in 32 bits. */
    GUARD_LOW = -7168,
    GUARD_HIGH = 23552,
};

/* The bounds on w that keep 1 / w, and its products with areas, normal floats. */
static const float SMALLEST_W = 1e-25F, LARGEST_W = 1e30F;

/* A shaded vertex is a record of floats: these four, then the varyings.
 *
 * Inside the clip volume they are x and y in pixels, snapped to subpixels, z / w and 1 / w. A
 * snapped x never needs the last bit of its float, so that bit marks a vertex that is outside:
 * such a record holds the clip position instead. */
enum { VERTEX_X, VERTEX_Y, VERTEX_Z, VERTEX_W, VERTEX_VARYINGS };
enum { VERTEX_OUTSIDE_BIT = 1 };

/* Two spare floats follow the varyings. They hold the clip x and y, since clipping would magnify
 * the error of snapping. A point has its size there, and its corners gl_PointCoord. */
enum { SPARE_WORDS = 2 };

static inline bool vertex_is_outside(const float *vertex)
{
    return float_to_bits(vertex[VERTEX_X]) & VERTEX_OUTSIDE_BIT;
}

typedef struct triangle {
    const void *corners[3]; /* vertex records */
} triangle;

/* A comparison of a with b as one test: (a - b + bias), wrapping, is less than limit. It holds for
 * stencil values, and for the bits of depths, which are never negative. */
typedef struct comparison {
    int32_t bias, limit;
} comparison;

comparison comparison_for(raster_compare compare);

typedef enum draw_path {
    PATH_DEPTH_ONLY, /* there is nothing to shade */
    PATH_VISIBILITY, /* opaque: find the nearest triangle at each sample first, shade later */
    PATH_ORDERED,    /* depth and stencil first, then shade and blend, triangle by triangle */
    PATH_LATE_TESTS, /* the same, but the shader has a say in depth and stencil */
} draw_path;

static inline bool is_ordered(draw_path path)
{
    return path == PATH_ORDERED || path == PATH_LATE_TESTS;
}

typedef struct queued_draw {
    raster_draw desc; /* with the state that does not apply switched off */
    draw_path path;
    int corners;                       /* of a primitive: 1, 2 or 3 */
    uint32_t centroid_word, flat_word; /* where those kinds of varying start in a record */
    uint32_t spare_word;               /* where a record's varyings end */
    uint32_t vertex_words;             /* a multiple of 4 */
    raster_rect bounds;                /* inside the target, the viewport and the scissor */
    float scale[3], center[3];         /* from device coordinates to the window's */
    bool uses_depth;                   /* it tests or writes it */
    bool skips_hidden; /* nothing comes of a fragment that is behind the stored depth */
    comparison depth_test;
    uint64_t sample_spread; /* bit 16 * s for each sample s that it may cover */
} queued_draw;

/* With room for a load of four floats from the last. */
static inline size_t record_bytes(const queued_draw *draw, size_t count)
{
    return sizeof(float) * (draw->vertex_words * count + 4);
}

static inline int target_samples(const raster_target *target)
{
    for (int i = 0; i < KERNEL_MAX_TARGETS; i++)
        if (target->colors[i])
            return target->colors[i]->samples;
    return target->depth ? target->depth->samples : target->stencil ? target->stencil->samples : 1;
}

/* Works out the rest from `desc`. Returns false if the draw can change nothing. */
bool draw_prepare(queued_draw *draw, const raster_target *target);

/* Indices may be unaligned. A loop over these becomes vector code where the size is a constant. */
ALWAYS_INLINE uint32_t read_index(const void *indices, size_t position, size_t size)
{
    typedef uint32_t loose_word __attribute__((aligned(1), may_alias));
    typedef uint16_t loose_half __attribute__((aligned(1), may_alias));

    return size == 4   ? ((const loose_word *)indices)[position]
           : size == 2 ? ((const loose_half *)indices)[position]
                       : ((const uint8_t *)indices)[position];
}

/* The number of the vertex at a position among the draw's `count` vertices or indices. */
static inline uint32_t draw_vertex_at(const raster_draw *desc, uint32_t position)
{
    return desc->indices ? read_index(desc->indices, position, desc->index_size)
                         : desc->first + position;
}

/* How many indices from a position on come before the next restart, or the end. */
uint32_t draw_run_length(const raster_draw *desc, uint32_t position);

/* Consecutive primitives of one instance of a draw, and the vertices that they need. */
typedef struct slice {
    const queued_draw *draw;
    uint32_t instance;
    uint32_t first_position, position_count;   /* the draw's, from one restart to the next */
    uint32_t first_primitive, primitive_count; /* among those that these make */
    /* Vertices are shaded once each, from first_vertex on, unless the numbers are so scattered
     * that a record for each corner is less work. */
    bool per_corner;
    uint32_t first_vertex, vertex_count;
    float *vertices;                /* NULL until they are shaded */
    const raster_capture *captures; /* if set, results go here instead, and nothing is drawn */
    int capture_count;
} slice;

static inline uint32_t slice_corner_offset(const slice *s, uint32_t primitive, int corner)
{
    switch (s->draw->desc.primitive) {
    case RASTER_LINES:
        return 2 * primitive + corner;
    case RASTER_LINE_LOOP:
        return (primitive + corner) % s->position_count;
    case RASTER_TRIANGLES:
        return 3 * primitive + corner;
    case RASTER_TRIANGLE_STRIP: /* every other one is turned over, to keep the winding */
        return primitive + (corner < 2 ? corner ^ (primitive & 1) : 2);
    case RASTER_TRIANGLE_FAN:
        return corner ? primitive + corner : 0;
    default:
        return primitive + corner;
    }
}

/* The number of the vertex at a corner of a primitive. */
static inline uint32_t slice_vertex_at(const slice *s, uint32_t primitive, int corner)
{
    return draw_vertex_at(&s->draw->desc,
                          s->first_position + slice_corner_offset(s, primitive, corner));
}

/* Fills in the vertices that a slice's primitives need. */
void slice_find_vertices(slice *s);

static inline size_t slice_vertex_bytes(const slice *s)
{
    return record_bytes(s->draw, ROUND_UP((size_t)s->vertex_count, 4));
}
