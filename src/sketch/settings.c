/* settings.c: the values that users give to a shader's uniforms. */
#include <stdlib.h>
#include <string.h>

#include "sketch/canvas.h"
#include "sketch/shader.h"
#include "sketch/texture.h"

/* Finds "name" or "name[i]", and gives the element at which it starts. */
static uniform *find_uniform(const program *p, const char *name, int *first)
{
    const char *bracket = strrchr(name, '[');
    size_t length = strlen(name);
    unsigned long index = 0;

    if (bracket) {
        size_t digits = strspn(bracket + 1, "0123456789");

        if (digits > 0 && strcmp(bracket + 1 + digits, "]") == 0) {
            index = strtoul(bracket + 1, NULL, 10);
            length = bracket - name;
        }
    }
    for (uniform *u = p->uniforms; u < p->uniforms + p->uniform_count; u++) {
        if (strncmp(u->name, name, length) == 0 && u->name[length] == '\0') {
            *first = (int)index;
            return index < (unsigned long)u->elements ? u : NULL;
        }
    }
    return NULL;
}

/* The shader may be what a failed creation returned. */
static uniform *look_up(const sheen_shader *shader, const char *name, int *first, sheen_error *err)
{
    if (!shader || !name) {
        error_set(err, "a uniform needs a shader and a name");
        return NULL;
    }

    uniform *u = find_uniform(&shader->program, name, first);

    if (!u)
        error_set(err, "the shader uses no uniform named '%s'", name);
    return u;
}

bool sheen_shader_uses(const sheen_shader *shader, const char *name)
{
    int first;

    return look_up(shader, name, &first, NULL);
}

static bool check_count(const uniform *u, const char *name, size_t count, sheen_error *err)
{
    size_t each = u->type->components;
    bool is_array = u->elements > 1;

    if (is_array ? count > 0 && count % each == 0 : count == each)
        return true;
    return error_set(err, "uniform %s '%s' takes %zu number%s%s, not %zu", u->type->name, name,
                     each, each == 1 ? "" : "s", is_array ? " for each element" : "", count);
}

static void store(sheen_shader *shader, uniform *u, int first, const double *values, size_t count)
{
    size_t room = (size_t)(u->elements - first) * u->type->components;

    if (count > room && !shader->warned_of_surplus) {
        shader->warned_of_surplus = true;
        canvas_warn(shader->canvas, "uniform '%s' has only %d elements; the rest are dropped",
                    u->name, u->elements);
    }
    uniform_store(u, first, values, MIN(count, room));
    u->input = NULL;
    u->is_given = true;
    shader->revision++;
}

static sheen_uniform_status set(sheen_shader *shader, const char *name, const double *values,
                                size_t count, bool override, sheen_error *err)
{
    int first;
    uniform *u = look_up(shader, name, &first, err);

    if (!u)
        return SHEEN_UNIFORM_UNKNOWN;
    if (u->type->scalar == SCALAR_SAMPLER) {
        error_set(err, "uniform '%s' is a sampler, which takes no numbers", name);
        return SHEEN_UNIFORM_WRONG_TYPE;
    }
    if (!check_count(u, name, count, err))
        return SHEEN_UNIFORM_WRONG_COUNT;

    bool forced = u->input && (u->input->flags & INPUT_FORCED);

    if (!forced || override) {
        shader->overridden |= forced;
        store(shader, u, first, values, count);
    } else if (!shader->warned_of_forced_uniform) {
        shader->warned_of_forced_uniform = true;
        canvas_warn(
            shader->canvas,
            "setting uniform '%s' has no effect: as in p5, each draw takes it from the scene",
            name);
    }
    return SHEEN_UNIFORM_OK;
}

sheen_uniform_status sheen_set_uniform(sheen_shader *shader, const char *name, const double *values,
                                       size_t count, sheen_error *err)
{
    return set(shader, name, values, count, false, err);
}

sheen_uniform_status sheen_override_uniform(sheen_shader *shader, const char *name,
                                            const double *values, size_t count, sheen_error *err)
{
    return set(shader, name, values, count, true, err);
}

sheen_uniform_status sheen_set_sampler(sheen_shader *shader, const char *name,
                                       const sheen_texture *texture, sheen_error *err)
{
    int element;
    uniform *u = look_up(shader, name, &element, err);

    if (!u)
        return SHEEN_UNIFORM_UNKNOWN;
    if (u->type->code != GL_SAMPLER_2D) {
        error_set(err, "uniform '%s' is not a sampler2D, so it takes no texture", name);
        return SHEEN_UNIFORM_WRONG_TYPE;
    }
    if (texture && texture->canvas != shader->canvas) {
        error_set(err, "the texture belongs to another canvas");
        return SHEEN_UNIFORM_WRONG_TYPE;
    }
    u->textures[element] = texture;
    u->input = NULL;
    return SHEEN_UNIFORM_OK;
}

void shader_check_settings(sheen_shader *shader)
{
    const program *p = &shader->program;

    if (shader->is_checked || !shader->always || shader->material)
        return;
    shader->is_checked = true;
    for (const uniform *u = p->uniforms; u < p->uniforms + p->uniform_count; u++)
        if (!u->input && !u->is_given && u->type->scalar != SCALAR_SAMPLER)
            canvas_warn(shader->canvas, "nothing sets the uniform %s '%s', so it is 0",
                        u->type->name, u->name);
}

static void empty_sampler(uniform *u, const sheen_texture *texture)
{
    for (int i = 0; u->textures && i < u->elements; i++)
        if (u->textures[i] == texture)
            u->textures[i] = NULL;
}

void shader_forget_texture(sheen_canvas *canvas, const sheen_texture *texture)
{
    for (sheen_shader *s = LIST_FIRST(&canvas->shaders); s; s = LIST_NEXT(s, link))
        for (int i = 0; i < s->program.uniform_count; i++)
            empty_sampler(&s->program.uniforms[i], texture);
}

void shader_copy_settings(sheen_shader *shader, const sheen_shader *original)
{
    if (shader->revision == original->revision)
        return;
    for (int i = 0; i < shader->program.uniform_count; i++) {
        int first;
        uniform *to = &shader->program.uniforms[i];
        const uniform *from = find_uniform(&original->program, to->name, &first);

        if (from && !from->input) {
            memcpy(to->value, from->value,
                   sizeof *to->value * MIN(to->elements, from->elements) * to->type->components);
            to->input = NULL;
            to->unsent = true;
        }
    }
    shader->revision = original->revision;
    shader->overridden = original->overridden;
}
