/* texture.h: textures painted by a function. */
#pragma once

#include <cglm/struct.h>

#include "gl.h"

/* Gives RGBA at (u, v); all from 0 to 1. */
typedef vec4s painter(float u, float v);

/* Binds a new square RGBA8 texture to a unit: repeating, mipmapped and trilinear. */
void texture_paint(int unit, int size, painter *paint);
