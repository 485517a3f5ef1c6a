/* read_pixels.h: getting pixels out of a surface. */
#pragma once

#include "gles/image.h"

/* Reads a rectangle inside a surface whose pixels are `stored`. A colour's samples are averaged; of
 * integers and depths, the first is taken. It runs the queue, and reports its faults. */
void read_surface(gl_context *ctx, raster_surface *surface, pixel_packing stored, raster_rect rect,
                  pixel_rows to);

/* Whether the rasterizer's own averaging of samples is right for it. */
bool resolves_by_bytes(const raster_surface *surface, const pixel_packing *stored);

/* The format and type that glReadPixels gives a format's pixels in with the least work. */
GLenum best_read_format(const gl_format *format);
GLenum best_read_type(const gl_format *format);
