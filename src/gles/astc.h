/* astc.h: decodes ASTC's LDR profile, as the Khronos Data Format Specification defines it. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { ASTC_BLOCK_BYTES = 16, ASTC_MAX_SIDE = 12 };

/* Writes width * height texels, row by row. What is illegal, or needs the HDR profile, is magenta.
 * sRGB texels stay encoded. */
void astc_decode_block(const uint8_t bytes[ASTC_BLOCK_BYTES], int width, int height, bool srgb,
                       uint8_t *rgba);
