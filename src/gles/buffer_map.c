/* buffer_map.c: giving a program the address of a buffer's own storage. */
#include "gles/context.h"

static bool check_access(gl_context *ctx, GLbitfield access)
{
    const GLbitfield only_for_writing =
        GL_MAP_INVALIDATE_RANGE_BIT | GL_MAP_INVALIDATE_BUFFER_BIT | GL_MAP_UNSYNCHRONIZED_BIT;
    const GLbitfield directions = GL_MAP_READ_BIT | GL_MAP_WRITE_BIT;
    GLbitfield unknown = access & ~(directions | only_for_writing | GL_MAP_FLUSH_EXPLICIT_BIT);

    return CHECK_VALUE(ctx, !unknown, "the bits 0x%X are no kind of access", unknown) &&
           CHECK_OPERATION(ctx, access & directions,
                           "the access is neither to read nor to write") &&
           CHECK_OPERATION(ctx, !(access & GL_MAP_READ_BIT && access & only_for_writing),
                           "what is mapped for reading cannot be invalidated or unsynchronized") &&
           CHECK_OPERATION(ctx, access & GL_MAP_WRITE_BIT || !(access & GL_MAP_FLUSH_EXPLICIT_BIT),
                           "GL_MAP_FLUSH_EXPLICIT_BIT needs GL_MAP_WRITE_BIT");
}

static void *map(gl_context *ctx, gl_buffer *buffer, struct gl_mapping mapping)
{
    /* An unsynchronized writer promises to keep out of the draws' way. That is not trusted with
     * indices, since a draw has room only for the vertices that they named when it was queued. */
    bool is_trusted = mapping.access & GL_MAP_UNSYNCHRONIZED_BIT && !buffer->has_served_indices;
    bool disturbs_draws = mapping.access & GL_MAP_WRITE_BIT && !is_trusted;
    bool keeps_bytes = !(mapping.access & GL_MAP_INVALIDATE_BUFFER_BIT);

    if (!check_unmapped(ctx, buffer) ||
        !CHECK_OPERATION(ctx, mapping.length > 0, "there are no bytes to map") ||
        ((disturbs_draws || !keeps_bytes) &&
         !buffer_prepare_write(ctx, buffer, mapping.length, keeps_bytes)))
        return NULL;
    buffer->mapping = mapping;
    return buffer->storage->bytes + mapping.offset;
}

void *glMapBufferRange(GLenum target, GLintptr offset, GLsizeiptr length, GLbitfield access)
{
    ENTER_OR(ctx, NULL);
    gl_buffer *buffer = buffer_bound_to(ctx, target);

    if (!buffer || !check_buffer_has(ctx, buffer, offset, length) || !check_access(ctx, access))
        return NULL;
    return map(ctx, buffer, (struct gl_mapping){access, offset, length});
}

void *glMapBufferOES(GLenum target, GLenum access)
{
    ENTER_OR(ctx, NULL);
    if (!check_enum(ctx, access == GL_WRITE_ONLY_OES, access, "GL_WRITE_ONLY_OES"))
        return NULL;

    gl_buffer *buffer = buffer_bound_to(ctx, target);

    return buffer ? map(ctx, buffer, (struct gl_mapping){GL_MAP_WRITE_BIT, 0, buffer_size(buffer)})
                  : NULL;
}

/* The mapping of the buffer that is bound to a target; or NULL, with an error. */
static struct gl_mapping *find_mapping(gl_context *ctx, GLenum target)
{
    gl_buffer *buffer = buffer_bound_to(ctx, target);

    if (!buffer || !CHECK_OPERATION(ctx, buffer->mapping.access, "the buffer is not mapped"))
        return NULL;
    return &buffer->mapping;
}

GLboolean glUnmapBuffer(GLenum target)
{
    ENTER_OR(ctx, GL_FALSE);
    struct gl_mapping *mapping = find_mapping(ctx, target);

    if (mapping)
        *mapping = (struct gl_mapping){0};
    return mapping != NULL;
}

/* The program wrote to the storage itself, so there is only the call to check. */
void glFlushMappedBufferRange(GLenum target, GLintptr offset, GLsizeiptr length)
{
    ENTER(ctx);
    const struct gl_mapping *mapping = find_mapping(ctx, target);

    if (!mapping || !check_not_negative(ctx, offset, "the offset") ||
        !check_not_negative(ctx, length, "the length"))
        return;
    if (!(mapping->access & GL_MAP_FLUSH_EXPLICIT_BIT))
        report_error(ctx, GL_INVALID_OPERATION,
                     "the buffer was mapped without GL_MAP_FLUSH_EXPLICIT_BIT");
    else if ((size_t)offset + length > mapping->length)
        report_error(ctx, GL_INVALID_VALUE, "the range reaches past the %zu bytes that are mapped",
                     mapping->length);
}

void glGetBufferPointerv(GLenum target, GLenum pname, void **params)
{
    ENTER(ctx);
    if (!check_enum(ctx, pname == GL_BUFFER_MAP_POINTER, pname, "GL_BUFFER_MAP_POINTER"))
        return;

    gl_buffer *buffer = buffer_bound_to(ctx, target);

    if (buffer && params)
        *params = buffer->mapping.access ? buffer->storage->bytes + buffer->mapping.offset : NULL;
}
