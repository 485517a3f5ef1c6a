/* pixels.h: RGBA8 pictures in memory. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Turns the picture upside down, and returns whether all of it is opaque. */
bool pixels_flip(uint8_t *rgba, int width, int height);
