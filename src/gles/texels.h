/* texels.h: where a texture's pixels are, and keeping them in step with its surfaces.
 *
 * Images arrive one at a time and need not agree with each other, so each starts in a loose blob.
 * They are packed into one when the texture is sampled, and are edited there from then on.
 * These functions may run the queue. Out of memory, they fail with a fault. */
#pragma once

#include "gles/texture.h"

/* These give the address of an image's texel (0, 0). The first needs it to be gathered. */
const uint8_t *texels_of(const gl_texture *texture, const gl_image *image);

/* The texels are to be changed. Unless `keep_pixels` is set, the caller overwrites them all. */
uint8_t *texels_edit(gl_context *ctx, gl_texture *texture, gl_image *image, bool keep_pixels);

/* Brings the texels of levels that have no flaw up to date, in the texture's packed blob. */
bool texels_gather(gl_context *ctx, gl_texture *texture, level_range levels);

/* Brings an image's surfaces up to date. A renderbuffer's image has no texture. */
bool texels_to_surface(gl_context *ctx, const gl_texture *texture, gl_image *image);

/* The same, for an image that is about to be drawn into. */
bool texels_hand_to_surface(gl_context *ctx, gl_texture *texture, gl_image *image);
