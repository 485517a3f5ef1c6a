/* materials.h: the built-in materials, and the choice of the shader that draws a shape. */
#pragma once

#include "sheen/sheen.h"

/* A material is compiled without the parts that a draw does not need. */
typedef enum material_variant {
    VARIANT_VERTEX_COLORS = 1 << 0,
    VARIANT_UNLIT = 1 << 1,
    VARIANT_NO_POINT_LIGHTS = 1 << 2,
    VARIANT_NO_SPOT_LIGHTS = 1 << 3,
    VARIANT_TEXTURE = 1 << 4,
    VARIANT_COUNT = 1 << 5,
} material_variant;

/* Those of one material that draws have needed so far. */
typedef struct material_variants {
    sheen_shader *shaders[VARIANT_COUNT];
} material_variants;

/* The shader for the next draw, by p5's rules. NULL if a built-in one cannot be built. */
sheen_shader *materials_choose(sheen_canvas *canvas, bool has_vertex_colors, sheen_error *err);
