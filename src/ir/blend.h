/* blend.h: the kernel that turns a fragment's colour into a stored pixel. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/arena.h"
#include "ir/format.h"
#include "ir/ir.h"

typedef enum blend_equation {
    BLEND_ADD,
    BLEND_SUBTRACT,
    BLEND_REVERSE_SUBTRACT,
    BLEND_MIN,
    BLEND_MAX,
} blend_equation;

/* Each odd factor is one minus the factor before it. */
typedef enum blend_factor {
    BLEND_ZERO,
    BLEND_ONE,
    BLEND_SRC_COLOR,
    BLEND_ONE_MINUS_SRC_COLOR,
    BLEND_SRC_ALPHA,
    BLEND_ONE_MINUS_SRC_ALPHA,
    BLEND_DST_COLOR,
    BLEND_ONE_MINUS_DST_COLOR,
    BLEND_DST_ALPHA,
    BLEND_ONE_MINUS_DST_ALPHA,
    BLEND_CONSTANT_COLOR,
    BLEND_ONE_MINUS_CONSTANT_COLOR,
    BLEND_CONSTANT_ALPHA,
    BLEND_ONE_MINUS_CONSTANT_ALPHA,
    BLEND_SRC_ALPHA_SATURATE,
} blend_factor;

typedef struct blend_function {
    uint8_t equation;            /* blend_equation */
    uint8_t source, destination; /* blend_factor */
} blend_function;

/* What the code depends on. It has no padding, so it can be hashed and compared as bytes. */
typedef struct blend_state {
    pixel_format format;
    uint8_t write_mask; /* bit 0 for red, to bit 3 for alpha */
    bool enabled;       /* otherwise the colour is only packed, as integers must be */
    blend_function color, alpha;
} blend_state;

/* The plainest state that gives the same pixels, so that fewer kernels are made and more draws are
 * opaque. Say if every fragment's alpha is known to be 1. */
blend_state blend_simplify(blend_state state, bool source_is_opaque);

/* Whether the kernel reads the stored pixel. */
bool blend_reads_pixel(const blend_state *state);

/* A kernel on a target's rows (TARGET_ROW_COLOR and TARGET_ROW_PIXEL), ready for jit_compile. The
 * blend colour is four floats from word `blend_color` of the constants block.
 * The arena's on_failure must be set. */
ir_func *ir_blend_kernel(arena *a, const blend_state *state, uint32_t blend_color);
