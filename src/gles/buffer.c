#include "gles/buffer.h"

#include <stdlib.h>
#include <string.h>

#include "gles/answer.h"
#include "gles/context.h"
#include "gles/feedback.h"
#include "gles/storage.h"
#include "gles/vertex_array.h"

static void init_buffer(gl_object *object)
{
    ((gl_buffer *)object)->usage = GL_STATIC_DRAW;
}

static void forget_in_ranges(gl_buffer_range *ranges, int count, gl_buffer *buffer)
{
    for (int i = 0; i < count; i++)
        if (ranges[i].buffer == buffer) {
            object_release(buffer);
            ranges[i] = (gl_buffer_range){0};
        }
}

static void unbind_buffer(gl_context *ctx, gl_object *object)
{
    gl_buffer *buffer = (gl_buffer *)object;

    buffer->mapping = (struct gl_mapping){0};
    for (int i = 0; i < BUFFER_TARGET_COUNT; i++)
        if (ctx->buffers[i] == buffer)
            OBJECT_ASSIGN(ctx->buffers[i], NULL);
    forget_in_ranges(ctx->uniform_buffers, MAX_UNIFORM_BINDINGS, buffer);
    forget_in_ranges(ctx->feedback->buffers, MAX_FEEDBACK_BUFFERS, buffer);
    vertex_array_forget_buffer(ctx->vertex_array, buffer);
}

static void clean_up_buffer(gl_object *object)
{
    storage_release(((gl_buffer *)object)->storage);
}

static const gl_class buffer_class = {
    GL_BUFFER_KHR, "a buffer", sizeof(gl_buffer), init_buffer, unbind_buffer, clean_up_buffer,
};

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

/* ---- Binding ---- */

static gl_buffer **find_binding(gl_context *ctx, GLenum target)
{
    static const GLenum targets[BUFFER_TARGET_COUNT] = {
        [BUFFER_ARRAY] = GL_ARRAY_BUFFER,
        [BUFFER_COPY_READ] = GL_COPY_READ_BUFFER,
        [BUFFER_COPY_WRITE] = GL_COPY_WRITE_BUFFER,
        [BUFFER_FEEDBACK] = GL_TRANSFORM_FEEDBACK_BUFFER,
        [BUFFER_PIXEL_PACK] = GL_PIXEL_PACK_BUFFER,
        [BUFFER_PIXEL_UNPACK] = GL_PIXEL_UNPACK_BUFFER,
        [BUFFER_UNIFORM] = GL_UNIFORM_BUFFER,
    };

    if (target == GL_ELEMENT_ARRAY_BUFFER)
        return &ctx->vertex_array->indices;

    int index = find_enum(targets, COUNT_OF(targets), target);

    return check_enum(ctx, index >= 0, target, "a buffer target") ? &ctx->buffers[index] : NULL;
}

gl_buffer *buffer_bound_to(gl_context *ctx, GLenum target)
{
    gl_buffer **binding = find_binding(ctx, target);

    return binding && CHECK_OPERATION(ctx, *binding, "no buffer is bound") ? *binding : NULL;
}

static gl_buffer *bind_name(gl_context *ctx, GLenum target, GLuint name)
{
    gl_buffer **binding = find_binding(ctx, target);

    if (!binding)
        return NULL;
    return OBJECT_ASSIGN(*binding,
                         name ? names_bind(ctx, &ctx->group->buffers, &buffer_class, name) : NULL);
}

void glBindBuffer(GLenum target, GLuint buffer)
{
    ENTER(ctx);
    bind_name(ctx, target, buffer);
}

size_t buffer_range_size(const gl_buffer_range *range)
{
    size_t whole = range->buffer ? buffer_size(range->buffer) : 0;
    size_t rest = whole - MIN(range->offset, whole);

    return range->size ? MIN(range->size, rest) : rest;
}

gl_buffer_range *buffer_range_find(gl_context *ctx, GLenum target, GLuint index)
{
    bool is_uniform = target == GL_UNIFORM_BUFFER;
    GLuint count = is_uniform ? MAX_UNIFORM_BINDINGS : MAX_FEEDBACK_BUFFERS;

    if (!check_enum(ctx, is_uniform || target == GL_TRANSFORM_FEEDBACK_BUFFER, target,
                    "GL_UNIFORM_BUFFER or GL_TRANSFORM_FEEDBACK_BUFFER") ||
        !CHECK_VALUE(ctx, index < count, "there are only %u binding points, so no index %u", count,
                     index))
        return NULL;
    return is_uniform ? &ctx->uniform_buffers[index] : &ctx->feedback->buffers[index];
}

