/* shapes.h: the shapes that can be rendered by name. */
#pragma once

#include <sheen/sheen.h>

typedef struct shape {
    const char *name;
    void (*draw)(sheen_canvas *canvas); /* centred, and filling the unit sphere */
} shape;

/* From index 0; NULL after the last. */
const char *shape_name(size_t index);

/* NULL if there is none of that name. */
const shape *shape_find(const char *name);
