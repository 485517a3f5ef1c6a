#include "gles/context.h"

#include <sched.h>
#include <stdlib.h>

#include "gles/feedback.h"
#include "gles/framebuffer.h"
#include "gles/program.h"
#include "gles/texture.h"
#include "gles/vertex_array.h"
#include "ir/compile.h"

_Thread_local gl_context *current_context __attribute__((tls_model("initial-exec")));

/* ---- Share groups ---- */

static uint32_t choose_loop_budget(void)
{
    const char *wanted = getenv("SHEEN_LOOP_BUDGET");
    double turns = wanted ? strtod(wanted, NULL) : 0; /* so that 1e9 is not 1 */

    return turns >= 1 ? (uint32_t)MIN(turns, INT32_MAX) : IR_DEFAULT_LOOP_BUDGET;
}

static void destroy_group(shared *object)
{
    gl_share_group *group = (gl_share_group *)object;

    names_free(&group->buffers);
    names_free(&group->textures);
    names_free(&group->samplers);
    names_free(&group->renderbuffers);
    names_free(&group->shaders_and_programs);
    names_free(&group->syncs);
    pthread_mutex_destroy(&group->lock);
    free(group);
}

static gl_share_group *create_group(void)
{
    gl_share_group *group = calloc(1, sizeof *group);

    if (!group)
        return NULL;
    shared_init(&group->shared, destroy_group);
    /* Recursive, since a debug callback may well call GL. */
    group->lock = (pthread_mutex_t)PTHREAD_RECURSIVE_MUTEX_INITIALIZER_NP;
    group->isa = cpu_choose_isa();
    group->loop_budget = choose_loop_budget();
    return group;
}

static gl_share_group *join_group(gl_context *ctx, gl_context *member)
{
    atomic_store(&ctx->shares_objects, true);
    atomic_store(&member->shares_objects, true);
    while (atomic_load(&member->in_unlocked_call))
        sched_yield();
    shared_retain(&member->group->shared);
    return member->group;
}

/* After a call from inside a debug callback there may be no lock to undo, which a recursive mutex
 * takes no harm from. */
void context_unlock(gl_context *ctx)
{
    pthread_mutex_unlock(&ctx->group->lock);
}

void group_finish_for(gl_share_group *group, const raster_surface *surface)
{
    for (gl_context *ctx = LIST_FIRST(&group->contexts); ctx; ctx = LIST_NEXT(ctx, in_group))
        raster_finish_for(ctx->queue, surface);
}

/* ---- Contexts ---- */

static bool create_queue(gl_context *ctx)
{
    ctx->queue = raster_queue_create(ctx->group->isa, cpu_choose_threads());
    if (!ctx->queue)
        return false;
    pthread_mutex_lock(&ctx->group->lock);
    LIST_INSERT_HEAD(&ctx->group->contexts, ctx, in_group);
    pthread_mutex_unlock(&ctx->group->lock);
    return true;
}

static bool create_default_objects(gl_context *ctx)
{
    for (sample_target target = 0; (int)target < TEXTURE_TARGET_COUNT; target++) {
        ctx->default_textures[target] = texture_create_default(target);
        if (!ctx->default_textures[target])
            return false;
        for (int unit = 0; unit < MAX_TEXTURE_UNITS; unit++)
            OBJECT_ASSIGN(ctx->textures[unit][target], ctx->default_textures[target]);
    }
    ctx->vertex_array = ctx->default_vertex_array = object_create(&vertex_array_class);
    ctx->feedback = ctx->default_feedback = object_create(&feedback_class);
    return ctx->vertex_array && ctx->feedback;
}

gl_context *gles_context_create(const gles_context_desc *desc)
{
    gl_context *ctx = calloc(1, sizeof *ctx);

    if (!ctx)
        return NULL;
    ctx->group = desc->share ? join_group(ctx, desc->share) : create_group();
    if (!ctx->group) {
        free(ctx);
        return NULL;
    }
    if (!create_queue(ctx) || !create_default_objects(ctx)) {
        gles_context_destroy(ctx);
        return NULL;
    }
    ctx->before_drawing = desc->before_drawing;
    ctx->state = initial_state;
    ctx->state.debug_output = ctx->is_debug_context = desc->debug;
    ctx->keeps_queue_on_release = desc->keeps_queue_on_release;
    for (int i = 0; i < MAX_ATTRIBUTES; i++)
        ctx->constant_attributes[i] = initial_attribute;
    ctx->dirty = DIRTY_ALL;
    return ctx;
}

static void release_objects(gl_context *ctx)
{
    program_use(ctx, NULL);
    for (int i = 0; i < BUFFER_TARGET_COUNT; i++)
        object_release(ctx->buffers[i]);
    for (int i = 0; i < MAX_UNIFORM_BINDINGS; i++)
        object_release(ctx->uniform_buffers[i].buffer);
    for (int i = 0; i < QUERY_KIND_COUNT; i++)
        object_release(ctx->active_queries[i]);
    object_release(ctx->default_feedback);
    object_release(ctx->default_vertex_array);
    object_release(ctx->renderbuffer);
    for (int unit = 0; unit < MAX_TEXTURE_UNITS; unit++)
        object_release(ctx->samplers[unit]);
    for (int target = 0; target < TEXTURE_TARGET_COUNT; target++) {
        object_release(ctx->default_textures[target]);
        for (int unit = 0; unit < MAX_TEXTURE_UNITS; unit++)
            object_release(ctx->textures[unit][target]);
    }
    names_free(&ctx->vertex_arrays);
    names_free(&ctx->feedbacks);
    names_free(&ctx->queries);
    names_free(&ctx->framebuffers);
}

void gles_context_destroy(gl_context *ctx)
{
    gl_context *bystander = current_context;

    /* Releasing storage can run the current context's queue, which is not ours to run here. */
    current_context = NULL;
    pthread_mutex_lock(&ctx->group->lock);
    if (ctx->queue)
        LIST_REMOVE(ctx, in_group);
    raster_queue_destroy(ctx->queue);
    release_objects(ctx);
    pthread_mutex_unlock(&ctx->group->lock);
    shared_release(&ctx->group->shared);
    blending_free(&ctx->blending);
    debug_free(&ctx->debug);
    free(ctx);
    current_context = bystander;
}

static void set_drawables(gl_context *ctx, gl_framebuffer *draw, gl_framebuffer *read)
{
    OBJECT_ASSIGN(ctx->draw_drawable, draw);
    OBJECT_ASSIGN(ctx->read_drawable, read);
    ctx->dirty = DIRTY_ALL;
    if (draw && !ctx->has_had_drawable) {
        const gl_image *image = attachment_image(&draw->attachments[ATTACHMENT_COLOR]);

        ctx->state.viewport = ctx->state.scissor = image_rect(image);
        ctx->has_had_drawable = true;
    }
}

void gles_make_current(gl_context *ctx, gl_framebuffer *draw, gl_framebuffer *read)
{
    if (current_context)
        set_drawables(current_context, NULL, NULL);
    current_context = ctx;
    if (ctx)
        set_drawables(ctx, draw, read);
}

void context_finish(gl_context *ctx)
{
    raster_finish(ctx->queue);
    ctx->abandoned_bytes = 0;
    report_queue_fault(ctx);
}

void gles_finish(void)
{
    glFinish();
}

void glFinish(void)
{
    ENTER(ctx);
    context_finish(ctx);
}

/* Nothing runs while the program does, so to start the work is to finish it. */
void glFlush(void)
{
    glFinish();
}
