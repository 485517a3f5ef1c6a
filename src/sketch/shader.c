#include "sketch/shader.h"

#include <stdlib.h>
#include <string.h>

#include "sketch/canvas.h"

static void report_warnings(const sheen_shader *shader, const program_source *given)
{
    const program *p = &shader->program;

    for (const char *line = p->warnings; *line;) {
        int length = (int)strcspn(line, "\n");

        canvas_warn(shader->canvas, "%.*s", length, line);
        line += length + (line[length] == '\n');
    }
    for (int i = 0; i < p->attribute_count; i++)
        if (!p->attributes[i].input)
            canvas_warn(shader->canvas,
                        "%s: nothing feeds the attribute '%s'; sheen feeds aPosition, aNormal, "
                        "aTexCoord, aVertexColor, vertexPosition and vertexNormal",
                        given->vertex.file, p->attributes[i].name);
}

sheen_shader *shader_create(sheen_canvas *canvas, const program_source *given, sheen_error *err)
{
    sheen_shader *shader = calloc(1, sizeof *shader);

    if (!shader) {
        error_out_of_memory(err);
        return NULL;
    }
    shader->canvas = canvas;
    LIST_INSERT_HEAD(&canvas->shaders, shader, link);
    if (!program_build(&shader->program, &canvas->device, given, err)) {
        sheen_shader_destroy(shader);
        return NULL;
    }
    report_warnings(shader, given);
    return shader;
}

static void free_shader(sheen_shader *shader)
{
    program_free(&shader->program);
    free(shader);
}

static void stop_using(sketch_state *state, const sheen_shader *shader)
{
    if (state->shader == shader)
        state->shader = NULL;
}

void sheen_shader_destroy(sheen_shader *shader)
{
    if (!shader)
        return;

    sheen_canvas *canvas = shader->canvas;

    stop_using(&canvas->scene.state, shader);
    for (size_t i = 0; i < canvas->depth; i++)
        stop_using(&canvas->stack[i], shader);
    for (int i = 0; i < VARIANT_COUNT; i++)
        sheen_shader_destroy(shader->variants.shaders[i]);
    canvas->bound_program = NULL;
    program_delete(&shader->program, &canvas->device);
    LIST_REMOVE(shader, link);
    free_shader(shader);
}

void shader_free_all(sheen_canvas *canvas)
{
    for (sheen_shader *shader = LIST_FIRST(&canvas->shaders), *next; shader; shader = next) {
        next = LIST_NEXT(shader, link);
        free_shader(shader);
    }
}

void sheen_use_shader(sheen_canvas *canvas, sheen_shader *shader)
{
    sketch_state *state = &canvas->scene.state;

    if (shader && shader->canvas != canvas) {
        canvas_fail(canvas, "the shader belongs to another canvas");
        return;
    }
    state->shader = shader;
    if (shader)
        state->surface.shows_normals = false;
}
