/* sample.h: texture lookups, as IR for the state in use. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "ir/format.h"
#include "ir/ir.h"

typedef struct ir_builder ir_builder;

typedef enum sampler_filter { SAMPLER_NEAREST, SAMPLER_LINEAR } sampler_filter;
typedef enum sampler_mip { SAMPLER_MIP_NONE, SAMPLER_MIP_NEAREST, SAMPLER_MIP_LINEAR } sampler_mip;
typedef enum sampler_wrap { SAMPLER_REPEAT, SAMPLER_CLAMP, SAMPLER_MIRROR } sampler_wrap;

typedef enum sampler_swizzle {
    SWIZZLE_OWN, /* red for red, and so on */
    SWIZZLE_RED,
    SWIZZLE_GREEN,
    SWIZZLE_BLUE,
    SWIZZLE_ALPHA,
    SWIZZLE_ZERO,
    SWIZZLE_ONE,
} sampler_swizzle;

/* Bits of a depth comparison: how the reference may stand to a texel, if the result is to be 1. */
enum {
    COMPARE_LESS = 1 << 0,
    COMPARE_EQUAL = 1 << 1,
    COMPARE_GREATER = 1 << 2,
    COMPARE_ENABLED = 1 << 3,
    COMPARE_CLAMPED = 1 << 4, /* the reference is first clamped to [0, 1] */
};

/* What the code depends on. It has no padding, so it can be hashed and compared as bytes.
 * All zeros is an incomplete texture, which reads as (0, 0, 0, 1) and needs no descriptor. */
typedef struct sampler_state {
    pixel_format format;
    uint8_t mag_filter, min_filter; /* sampler_filter; integers are never filtered */
    uint8_t mip;                    /* sampler_mip */
    uint8_t wraps[3];               /* sampler_wrap, for s, t and r; a cube has no use for them */
    uint8_t swizzles[4];            /* sampler_swizzle */
    uint8_t compare;
    bool clamps_lod, is_anisotropic; /* whether the descriptor's sampler_limits matter */
} sampler_state;

enum { SAMPLER_MAX_SIZE = 16384, SAMPLER_MAX_LEVELS = 16, SAMPLER_MAX_ANISOTROPY = 16 };

typedef struct sampler_limits {
    float min_lod, max_lod;
    float max_anisotropy; /* at least 1 */
} sampler_limits;

/* What changes without new code: copy it into the constants block, at any word.
 *
 * The texels are in one blob of fewer than 2^31 words, whose padding may be read. An image is rows
 * of stored pixels from t = 0 up, with no gaps, and is MAX(size >> level, 1) across and high. A
 * level is its images in a row: an array's layers, a 3D texture's slices, or a cube's faces (+x,
 * -x, +y, -y, +z, -z). A face has a border, one texel wide, of what lies beyond its edges. */
typedef struct sampler_descriptor {
    uint32_t address[2]; /* of the blob's bytes: memcpy the pointer here */
    uint32_t size[3];    /* of level 0, borders aside: 1 to SAMPLER_MAX_SIZE */
    uint32_t last_level;
    uint32_t level_offsets[SAMPLER_MAX_LEVELS]; /* in words from the address */
    sampler_limits limits;
} sampler_descriptor;

enum { SAMPLER_DESCRIPTOR_WORDS = sizeof(sampler_descriptor) / sizeof(uint32_t) };

typedef enum sample_target { SAMPLE_2D, SAMPLE_CUBE, SAMPLE_3D, SAMPLE_2D_ARRAY } sample_target;

typedef enum sample_lod_source {
    SAMPLE_LOD_IMPLICIT,  /* from the quad, in a fragment shader; `lod` is a bias, or no value */
    SAMPLE_LOD_EXPLICIT,  /* `lod`; no value means 0, as for a plain lookup in a vertex shader */
    SAMPLE_LOD_GRADIENTS, /* from `ddx` and `ddy` */
} sample_lod_source;

typedef struct sample_request {
    sampler_state state;
    uint32_t descriptor; /* where its sampler_descriptor starts, in words of the constants block */
    sample_target target;
    bool wants_integers; /* a texture of the other kind counts as incomplete */
    ir_value coords[3];  /* two for 2D; an array's layer is the third */
    ir_value offsets[3]; /* ints, in texels; or no values */
    ir_value reference;  /* a depth to compare, or no value */
    ir_value divisor;    /* of a projective lookup's coordinates and reference, or no value */
    sample_lod_source lod_source;
    ir_value lod;
    ir_value ddx[3], ddy[3];
} sample_request;

/* Appends the lookup, which stays inside the texture whatever the coordinates are. It uses IR_QUAD
 * only if the state makes the level of detail matter: look for that in the finished function to
 * know whether it takes derivatives. */
void ir_sample(ir_builder *b, const sample_request *request, ir_value rgba[4]);

/* For these two, `coords` and `lod` are ints. A texel that is not there reads as zeros. */
void ir_fetch_texel(ir_builder *b, const sample_request *request, ir_value rgba[4]);
void ir_texture_size(ir_builder *b, const sample_request *request, ir_value size[3]);
