/* state.h: the fixed-function settings, in GL's own terms. */
#pragma once

#include <math.h>

#include "gles/api.h"
#include "gles/gles.h"

typedef struct gl_stencil_face {
    GLenum func;
    GLint reference;
    GLuint value_mask, write_mask;
    GLenum on_fail, on_depth_fail, on_pass;
} gl_stencil_face;

typedef struct gl_blend_function {
    GLenum equation, source, destination;
} gl_blend_function;

/* How pixels lie in the program's memory. A length or height of 0 is the image's own. */
typedef struct gl_pixel_store {
    GLint alignment, row_length, image_height, skip_pixels, skip_rows, skip_images;
} gl_pixel_store;

typedef struct gl_state {
    bool blend, cull_face, depth_test, dither, polygon_offset_fill, sample_alpha_to_coverage;
    bool sample_coverage, scissor_test, stencil_test, debug_output, debug_output_synchronous;
    bool primitive_restart, rasterizer_discard;

    raster_rect viewport, scissor;
    float depth_range[2];
    float line_width;
    GLenum cull_face_mode, front_face;
    float offset_factor, offset_units;
    float coverage_value;
    bool coverage_invert;
    gl_stencil_face stencil_front, stencil_back;
    GLenum depth_func;
    bool depth_mask;
    gl_blend_function blend_rgb, blend_alpha;
    float blend_color[4];
    bool color_mask[4];

    float clear_color[4];
    float clear_depth;
    GLint clear_stencil;

    gl_pixel_store pack, unpack;
    GLenum mipmap_hint, derivative_hint;
} gl_state;

extern const gl_state initial_state;

/* The switch that glEnable sets, or NULL if there is no such capability. */
bool *state_switch(gl_state *state, GLenum capability);

/* The number that glPixelStorei sets, or NULL if there is no such parameter. */
GLint *state_pixel_store(gl_state *state, GLenum name);

/* The settings in the rasterizer's terms, for a target with that many samples. */
raster_state state_for_raster(const gl_state *state, int samples);

/* What the scissor test lets through. */
raster_rect state_scissor(const gl_state *state);

/* A bit for each channel that is written, from red's. */
static inline unsigned state_color_mask(const gl_state *state)
{
    const bool *mask = state->color_mask;
    return mask[0] | mask[1] << 1 | mask[2] << 2 | mask[3] << 3;
}

/* Clamps to between 0 and 1, and makes NaN 0 without a floating-point exception. */
static inline float saturate(float value)
{
    value = isnan(value) ? 0 : value;
    return value > 0 ? MIN(value, 1.0F) : 0;
}
