/* raster.h: vertices to pixels. Draws are queued, and run on all threads when a result is needed.
 *
 * Window coordinates start at row 0, column 0 of a surface. A queue belongs to one thread at a
 * time. The bytes it produces depend on neither its thread count nor its instruction set,
 * unless it reports a fault. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/cpu.h"
#include "base/kernel.h"
#include "base/macros.h"
#include "base/shared.h"

enum {
    RASTER_MAX_SIZE = 16384, /* a side of a surface or viewport */
    RASTER_SUBPIXEL_BITS = 8,
    RASTER_MAX_SAMPLES = 4,
    RASTER_MAX_PIXEL_WORDS = 4,
    RASTER_MAX_POINT_SIZE = 1024,
    RASTER_MAX_LINE_WIDTH = 64,
};

typedef struct raster_rect {
    int x, y, width, height;
} raster_rect;

/* Where two rectangles overlap, however far they reach. It has no size if they do not. */
static inline raster_rect rect_intersection(raster_rect a, raster_rect b)
{
    int x = MAX(a.x, b.x), y = MAX(a.y, b.y);
    int64_t width = MIN((int64_t)a.x + a.width, (int64_t)b.x + b.width) - x;
    int64_t height = MIN((int64_t)a.y + a.height, (int64_t)b.y + b.height) - y;

    return width > 0 && height > 0 ? (raster_rect){x, y, (int)width, (int)height}
                                   : (raster_rect){0};
}

/* ---- Surfaces ---- */

typedef struct raster_tile_state raster_tile_state;

/* Something to draw into, stored as tiles. A colour pixel is whatever its blend kernel makes it;
 * a depth pixel is one float, and a stencil pixel one word that holds 0 to 255. */
typedef struct raster_surface {
    shared shared;
    int width, height;
    int samples; /* 1 or 4 */
    int words;   /* in a pixel */

    /* Private. */
    int tiles_across;
    raster_tile_state *tile_states;
    uint32_t *tile_words;
    size_t tile_bytes;
} raster_surface;

/* Reads as zero. Returns NULL when out of memory. */
raster_surface *raster_surface_create(int width, int height, int samples, int words);

/* Any surface may be NULL. All have the same number of samples, and are at least this large. */
typedef struct raster_target {
    int width, height;
    raster_surface *colors[KERNEL_MAX_TARGETS], *depth, *stencil;
} raster_target;

/* ---- What a draw is made of ---- */

typedef enum raster_primitive {
    RASTER_POINTS,
    RASTER_LINES,
    RASTER_LINE_LOOP,
    RASTER_LINE_STRIP,
    RASTER_TRIANGLES,
    RASTER_TRIANGLE_STRIP,
    RASTER_TRIANGLE_FAN,
} raster_primitive;

uint32_t primitives_in(raster_primitive primitive, uint32_t vertices);

static inline int corners_in(raster_primitive primitive)
{
    return primitive == RASTER_POINTS ? 1 : primitive < RASTER_TRIANGLES ? 2 : 3;
}

typedef enum raster_number {
    RASTER_FLOAT,
    RASTER_FIXED, /* 16.16 */
    RASTER_INT8,
    RASTER_UINT8,
    RASTER_INT16,
    RASTER_UINT16,
    RASTER_INT32,
    RASTER_UINT32,
    RASTER_HALF,
    RASTER_INT_2_10_10_10, /* four components in one word, the first lowest */
    RASTER_UINT_2_10_10_10,
} raster_number;

typedef struct raster_attribute {
    /* Followed by BLOB_PADDING readable bytes. A constant is one element with a stride of 0. */
    const void *data;
    uint32_t stride;
    uint32_t elements; /* at least 1; a vertex past the last element reads the last */
    uint32_t divisor;  /* instances for each element; 0 for an element a vertex */
    uint8_t location;
    uint8_t size; /* 1 to 4 components; the rest read as 0, 0, 0, 1 */
    uint8_t type; /* raster_number */
    bool normalized;
    bool is_integer; /* the shader gets integers, not floats */
} raster_attribute;

/* Bit 0 passes less, bit 1 equal and bit 2 greater. */
typedef enum raster_compare {
    RASTER_NEVER,
    RASTER_LESS,
    RASTER_EQUAL,
    RASTER_LESS_EQUAL,
    RASTER_GREATER,
    RASTER_NOT_EQUAL,
    RASTER_GREATER_EQUAL,
    RASTER_ALWAYS,
} raster_compare;

typedef enum raster_stencil_op {
    RASTER_KEEP,
    RASTER_ZERO,
    RASTER_REPLACE,
    RASTER_INCREMENT,
    RASTER_DECREMENT,
    RASTER_INVERT,
    RASTER_INCREMENT_WRAP,
    RASTER_DECREMENT_WRAP,
} raster_stencil_op;

typedef struct raster_stencil {
    uint8_t compare; /* raster_compare */
    uint8_t reference, compare_mask, write_mask;
    uint8_t on_fail, on_depth_fail, on_pass; /* raster_stencil_op */
} raster_stencil;

