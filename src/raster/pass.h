/* pass.h: a bounded amount of queued work, and the three phases that run it on all threads:
 * shade the vertices of large slices; cull and bin triangles; draw tiles. */
#pragma once

#include "base/arena.h"
#include "base/pool.h"
#include "raster/draw.h"

enum { CACHE_LINE = 64 };

/* Primitives that one thread bins in one go. A piece's index is its place in drawing order. */
typedef struct piece {
    slice *slice;
    uint32_t first_primitive, primitive_count;
} piece;

typedef struct vertex_task {
    const slice *slice;
    uint32_t first, count; /* records */
} vertex_task;

typedef struct queued_clear {
    raster_clear desc;
    uint32_t before_piece;
} queued_clear;

/* Triangles of one piece that touch one tile. */
typedef struct run {
    struct run *next;
    const queued_draw *draw;
    uint32_t piece;
    uint16_t count, capacity;
    triangle triangles[];
} run;

/* What one thread has binned for one tile, in drawing order. */
typedef struct bin {
    run *first, *last;
} bin;

typedef struct pass pass;

/* A thread's own memory. */
typedef struct worker {
    _Alignas(CACHE_LINE) pass *pass;
    void *memory; /* holds the next two */
    kernel_row *rows;
    void *tile;  /* the tile stage's */
    bin *bins;   /* one for each tile */
    arena arena; /* runs, and the vertices of small slices, of clipping and of points and lines */
    size_t bytes_used;
} worker;

/* The code that is compiled for each instruction set. */
typedef struct raster_stages {
    /* Shades `count` of a slice's records, from `first`, which is a multiple of 4. */
    void (*shade_vertices)(worker *w, const slice *s, uint32_t first, uint32_t count);
    void (*bin_piece)(worker *w, uint32_t piece_index);
    /* Draws and empties the tile's bins. `tile_bytes` zeroed bytes are at w->tile. */
    void (*draw_tile)(worker *w, int tile_x, int tile_y);
    size_t tile_bytes;
} raster_stages;

struct pass {
    const raster_stages *stages;
    pool *pool;
    worker *workers;
    int worker_count;

    raster_target target;
    int samples, tiles_across, tiles_down;
    size_t bin_capacity;
    uint32_t largest_piece, job_primitives; /* fewer for a large target, to bound the bins */

    /* What is queued, in `arena`. */
    arena arena;
    size_t bytes_needed; /* to run it, roughly */
    vertex_task *vertex_tasks;
    piece *pieces;
    uint32_t *job_starts; /* a job is the pieces up to the next job's first */
    queued_clear *clears;
    uint32_t vertex_task_count, piece_count, job_count, clear_count;
    uint32_t last_job_primitives;

    /* The clears that the tile phase is to apply. */
    uint32_t first_clear, end_clear;

    /* After a fault nothing more is shaded, until the owner clears `failed`. */
    atomic_bool failed;
    raster_fault fault;
};

/* Returns false when out of memory; the pass must still be freed. */
bool pass_init(pass *p, cpu_isa isa, int threads);
void pass_free(pass *p);

/* Only while the pass is empty. */
void pass_set_target(pass *p, const raster_target *target);

void pass_add_slice(pass *p, slice s);
void pass_add_clear(pass *p, const raster_clear *clear);

/* Shades a slice that has captures, at once. */
void pass_capture(pass *p, const slice *s);

/* Runs what was added, and leaves the pass empty. */
void pass_run(pass *p);

/* From any thread. `draw` may be NULL. */
void pass_fail(pass *p, raster_fault_kind kind, const queued_draw *draw);

/* Memory that lasts until the bins have been drawn; NULL, and a fault, if there is none. */
void *worker_alloc(worker *w, size_t size, size_t alignment);

/* Starts a new run in a bin. NULL when out of memory. */
run *worker_open_run(worker *w, bin *b, uint32_t piece_index);
