/* alpha.h: transparency in RGBA8 pixels with straight alpha, for formats that do without. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

bool io_is_opaque(const uint8_t *rgba, size_t count);

/* Makes the pixels opaque, as they would look on a white page. */
void io_flatten_on_white(uint8_t *rgba, size_t count);
