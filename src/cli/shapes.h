/* shapes.h: the shapes that can be rendered by name. */
#pragma once

#include <sheen/sheen.h>

#include "io/vector.h"

typedef struct shape shape;

/* From index 0; NULL after the last. */
const char *shape_name(size_t index);

/* NULL if there is none of that name. */
const shape *shape_find(const char *name);

/* Draws it centred, and filling the unit sphere. `eye` is in its space. */
void shape_draw(const shape *s, sheen_canvas *canvas, dvec3 eye);