static void bind_range(gl_context *ctx, GLenum target, GLuint index, GLuint name, size_t offset,
                       size_t size)
{
    gl_buffer_range *range = buffer_range_find(ctx, target, index);

    if (!range || (target != GL_UNIFORM_BUFFER && !check_feedback_inactive(ctx, ctx->feedback)))
        return;
    OBJECT_ASSIGN(range->buffer, bind_name(ctx, target, name));
    range->offset = offset;
    range->size = size;
}

void glBindBufferBase(GLenum target, GLuint index, GLuint buffer)
{
    ENTER(ctx);
    bind_range(ctx, target, index, buffer, 0, 0);
}

static bool check_multiple(gl_context *ctx, long value, int step, const char *what)
{
    return CHECK_VALUE(ctx, value % step == 0, "%s (%ld) is not a multiple of %d", what, value,
                       step);
}

void glBindBufferRange(GLenum target, GLuint index, GLuint buffer, GLintptr offset, GLsizeiptr size)
{
    ENTER(ctx);
    bool is_uniform = target == GL_UNIFORM_BUFFER;

    if (!buffer)
        bind_range(ctx, target, index, 0, 0, 0);
    else if (buffer_range_find(ctx, target, index) &&
             check_not_negative(ctx, offset, "the offset") &&
             CHECK_VALUE(ctx, size > 0, "the size must be more than 0, not %ld", size) &&
             check_multiple(ctx, offset, is_uniform ? UNIFORM_BUFFER_ALIGNMENT : 4, "the offset") &&
             (is_uniform || check_multiple(ctx, size, 4, "the size")))
        bind_range(ctx, target, index, buffer, offset, size);
}

/* ---- Contents ---- */

bool check_unmapped(gl_context *ctx, const gl_buffer *buffer)
{
    return CHECK_OPERATION(ctx, !buffer->mapping.access, "buffer %u is mapped",
                           buffer->object.name);
}

static bool check_fit(gl_context *ctx, GLenum error, const gl_buffer *buffer, size_t offset,
                      size_t size)
{
    size_t whole = buffer_size(buffer);

    return CHECK(ctx, offset <= whole && size <= whole - offset, error,
                 "%zu bytes from byte %zu reach past the %zu of buffer %u", size, offset, whole,
                 buffer->object.name);
}

bool check_buffer_has(gl_context *ctx, const gl_buffer *buffer, GLintptr offset, GLsizeiptr size)
{
    return check_not_negative(ctx, offset, "the offset") &&
           check_not_negative(ctx, size, "the size") &&
           check_fit(ctx, GL_INVALID_VALUE, buffer, offset, size);
}

const void *buffer_bytes_to_read(gl_context *ctx, const gl_buffer *buffer, size_t offset,
                                 size_t size)
{
    if (!check_unmapped(ctx, buffer) ||
        !check_fit(ctx, GL_INVALID_OPERATION, buffer, offset, size) || !buffer->storage)
        return NULL;
    return buffer->storage->bytes + offset;
}

void *buffer_bytes_to_write(gl_context *ctx, gl_buffer *buffer, size_t offset, size_t size)
{
    if (!buffer_bytes_to_read(ctx, buffer, offset, size) ||
        !storage_make_writable(ctx, &buffer->storage, true))
        return NULL;
    buffer->copy_allowance = 0; /* transform feedback must see whether its draw holds the buffer */
    return buffer->storage->bytes + offset;
}

bool buffer_prepare_write(gl_context *ctx, gl_buffer *buffer, size_t size, bool keep_bytes)
{
    enum { COPIES = 8 }; /* each of the attributes that are interleaved takes its own */

    buffer->copy_allowance = MIN(COPIES * size, STORAGE_LARGEST_COPY);
    return storage_make_writable(ctx, &buffer->storage, keep_bytes);
}

