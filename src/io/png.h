/* png.h: saving a picture. */
#pragma once

#include <stdint.h>

#include "io/error.h"

/* Saves RGBA8 pixels with straight alpha, top row first and with no gap between rows. The same
 * pixels give the same bytes. The file is written as by io_write_file: whole, or not at all. */
bool io_write_png(const char *path, const uint8_t *pixels, int width, int height, io_error *err);
