#include "gles/feedback.h"

#include "gles/context.h"
#include "gles/program.h"

/* ---- Objects ---- */

static void unbind_feedback(gl_context *ctx, gl_object *object)
{
    if (&ctx->feedback->object == object)
        ctx->feedback = ctx->default_feedback;
}

static void clean_up_feedback(gl_object *object)
{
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
