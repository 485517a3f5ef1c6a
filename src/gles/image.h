/* image.h: a rectangle of pixels: a renderbuffer's storage, or one level of a texture's face.
 *
 * Drawing goes to surfaces, which are tiled. Sampling reads texels, which are in rows. A texture's
 * image can have both, and the older is brought up to date when it is needed (see texels.h). */
#pragma once

#include "gles/format.h"

/* With neither surfaces nor texels, it reads as zero. */
typedef struct gl_image {
    const gl_format *format; /* NULL until it is defined */
    int width, height, samples;
    raster_surface *surface; /* colour or depth */
    raster_surface *stencil;

    enum { IMAGE_IN_STEP, IMAGE_SURFACE_NEWER, IMAGE_TEXELS_NEWER } newer;
    blob *loose;    /* its texels, until the texture is packed */
    bool is_packed; /* its texels are in the texture's blob */
    size_t offset;  /* of them there, in bytes */
} gl_image;

/* Forgets the pixels, and gives the image a new shape with one sample. */
void image_define(gl_context *ctx, gl_image *image, const gl_format *format, int width, int height);
void image_free(gl_image *image);

/* Makes the surfaces that it lacks. Returns false when out of memory. */
bool image_create_surfaces(gl_image *image);

static inline raster_rect image_rect(const gl_image *image)
{
    return (raster_rect){0, 0, image->width, image->height};
}

static inline bool image_is_empty(const gl_image *image)
{
    return image->width == 0 || image->height == 0;
}

/* The bytes in a row of its texels, and in all of them. */
static inline size_t image_pitch(const gl_image *image)
{
    return image->format ? image->width * format_stored_size(image->format) : 0;
}

static inline size_t image_size(const gl_image *image)
{
    return image_pitch(image) * image->height;
}
