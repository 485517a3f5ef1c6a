/* png.h: saving a picture without loss. */
#pragma once

#include <stdint.h>

#include "io/error.h"

/* Encodes RGBA8 pixels with straight alpha, top row first and with no gap between rows. The file
 * has alpha only if the picture needs it, and the same pixels give the same bytes. Returns them
 * for the caller to free, or NULL without memory. The width is under 65536. */
uint8_t *io_encode_png(const uint8_t *rgba, int width, int height, size_t *size);

/* The same, written as by io_write_file: whole, or not at all. */
bool io_write_png(const char *path, const uint8_t *rgba, int width, int height, io_error *err);
