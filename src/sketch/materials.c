#include "sketch/materials.h"

#include <stdio.h>
#include <string.h>

#include "sketch/canvas.h"
#include "sketch/shader.h"

typedef struct material {
    const char *name, *vertex_file, *fragment_file;
    unsigned variants; /* those that its source knows */
    struct {
        const char *name;
        double value;
    } defaults[2];
} material;

enum {
    COLOR_VARIANTS = VARIANT_VERTEX_COLORS | VARIANT_TEXTURE,
    LIGHT_VARIANTS = VARIANT_NO_POINT_LIGHTS | VARIANT_NO_SPOT_LIGHTS,
    USUAL_VARIANTS = COLOR_VARIANTS | LIGHT_VARIANTS,
};

static const material p5 = {"p5", "p5.vert", "p5.frag", .variants = USUAL_VARIANTS | VARIANT_UNLIT};
static const material phong = {"phong", "phong.vert", "phong.frag", .variants = USUAL_VARIANTS,
                               .defaults = {{"uDiffuseFactor", 1}, {"uSpecularFactor", 1}}};
static const material gouraud = {"gouraud", "gouraud.vert", "gouraud.frag",
                                 .variants = USUAL_VARIANTS,
                                 .defaults = {{"uDiffuseFactor", 1}, {"uSpecularFactor", 1}}};
static const material blinn = {"blinn", "blinn.vert", "blinn.frag", .variants = COLOR_VARIANTS,
                               .defaults = {{"specularExponent", 10}}};
static const material lambert = {"lambert", "p5.vert", "lambert.frag", .variants = USUAL_VARIANTS};
static const material toon = {"toon", "p5.vert", "toon.frag", .variants = USUAL_VARIANTS,
                              .defaults = {{"uBands", 3}}};
static const material normal = {"normal", "normal.vert", "normal.frag", .variants = 0};

static const material *const materials[] = {&p5,      &phong, &gouraud, &blinn,
                                            &lambert, &toon,  &normal};

const char *sheen_material_name(size_t index)
{
    return index < COUNT_OF(materials) ? materials[index]->name : NULL;
}

static shader_text find_embedded(const void *context, arena *memory, const char *includer,
                                 const char *name)
{
    (void)context, (void)memory, (void)includer;
    return embedded_file(name);
}

static sheen_shader *create(sheen_canvas *canvas, const material *m, unsigned variant,
                            sheen_error *err)
{
    char defines[128];

    snprintf(defines, sizeof defines, "%s%s%s%s%s",
             variant & VARIANT_TEXTURE ? "#define TEXTURE\n" : "",
             variant & VARIANT_VERTEX_COLORS ? "#define VERTEX_COLORS\n" : "",
             variant & VARIANT_UNLIT ? "#define UNLIT\n" : "",
             variant & VARIANT_NO_POINT_LIGHTS ? "#define NO_POINT_LIGHTS\n" : "",
             variant & VARIANT_NO_SPOT_LIGHTS ? "#define NO_SPOT_LIGHTS\n" : "");

    program_source given = {embedded_file(m->vertex_file), embedded_file(m->fragment_file), defines,
                            .find = find_embedded};
    sheen_shader *shader = shader_create(canvas, &given, err);

    if (shader) {
        shader->material = m;
        shader->always = true;
    }
    return shader;
}

sheen_shader *sheen_material_create(sheen_canvas *canvas, const char *name, sheen_error *err)
{
    name = name ? name : "";
    for (size_t i = 0; i < COUNT_OF(materials); i++) {
        const material *m = materials[i];

        if (strcmp(m->name, name) != 0)
            continue;

        sheen_shader *shader = create(canvas, m, 0, err);

        for (size_t j = 0; shader && j < COUNT_OF(m->defaults) && m->defaults[j].name; j++)
            sheen_set_uniform(shader, m->defaults[j].name, &m->defaults[j].value, 1, NULL);
        return shader;
    }
    error_set(
        err, "there is no material '%s'; choose p5, phong, gouraud, blinn, lambert, toon or normal",
        name);
    return NULL;
}

static sheen_shader *get_variant(sheen_canvas *canvas, material_variants *made, const material *m,
                                 unsigned variant, sheen_error *err)
{
    variant &= m->variants;
    if (!made->shaders[variant])
        made->shaders[variant] = create(canvas, m, variant, err);
    return made->shaders[variant];
}

/* A shader that the user chose, or the variant of it that this draw needs. */
static sheen_shader *adapt(sheen_shader *chosen, unsigned variant, sheen_error *err)
{
    if (chosen->overridden) /* perhaps with lights that the scene does not have */
        variant &= ~LIGHT_VARIANTS;
    if (!chosen->material || !(variant & chosen->material->variants))
        return chosen;

    sheen_shader *shader =
        get_variant(chosen->canvas, &chosen->variants, chosen->material, variant, err);

    if (shader)
        shader_copy_settings(shader, chosen);
    return shader;
}

/* Why p5 would draw with a shader of its own instead, or NULL. */
static const char *reason_to_replace(const sheen_shader *shader, const sketch_state *state)
{
    if (state->surface.shows_normals)
        return "normalMaterial() was called after shader()";
    if (state->lights.enabled && !shader->program.is_lit && !shader->always)
        return "lighting is on, and the shader reads neither aNormal nor any light";
    if (!state->lights.enabled && state->surface.texture && shader->program.sampler_count == 0 &&
        !shader->always)
        return "a texture is set, and the shader has no sampler";
    return NULL;
}

sheen_shader *materials_choose(sheen_canvas *canvas, bool has_vertex_colors, sheen_error *err)
{
    const sketch_state *state = &canvas->scene.state;
    unsigned variant = (has_vertex_colors ? VARIANT_VERTEX_COLORS : 0) |
                       (state->surface.texture ? VARIANT_TEXTURE : 0) |
                       (state->lights.enabled ? 0 : VARIANT_UNLIT) |
                       (state->lights.point.count ? 0 : VARIANT_NO_POINT_LIGHTS) |
                       (state->lights.spot.count ? 0 : VARIANT_NO_SPOT_LIGHTS);

    if (state->shader) {
        const char *reason = reason_to_replace(state->shader, state);

        if (!reason)
            return adapt(state->shader, variant, err);
        if (!state->shader->warned_of_replacement)
            canvas_warn(canvas, "as in p5, a built-in material replaces the shader: %s", reason);
        state->shader->warned_of_replacement = true;
    }
    if (state->surface.shows_normals)
        return get_variant(canvas, &canvas->normal_material, &normal, variant, err);
    return get_variant(canvas, &canvas->p5_material, &p5, variant, err);
}
