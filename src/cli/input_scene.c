/* input_scene.c: a shape or a model as an input. */
#include "cli/input_driver.h"
#include "cli/report.h"
#include "cli/scene.h"
#include "io/model.h"

typedef struct scene_input {
    input base;
    const shape *shape; /* NULL for a model */
    io_mesh mesh;
} scene_input;

static bool choose_shader(input *in, sheen_error *err)
{
    const input_options *options = in->desc.options;
    const char *material = options->material;
    sheen_shader_desc files = {.vertex_file = options->vertex_file,
                               .fragment_file = options->fragment_file,
                               .always = true};

    if (files.vertex_file) {
        input_note_source(files.vertex_file, in);
        input_note_source(files.fragment_file, in);
    }
    sheen_shader *shader = files.vertex_file ? sheen_shader_create(in->canvas, &files, err)
                                             : sheen_material_create(in->canvas, material, err);
    if (!shader)
        return false;
    sheen_use_shader(in->canvas, shader);
    in->is_animated = files.vertex_file;
    return input_set_uniforms(in, shader, err);
}

static bool open_scene(input *in, sheen_error *err)
{
    scene_input *scene = (scene_input *)in;
    io_error cause;

    if (!input_create_canvas(in, err) || !choose_shader(in, err))
        return false;
    scene->shape = shape_find(in->desc.name);
    return scene->shape ||
           io_read_model(in->desc.name, &scene->mesh, report_warning, NULL, &cause) ||
           input_fail(err, "%s", cause.message);
}

static bool draw_scene(input *in, const input_frame *frame, sheen_error *err)
{
    scene_input *scene = (scene_input *)in;
    int width, height;

    sheen_canvas_size(in->canvas, &width, &height);
    input_begin_frame(in, frame);
    if (!scene->shape)
        return scene_draw_model(in->canvas, (double)width / height, frame, &scene->mesh, err);
    scene_draw_shape(in->canvas, (double)width / height, frame, scene->shape);
    return true;
}

static void close_scene(input *in)
{
    io_mesh_free(&((scene_input *)in)->mesh);
    sheen_canvas_destroy(in->canvas);
}

const input_driver scene_driver = {sizeof(scene_input), open_scene, draw_scene, close_scene};
