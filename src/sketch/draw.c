#include "sketch/draw.h"

#include "sketch/canvas.h"
#include "sketch/mesh.h"
#include "sketch/shader.h"
#include "sketch/texture.h"

/* Commands may point to programs and meshes: destroying either runs the queue first. */
typedef struct bind_command {
    const program *program;
    const sheen_mesh *mesh;
    GLuint normals;
} bind_command;

typedef struct draw_command {
    const sheen_mesh *mesh;
    GLint first;
    GLsizei count;        /* of corners */
    GLenum culled, front; /* the first is GL_NONE for both sides at once */
    bool blend, writes_depth;
} draw_command;

static void run_bind(const gl_api *gl, const void *arguments)
{
    const bind_command *bind = arguments;

    gl->glUseProgram(bind->program->id);
    gl->glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, bind->mesh->indices);
    for (int i = 0; i < bind->program->attribute_count; i++) {
        const attribute *a = &bind->program->attributes[i];
        GLuint buffer = a->input ? bind->mesh->arrays[a->input->array] : 0;

        if (a->input && a->input->array == VERTEX_NORMALS)
            buffer = bind->normals;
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
    (draw->culled ? gl->glEnable : gl->glDisable)(GL_CULL_FACE);
    gl->glFrontFace(draw->front);
    if (draw->culled)
        gl->glCullFace(draw->culled);
    gl->glDepthMask(draw->writes_depth);
    if (draw->mesh->indices)
        gl->glDrawElements(GL_TRIANGLES, draw->count, GL_UNSIGNED_INT,
                           (const void *)(draw->first * sizeof(uint32_t)));
    else
        gl->glDrawArrays(GL_TRIANGLES, draw->first, draw->count);
}

static void defer_draw(device *dev, const draw_command *draw)
{
    *(draw_command *)device_defer_painting(dev, run_draw, sizeof *draw) = *draw;
}

/* Such a draw needs no blending, and is then much faster. */
static bool is_surely_opaque(const sheen_shader *shader, const surface_state *surface,
                             const sheen_mesh *mesh)
{
    return shader->material && !shader->overridden && surface->fill[3] == 1 && !mesh->translucent &&
           !(surface->texture && surface->texture->translucent);
}

/* Two draws, each with the normals of its side, so that any shader lights both. The backs are
 * mostly farther away, so they go first. */
static void draw_sides(sheen_canvas *canvas, const program *p, draw_command draw)
{
    const sheen_mesh *mesh = draw.mesh;
    device *dev = &canvas->device;
    /* OpenGL's usual projection changes handedness, and its fronts run anticlockwise. */
    bool is_mirrored = glm_mat4_det(canvas->scene.draw.model_view_projection) > 0;

    draw.front = is_mirrored ? GL_CW : GL_CCW;
    draw.culled = GL_FRONT;
    DEVICE_DEFER(dev, run_bind, bind_command, p, mesh, mesh->back_normals);
    defer_draw(dev, &draw);
    draw.culled = GL_BACK;
    DEVICE_DEFER(dev, run_bind, bind_command, p, mesh, mesh->arrays[VERTEX_NORMALS]);
    defer_draw(dev, &draw);
}

/* Binds the shader that suits the mesh, and sends its uniforms. NULL if there is none. */
static const sheen_shader *prepare(sheen_canvas *canvas, const sheen_mesh *mesh, sheen_vec3 size)
{
    bool has_colors = mesh->arrays[VERTEX_COLORS] &&
                      (!canvas->scene.state.surface.texture || mesh->colors_tint_texture);
    sheen_shader *shader = materials_choose(canvas, has_colors, canvas_error(canvas));

    if (!shader) {
        canvas->failed = true;
        return NULL;
    }

    shader_check_settings(shader);

    program *p = &shader->program;
    unsigned stale = p == canvas->bound_program ? canvas->stale | PART_TRANSFORM : PART_ALL;

    if (p != canvas->bound_program || mesh != canvas->bound_mesh)
        DEVICE_DEFER(&canvas->device, run_bind, bind_command, p, mesh,
                     mesh->arrays[VERTEX_NORMALS]);
    canvas->bound_program = p;
    canvas->bound_mesh = mesh;
    canvas->stale = 0;

    inputs_set_draw(&canvas->scene, stale, size, has_colors);
    uniforms_send(&canvas->device, p->uniforms, p->uniform_count, &canvas->scene, stale);
    return shader;
}

static void draw_corners(sheen_canvas *canvas, const sheen_mesh *mesh, sheen_vec3 size, GLint first,
                         GLsizei count)
{
    const surface_state *surface = &canvas->scene.state.surface;
    const sheen_shader *shader = surface->filled ? prepare(canvas, mesh, size) : NULL;

    if (!shader)
        return;

    draw_command draw = {.mesh = mesh,
                         .first = first,
                         .count = count,
                         .front = GL_CCW,
                         .blend = !is_surely_opaque(shader, surface, mesh),
                         .writes_depth = !surface->keeps_depth};

    if (mesh->back_normals)
        draw_sides(canvas, &shader->program, draw);
    else
        defer_draw(&canvas->device, &draw);
}

void draw_mesh(sheen_canvas *canvas, const sheen_mesh *mesh, sheen_vec3 size)
{
    draw_corners(canvas, mesh, size, 0, mesh->corner_count);
}

void sheen_draw_triangles(sheen_canvas *canvas, const sheen_mesh *mesh, size_t first, size_t count)
{
    size_t total = mesh ? (size_t)mesh->corner_count / 3 : 0;

    if (!mesh)
        canvas_fail(canvas, "there is no mesh to draw");
    else if (mesh->canvas != canvas)
        canvas_fail(canvas, "the mesh belongs to another canvas");
    else if (first > total || count > total - first)
        canvas_fail(canvas, "cannot draw %zu triangles from number %zu of a mesh that has %zu",
                    count, first, total);
    else
        draw_corners(canvas, mesh, sheen_xyz(1, 1, 1), (GLint)first * 3, (GLsizei)count * 3);
}

void sheen_draw_mesh(sheen_canvas *canvas, const sheen_mesh *mesh)
{
    sheen_draw_triangles(canvas, mesh, 0, mesh ? mesh->corner_count / 3 : 0);
}
