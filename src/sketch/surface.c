/* surface.c: the fill, and how a shape answers light. */
#include "sketch/canvas.h"
#include "sketch/texture.h"

static surface_state *edit_surface(sheen_canvas *canvas)
{
    return &canvas_edit(canvas, PART_SURFACE)->surface;
}

/* As in p5, setting a material turns lighting on, even with no lights. */
static surface_state *edit_lit_surface(sheen_canvas *canvas)
{
    sketch_state *state = canvas_edit(canvas, PART_SURFACE);

    if (!state->lights.enabled)
        canvas_edit(canvas, PART_LIGHTS)->lights.enabled = true;
    state->surface.shows_normals = false;
    return &state->surface;
}

void sheen_fill(sheen_canvas *canvas, sheen_color color)
{
    surface_state *surface = edit_surface(canvas);

    color_store(color, surface->fill);
    surface->filled = true;
    surface->shows_normals = false;
    surface->texture = NULL;
}

void sheen_use_texture(sheen_canvas *canvas, const sheen_texture *texture)
{
    surface_state *surface = edit_surface(canvas);

    if (texture && texture->canvas != canvas) {
        canvas_fail(canvas, "the texture belongs to another canvas");
        return;
    }
    surface->texture = texture;
    if (texture) {
        surface->filled = true;
        surface->shows_normals = false;
    }
}

void sheen_depth_write(sheen_canvas *canvas, bool enabled)
{
    edit_surface(canvas)->keeps_depth = !enabled;
}

void sheen_no_fill(sheen_canvas *canvas)
{
    edit_surface(canvas)->filled = false;
}

void sheen_ambient_material(sheen_canvas *canvas, sheen_color color)
{
    surface_state *surface = edit_lit_surface(canvas);

    color_store(color, surface->ambient);
    surface->has_ambient = true;
    surface->filled = true;
}

void sheen_specular_material(sheen_canvas *canvas, sheen_color color)
{
    surface_state *surface = edit_lit_surface(canvas);

    color_store(color, surface->specular);
    surface->has_specular = true;
}

void sheen_emissive_material(sheen_canvas *canvas, sheen_color color)
{
    surface_state *surface = edit_lit_surface(canvas);

    color_store(color, surface->emissive);
    surface->has_emissive = true;
}

void sheen_normal_material(sheen_canvas *canvas)
{
    surface_state *surface = edit_surface(canvas);

    sheen_fill(canvas, sheen_gray(255));
    surface->has_specular = surface->has_emissive = false;
    surface->shows_normals = true;
}

void sheen_shininess(sheen_canvas *canvas, float shininess)
{
    edit_surface(canvas)->shininess = glm_max(shininess, 1);
}

void sheen_metalness(sheen_canvas *canvas, float metalness)
{
    edit_surface(canvas)->metallic = 1 - maths_exp(metalness / -100.0);
}
