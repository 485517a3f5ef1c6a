/* buffer.h: buffer objects. */
#pragma once

#include "gles/object.h"

typedef struct gl_buffer {
    gl_object object;
    blob *storage; /* NULL until it is given data */
    GLenum usage;
    bool mapped;
} gl_buffer;

static inline size_t buffer_size(const gl_buffer *buffer)
{
    return buffer->storage ? buffer->storage->size : 0;
}
