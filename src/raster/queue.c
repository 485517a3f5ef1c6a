/* queue.c: takes draws, keeps what they refer to alive, and feeds them to the pass in slices. */
#include <stdlib.h>

#include "raster/pass.h"
#include "raster/transfer.h"

enum {
    MOST_QUEUED_BYTES = 32 << 20, /* snapshots of state */
    MOST_PASS_BYTES = 96 << 20,   /* shaded vertices and bins */
    MOST_SLICE_BYTES = 216 << 20, /* were no vertex shared */
    RECENT_HOLDS = 17,            /* a prime, as addresses are multiples of much */
};

struct raster_queue {
    pass pass;
    arena arena; /* draws, what they point to, and `held` */
    size_t queued_bytes;
    shared **held;
    size_t held_count;
    shared *recently_held[RECENT_HOLDS]; /* spares most draws an atomic operation or two */
};

raster_queue *raster_queue_create(cpu_isa isa, int threads)
{
    raster_queue *queue = calloc(1, sizeof *queue);

    if (queue && !pass_init(&queue->pass, isa, threads)) {
        raster_queue_destroy(queue);
        return NULL;
    }
    return queue;
}

static void release_held(raster_queue *queue)
{
    for (size_t i = 0; i < queue->held_count; i++)
        shared_release(queue->held[i]);
    queue->held_count = 0;
    memset(queue->recently_held, 0, sizeof queue->recently_held);
}

enum { TARGET_SURFACES = KERNEL_MAX_TARGETS + 2 };

static raster_surface *target_surface(const raster_target *target, int index)
{
    return index < KERNEL_MAX_TARGETS    ? target->colors[index]
           : index == KERNEL_MAX_TARGETS ? target->depth
                                         : target->stencil;
}

static void release_target(const raster_target *target)
{
    for (int i = 0; i < TARGET_SURFACES; i++)
        shared_release((shared *)target_surface(target, i));
}

void raster_queue_destroy(raster_queue *queue)
{
    if (!queue)
        return;
    release_held(queue);
    release_target(&queue->pass.target);
    pass_free(&queue->pass);
    arena_free(&queue->arena);
    free(queue);
}

void raster_finish(raster_queue *queue)
{
    pass_run(&queue->pass);
    queue->pass.failed = false;
    if (!queue->queued_bytes)
        return;
    release_held(queue);
    arena_reset(&queue->arena);
    queue->queued_bytes = 0;
}

void raster_set_target(raster_queue *queue, const raster_target *target)
{
    if (memcmp(target, &queue->pass.target, sizeof *target) == 0)
        return;
    raster_finish(queue);
    for (int i = 0; i < TARGET_SURFACES; i++)
        if (target_surface(target, i))
            shared_retain(&target_surface(target, i)->shared);
    release_target(&queue->pass.target);
    pass_set_target(&queue->pass, target);
}

void *raster_alloc(raster_queue *queue, size_t size)
{
    void *memory = arena_alloc_raw(&queue->arena, size + BLOB_PADDING, 16);

    if (memory)
        queue->queued_bytes += size + BLOB_PADDING;
    else
        pass_fail(&queue->pass, RASTER_OUT_OF_MEMORY, NULL);
    return memory;
}

bool raster_hold(raster_queue *queue, shared *object)
{
    shared **recent = &queue->recently_held[(uintptr_t)object % RECENT_HOLDS];

    if (*recent == object)
        return true;
    shared **held = arena_grow(&queue->arena, queue->held, queue->held_count, sizeof(shared *));
    if (!held) {
        pass_fail(&queue->pass, RASTER_OUT_OF_MEMORY, NULL);
        return false;
    }
    shared_retain(object);
    queue->held = held;
    *recent = held[queue->held_count++] = object;
    queue->queued_bytes += sizeof(shared *);
    return true;
}

/* After a fault too, so that later draws are not dropped for it. */
static void finish_if_full(raster_queue *queue)
{
    if (queue->queued_bytes > MOST_QUEUED_BYTES || queue->pass.bytes_needed > MOST_PASS_BYTES ||
        queue->pass.failed)
        raster_finish(queue);
}

/* One instance of the primitives that some of a draw's positions make. `s` is the last slice added,
 * whose vertices need not be found again for another instance. */
