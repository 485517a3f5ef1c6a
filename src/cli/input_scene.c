/* input_scene.c: a shape or a model as an input, with the lights and the surface that show it. */
#include "cli/framing.h"
#include "cli/input_driver.h"
#include "cli/report.h"
#include "cli/shapes.h"
#include "cli/staged_model.h"

enum { DEFAULT_SAMPLES = 4, DEFAULT_SHININESS = 40 };

typedef struct scene_input {
    input base;
    const shape *shape; /* NULL for a model */
    staged_model model;
    const sheen_texture *skin; /* the surface's texture from the options, or NULL */
    bool is_translucent;       /* the options' colour or texture is */
    framing framing;
} scene_input;

static sheen_shader *create_shader(input *in, sheen_error *err)
{
    const input_options *options = in->desc.options;
    sheen_shader_desc files = {.vertex_file = options->vertex_file,
                               .fragment_file = options->fragment_file,
                               .always = true};
    sheen_shader *shader = options->vertex_file
                               ? input_create_shader(in, files, err)
                               : sheen_material_create(in->canvas, options->material, err);

    /* Textbook Blinn-Phong has its own name for the shininess. */
    if (shader && options->shininess > 0)
        sheen_set_uniform(shader, "specularExponent", &options->shininess, 1, NULL);
    return shader;
}

static bool add_texture(scene_input *scene, sheen_shader *shader, const texture_option *option,
                        sheen_error *err)
{
    /* p5's shapes have the top of a picture at v = 0, and models the bottom. */
    sheen_texture_desc desc = {.flip_y = !scene->shape};
    loaded_texture loaded;

    if (!input_load_texture(&scene->base, option->path, desc, &loaded, err))
        return false;
    if (option->sampler)
        return input_set_sampler(shader, option->sampler, &loaded, err);
    scene->skin = loaded.texture;
    scene->is_translucent = loaded.is_translucent;
    return true;
}

static bool set_up_surface(scene_input *scene, sheen_error *err)
{
    input *in = &scene->base;
    const input_options *options = in->desc.options;
    sheen_shader *shader = create_shader(in, err);

    if (!shader)
        return false;
    scene->is_translucent = options->color.is_given && options->color.value.a < 1;
    for (size_t i = 0; i < options->texture_count; i++)
        if (!add_texture(scene, shader, &options->textures[i], err))
            return false;
    return input_use_shader(in, shader, err);
}

static bool load_model(scene_input *scene, sheen_error *err)
{
    input *in = &scene->base;
    io_model *data = &scene->model.data;
    io_model_desc desc = {.path = in->desc.name,
                          .up = in->desc.options->up,
                          .is_plain = in->desc.options->color.is_given || scene->skin,
                          .on_warning = report_warning,
                          .on_read = input_note_source,
                          .user_data = in};
    io_error cause;

    if (!io_read_model(&desc, data, &cause))
        return input_fail(err, "%s", cause.message);
    if (scene->skin && !data->mesh.attributes[IO_UV])
        return input_fail(err, "'%s' has no texture coordinates for --texture", desc.path);
    for (size_t i = 0; i < data->part_count; i++)
        data->parts[i].is_translucent |= scene->is_translucent;
    scene->model.skin = scene->skin;
    return staged_model_upload(&scene->model, in->canvas, err);
}

static bool open_scene(input *in, sheen_error *err)
{
    scene_input *scene = (scene_input *)in;

    scene->shape = shape_find(in->desc.name);
    return input_create_canvas(in, DEFAULT_SAMPLES, err) && set_up_surface(scene, err) &&
           (scene->shape || load_model(scene, err));
}

/* A strong light from the upper left, which is the one that single-light shaders get, a cool one
 * from the right, and one from behind that draws the outline. */
static void add_default_lights(sheen_canvas *canvas)
{
    sheen_ambient_light(canvas, sheen_gray(76));
    sheen_specular_color(canvas, sheen_gray(235));
    sheen_directional_light(canvas, sheen_rgb(205, 202, 196), sheen_xyz(0.26F, 0.5F, -0.83F));
    sheen_specular_color(canvas, sheen_gray(40));
    sheen_directional_light(canvas, sheen_rgb(56, 64, 84), sheen_xyz(-0.85F, -0.15F, -0.5F));
    sheen_directional_light(canvas, sheen_gray(70), sheen_xyz(-0.55F, 0.5F, 0.67F));
}

static void set_lights_and_surface(const scene_input *scene, sheen_canvas *canvas)
{
    const input_options *options = scene->base.desc.options;

    if (options->lights.count == 0)
        add_default_lights(canvas);
    for (size_t i = 0; i < options->lights.count; i++)
        light_option_add(&options->lights.items[i], canvas);
    sheen_fill(canvas, color_or(options->color, sheen_rgb(228, 146, 92)));
    sheen_use_texture(canvas, scene->skin);
    sheen_specular_material(canvas, sheen_gray(90));
    sheen_shininess(canvas, options->shininess > 0 ? (float)options->shininess : DEFAULT_SHININESS);
}

static dvec3 set_view(scene_input *scene, const input_frame *frame)
{
    const camera_options *options = &scene->base.desc.options->camera;
    int width, height;

    input_size(&scene->base, &width, &height);
    double aspect = (double)width / height;
    if (aspect != scene->framing.aspect || frame->turns != scene->framing.turns)
        scene->framing = framing_fit(options, scene->shape ? NULL : &scene->model.data.mesh, aspect,
                                     frame->turns);
    return framing_apply(&scene->framing, options, &frame->camera, scene->base.canvas);
}

/* A shape's triangles cannot be sorted. Drawn unseen first, it hides all but its nearest ones. */
static void draw_shape_depth(const scene_input *scene, sheen_canvas *canvas, dvec3 eye)
{
    sheen_fill(canvas, (sheen_color){0});
    shape_draw(scene->shape, canvas, eye);
}

static bool draw_scene(input *in, const input_frame *frame, sheen_error *err)
{
    scene_input *scene = (scene_input *)in;
    const input_options *options = in->desc.options;

    input_begin_frame(in, frame, sheen_rgb(228, 231, 236));
    dvec3 eye = set_view(scene, frame);
    if (scene->shape && scene->is_translucent && !options->vertex_file)
        draw_shape_depth(scene, in->canvas, eye);
    set_lights_and_surface(scene, in->canvas);
    if (!scene->shape)
        return staged_model_draw(&scene->model, in->canvas, eye, err);
    shape_draw(scene->shape, in->canvas, eye);
    return true;
}

static void close_scene(input *in)
{
    staged_model_free(&((scene_input *)in)->model);
    sheen_canvas_destroy(in->canvas);
}

const input_driver scene_driver = {sizeof(scene_input), open_scene, draw_scene,
                                   .close = close_scene};
