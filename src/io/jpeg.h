/* jpeg.h: saving a picture in few bytes. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* As io_encode_png, but alpha is ignored. The quality is from 1 to 100. */
uint8_t *io_encode_jpeg(const uint8_t *rgba, int width, int height, int quality, size_t *size);
