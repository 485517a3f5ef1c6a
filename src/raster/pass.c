#include "raster/pass.h"

#include <stdio.h>
#include <stdlib.h>

#include "raster/surface.h"

enum {
    /* One thread shades and bins a slice up to this size, while its vertices are in cache. */
    SMALL_SLICE_PRIMITIVES = 8192,
    MOST_PIECE_ENTRIES = 4 << 20, /* in bins, were each of its primitives to cover the target */
    JOB_PRIMITIVES = 2048,
    VERTICES_IN_TASK = 4096,
    /* Large triangles land in many bins. Past this much, the bins are drawn before going on. */
    MOST_BINNED_BYTES = 192 << 20,
    SHORTEST_RUN = 7,
    LONGEST_RUN = 255,
};

extern const raster_stages raster_stages_baseline, raster_stages_avx2, raster_stages_avx512;

static const raster_stages *const STAGES[] = {
    [CPU_BASELINE] = &raster_stages_baseline,
#ifdef __x86_64__
    [CPU_AVX2] = &raster_stages_avx2,
    [CPU_AVX512] = &raster_stages_avx512,
#endif
};

bool pass_init(pass *p, cpu_isa isa, int threads)
{
    *p = (pass){.stages = STAGES[isa], .pool = pool_create(threads)};
    p->workers = aligned_alloc(_Alignof(worker), sizeof(worker) * (size_t)threads);
    if (!p->pool || !p->workers)
        return false;
    for (; p->worker_count < threads; p->worker_count++)
        p->workers[p->worker_count] = (worker){.pass = p};
    return true;
}

void pass_free(pass *p)
{
    pool_destroy(p->pool);
    for (int i = 0; i < p->worker_count; i++) {
        worker *w = &p->workers[i];
        free(w->memory);
        free(w->bins);
        arena_free(&w->arena);
    }
    free(p->workers);
    arena_free(&p->arena);
}

void pass_fail(pass *p, raster_fault_kind kind, const queued_draw *draw)
{
    if (atomic_exchange(&p->failed, true) || p->fault.kind != RASTER_NO_FAULT)
        return;
    p->fault.kind = kind;
    snprintf(p->fault.label, sizeof p->fault.label, "%s",
             draw && draw->desc.label ? draw->desc.label : "");
}

static void *checked(pass *p, void *memory)
{
    if (!memory)
        pass_fail(p, RASTER_OUT_OF_MEMORY, NULL);
    return memory;
}

void pass_set_target(pass *p, const raster_target *target)
{
    p->target = *target;
    p->samples = target_samples(target);
    p->tiles_across = DIVIDE_UP(target->width, TILE_SIZE);
    p->tiles_down = DIVIDE_UP(target->height, TILE_SIZE);

    size_t tiles = (size_t)p->tiles_across * p->tiles_down;
    p->largest_piece = (uint32_t)MIN(MOST_PIECE_ENTRIES / MAX(tiles, 1), SMALL_SLICE_PRIMITIVES);
    p->job_primitives = MIN(p->largest_piece, JOB_PRIMITIVES);
    if (tiles <= p->bin_capacity)
        return;
    p->bin_capacity = tiles;
    for (int i = 0; i < p->worker_count; i++) {
        free(p->workers[i].bins);
        p->workers[i].bins = NULL;
    }
}

/* ---- Adding work ---- */

#define APPEND(p, items, count, ...)                                                               \
    do {                                                                                           \
        void *grown = checked(p, arena_grow(&(p)->arena, items, count, sizeof(*(items))));         \
        if (grown) {                                                                               \
            (items) = grown;                                                                       \
            (items)[(count)++] = (__VA_ARGS__);                                                    \
        }                                                                                          \
    } while (0)

static void add_piece(pass *p, slice *s, uint32_t first, uint32_t count)
{
    if (!p->job_count || p->last_job_primitives >= p->job_primitives) {
        APPEND(p, p->job_starts, p->job_count, p->piece_count);
        p->last_job_primitives = 0;
    }
    APPEND(p, p->pieces, p->piece_count, (piece){s, first, count});
    p->last_job_primitives += MAX(count, KERNEL_GROUP);
}

void pass_add_slice(pass *p, slice s)
{
    slice *added = checked(p, arena_alloc_raw(&p->arena, sizeof s, _Alignof(slice)));

    if (!added)
        return;
    *added = s;
    p->bytes_needed += slice_vertex_bytes(&s) + sizeof(triangle) * s.primitive_count + sizeof s;
    if (s.primitive_count <= p->largest_piece) {
        add_piece(p, added, s.first_primitive, s.primitive_count);
        return;
    }
    added->vertices = checked(p, arena_alloc_raw(&p->arena, slice_vertex_bytes(&s), CACHE_LINE));
    for (uint32_t done = 0; done < s.vertex_count; done += VERTICES_IN_TASK)
        APPEND(p, p->vertex_tasks, p->vertex_task_count,
               (vertex_task){added, done, MIN(s.vertex_count - done, VERTICES_IN_TASK)});
    for (uint32_t done = 0; done < s.primitive_count; done += p->job_primitives)
        add_piece(p, added, s.first_primitive + done,
                  MIN(s.primitive_count - done, p->job_primitives));
}

void pass_add_clear(pass *p, const raster_clear *clear)
{
    APPEND(p, p->clears, p->clear_count, (queued_clear){*clear, p->piece_count});
    p->bytes_needed += sizeof(queued_clear);
}

