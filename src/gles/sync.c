#include "gles/sync.h"

#include "gles/context.h"

static const gl_class sync_class = {GL_SYNC_FENCE, "a fence", sizeof(gl_object), NULL, NULL, NULL};

/* A GLsync holds a name and not an address, so that a stale or wild one is only an error. */
static gl_object *look_up(const gl_context *ctx, const void *sync)
{
    uintptr_t name = (uintptr_t)sync;
    return name <= UINT32_MAX ? names_find(&ctx->group->syncs, name) : NULL;
}

gl_object *sync_find(gl_context *ctx, const void *sync)
{
    gl_object *object = look_up(ctx, sync);
    return CHECK_VALUE(ctx, object, "%p is not a sync object", sync) ? object : NULL;
}

static bool check_flags(gl_context *ctx, GLbitfield flags, GLbitfield known)
{
    return CHECK_VALUE(ctx, !(flags & ~known), "the flags 0x%X mean nothing", flags & ~known);
}

GLsync glFenceSync(GLenum condition, GLbitfield flags)
{
    ENTER_OR(ctx, NULL);
    if (!check_enum(ctx, condition == GL_SYNC_GPU_COMMANDS_COMPLETE, condition,
                    "GL_SYNC_GPU_COMMANDS_COMPLETE") ||
        !check_flags(ctx, flags, 0))
        return NULL;
    context_finish(ctx);

    uintptr_t name = object_name(names_create(ctx, &ctx->group->syncs, &sync_class));

    return (GLsync)name; /* NOLINT(performance-no-int-to-ptr): it is never followed */
}

GLboolean glIsSync(GLsync sync)
{
    ENTER_OR(ctx, GL_FALSE);
    return look_up(ctx, sync) != NULL;
}

void glDeleteSync(GLsync sync)
{
    ENTER(ctx);
    gl_object *object = sync ? sync_find(ctx, sync) : NULL;

    if (object)
        names_remove(&ctx->group->syncs, object);
}

GLenum glClientWaitSync(GLsync sync, GLbitfield flags, GLuint64 timeout UNUSED)
{
    ENTER_OR(ctx, GL_WAIT_FAILED);
    return sync_find(ctx, sync) && check_flags(ctx, flags, GL_SYNC_FLUSH_COMMANDS_BIT)
               ? GL_ALREADY_SIGNALED
               : GL_WAIT_FAILED;
}

void glWaitSync(GLsync sync, GLbitfield flags, GLuint64 timeout)
{
    ENTER(ctx);
    if (sync_find(ctx, sync) && check_flags(ctx, flags, 0) && timeout != GL_TIMEOUT_IGNORED)
        report_error(ctx, GL_INVALID_VALUE, "the timeout must be GL_TIMEOUT_IGNORED");
}

void glGetSynciv(GLsync sync, GLenum pname, GLsizei count, GLsizei *length, GLint *values)
{
    static const GLenum names[] = {GL_OBJECT_TYPE, GL_SYNC_CONDITION, GL_SYNC_STATUS,
                                   GL_SYNC_FLAGS};
    static const GLint answers[] = {GL_SYNC_FENCE, GL_SYNC_GPU_COMMANDS_COMPLETE, GL_SIGNALED, 0};

    ENTER(ctx);
    int found = find_enum(names, COUNT_OF(names), pname);

    if (!sync_find(ctx, sync) || !check_enum(ctx, found >= 0, pname, "a sync parameter") ||
        !check_not_negative(ctx, count, "the count"))
        return;
    if (values && count > 0)
        *values = answers[found];
    if (length)
        *length = MIN(count, 1);
}
