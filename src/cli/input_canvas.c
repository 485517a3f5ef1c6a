/* input_canvas.c: what the options give to the canvas and shader of any input but a sketch. */
#include <stdlib.h>
#include <string.h>

#include "base/prefix.h"
#include "cli/input_driver.h"
#include "cli/report.h"
#include "io/image.h"

bool input_create_canvas(input *in, int default_samples, sheen_error *err)
{
    const input_options *options = in->desc.options;
    sheen_canvas_desc desc = {
        .width = options->width,
        .height = options->height,
        .samples = options->samples ? options->samples : default_samples,
        .on_warning = report_warning,
        .gpu = options->gpu,
    };

    in->canvas = sheen_canvas_create(&desc, err);
    return in->canvas;
}

sheen_shader *input_create_shader(input *in, sheen_shader_desc desc, sheen_error *err)
{
    desc.include_folders = in->desc.options->include_folders;
    desc.on_read = input_note_source;
    desc.user_data = in;
    return sheen_shader_create(in->canvas, &desc, err);
}

static bool reads_the_clock(const sheen_shader *shader)
{
    static const char *const names[] = {"u_time", "u_frame", "u_date", "time",
                                        "iTime",  "iFrame",  "iDate"};

    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (sheen_shader_uses(shader, names[i]))
            return true;
    return false;
}

bool input_use_shader(input *in, sheen_shader *shader, sheen_error *err)
{
    const input_options *options = in->desc.options;

    sheen_use_shader(in->canvas, shader);
    in->is_animated = reads_the_clock(shader);
    for (size_t i = 0; i < options->uniform_count; i++) {
        const uniform_option *u = &options->uniforms[i];
        sheen_error cause;

        if (sheen_override_uniform(shader, u->name, u->values, u->value_count, &cause) !=
            SHEEN_UNIFORM_OK)
            return input_fail(err, "--uniform: %s", cause.message);
    }
    return true;
}

bool input_load_texture(input *in, const char *path, sheen_texture_desc desc,
                        loaded_texture *loaded, sheen_error *err)
{
    io_image image;
    io_error cause;

    input_note_source(path, in);
    if (!io_read_image(path, &image, &cause))
        return input_fail(err, "%s", cause.message);
    desc.rgba = image.rgba;
    desc.width = image.width;
    desc.height = image.height;
    desc.wrap_x = desc.wrap_y = SHEEN_REPEAT;
    desc.filter = SHEEN_MIPMAP;
    *loaded = (loaded_texture){sheen_texture_create(in->canvas, &desc, err),
                               io_image_is_translucent(&image)};
    free(image.rgba);
    return loaded->texture;
}

/* Shadertoy has an array of sizes, and glslViewer a uniform named after each sampler. */
static void set_resolution(sheen_shader *shader, const char *sampler, const sheen_texture *texture)
{
    static const char channel[] = "iChannel";
    bool is_channel = starts_with(sampler, channel);
    char name[256];
    int width, height;

    sheen_texture_size(texture, &width, &height);
    if (is_channel)
        snprintf(name, sizeof name, "iChannelResolution[%s]", sampler + strlen(channel));
    else
        snprintf(name, sizeof name, "%sResolution", sampler);
    sheen_set_uniform(shader, name, (double[]){width, height, 1}, is_channel ? 3 : 2, NULL);
}

bool input_set_sampler(sheen_shader *shader, const char *name, const loaded_texture *loaded,
                       sheen_error *err)
{
    sheen_error cause;

    set_resolution(shader, name, loaded->texture);
    return sheen_set_sampler(shader, name, loaded->texture, &cause) == SHEEN_UNIFORM_OK ||
           input_fail(err, "--texture: %s", cause.message);
}

void input_begin_frame(const input *in, const input_frame *frame, sheen_color default_background)
{
    /* Shaders count frames from 0, and expect a mouse that was never moved at their own origin. */
    sheen_frame_desc desc = {
        .number = frame->number - 1,
        .seconds = (float)((frame->number - 1) / frame->rate),
        .mouse_x = (float)frame->mouse_x,
        .mouse_y = (float)frame->mouse_y,
        .rate = (float)frame->rate,
    };
    int width, height;

    input_size(in, &width, &height);
    if (desc.mouse_x == 0 && desc.mouse_y == 0)
        desc.mouse_y = (float)height;
    sheen_begin_frame(in->canvas, &desc);
    sheen_background(in->canvas, color_or(in->desc.options->background, default_background));
}
