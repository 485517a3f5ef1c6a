/* blending.h: the blend state, and the kernels that carry it out. Programs share them. */
#pragma once

#include "gles/api.h"
#include "gles/gles.h"
#include "ir/blend.h"
#include "jit/jit.h"

enum { MAX_BLEND_KERNELS = 128 };

typedef struct blend_kernel {
    blend_state state;
    uint32_t color_word; /* where it finds the blend colour; 0 if it has no use for that */
    jit_code *code;
} blend_kernel;

typedef struct blend_choice {
    bool is_known;
    raster_blend blend;
} blend_choice;

/* Zero-initialise one to start. */
typedef struct gl_blending {
    blend_kernel kernels[MAX_BLEND_KERNELS]; /* kept for as long as the queue may run them */
    int kernel_count;

    /* Derived from the state. */
    blend_state wanted; /* but for its format */
    bool uses_color;
    uint32_t color_word;
    blend_choice choices[MAX_DRAW_BUFFERS][2]; /* for fragments of any alpha, and for opaque ones */
} gl_blending;

/* Catches up with the state, the target, and the word of the constants block that has the blend
 * colour. It may run the queue. */
void blending_prepare(gl_context *ctx, uint32_t color_word);

/* Writes the blend colour into a draw's constants, if it is needed. */
void blending_write_color(const gl_context *ctx, uint32_t *constants);

/* For one draw buffer. NULL, with a fault, if the kernel cannot be compiled. */
const raster_blend *blending_choose(gl_context *ctx, int target, bool source_is_opaque);

void blending_free(gl_blending *blending);
