/* compile.h: a linked GLSL program to the functions that a draw runs. */
#pragma once

#include "base/kernel.h"
#include "glsl/glsl.h"
#include "ir/ir.h"
#include "ir/sample.h"

/* Past these, a shader is refused. They count what is left once every call is inlined. */
enum {
    IR_MAX_INSTS = 1 << 18,
    IR_MAX_LOCAL_WORDS = 1 << 14, /* in the large arrays that are in scope at one time */
};

/* A lane may take this many turns of loops in all, unless the user asks for another number. */
enum { IR_DEFAULT_LOOP_BUDGET = 1 << 20 };

/* The part of a buffer that one of the program's uniform blocks reads. A read past its end gives
 * its last word, so a block with no buffer is pointed at one word of zeros. */
typedef struct ir_block_range {
    uint32_t address[2]; /* memcpy the pointer here */
    uint32_t last_word;  /* at most INT32_MAX */
} ir_block_range;

enum { IR_BLOCK_RANGE_WORDS = sizeof(ir_block_range) / sizeof(uint32_t) };

/* Where things are in a draw's constants block, in words. The program's uniform block is at 0.
 * Samplers are numbered in the order of the program's uniforms, an array's elements in a row. */
typedef struct ir_layout {
    uint32_t sampler_count;
    uint32_t descriptors; /* a sampler_descriptor for each sampler, in order */
    uint32_t blend_color; /* four floats */
    uint32_t blocks;      /* an ir_block_range for each of the program's uniform blocks, in order */
    uint32_t hoisted;     /* the prologue writes from here on; the caller fills what is before */
} ir_layout;

ir_layout ir_find_layout(const glsl_program *program);

static inline sample_target ir_sample_target(const glsl_type *sampler)
{
    static const sample_target targets[] = {[GLSL_SAMPLER_2D] = SAMPLE_2D,
                                            [GLSL_SAMPLER_CUBE] = SAMPLE_CUBE,
                                            [GLSL_SAMPLER_3D] = SAMPLE_3D,
                                            [GLSL_SAMPLER_2D_ARRAY] = SAMPLE_2D_ARRAY};
    return targets[sampler->shape];
}

typedef struct ir_options {
    const sampler_state *samplers; /* one for each sampler; NULL if all are incomplete */
    uint32_t loop_budget;          /* at most INT32_MAX; 0 for the default */
} ir_options;

/* What an instruction's `origin` indexes. Entry 0 is for code that is from no one place. */
typedef struct ir_origin {
    glsl_span span;
    glsl_stage stage;
    uint32_t call;                 /* the origin of the call that it was inlined at, or 0 */
    const glsl_variable *variable; /* the one that it is computed for, or NULL */
} ir_origin;

enum { IR_ALPHA_VARIES = -1 };

typedef struct ir_program {
    ir_func *prologue, *vertex, *fragment;
    kernel_interface interface;
    uint32_t constant_words;  /* the size of the whole constants block */
    uint32_t attributes_read; /* a bit for each location */
    /* A bit for each uniform block that the kernels read. The others' buffers are not needed once
     * the prologue has run. */
    uint32_t blocks_read;
    /* A bit for each colour target. All four of its rows are written, with floats, ints or uints.
     */
    uint32_t targets_written;
    glsl_base target_bases[KERNEL_MAX_TARGETS];
    /* For a target of floats: the word of the constants block that holds every fragment's alpha, as
     * a float, once the prologue has run; or IR_ALPHA_VARIES. */
    int alpha_words[KERNEL_MAX_TARGETS];
    ir_origin *origins;
    uint32_t origin_count;
} ir_program;

/* Returns NULL, or a static message that says why the program cannot be compiled. The result is in
 * the arena, whose on_failure need not be set and is left as it was. */
const char *ir_compile(arena *a, const glsl_program *program, const ir_options *options,
                       ir_program *result);

/* Makes only ir_compile's checks of size, with room to spare for any textures. If it returns false,
 * `refusal` says why, and is good for as long as the program is. */
bool ir_check_program(const glsl_program *program, glsl_diagnostic *refusal);

/* For glsl_options.fold. */
glsl_fold_fn ir_fold_expr;