const void *buffer_snapshot(gl_context *ctx, gl_buffer *buffer, size_t offset, size_t size)
{
    const uint8_t *bytes = buffer->storage->bytes + offset;

    if (size <= buffer->copy_allowance) {
        buffer->copy_allowance -= size;
        return queue_copy(ctx, bytes, size);
    }
    buffer->copy_allowance = 0;
    return raster_hold(ctx->queue, &buffer->storage->shared) ? bytes : NULL;
}

static bool check_usage(gl_context *ctx, GLenum usage)
{
    static const GLenum usages[] = {
        GL_STATIC_DRAW,  GL_STATIC_READ, GL_STATIC_COPY, GL_DYNAMIC_DRAW, GL_DYNAMIC_READ,
        GL_DYNAMIC_COPY, GL_STREAM_DRAW, GL_STREAM_READ, GL_STREAM_COPY,
    };
    return check_enum(ctx, find_enum(usages, COUNT_OF(usages), usage) >= 0, usage,
                      "a buffer usage");
}

void glBufferData(GLenum target, GLsizeiptr size, const void *data, GLenum usage)
{
    ENTER(ctx);
    if (!check_usage(ctx, usage) || !check_not_negative(ctx, size, "the size"))
        return;

    gl_buffer *buffer = buffer_bound_to(ctx, target);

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
    buffer->mapping = (struct gl_mapping){0};
}

static bool prepare_overwrite(gl_context *ctx, gl_buffer *buffer, size_t size)
{
    return size > 0 && buffer_prepare_write(ctx, buffer, size, size < buffer_size(buffer));
}

void glBufferSubData(GLenum target, GLintptr offset, GLsizeiptr size, const void *data)
{
    ENTER(ctx);
    gl_buffer *buffer = buffer_bound_to(ctx, target);

    if (buffer && check_buffer_has(ctx, buffer, offset, size) && check_unmapped(ctx, buffer) &&
        data && prepare_overwrite(ctx, buffer, size))
        memcpy(buffer->storage->bytes + offset, data, size);
}

void glCopyBufferSubData(GLenum readTarget, GLenum writeTarget, GLintptr readOffset,
                         GLintptr writeOffset, GLsizeiptr size)
{
    ENTER(ctx);
    gl_buffer *from = buffer_bound_to(ctx, readTarget);
    gl_buffer *to = from ? buffer_bound_to(ctx, writeTarget) : NULL;

    if (to && check_buffer_has(ctx, from, readOffset, size) &&
        check_buffer_has(ctx, to, writeOffset, size) && check_unmapped(ctx, from) &&
        check_unmapped(ctx, to) &&
        CHECK_VALUE(ctx, from != to || labs(readOffset - writeOffset) >= size,
                    "the two ranges overlap") &&
        prepare_overwrite(ctx, to, size))
        memcpy(to->storage->bytes + writeOffset, from->storage->bytes + readOffset, size);
}

/* ---- Queries ---- */

static gl_answer query_buffer(gl_context *ctx, GLenum target, GLenum name)
{
    const gl_buffer *buffer = buffer_bound_to(ctx, target);

    if (!buffer)
        return NO_ANSWER;
    switch (name) {
    case GL_BUFFER_SIZE:
        return answer_size(buffer_size(buffer));
    case GL_BUFFER_USAGE:
        return answer_integer(buffer->usage);
    case GL_BUFFER_ACCESS_OES:
        return answer_integer(GL_WRITE_ONLY_OES);
    case GL_BUFFER_ACCESS_FLAGS:
        return answer_integer(buffer->mapping.access);
    case GL_BUFFER_MAPPED:
        return answer_integer(buffer->mapping.access != 0);
    case GL_BUFFER_MAP_OFFSET:
        return answer_size(buffer->mapping.offset);
    case GL_BUFFER_MAP_LENGTH:
        return answer_size(buffer->mapping.length);
    default:
        report_bad_enum(ctx, name, "a buffer parameter");
        return NO_ANSWER;
    }
}

void glGetBufferParameteriv(GLenum target, GLenum pname, GLint *params)
{
    ENTER(ctx);
    answer_as_integers(query_buffer(ctx, target, pname), params);
}

void glGetBufferParameteri64v(GLenum target, GLenum pname, GLint64 *params)
{
    ENTER(ctx);
    answer_as_wide_integers(query_buffer(ctx, target, pname), params);
}
