/* cube_border.h: seamless cubes. Each face's texels have a border of its neighbours' texels, so
 * that a filter reads across an edge as it reads anywhere else. */
#pragma once

#include "gles/image.h"

/* For six faces in a row that are shaped like `face`, given the first one's texel (0, 0). */
void cube_fill_borders(const gl_image *face, uint8_t *texels);