/* Depth and stencil settings are ignored where the target has no such surface. */
typedef struct raster_state {
    raster_rect viewport;
    raster_rect scissor; /* always applied; it may reach outside the target */
    float depth_near, depth_far;
    float offset_factor; /* polygon offset: times the depth slope */
    float offset_depth;  /* polygon offset: in depth's own units */
    float line_width;
    bool front_is_clockwise, cull_front, cull_back;
    uint8_t depth_compare; /* raster_compare */
    bool depth_write;
    bool stencil_test;
    raster_stencil stencil_front, stencil_back;
    uint8_t dropped_samples; /* a bit for each sample that the draw leaves alone */
    bool alpha_to_coverage;
} raster_state;

typedef struct raster_blend {
    kernel_fn *kernel; /* NULL leaves the target alone */
    bool reads_pixel;  /* otherwise the draw is opaque, and only its visible pixels are shaded */
} raster_blend;

/* Everything that it points to must stay unchanged until the queue has run: put it in
 * raster_alloc memory, or raster_hold its owner. */
typedef struct raster_draw {
    raster_primitive primitive;
    uint32_t first; /* the first vertex, without indices */
    uint32_t count; /* of vertices or indices */
    uint32_t instances;
    const void *indices; /* NULL, or `count` of them, followed by BLOB_PADDING readable bytes */
    uint8_t index_size;  /* 1, 2 or 4 bytes */
    bool restarts;       /* the largest index of that size ends a run of primitives */
    uint8_t attribute_count;
    const raster_attribute *attributes;

    kernel_fn *vertex_kernel, *fragment_kernel;
    kernel_interface interface;
    raster_blend blends[KERNEL_MAX_TARGETS];
    const uint32_t *constants; /* for all of its kernels, after the prologue has run */
    const char *label;         /* what to call the draw's shaders in a fault */
    atomic_bool *any_passed;   /* NULL, or set once a sample passes the tests */

    raster_state state;
} raster_draw;

/* Where `words` of the rows from ROW_CAPTURED go, vertex after vertex. */
typedef struct raster_capture {
    void *to;
    uint32_t words;
} raster_capture;

typedef struct raster_clear_value {
    uint32_t words[RASTER_MAX_PIXEL_WORDS];
    uint32_t masks[RASTER_MAX_PIXEL_WORDS]; /* the bits to change; all 0 leaves the surface alone */
} raster_clear_value;

typedef struct raster_clear {
    raster_rect scissor;
    raster_clear_value colors[KERNEL_MAX_TARGETS], depth, stencil;
} raster_clear;

/* ---- The queue ---- */

typedef struct raster_queue raster_queue;

/* Threads start when there is work for them. Returns NULL when out of memory. */
raster_queue *raster_queue_create(cpu_isa isa, int threads);

/* Drops whatever is still queued. */
void raster_queue_destroy(raster_queue *queue);

/* Where later draws and clears go. The queue holds the surfaces. A change runs what is queued, so
 * set the target before a draw's raster_alloc and raster_hold. */
void raster_set_target(raster_queue *queue, const raster_target *target);

/* Memory, aligned to 16 bytes, padded as a blob is and not zeroed, that lasts until the queue has
 * run, which may be as soon as the next draw, clear, read, write or copy. NULL, and a fault, if
 * there is none. */
void *raster_alloc(raster_queue *queue, size_t size);

/* Owns an object for as long. Returns false, with a fault, when out of memory. */
bool raster_hold(raster_queue *queue, shared *object);

/* These copy their argument, and run the queue once it holds enough. */
void raster_add_draw(raster_queue *queue, const raster_draw *desc);
void raster_add_clear(raster_queue *queue, const raster_clear *clear);

/* Runs a draw's vertex kernel now, for each corner of each whole primitive of each instance, and
 * draws nothing. The draw does not restart. The captures take the rows in turn. */
void raster_capture_vertices(raster_queue *queue, const raster_draw *desc,
                             const raster_capture *captures, int capture_count);

/* Runs what is queued, and returns when it is done. */
void raster_finish(raster_queue *queue);

/* The same, if what is queued is for that surface. */
void raster_finish_for(raster_queue *queue, const raster_surface *surface);

/* Copy between a rectangle inside a surface and rows of pixels `pitch` bytes apart, after running
 * what is queued for that surface. raster_read averages each byte of a pixel over its samples, and
 * writing sets them all. */
void raster_read(raster_queue *queue, raster_surface *surface, raster_rect rect, void *pixels,
                 ptrdiff_t pitch);
void raster_read_sample(raster_queue *queue, raster_surface *surface, int sample, raster_rect rect,
                        void *pixels, ptrdiff_t pitch);
void raster_write(raster_queue *queue, raster_surface *surface, raster_rect rect,
                  const void *pixels, ptrdiff_t pitch);

/* The same from one surface to another with as many words, averaging as raster_read does. */
void raster_copy(raster_queue *queue, raster_surface *to, raster_surface *from, raster_rect rect);

typedef enum raster_fault_kind {
    RASTER_NO_FAULT,
    RASTER_VERTEX_BUDGET, /* a kernel ran out of loop budget, and the rest of the queue was dropped
                           */
    RASTER_FRAGMENT_BUDGET,
    RASTER_OUT_OF_MEMORY,
} raster_fault_kind;

typedef struct raster_fault {
    raster_fault_kind kind;
    char label[256]; /* the draw's, where one is to blame */
} raster_fault;

/* Returns and forgets the first fault since the last call. Cheap when there is none. */
bool raster_take_fault(raster_queue *queue, raster_fault *fault);
