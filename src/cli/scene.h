/* scene.h: the background, lights, surface and view that a shape or a model is shown in. */
#pragma once

#include <sheen/sheen.h>

#include "cli/input.h"
#include "cli/shapes.h"
#include "io/mesh.h"

/* Each draws a whole picture with the canvas's shader. `aspect` is its width over its height. */
void scene_draw_shape(sheen_canvas *canvas, double aspect, const input_frame *frame,
                      const shape *subject);

/* The mesh is one from io_read_model. Its normals are turned to the viewer. */
bool scene_draw_model(sheen_canvas *canvas, double aspect, const input_frame *frame, io_mesh *mesh,
                      sheen_error *err);
