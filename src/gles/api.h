/* api.h: Khronos's declarations, ours, and the limits that glGet reports. */
#pragma once

#define GL_GLEXT_PROTOTYPES
#include <GLES3/gl3.h>
/* It needs the types of the header above. */
#include <GLES2/gl2ext.h>

#include "base/engine.h"
#include "base/kernel.h"
#include "raster/raster.h"

void glShaderOptionsSHEEN(GLuint shader, const char *file_name, unsigned flags);
const char *glGetFaultSHEEN(void);

enum {
    MAX_ATTRIBUTES = KERNEL_MAX_ATTRIBUTES,
    MAX_VARYING_VECTORS = KERNEL_MAX_VARYINGS / 4,
    MAX_UNIFORM_VECTORS = 4096, /* in each stage */
    MAX_STAGE_TEXTURES = 16,
    MAX_TEXTURE_UNITS = 2 * MAX_STAGE_TEXTURES,
    MIN_TEXEL_OFFSET = -8,
    MAX_TEXEL_OFFSET = 7,
    MAX_LEVELS = 15,
    MAX_IMAGE_SIZE = 1 << (MAX_LEVELS - 1),
    MAX_CUBE_SIZE = 4096,
    MAX_3D_SIZE = 2048,
    MAX_LAYERS = 2048,
    MAX_DRAW_BUFFERS = KERNEL_MAX_TARGETS,

    MAX_STAGE_BLOCKS = 12, /* uniform blocks */
    MAX_UNIFORM_BINDINGS = 2 * MAX_STAGE_BLOCKS,
    MAX_BLOCK_BYTES = 1 << 16,
    UNIFORM_BUFFER_ALIGNMENT = 16,
    MAX_FEEDBACK_BUFFERS = 4,
    MAX_SEPARATE_COMPONENTS = KERNEL_MAX_CAPTURED / MAX_FEEDBACK_BUFFERS,

    PROGRAM_BINARY_FORMAT = 0x53484E31, /* "SHN1", outside the range that Khronos hands out */

    MAX_LABEL_LENGTH = 256,
    MAX_MESSAGE_LENGTH = 1024,
    MAX_LOGGED_MESSAGES = 64,
    MAX_DEBUG_GROUPS = 64,
};

_Static_assert((int)MAX_IMAGE_SIZE <= (int)RASTER_MAX_SIZE, "any image can be drawn into");

/* Where a value is in a list, or -1. */
static inline int find_enum(const GLenum *list, size_t count, GLenum value)
{
    for (size_t i = 0; i < count; i++)
        if (list[i] == value)
            return (int)i;
    return -1;
}
