#include "sketch/draw.h"

#include "sketch/canvas.h"
#include "sketch/mesh.h"
#include "sketch/shader.h"

/* Commands may point to programs and meshes: destroying either runs the queue first. */
typedef struct bind_command {
    const program *program;
    const sheen_mesh *mesh;
} bind_command;

typedef struct draw_command {
    const sheen_mesh *mesh;
    bool blend;
} draw_command;

static void run_bind(const gl_api *gl, const void *arguments)
{
    const bind_command *bind = arguments;

    gl->glUseProgram(bind->program->id);
    gl->glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, bind->mesh->indices);
    for (int i = 0; i < bind->program->attribute_count; i++) {
        const attribute *a = &bind->program->attributes[i];
        GLuint buffer = a->input ? bind->mesh->arrays[a->input->array] : 0;

        if (!buffer) {
            gl->glDisableVertexAttribArray(a->location);
            continue;
        }
        gl->glBindBuffer(GL_ARRAY_BUFFER, buffer);
        gl->glVertexAttribPointer(a->location, mesh_components(a->input->array), GL_FLOAT, GL_FALSE,
                                  0, NULL);
        gl->glEnableVertexAttribArray(a->location);
    }
}

static void run_draw(const gl_api *gl, const void *arguments)
{
    const draw_command *draw = arguments;

    (draw->blend ? gl->glEnable : gl->glDisable)(GL_BLEND);
    if (draw->mesh->indices)
        gl->glDrawElements(GL_TRIANGLES, draw->mesh->corner_count, GL_UNSIGNED_INT, NULL);
    else
        gl->glDrawArrays(GL_TRIANGLES, 0, draw->mesh->corner_count);
}

/* Such a draw needs no blending, and is then much faster. */
static bool is_surely_opaque(const sheen_shader *shader, const surface_state *surface,
                             const sheen_mesh *mesh)
{
    return shader->material && !shader->overridden && surface->fill[3] == 1 && !mesh->translucent;
}

void draw_mesh(sheen_canvas *canvas, const sheen_mesh *mesh, sheen_vec3 size)
{
    const surface_state *surface = &canvas->scene.state.surface;
    bool has_colors = mesh->arrays[VERTEX_COLORS] != 0;

    if (!surface->filled)
        return;

    sheen_shader *shader = materials_choose(canvas, has_colors, canvas_error(canvas));

    if (!shader) {
        canvas->failed = true;
        return;
    }

    program *p = &shader->program;
    unsigned stale = p == canvas->bound_program ? canvas->stale | PART_TRANSFORM : PART_ALL;

    if (p != canvas->bound_program || mesh != canvas->bound_mesh)
        DEVICE_DEFER(&canvas->device, run_bind, bind_command, p, mesh);
    canvas->bound_program = p;
    canvas->bound_mesh = mesh;
    canvas->stale = 0;

    inputs_set_draw(&canvas->scene, stale, size, has_colors);
    uniforms_send(&canvas->device, p->uniforms, p->uniform_count, &canvas->scene, stale);
    DEVICE_DEFER(&canvas->device, run_draw, draw_command, .mesh = mesh,
                 .blend = !is_surely_opaque(shader, surface, mesh));
}

void sheen_draw_mesh(sheen_canvas *canvas, const sheen_mesh *mesh)
{
    if (!mesh)
        canvas_fail(canvas, "there is no mesh to draw");
    else if (mesh->canvas != canvas)
        canvas_fail(canvas, "the mesh belongs to another canvas");
    else
        draw_mesh(canvas, mesh, sheen_xyz(1, 1, 1));
}
