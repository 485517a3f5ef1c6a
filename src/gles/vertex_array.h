/* vertex_array.h: vertex array objects, which say where a draw's attributes come from. */
#pragma once

#include "gles/buffer.h"

typedef struct gl_attribute {
    gl_buffer *buffer;   /* NULL for an array in the program's own memory */
    const void *pointer; /* an offset, where there is a buffer */
    bool enabled;
    GLenum type;
    GLsizei stride;          /* as it was given: 0 for tightly packed */
    uint32_t element_size;   /* in bytes */
    raster_attribute layout; /* all but its data and their count */
} gl_attribute;

/* The value of an attribute that has no array. */
typedef struct gl_constant_attribute {
    raster_number type; /* RASTER_FLOAT, RASTER_INT32 or RASTER_UINT32 */
    union {
        GLfloat floats[4];
        GLint integers[4];
    };
} gl_constant_attribute;

extern const gl_constant_attribute initial_attribute;

typedef struct gl_vertex_array {
    gl_object object;
    gl_attribute attributes[MAX_ATTRIBUTES];
    gl_buffer *indices;
} gl_vertex_array;

extern const gl_class vertex_array_class;

void vertex_array_forget_buffer(gl_vertex_array *array, const gl_buffer *buffer);

/* Raises an error for an index that is too large. */
bool check_attribute_index(gl_context *ctx, GLuint index);
