/* texture_image.h: what the calls that give a texture its pixels have in common. */
#pragma once

#include "gles/texture.h"

/* The images that a call names: one, or all the layers of a level. */
typedef struct image_site {
    gl_texture *texture;
    int level, face;
} image_site;

/* A part of them. */
typedef struct gl_box {
    raster_rect rect;
    int z, depth;
} gl_box;

static inline gl_box box_of(gl_extent extent)
{
    return (gl_box){{0, 0, extent.width, extent.height}, 0, extent.depth};
}

static inline gl_extent box_extent(gl_box box)
{
    return (gl_extent){box.rect.width, box.rect.height, box.depth};
}

/* For a call of 2 or 3 dimensions. False, with an error, if the arguments name no images. */
bool site_find(gl_context *ctx, int dimensions, GLenum target, GLint level, image_site *site);

static inline gl_image *site_image(image_site site, int z)
{
    return texture_image(site.texture, site.level, site.face + z);
}

/* Raises an error unless its kind of texture can have that format. */
bool check_format_suits(gl_context *ctx, image_site site, const gl_format *format);

/* Each of these raises an error unless the site can be given that size, can be given that format,
 * or has that part. */
bool check_new_extent(gl_context *ctx, image_site site, gl_extent extent, int border);
bool check_new_format(gl_context *ctx, image_site site, const gl_format *format);
bool check_inside(gl_context *ctx, image_site site, gl_box box);

/* Gives the site a shape. Its pixels read as zero, unless the caller says that it will replace them
 * all: then what has that shape already is kept. False, with a fault, when out of memory. */
bool site_define(gl_context *ctx, image_site site, const gl_format *format, gl_extent extent,
                 bool will_fill);

/* A rectangle of texels that the caller will fill, with sRGB's bytes as they are. It is at NULL if
 * it is empty, or on a fault. */
pixel_rows site_edit(gl_context *ctx, image_site site, int z, raster_rect rect);
