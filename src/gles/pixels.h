/* pixels.h: loops that convert pixels. Call them in the mode of cpu_enter_float_mode. */
#pragma once

#include "gles/format.h"

unpack_fn unpack_as_is, unpack_bgra8, unpack_rgb8, unpack_rgba4, unpack_rgb5_a1, unpack_rgb565;
unpack_fn unpack_luminance8, unpack_luminance_alpha8, unpack_alpha8;
unpack_fn unpack_channels; /* halves or floats, of any base */
unpack_fn unpack_depth16, unpack_depth24;

/* Makes one stored pixel of a colour format. */
void pixel_store(pixel_format format, const float rgba[4], void *pixel);

/* Converts a row between stored colour formats, keeping only what the base of `to` has. */
void pixels_convert(const gl_format *to, void *converted, const gl_format *from, const void *stored,
                    size_t count);

/* These change a row of RGBA8 pixels in place. */
void pixels_make_opaque(uint8_t *pixels, size_t count);
void pixels_swap_red_and_blue(uint8_t *pixels, size_t count);

/* Fills the mipmap level below an image, which is half as large, rounded down, but at least 1. */
void pixels_halve(pixel_format format, uint32_t *restrict smaller, const uint32_t *restrict larger,
                  int width, int height);
