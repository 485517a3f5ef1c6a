/* resource.h: the things that a linked program lists, each as GL's queries describe it. */
#pragma once

#include "gles/api.h"
#include "gles/gles.h"
#include "glsl/glsl.h"

typedef enum resource_kind {
    RESOURCE_ATTRIBUTE,
    RESOURCE_UNIFORM, /* those of the default block, and then the other blocks' members */
    RESOURCE_BLOCK,
    RESOURCE_CAPTURE,
} resource_kind;

typedef struct gl_resource {
    const char *name, *suffix; /* GL's name is the two together */
    GLenum type;
    GLint size; /* in elements */
} gl_resource;

int resource_count(const glsl_program *program, resource_kind kind);
gl_resource resource_at(const glsl_program *program, resource_kind kind, int index);

/* With the NUL. */
GLint resource_name_size(gl_resource resource);
GLint resource_longest_name(const glsl_program *program, resource_kind kind);

/* False, with an error, if there is none with that index. */
bool check_resource_index(gl_context *ctx, const glsl_program *program, resource_kind kind,
                          GLuint index);
