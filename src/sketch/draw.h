/* draw.h: one mesh, with the canvas's state, as GL commands. */
#pragma once

#include "sheen/sheen.h"

/* `size` scales the mesh, and is part of the model matrix that shaders get. */
void draw_mesh(sheen_canvas *canvas, const sheen_mesh *mesh, sheen_vec3 size);
