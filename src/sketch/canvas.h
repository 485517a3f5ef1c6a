/* canvas.h: the canvas, as the files of the sketch layer share it. */
#pragma once

#include <sys/queue.h>

#include "sketch/device.h"
#include "sketch/error.h"
#include "sketch/inputs.h"
#include "sketch/materials.h"
#include "sketch/shapes.h"

/* Each is given at most once for a canvas. */
typedef enum canvas_warning {
    WARN_UNMATCHED_POP = 1 << 0,
    WARN_TOO_MANY_LIGHTS = 1 << 1,
    WARN_BAD_FALLOFF = 1 << 2,
    WARN_BAD_CAMERA = 1 << 3,
    WARN_BAD_NEAR = 1 << 4,
    WARN_BAD_FAR = 1 << 5,
} canvas_warning;

struct sheen_canvas {
    int width, height;
    device device;

    scene scene;
    unsigned stale; /* the parts of the scene that changed since the last draw */
    sketch_state *stack;
    size_t depth, stack_capacity;

    /* What the last draw left bound, or NULL. */
    const struct program *bound_program;
    const sheen_mesh *bound_mesh;

    LIST_HEAD(, sheen_mesh) meshes;
    LIST_HEAD(, sheen_shader) shaders;
    LIST_HEAD(, sheen_texture) textures;
    shape_cache shapes;
    material_variants p5_material, normal_material;

    sheen_warning_fn *on_warning;
    void *user_data;
    unsigned warned;

    bool failed;
    sheen_error error;
};

/* The state, for changing the given parts of it. */
static inline sketch_state *canvas_edit(sheen_canvas *canvas, unsigned parts)
{
    canvas->stale |= parts;
    canvas->scene.state.edited |= parts;
    return &canvas->scene.state;
}

/* Where a call that returns nothing puts its error: NULL if one is kept already. Such a call that
 * fails sets `failed`. */
static inline sheen_error *canvas_error(sheen_canvas *canvas)
{
    return canvas->failed ? NULL : &canvas->error;
}

void canvas_fail(sheen_canvas *canvas, const char *format, ...) PRINTF_LIKE(2);
void canvas_warn(sheen_canvas *canvas, const char *format, ...) PRINTF_LIKE(2);
void canvas_warn_once(sheen_canvas *canvas, canvas_warning warning, const char *message);
