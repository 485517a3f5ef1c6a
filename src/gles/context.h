/* context.h: a context's state, and the way into it that every entry point takes. */
#pragma once

#include <pthread.h>
#include <sys/queue.h>

#include "gles/blending.h"
#include "gles/buffer.h"
#include "gles/debug.h"
#include "gles/error.h"
#include "gles/object.h"
#include "gles/query_object.h"
#include "gles/state.h"
#include "gles/target.h"
#include "gles/vertex_array.h"
#include "ir/sample.h"

typedef struct gl_feedback gl_feedback;
typedef struct gl_program gl_program;
typedef struct gl_renderbuffer gl_renderbuffer;
typedef struct gl_sampler gl_sampler;
typedef struct gl_texture gl_texture;

enum { TEXTURE_TARGET_COUNT = SAMPLE_2D_ARRAY + 1 };

/* What contexts that share objects have in common. */
typedef struct gl_share_group {
    shared shared;
    pthread_mutex_t lock;             /* held through each call, once there is a second context */
    LIST_HEAD(, gl_context) contexts; /* those with a queue */
    gl_names buffers, textures, samplers, renderbuffers, shaders_and_programs, syncs;
    uint64_t image_epoch; /* counts the changes to images that a framebuffer must look at again */

    /* Kernels are shared, and so is what they were compiled for. */
    cpu_isa isa;
    uint32_t loop_budget;
} gl_share_group;

typedef struct gl_fault {
    bool has_reader; /* the program uses GL_SHEEN_debug */
    bool unread;
    char text[MAX_MESSAGE_LENGTH], last_read[MAX_MESSAGE_LENGTH];
} gl_fault;

/* What the next draw must derive again from the state. */
enum { DIRTY_TARGET = 1 << 0, DIRTY_RASTER = 1 << 1, DIRTY_BLEND = 1 << 2, DIRTY_ALL = 7 };

struct gl_context {
    atomic_bool shares_objects, in_unlocked_call; /* see context_enter */
    GLenum error;
    const char *call; /* the entry point that is running */
    gl_share_group *group;
    LIST_ENTRY(gl_context) in_group;
    raster_queue *queue;
    size_t abandoned_bytes; /* of storage that only the queue holds */

    gl_state state;
    unsigned active_unit;
    gl_constant_attribute constant_attributes[MAX_ATTRIBUTES];

    /* Bindings own their objects, but for vertex arrays, feedback and framebuffers: those are the
     * context's own, and cannot be deleted behind its back. */
    gl_buffer *buffers[BUFFER_TARGET_COUNT];
    gl_buffer_range uniform_buffers[MAX_UNIFORM_BINDINGS];
    gl_feedback *feedback, *default_feedback;
    gl_vertex_array *vertex_array, *default_vertex_array;
    gl_query *active_queries[QUERY_KIND_COUNT];
    gl_program *program;
    gl_texture *textures[MAX_TEXTURE_UNITS][TEXTURE_TARGET_COUNT];
    gl_texture *default_textures[TEXTURE_TARGET_COUNT];
    gl_sampler *samplers[MAX_TEXTURE_UNITS];
    gl_renderbuffer *renderbuffer;
    gl_framebuffer *draw_framebuffer, *read_framebuffer; /* NULL while the drawables are in use */
    gl_framebuffer *draw_drawable, *read_drawable;       /* owned; NULL with no surface */
    gl_names vertex_arrays, feedbacks, framebuffers, queries;
    void (*before_drawing)(void);

    unsigned dirty;
    gl_target target;
    gl_blending blending;
    raster_draw draw; /* the last one, whose state the next one keeps unless that is dirty */

    bool is_debug_context, keeps_queue_on_release, has_had_drawable;
    gl_debug debug;
    gl_fault fault;
};

/* The C library keeps room for a few such variables in libraries that are loaded late. */
extern _Thread_local gl_context *current_context __attribute__((tls_model("initial-exec")));

/* A context that shares nothing takes no lock. It only says that it is in a call, so that whoever
 * makes a context to share with it can wait for that call to end. */
static inline gl_context *context_enter(const char *call)
{
    gl_context *ctx = current_context;

    if (!ctx)
        return NULL;
    ctx->call = call;
    atomic_store(&ctx->in_unlocked_call, true);
    if (atomic_load(&ctx->shares_objects)) {
        atomic_store_explicit(&ctx->in_unlocked_call, false, memory_order_release);
        pthread_mutex_lock(&ctx->group->lock);
    }
    return ctx;
}

void context_unlock(gl_context *ctx);

static inline void context_leave(gl_context **entered)
{
    gl_context *ctx = *entered;

    if (!ctx)
        return;
    if (atomic_load_explicit(&ctx->in_unlocked_call, memory_order_relaxed))
        atomic_store_explicit(&ctx->in_unlocked_call, false, memory_order_release);
    else
        context_unlock(ctx);
}

/* The first line of an entry point. It declares the thread's context, which is the caller's alone
 * until the function returns; with no context, it returns at once. */
#define ENTER(ctx) ENTER_AS(ctx, __func__)
#define ENTER_OR(ctx, result) ENTER_AS(ctx, __func__, result)
#define ENTER_AS(ctx, call, ...)                                                                   \
    __attribute__((cleanup(context_leave))) gl_context *ctx = context_enter(call);                 \
    if (!(ctx))                                                                                    \
    return __VA_ARGS__

/* Runs the queue, and reports its faults. */
void context_finish(gl_context *ctx);

/* Runs what any context of the group has queued for a surface. */
void group_finish_for(gl_share_group *group, const raster_surface *surface);
