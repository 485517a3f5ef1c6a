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
    sample_target target;
    ir_value coords[3];  /* once wrapped, they are in [0, 1] and never NaN */
    ir_value offsets[3]; /* an axis that has one is wrapped anew at each level */
    ir_value layer;      /* an int: the face of a cube or the layer of an array, and otherwise 0 */
    ir_value reference;  /* a depth that each texel is compared with, or no value */
} lookup;

/* The word of the constants block at which a member of the lookup's descriptor is. */
#define DESCRIPTOR_WORD(l, member)                                                                 \
    ((l)->descriptor + offsetof(sampler_descriptor, member) / sizeof(uint32_t))

/* A colour on its way through the filter. Bytes are filtered two to a word, in 8.8 fixed point:
 * red and blue in one part, green and alpha in another. Otherwise each part is a channel. */
typedef struct texel {
    int count;
    ir_value parts[4];
} texel;

static inline int lookup_axes(const lookup *l)
{
    return l->target == SAMPLE_3D ? 3 : 2;
}

/* Into [0, 1], whatever the coordinate is: this is what keeps every fetch in range. */
ir_value wrap_coordinate(ir_builder *b, sampler_wrap mode, ir_value coord);

/* A level's width, height or depth, or an array's number of layers. */
ir_value level_size(const lookup *l, ir_value level, int axis);

/* `level` is an int from 0 to the last level, and `at` is three ints inside that level. */
texel fetch_from_level(const lookup *l, ir_value level, const ir_value at[3]);
texel sample_level(const lookup *l, sampler_filter filter, ir_value level);

/* Goes from `from` towards `to` by the low WEIGHT_BITS of `position`; for 0 it is exactly `from`.
 */
texel mix_texels(const lookup *l, texel from, texel to, ir_value position);

/* Ends an if whose branches gave these. */
texel merge_texels(const lookup *l, texel if_true, texel if_false);

void texel_to_channels(const lookup *l, texel t, ir_value rgba[4]);