/* ---- A thread's memory ---- */

void *worker_alloc(worker *w, size_t size, size_t alignment)
{
    w->bytes_used += size;
    return checked(w->pass, arena_alloc_raw(&w->arena, size, alignment));
}

run *worker_open_run(worker *w, bin *b, uint32_t piece_index)
{
    _Static_assert(sizeof(run) == sizeof(triangle), "a run can start in a triangle's place");
    run *last = b->last, *opened;
    int capacity = last ? last->capacity - last->count - 1 : 0;

    if (capacity > 0) {
        opened = (run *)&last->triangles[last->count];
    } else {
        capacity = last ? CLAMP(4 * last->count + 3, SHORTEST_RUN, LONGEST_RUN) : SHORTEST_RUN;
        opened = worker_alloc(w, sizeof(run) + sizeof(triangle) * capacity, _Alignof(run));
        if (!opened)
            return NULL;
    }
    *opened = (run){.draw = w->pass->pieces[piece_index].slice->draw,
                    .piece = piece_index,
                    .capacity = (uint16_t)capacity};
    *(last ? &last->next : &b->first) = opened;
    b->last = opened;
    return opened;
}

/* The thread's worker, with its memory, or NULL if there is none. */
static worker *equipped_worker(pass *p, int thread)
{
    worker *w = &p->workers[thread];
    const size_t row_bytes = sizeof(kernel_row) * ROW_COUNT;

    if (!w->memory) {
        w->memory = checked(p, calloc(1, CACHE_LINE + row_bytes + p->stages->tile_bytes));
        if (!w->memory)
            return NULL;
        w->rows = (kernel_row *)ROUND_UP((uintptr_t)w->memory, CACHE_LINE);
        w->tile = w->rows + ROW_COUNT;
    }
    return w;
}

/* ---- The phases ---- */

static bool shade_task(void *context, uint32_t index, int thread)
{
    pass *p = context;
    worker *w = equipped_worker(p, thread);
    const vertex_task *task = &p->vertex_tasks[index];

    if (!p->failed)
        p->stages->shade_vertices(w, task->slice, task->first, task->count);
    return true;
}

typedef struct capture_job {
    pass *pass;
    const slice *slice;
} capture_job;

static bool capture_task(void *context, uint32_t index, int thread)
{
    const capture_job *job = context;
    worker *w = equipped_worker(job->pass, thread);
    uint32_t first = index * VERTICES_IN_TASK;

    if (w)
        job->pass->stages->shade_vertices(w, job->slice, first,
                                          MIN(job->slice->vertex_count - first, VERTICES_IN_TASK));
    return !job->pass->failed;
}

void pass_capture(pass *p, const slice *s)
{
    pool_run(p->pool, 0, DIVIDE_UP(s->vertex_count, VERTICES_IN_TASK), capture_task,
             &(capture_job){p, s});
}

static uint32_t job_start(const pass *p, uint32_t job)
{
    return job < p->job_count ? p->job_starts[job] : p->piece_count;
}

static bool bin_task(void *context, uint32_t job, int thread)
{
    pass *p = context;
    worker *w = equipped_worker(p, thread);

    if (w && !w->bins)
        w->bins = checked(p, calloc(p->bin_capacity, sizeof(bin)));
    for (uint32_t i = job_start(p, job); i < job_start(p, job + 1) && !p->failed; i++) {
        slice *s = p->pieces[i].slice;
        if (!s->vertices) {
            s->vertices = worker_alloc(w, slice_vertex_bytes(s), CACHE_LINE);
            if (s->vertices)
                p->stages->shade_vertices(w, s, 0, s->vertex_count);
        }
        if (!p->failed)
            p->stages->bin_piece(w, i);
    }
    return !w || w->bytes_used < (size_t)MOST_BINNED_BYTES / p->worker_count;
}

static bool tile_task(void *context, uint32_t tile, int thread)
{
    pass *p = context;
    worker *w = equipped_worker(p, thread);

    if (w)
        p->stages->draw_tile(w, (int)tile % p->tiles_across, (int)tile / p->tiles_across);
    return true;
}

static void empty_bins(pass *p)
{
    for (int i = 0; i < p->worker_count; i++) {
        worker *w = &p->workers[i];
        if (w->bins && p->failed)
            memset(w->bins, 0, sizeof(bin) * p->bin_capacity);
        arena_reset(&w->arena);
        w->bytes_used = 0;
    }
}

void pass_run(pass *p)
{
    if (!p->bytes_needed && !p->failed)
        return;
    pool_run(p->pool, 0, p->vertex_task_count, shade_task, p);

    uint32_t job = 0;
    do {
        job = pool_run(p->pool, job, p->job_count, bin_task, p);
        p->first_clear = p->end_clear;
        while (p->end_clear < p->clear_count &&
               p->clears[p->end_clear].before_piece <= job_start(p, job))
            p->end_clear++;
        pool_run(p->pool, 0, (uint32_t)(p->tiles_across * p->tiles_down), tile_task, p);
        empty_bins(p);
    } while (job < p->job_count);

    arena_reset(&p->arena);
    p->bytes_needed = 0;
    p->vertex_task_count = p->piece_count = p->job_count = p->clear_count = p->end_clear = 0;
}
