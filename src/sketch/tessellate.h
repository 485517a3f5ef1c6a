/* tessellate.h: the basic shapes at unit size, with the triangles, normals and uvs of p5's. */
#pragma once

#include "sheen/sheen.h"

typedef enum shape_kind {
    SHAPE_PLANE,
    SHAPE_BOX,
    SHAPE_SPHERE,
    SHAPE_CYLINDER,
    SHAPE_CONE,
    SHAPE_TORUS,
} shape_kind;

typedef struct shape {
    shape_kind kind;
    int columns, rows; /* at least 1 */
    sheen_caps caps;
    float tube_radius;
} shape;

sheen_mesh *tessellate(sheen_canvas *canvas, const shape *s, sheen_error *err);
