/* texture.h: texture objects, their parameters, and their levels. */
#pragma once

#include "gles/image.h"
#include "gles/sampler.h"
#include "gles/transfer.h"

enum { CUBE_FACES = 6 };

/* Its images are a cube's faces, the layers of an array or 3D texture, or else just one. */
typedef struct gl_level {
    gl_image *images;
    int count; /* 0 until it is defined */
} gl_level;

typedef struct gl_texture {
    gl_object object;
    bool has_target; /* since it was first bound */
    sample_target target;
    gl_filtering filtering;
    GLint base_level, max_level;
    GLenum swizzles[4];
    GLint immutable_levels; /* 0 unless glTexStorage has fixed its shape */

    gl_level levels[MAX_LEVELS];
    blob *packed;           /* the texels of the images, level by level */
    unsigned fresh_borders; /* a bit for each level of a cube whose borders are up to date */

    /* What sampling.c last derived. Any change to the texture clears `is_ready`. */
    bool is_ready;
    gl_filtering ready_for;
    sampler_state sampler; /* all zeros if it is incomplete */
    sampler_descriptor descriptor;
} gl_texture;

typedef struct level_range {
    int first, last;
} level_range;

void level_free(gl_level *level);

/* The texture named 0. Returns NULL when out of memory. */
gl_texture *texture_create_default(sample_target target);

/* The active unit's texture for a target of glBindTexture; or NULL, with an error. */
gl_texture *texture_bound_to(gl_context *ctx, GLenum target);

/* Reads GL_TEXTURE_2D or the name of a cube's face. Raises an error for anything else. */
bool check_image_target(gl_context *ctx, GLenum name, sample_target *target, int *face);

/* Raises an error unless such a texture can have that level. */
bool check_level(gl_context *ctx, sample_target target, GLint level);

/* Never SWIZZLE_OWN. */
sampler_swizzle texture_swizzle(const gl_texture *texture, int channel);

static inline bool target_has_layers(sample_target target)
{
    return target == SAMPLE_3D || target == SAMPLE_2D_ARRAY;
}

/* The largest that level 0 can be. */
gl_extent texture_max_extent(sample_target target);

/* The size of a mipmap that is some levels below. */
gl_extent texture_shrink(sample_target target, gl_extent extent, int levels);

/* How many levels there are below one of that size, down to a single texel. */
int texture_levels_below(sample_target target, gl_extent extent);

/* An image that is not there is an undefined one, which must not be changed. */
gl_image *texture_image(const gl_texture *texture, int level, int layer);

/* Its depth is its number of images. The size of a cube's level is that of its first face. */
gl_extent texture_level_extent(const gl_texture *texture, int level);

/* The base level, and the last that its mipmaps would need. The first may be past MAX_LEVELS. */
level_range texture_mipmap_range(const gl_texture *texture);

/* Why those levels cannot be sampled together, or NULL if they can. */
const char *texture_find_flaw(const gl_texture *texture, level_range levels);
