/* sample_level.h: reading and filtering within one level of a texture. For sample.c. */
#pragma once

#include <stddef.h>

#include "ir/builder.h"
#include "ir/sample.h"

/* Positions between texels and between levels are fixed-point, as they are on GPUs. */
enum { WEIGHT_BITS = 8, WEIGHT_ONE = 1 << WEIGHT_BITS };

/* A lookup, once its coordinates are on a face. */
typedef struct lookup {
    ir_builder *b;
    sampler_state state;
    uint32_t descriptor;
    ir_value coords[2]; /* wrapped into [0, 1], and never NaN */
    ir_value face;      /* 0 to 5 */
} lookup;

/* The word of the constants block at which a member of the lookup's descriptor is. */
#define DESCRIPTOR_WORD(l, member)                                                                 \
    ((l)->descriptor + offsetof(sampler_descriptor, member) / sizeof(uint32_t))

/* A colour on its way through the filter. Bytes are filtered two to a word, in 8.8 fixed point:
 * red and blue in one part, green and alpha in another. Otherwise each part is a channel's float.
 */
typedef struct texel {
    int count;
    ir_value parts[4];
} texel;

/* `level` is an int from 0 to the last level. */
texel sample_level(const lookup *l, sampler_filter filter, ir_value level);

/* Goes from `from` towards `to` by the low WEIGHT_BITS of `position`; for 0 it is exactly `from`.
 */
texel mix_texels(const lookup *l, texel from, texel to, ir_value position);

/* Ends an if whose branches gave these. */
texel merge_texels(const lookup *l, texel if_true, texel if_false);

void texel_to_floats(const lookup *l, texel t, ir_value rgba[4]);
