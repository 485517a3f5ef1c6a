/* image.h: a rectangle of pixels: a renderbuffer's storage, or one layer of a texture's level.
 *
 * Drawing goes to surfaces, which are tiled. Sampling reads texels, which are in rows. A texture's
 * image can have both, and the older is brought up to date when it is needed (see texels.h). */
#pragma once

#include "gles/format.h"
#include "gles/gles.h"

/* With neither surfaces nor texels, it reads as zero. */
typedef struct gl_image {
    const gl_format *format; /* NULL until it is defined */
    int width, height, samples;
    int border;              /* of its texels: 1 around a cube's face, and otherwise 0 */
    raster_surface *surface; /* colour or depth */
    raster_surface *stencil;

    enum { IMAGE_IN_STEP, IMAGE_SURFACE_NEWER, IMAGE_TEXELS_NEWER } newer;
    blob *loose;    /* its texels, until the texture is packed */
    bool is_packed; /* its texels are in the texture's blob */
    size_t offset;  /* of them there, in bytes */
} gl_image;

/* Forgets the pixels, and gives the image the format, size, samples and border of `shape`. */
void image_define(gl_context *ctx, gl_image *image, gl_image shape);
void image_free(gl_image *image);

/* Makes the surfaces that it lacks. Returns false when out of memory. */
bool image_create_surfaces(gl_image *image);

/* The same, with a fault. */
bool image_require_surfaces(gl_context *ctx, gl_image *image);

static inline pixel_packing image_stencil_packing(void)
{
    return packing_of_stored(PIXEL_FORMAT(PIXEL_UINT, 1));
}

static inline raster_rect image_rect(const gl_image *image)
{
    return (raster_rect){0, 0, image->width, image->height};
}

static inline bool image_is_empty(const gl_image *image)
{
    return image->width == 0 || image->height == 0;
}

/* The bytes in a row of its texels, and in all of them. Both count the border. */
static inline size_t image_pitch(const gl_image *image)
{
    return image->format ? (image->width + 2 * image->border) * format_stored_size(image->format)
                         : 0;
}

static inline size_t image_size(const gl_image *image)
{
    return image_pitch(image) * (image->height + 2 * image->border);
}

/* The bytes from one of its texels to another. */
static inline ptrdiff_t image_step(const gl_image *image, int across, int up)
{
    return up * (ptrdiff_t)image_pitch(image) +
           across * (ptrdiff_t)format_stored_size(image->format);
}
