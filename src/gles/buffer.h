/* buffer.h: buffer objects, and the places that they are bound to. */
#pragma once

#include "gles/object.h"

typedef struct gl_buffer {
    gl_object object;
    blob *storage; /* NULL until it is given data */
    GLenum usage;
    struct gl_mapping {
        GLbitfield access; /* 0 unless it is mapped */
        size_t offset, length;
    } mapping;
    size_t copy_allowance;   /* bytes that draws may still copy: see buffer_snapshot */
    bool has_served_indices; /* to a queued draw, at any time */
} gl_buffer;

/* The context's own binding points. The indices are bound to a vertex array instead. */
typedef enum buffer_target {
    BUFFER_ARRAY,
    BUFFER_COPY_READ,
    BUFFER_COPY_WRITE,
    BUFFER_FEEDBACK,
    BUFFER_PIXEL_PACK,
    BUFFER_PIXEL_UNPACK,
    BUFFER_UNIFORM,
    BUFFER_TARGET_COUNT,
} buffer_target;

/* An indexed binding point. It owns its buffer, which may have shrunk since it was bound. */
typedef struct gl_buffer_range {
    gl_buffer *buffer;
    size_t offset, size; /* a size of 0 takes all of the buffer */
} gl_buffer_range;

static inline size_t buffer_size(const gl_buffer *buffer)
{
    return buffer->storage ? buffer->storage->size : 0;
}

/* How many of a range's bytes there are now. */
size_t buffer_range_size(const gl_buffer_range *range);

/* The binding point with that index; or NULL, with an error. */
gl_buffer_range *buffer_range_find(gl_context *ctx, GLenum target, GLuint index);

/* The buffer that is bound to a target; or NULL, with an error. */
gl_buffer *buffer_bound_to(gl_context *ctx, GLenum target);

bool check_unmapped(gl_context *ctx, const gl_buffer *buffer);

/* Raises GL_INVALID_VALUE unless the buffer has those bytes. */
bool check_buffer_has(gl_context *ctx, const gl_buffer *buffer, GLintptr offset, GLsizeiptr size);

/* The address of at least one byte of a buffer, for a call that takes them in place of the
 * program's memory. NULL, with GL_INVALID_OPERATION, if it lacks them or is mapped. Asking to write
 * may run the queue. */
const void *buffer_bytes_to_read(gl_context *ctx, const gl_buffer *buffer, size_t offset,
                                 size_t size);
void *buffer_bytes_to_write(gl_context *ctx, gl_buffer *buffer, size_t offset, size_t size);

/* Makes ready for the program to change that many of its bytes. Unless `keep_bytes` is set, the
 * others may be lost. False, with a fault, when out of memory. */
bool buffer_prepare_write(gl_context *ctx, gl_buffer *buffer, size_t size, bool keep_bytes);

/* Some of its bytes as they are now, for a draw that is being queued; or NULL, with a fault.
 *
 * A program that has just written to a buffer will often do so again after a draw or two, which is
 * slow if they hold its storage. So draws take copies, up to a few times what was written. */
const void *buffer_snapshot(gl_context *ctx, gl_buffer *buffer, size_t offset, size_t size);
