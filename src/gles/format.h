/* format.h: the one table of the API's pixel formats. */
#pragma once

#include "gles/api.h"
#include "gles/gles.h"
#include "ir/format.h"

typedef struct gl_format gl_format;

/* Converts a row of the program's pixels to stored ones. */
typedef void unpack_fn(const gl_format *format, uint32_t *restrict stored,
                       const uint8_t *restrict pixels, size_t count);

struct gl_format {
    GLenum base;          /* GL_RGBA, GL_LUMINANCE, GL_DEPTH_COMPONENT... */
    GLenum type;          /* with `base`, what names it in glTexImage2D; or 0 */
    GLenum sized;         /* what names it in glRenderbufferStorage; or 0 */
    pixel_format storage; /* of colour or depth; stencil is kept apart */
    unsigned pixel_size;  /* in bytes, as the program passes it */
    unpack_fn *unpack;
};

/* These return NULL if there is no such format. */
const gl_format *format_find(GLenum base, GLenum type);
const gl_format *format_find_sized(GLenum sized);

/* The format with a base's channels and the same kind of number as `like`, or NULL. */
const gl_format *format_find_like(GLenum base, const gl_format *like);

/* Raises an error unless some format has that base and some format has that type. */
bool check_format_enums(gl_context *ctx, GLenum base, GLenum type);
bool format_is_base(GLenum base);

bool format_has_color(const gl_format *format); /* or alpha */
bool format_has_alpha(const gl_format *format);
bool format_has_depth(const gl_format *format);
bool format_has_stencil(const gl_format *format);
bool format_is_color_renderable(const gl_format *format);

/* Whether images of the two can be levels of one texture. */
bool formats_match(const gl_format *a, const gl_format *b);

/* The bits that are kept of a channel, named as in glGet: GL_RED_BITS to GL_STENCIL_BITS.
 * A NULL format has none. */
int format_bits(const gl_format *format, GLenum channel);

static inline pixel_encoding format_encoding(const gl_format *format)
{
    return pixel_layout_of(format->storage).encoding;
}

/* The size of a stored pixel in bytes. */
static inline size_t format_stored_size(const gl_format *format)
{
    return pixel_layout_of(format->storage).words * sizeof(uint32_t);
}
