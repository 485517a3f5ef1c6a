/* executable.h: what linking makes: the uniforms' values and locations, and compiled kernels. */
#pragma once

#include "gles/api.h"
#include "gles/gles.h"
#include "glsl/glsl.h"
#include "ir/compile.h"
#include "jit/jit.h"

enum {
    MAX_VARIANTS = 32,
    DRAW_LABEL_SIZE = sizeof(((raster_fault *)0)->label),
};

/* A uniform that is no array, or one element of an array. */
typedef struct gl_location {
    const glsl_uniform *uniform;
    const glsl_type *type;
    int offset;    /* in words of the uniform block */
    int remaining; /* elements from this one to the array's end */
} gl_location;

/* The kernels for one combination of sampler states. Queued draws own it too. */
typedef struct gl_variant {
    shared shared;
    jit_code *code;
    kernel_prologue_fn *prologue;
    kernel_fn *vertex, *fragment;
    kernel_interface interface;
    uint32_t constant_words;
    uint32_t attributes_read; /* a bit for each location */
    uint32_t blocks_read;     /* a bit for each uniform block */
    uint32_t targets_written;
    int alpha_words[MAX_DRAW_BUFFERS]; /* see ir_program */
    char label[DRAW_LABEL_SIZE];
    sampler_state samplers[MAX_TEXTURE_UNITS];
} gl_variant;

typedef struct gl_executable {
    glsl_program *program;
    ir_layout layout;
    uint32_t *values; /* the uniform block; a sampler's word is its texture unit */
    GLuint block_bindings[MAX_UNIFORM_BINDINGS]; /* for each uniform block */
    gl_location *locations;
    int location_count;
    const gl_location *samplers[MAX_TEXTURE_UNITS]; /* layout.sampler_count of them */

    char label[DRAW_LABEL_SIZE];        /* what to call each shader, a line for each */
    gl_variant *variants[MAX_VARIANTS]; /* the latest to be used is first; then NULL */
} gl_executable;

/* Retains a program that linked. Returns NULL when out of memory. */
gl_executable *executable_create(glsl_program *program);
void executable_destroy(gl_executable *executable); /* NULL is ignored */

/* The kernels for a state of each sampler, compiled if need be; or NULL, with a fault. */
gl_variant *executable_variant(gl_context *ctx, gl_executable *executable,
                               const sampler_state *samplers);

static inline unsigned sampler_unit(const gl_executable *executable, int sampler)
{
    return executable->values[executable->samplers[sampler]->offset];
}

static inline sample_target sampler_target(const gl_executable *executable, int sampler)
{
    return ir_sample_target(executable->samplers[sampler]->type);
}

/* Why its samplers cannot be used as they are set, or NULL if they can. */
const char *executable_sampler_clash(const gl_executable *executable);