static void add_slices(pass *p, slice *s, uint32_t first_position, uint32_t position_count)
{
    uint32_t primitives = primitives_in(s->draw->desc.primitive, position_count);
    uint32_t most =
        MOST_SLICE_BYTES / (3 * sizeof(float) * s->draw->vertex_words + sizeof(triangle));

    for (uint64_t first = 0; first < primitives && !p->failed; first += most) {
        if (p->bytes_needed > MOST_PASS_BYTES)
            pass_run(p);
        if (!s->vertex_count || s->first_position != first_position ||
            s->first_primitive != first) {
            s->first_position = first_position;
            s->position_count = position_count;
            s->first_primitive = (uint32_t)first;
            s->primitive_count = (uint32_t)MIN(primitives - first, most);
            slice_find_vertices(s);
        }
        pass_add_slice(p, *s);
    }
}

static void add_instances(pass *p, const queued_draw *draw)
{
    const raster_draw *desc = &draw->desc;
    bool restarts = desc->restarts && desc->indices && draw_run_length(desc, 0) < desc->count;

    for (slice s = {.draw = draw}; s.instance < desc->instances && !p->failed; s.instance++) {
        for (uint32_t position = 0, length; position < desc->count; position += length + 1) {
            length = restarts ? draw_run_length(desc, position) : desc->count;
            add_slices(p, &s, position, length);
        }
        if (!s.vertex_count)
            return;
    }
}

void raster_add_draw(raster_queue *queue, const raster_draw *desc)
{
    queued_draw *draw = raster_alloc(queue, sizeof *draw);

    if (draw) {
        draw->desc = *desc;
        if (draw_prepare(draw, &queue->pass.target))
            add_instances(&queue->pass, draw);
    }
    finish_if_full(queue);
}

void raster_capture_vertices(raster_queue *queue, const raster_draw *desc,
                             const raster_capture *captures, int capture_count)
{
    queued_draw draw = {.desc = *desc, .corners = corners_in(desc->primitive)};
    slice s = {.draw = &draw,
               .position_count = desc->count,
               .per_corner = true,
               .vertex_count = primitives_in(desc->primitive, desc->count) * draw.corners,
               .captures = captures,
               .capture_count = capture_count};
    bool had_failed = queue->pass.failed;

    for (; s.instance < desc->instances && s.vertex_count && !queue->pass.failed; s.instance++)
        pass_capture(&queue->pass, &s);
    queue->pass.failed = had_failed; /* a fault here does not touch what is queued */
}

void raster_add_clear(raster_queue *queue, const raster_clear *clear)
{
    const raster_target *target = &queue->pass.target;
    raster_clear kept = *clear;

    kept.scissor =
        rect_intersection(clear->scissor, (raster_rect){0, 0, target->width, target->height});
    kept.depth.words[0] &= INT32_MAX; /* -0 would not compare as a depth does */
    if (kept.scissor.width)
        pass_add_clear(&queue->pass, &kept);
    finish_if_full(queue);
}

bool raster_take_fault(raster_queue *queue, raster_fault *fault)
{
    if (queue->pass.fault.kind == RASTER_NO_FAULT)
        return false;
    *fault = queue->pass.fault;
    queue->pass.fault.kind = RASTER_NO_FAULT;
    return true;
}

/* ---- Reading and writing pixels ---- */

void raster_finish_for(raster_queue *queue, const raster_surface *surface)
{
    for (int i = 0; i < TARGET_SURFACES; i++)
        if (target_surface(&queue->pass.target, i) == surface)
            raster_finish(queue);
}

void raster_read_sample(raster_queue *queue, raster_surface *surface, int sample, raster_rect rect,
                        void *pixels, ptrdiff_t pitch)
{
    raster_finish_for(queue, surface);
    transfer_run(queue->pass.pool, (transfer){rect, .from = surface, .sample = sample,
                                              .pixels = pixels, .pitch = pitch});
}

void raster_read(raster_queue *queue, raster_surface *surface, raster_rect rect, void *pixels,
                 ptrdiff_t pitch)
{
    raster_read_sample(queue, surface, AVERAGE_OF_SAMPLES, rect, pixels, pitch);
}

void raster_write(raster_queue *queue, raster_surface *surface, raster_rect rect,
                  const void *pixels, ptrdiff_t pitch)
{
    raster_finish_for(queue, surface);
    transfer_run(queue->pass.pool,
                 (transfer){rect, .to = surface, .pixels = (char *)pixels, .pitch = pitch});
}

void raster_copy(raster_queue *queue, raster_surface *to, raster_surface *from, raster_rect rect)
{
    raster_finish_for(queue, from);
    raster_finish_for(queue, to);
    transfer_run(queue->pass.pool, (transfer){rect, .from = from, .to = to});
}
