/* texture.h: texture objects, their parameters, and what a draw needs to sample one. */
#pragma once

#include "gles/image.h"
#include "gles/object.h"
#include "ir/sample.h"

enum { CUBE_FACES = 6 };

typedef struct gl_texture {
    gl_object object;
    sample_target target;
    GLenum min_filter, mag_filter, wrap_s, wrap_t;
    gl_image *images; /* each level's faces in turn; NULL until it is first bound */
    blob *packed;     /* the texels of the images, in the same order */

    bool is_ready;         /* to be sampled: `packed` and these two are up to date */
    sampler_state sampler; /* all zeros if it is incomplete */
    sampler_descriptor descriptor;
} gl_texture;

/* The texture named 0. Returns NULL when out of memory. */
gl_texture *texture_create_default(sample_target target);

/* The active unit's texture for GL_TEXTURE_2D or GL_TEXTURE_CUBE_MAP; or NULL, with an error. */
gl_texture *texture_bound_to(gl_context *ctx, GLenum target);

/* Reads GL_TEXTURE_2D or the name of a cube's face. Raises an error for anything else. */
bool check_image_target(gl_context *ctx, GLenum name, sample_target *target, int *face);

/* Raises an error unless such a texture can have that level. */
bool check_level(gl_context *ctx, sample_target target, GLint level);

static inline int texture_max_size(sample_target target)
{
    return target == SAMPLE_CUBE ? MAX_CUBE_SIZE : MAX_IMAGE_SIZE;
}

static inline int texture_faces(const gl_texture *texture)
{
    return texture->target == SAMPLE_CUBE ? CUBE_FACES : 1;
}

static inline int texture_image_count(const gl_texture *texture)
{
    return MAX_LEVELS * texture_faces(texture);
}

static inline gl_image *texture_image(const gl_texture *texture, int level, int face)
{
    return &texture->images[level * texture_faces(texture) + face];
}

/* The level at which the mipmaps of its first image reach one pixel. */
int texture_last_level(const gl_texture *texture);

/* Why levels 0 to `last_level` cannot be sampled together, or NULL if they can. */
const char *texture_find_flaw(const gl_texture *texture, int last_level);

/* Makes it ready. It may run the queue. False, with a fault, when out of memory. */
bool texture_prepare(gl_context *ctx, gl_texture *texture);
