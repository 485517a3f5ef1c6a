#include "gles/feedback.h"

#include "gles/context.h"
#include "gles/program.h"

/* ---- Objects ---- */

static void unbind_feedback(gl_context *ctx, gl_object *object)
{
    if (&ctx->feedback->object == object)
        ctx->feedback = ctx->default_feedback;
}

static void deactivate(gl_feedback *feedback)
{
    if (feedback->program)
        feedback->program->active_feedbacks--;
    OBJECT_ASSIGN(feedback->program, NULL);
    feedback->is_paused = false;
}

static void clean_up_feedback(gl_object *object)
{
    deactivate((gl_feedback *)object);
    for (int i = 0; i < MAX_FEEDBACK_BUFFERS; i++)
        object_release(((gl_feedback *)object)->buffers[i].buffer);
}

const gl_class feedback_class = {
    GL_TRANSFORM_FEEDBACK, "transform feedback", sizeof(gl_feedback), NULL,
    unbind_feedback,       clean_up_feedback,
};

bool check_feedback_inactive(gl_context *ctx, const gl_feedback *feedback)
{
    return CHECK_OPERATION(ctx, !feedback->program, "transform feedback is active; end it first");
}

bool check_not_recording(gl_context *ctx)
{
    return CHECK_OPERATION(ctx, !feedback_is_recording(ctx->feedback),
                           "transform feedback is recording; pause or end it first");
}

void glGenTransformFeedbacks(GLsizei n, GLuint *ids)
{
    ENTER(ctx);
    names_generate(ctx, &ctx->feedbacks, &feedback_class, n, ids);
}

void glDeleteTransformFeedbacks(GLsizei n, const GLuint *ids)
{
    ENTER(ctx);
    for (GLsizei i = 0; ids && i < n; i++) {
        const gl_feedback *feedback = names_find(&ctx->feedbacks, ids[i]);

        if (feedback && !check_feedback_inactive(ctx, feedback))
            return;
    }
    names_delete(ctx, &ctx->feedbacks, n, ids);
}

GLboolean glIsTransformFeedback(GLuint id)
{
    ENTER_OR(ctx, GL_FALSE);
    return names_find_existing(&ctx->feedbacks, id) != NULL;
}

void glBindTransformFeedback(GLenum target, GLuint id)
{
    ENTER(ctx);
    if (!check_enum(ctx, target == GL_TRANSFORM_FEEDBACK, target, "GL_TRANSFORM_FEEDBACK") ||
        !check_not_recording(ctx))
        return;

    gl_feedback *found =
        id ? names_bind_generated(ctx, &ctx->feedbacks, id) : ctx->default_feedback;

    if (found)
        ctx->feedback = found;
}

/* ---- Beginning and ending ---- */

static int count_buffers(const glsl_program *program)
{
    return program->separate_captures ? program->capture_count : MIN(program->capture_count, 1);
}

static bool check_buffers_bound(gl_context *ctx, const glsl_program *program)
{
    for (int i = 0; i < count_buffers(program); i++)
        if (!CHECK_OPERATION(ctx, ctx->feedback->buffers[i].buffer,
                             "no buffer is bound at index %d", i))
            return false;
    return CHECK_OPERATION(
        ctx, program->capture_count > 0,
        "the program captures nothing; call glTransformFeedbackVaryings, and link it");
}

void glBeginTransformFeedback(GLenum primitiveMode)
{
    ENTER(ctx);
    gl_feedback *feedback = ctx->feedback;
    bool is_separate =
        primitiveMode == GL_POINTS || primitiveMode == GL_LINES || primitiveMode == GL_TRIANGLES;

    if (!check_enum(ctx, is_separate, primitiveMode, "GL_POINTS, GL_LINES or GL_TRIANGLES") ||
        !check_feedback_inactive(ctx, feedback) ||
        !CHECK_OPERATION(ctx, ctx->program, "no program is in use") ||
        !check_buffers_bound(ctx, ctx->program->executable->program))
        return;
    OBJECT_ASSIGN(feedback->program, ctx->program);
    ctx->program->active_feedbacks++;
    feedback->primitive = primitiveMode;
    feedback->vertices_written = 0;
}

void glEndTransformFeedback(void)
{
    ENTER(ctx);
    if (CHECK_OPERATION(ctx, ctx->feedback->program, "transform feedback is not active"))
        deactivate(ctx->feedback);
}

void glPauseTransformFeedback(void)
{
    ENTER(ctx);
    if (CHECK_OPERATION(ctx, feedback_is_recording(ctx->feedback),
                        "transform feedback is not recording"))
        ctx->feedback->is_paused = true;
}

void glResumeTransformFeedback(void)
{
    ENTER(ctx);
    if (CHECK_OPERATION(ctx, ctx->feedback->is_paused, "transform feedback is not paused") &&
        CHECK_OPERATION(ctx, ctx->feedback->program == ctx->program,
                        "the program that it began with is not in use"))
        ctx->feedback->is_paused = false;
}

/* ---- Recording ---- */

static uint64_t count_primitives(const raster_draw *draw)
{
    return (uint64_t)primitives_in(draw->primitive, draw->count) * draw->instances;
}

static uint64_t count_vertices(const raster_draw *draw)
{
    return count_primitives(draw) * corners_in(draw->primitive);
}

static uint32_t words_in_buffer(const glsl_program *program, int index)
{
    uint32_t words = 0;

    for (int i = 0; i < program->capture_count; i++)
        if (i == index || !program->separate_captures)
            words += program->captures[i].components;
    return words;
}

static bool prepare_capture(gl_context *ctx, int index, uint64_t vertices, raster_capture *capture)
{
    const gl_feedback *feedback = ctx->feedback;
    const gl_buffer_range *range = &feedback->buffers[index];
    uint32_t words = words_in_buffer(feedback->program->executable->program, index);
    size_t stride = words * sizeof(uint32_t), room = buffer_range_size(range) / MAX(stride, 1);

    if (!CHECK_OPERATION(ctx, feedback->vertices_written + vertices <= room,
                         "transform feedback's buffer at index %d has room for only %zu vertices",
                         index, room))
        return false;
    capture->words = words;
    capture->to = buffer_bytes_to_write(
        ctx, range->buffer, range->offset + feedback->vertices_written * stride, vertices * stride);
    return capture->to;
}

int feedback_prepare(gl_context *ctx, const raster_draw *draw,
                     raster_capture captures[MAX_FEEDBACK_BUFFERS])
{
    int count = count_buffers(ctx->feedback->program->executable->program);

    if (count_vertices(draw) == 0)
        return 0;
    /* Queued draws often read what the last capture wrote, and this spares copying it for them. */
    context_finish(ctx);
    for (int i = 0; i < count; i++)
        if (!prepare_capture(ctx, i, count_vertices(draw), &captures[i]))
            return -1;
    return count;
}

bool feedback_record(gl_context *ctx, const raster_draw *draw, const raster_capture *captures,
                     int capture_count)
{
    for (int i = 0; i < capture_count; i++) {
        const gl_buffer *buffer = ctx->feedback->buffers[i].buffer;

        /* Only the draw's own snapshot can have taken hold of it since feedback_prepare. */
        if (!CHECK_OPERATION(ctx, shared_has_one_owner(&buffer->storage->shared),
                             "the draw reads buffer %u, which transform feedback writes",
                             buffer->object.name))
            return false;
    }
    raster_capture_vertices(ctx->queue, draw, captures, capture_count);
    ctx->feedback->vertices_written += count_vertices(draw);
    query_count_primitives(ctx, count_primitives(draw));
    return true;
}
