/* lights.h: ambient, directional, point and spot lights. */
#pragma once

#include "sheen/sheen.h"

/* Turns lighting off, as at the start of a frame. The falloff stays. */
void lights_remove_all(sheen_canvas *canvas);
