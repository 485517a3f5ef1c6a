/* program.h: a linked pair of shaders, and what it reads. */
#pragma once

#include "sketch/assemble.h"
#include "sketch/uniform.h"

typedef struct attribute {
    const char *name;
    GLint location;
    const attribute_input *input; /* what feeds it, or NULL */
} attribute;

typedef struct program {
    GLuint id;
    uniform *uniforms;
    attribute *attributes;
    int uniform_count, attribute_count;
    int sampler_count;    /* each has the texture unit of its number */
    bool is_lit;          /* it reads an input that is marked INPUT_LIT */
    const char *warnings; /* the compiler's, a line each */
    arena memory;
} program;

/* Starts from a zeroed program. Call program_delete and program_free even if it fails. */
bool program_build(program *p, device *dev, const program_source *given, sheen_error *err);
void program_delete(program *p, device *dev); /* its GL object */
void program_free(program *p);                /* its memory */
