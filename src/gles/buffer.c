#include "gles/buffer.h"

#include <string.h>

#include "gles/context.h"
#include "gles/storage.h"
#include "gles/vertex_array.h"

static void init_buffer(gl_object *object)
{
    ((gl_buffer *)object)->usage = GL_STATIC_DRAW;
}

static void unbind_buffer(gl_context *ctx, gl_object *object)
{
    gl_buffer *buffer = (gl_buffer *)object;

    buffer->mapped = false;
    if (ctx->array_buffer == buffer)
        OBJECT_ASSIGN(ctx->array_buffer, NULL);
    vertex_array_forget_buffer(ctx->vertex_array, buffer);
}

static void clean_up_buffer(gl_object *object)
{
    storage_release(((gl_buffer *)object)->storage);
}

static const gl_class buffer_class = {
    GL_BUFFER_KHR, "a buffer", sizeof(gl_buffer), init_buffer, unbind_buffer, clean_up_buffer,
};

static gl_buffer **find_binding(gl_context *ctx, GLenum target)
{
    if (target == GL_ARRAY_BUFFER)
        return &ctx->array_buffer;
    if (target == GL_ELEMENT_ARRAY_BUFFER)
        return &ctx->vertex_array->indices;
    report_bad_enum(ctx, target, "a buffer target");
    return NULL;
}

static gl_buffer *bound_buffer(gl_context *ctx, GLenum target)
{
    gl_buffer **binding = find_binding(ctx, target);

    return binding && CHECK_OPERATION(ctx, *binding, "no buffer is bound") ? *binding : NULL;
}

void glGenBuffers(GLsizei n, GLuint *buffers)
{
    ENTER(ctx);
    names_generate(ctx, &ctx->group->buffers, &buffer_class, n, buffers);
}

void glDeleteBuffers(GLsizei n, const GLuint *buffers)
{
    ENTER(ctx);
    names_delete(ctx, &ctx->group->buffers, n, buffers);
}

GLboolean glIsBuffer(GLuint buffer)
{
    ENTER_OR(ctx, GL_FALSE);
    return names_find_existing(&ctx->group->buffers, buffer) != NULL;
}

void glBindBuffer(GLenum target, GLuint buffer)
{
    ENTER(ctx);
    gl_buffer **binding = find_binding(ctx, target);

    if (binding)
        OBJECT_ASSIGN(*binding,
                      buffer ? names_bind(ctx, &ctx->group->buffers, &buffer_class, buffer) : NULL);
}

void glBufferData(GLenum target, GLsizeiptr size, const void *data, GLenum usage)
{
    ENTER(ctx);
    bool is_usage = usage == GL_STATIC_DRAW || usage == GL_DYNAMIC_DRAW || usage == GL_STREAM_DRAW;

    if (!check_enum(ctx, is_usage, usage, "a buffer usage") ||
        !check_not_negative(ctx, size, "the size"))
        return;

    gl_buffer *buffer = bound_buffer(ctx, target);

    if (!buffer)
        return;
    if (data && buffer->storage && buffer->storage->size == (size_t)size) {
        if (!storage_make_writable(ctx, &buffer->storage, false))
            return;
    } else {
        blob *storage = storage_create(ctx, size);

        if (!storage)
            return;
        storage_release(buffer->storage);
        buffer->storage = storage;
    }
    if (data)
        memmove(buffer->storage->bytes, data, size);
    buffer->usage = usage;
    buffer->mapped = false;
}

void glBufferSubData(GLenum target, GLintptr offset, GLsizeiptr size, const void *data)
{
    ENTER(ctx);
    gl_buffer *buffer = bound_buffer(ctx, target);

    if (!buffer || !check_not_negative(ctx, offset, "the offset") ||
        !check_not_negative(ctx, size, "the size") ||
        !CHECK_VALUE(ctx, (size_t)offset + size <= buffer_size(buffer),
                     "%ld bytes at offset %ld do not fit a buffer of %zu", size, offset,
                     buffer_size(buffer)) ||
        !CHECK_OPERATION(ctx, !buffer->mapped, "the buffer is mapped"))
        return;
    if (size > 0 && data &&
        storage_make_writable(ctx, &buffer->storage, (size_t)size < buffer_size(buffer)))
        memcpy(buffer->storage->bytes + offset, data, size);
}

void *glMapBufferOES(GLenum target, GLenum access)
{
    ENTER_OR(ctx, NULL);
    if (!check_enum(ctx, access == GL_WRITE_ONLY_OES, access, "GL_WRITE_ONLY_OES"))
        return NULL;

    gl_buffer *buffer = bound_buffer(ctx, target);

    if (!buffer || !CHECK_OPERATION(ctx, !buffer->mapped, "the buffer is mapped already") ||
        !CHECK_OPERATION(ctx, buffer->storage, "the buffer has no data; call glBufferData") ||
        !storage_make_writable(ctx, &buffer->storage, true))
        return NULL;
    buffer->mapped = true;
    return buffer->storage->bytes;
}

GLboolean glUnmapBufferOES(GLenum target)
{
    ENTER_OR(ctx, GL_FALSE);
    gl_buffer *buffer = bound_buffer(ctx, target);

    if (!buffer || !CHECK_OPERATION(ctx, buffer->mapped, "the buffer is not mapped"))
        return GL_FALSE;
    buffer->mapped = false;
    return GL_TRUE;
}

void glGetBufferPointervOES(GLenum target, GLenum pname, void **params)
{
    ENTER(ctx);
    if (!check_enum(ctx, pname == GL_BUFFER_MAP_POINTER_OES, pname, "GL_BUFFER_MAP_POINTER_OES"))
        return;

    gl_buffer *buffer = bound_buffer(ctx, target);

    if (buffer)
        *params = buffer->mapped ? buffer->storage->bytes : NULL;
}

void glGetBufferParameteriv(GLenum target, GLenum pname, GLint *params)
{
    ENTER(ctx);
    gl_buffer *buffer = bound_buffer(ctx, target);

    if (!buffer)
        return;
    switch (pname) {
    case GL_BUFFER_SIZE:
        *params = (GLint)MIN(buffer_size(buffer), INT32_MAX);
        break;
    case GL_BUFFER_USAGE:
        *params = (GLint)buffer->usage;
        break;
    case GL_BUFFER_ACCESS_OES:
        *params = GL_WRITE_ONLY_OES;
        break;
    case GL_BUFFER_MAPPED_OES:
        *params = buffer->mapped;
        break;
    default:
        report_bad_enum(ctx, pname, "a buffer parameter");
    }
}
