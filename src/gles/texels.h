/* texels.h: where a texture's pixels are, and keeping them in step with its surfaces.
 *
 * Images arrive one at a time and need not agree with each other, so each starts in a loose blob.
 * They are packed into one when the texture is sampled, and are edited there from then on.
 * These functions may run the queue. Out of memory, they fail with a fault. */
#pragma once

#include "gles/texture.h"

/* An image's texels, to be changed. Unless `keep_pixels` is set, the caller overwrites them all. */
uint8_t *texels_edit(gl_context *ctx, gl_texture *texture, gl_image *image, bool keep_pixels);

/* Brings the texels of levels 0 to `last_level` up to date, in the texture's packed blob. */
bool texels_gather(gl_context *ctx, gl_texture *texture, int last_level);

/* Brings an image's surfaces up to date. A renderbuffer's image has no texture. */
bool texels_to_surface(gl_context *ctx, const gl_texture *texture, gl_image *image);
