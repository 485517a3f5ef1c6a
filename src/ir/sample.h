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

/* What the code depends on. It has no padding, so it can be hashed and compared as bytes.
 * All zeros is an incomplete texture, which reads as (0, 0, 0, 1) and needs no descriptor. */
typedef struct sampler_state {
    uint8_t format;                 /* pixel_format */
    uint8_t mag_filter, min_filter; /* sampler_filter */
    uint8_t mip;                    /* sampler_mip */
    uint8_t wrap_s, wrap_t;         /* sampler_wrap; a cube's faces always clamp */
} sampler_state;

enum { SAMPLER_MAX_SIZE = 16384, SAMPLER_MAX_LEVELS = 16 };

/* What changes without new code: copy it into the constants block, at any word.
 *
 * The texels are in one blob of fewer than 2^31 words, whose padding may be read. A level is rows
 * of stored pixels from t = 0 up, with no gaps, and is MAX(size >> level, 1) across and high. A
 * cube's level is six such faces in a row: +x, -x, +y, -y, +z, -z. */
typedef struct sampler_descriptor {
    uint32_t address[2];    /* of the blob's bytes: memcpy the pointer here */
    uint32_t width, height; /* of level 0: 1 to SAMPLER_MAX_SIZE */
    uint32_t last_level;
    uint32_t level_offsets[SAMPLER_MAX_LEVELS]; /* in words from the address */
} sampler_descriptor;

enum { SAMPLER_DESCRIPTOR_WORDS = sizeof(sampler_descriptor) / sizeof(uint32_t) };

typedef enum sample_target { SAMPLE_2D, SAMPLE_CUBE } sample_target;

typedef enum sample_lod_source {
    SAMPLE_LOD_IMPLICIT,  /* from the quad, in a fragment shader; `lod` is a bias, or no value */
    SAMPLE_LOD_EXPLICIT,  /* `lod`; no value means 0, as for a plain lookup in a vertex shader */
    SAMPLE_LOD_GRADIENTS, /* from `ddx` and `ddy` */
} sample_lod_source;

/* Values are floats: two coordinates for 2D and three for a cube. */
typedef struct sample_request {
    sampler_state state;
    uint32_t descriptor; /* where its sampler_descriptor starts, in words of the constants block */
    sample_target target;
    ir_value coords[3];
    ir_value divisor; /* of a projective lookup's coordinates, or no value */
    sample_lod_source lod_source;
    ir_value lod;
    ir_value ddx[3], ddy[3];
} sample_request;

/* Appends the lookup, which stays inside the texture whatever the coordinates are. It uses IR_QUAD
 * only if the state makes the level of detail matter: look for that in the finished function to
 * know whether it takes derivatives. */
void ir_sample(ir_builder *b, const sample_request *request, ir_value rgba[4]);
