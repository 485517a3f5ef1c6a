/* read_pixels.h: getting colours out of a framebuffer. */
#pragma once

#include "gles/image.h"

/* Reads a rectangle inside an image's surface, as rows of the stored pixels of a format.
 * It runs the queue, and reports its faults. */
void read_colors(gl_context *ctx, const gl_image *source, raster_rect rect, const gl_format *format,
                 uint8_t *pixels, size_t pitch);
