/* program.h: a linked pair of shaders, and what it reads. */
#pragma once

#include "base/arena.h"
#include "sketch/uniform.h"

typedef struct stage_source {
    const char *file; /* for messages */
    const char *text;
} stage_source;

typedef struct program_source {
    stage_source vertex, fragment;
    const char *defines; /* lines that go before both */
} program_source;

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
    bool is_lit;          /* it reads an input that is marked INPUT_LIT */
    const char *warnings; /* the compiler's, a line each */
    arena memory;
} program;

/* Starts from a zeroed program. Call program_delete and program_free even if it fails. */
bool program_build(program *p, device *dev, const program_source *source, sheen_error *err);
void program_delete(program *p, device *dev); /* its GL object */
void program_free(program *p);                /* its memory */
