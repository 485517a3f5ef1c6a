/* camera.h: the view and the projection. */
#pragma once

#include "sheen/sheen.h"

/* Sets the camera that a canvas starts with. */
void camera_reset(sheen_canvas *canvas);
