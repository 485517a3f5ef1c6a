#include "cli/input.h"

#include <stdarg.h>
#include <stdlib.h>

#include "cli/input_driver.h"
#include "cli/report.h"
#include "cli/shapes.h"
#include "io/format.h"

static const input_driver *const DRIVERS[] = {
    [INPUT_SHAPE] = &scene_driver,
    [INPUT_MODEL] = &scene_driver,
    [INPUT_SKETCH] = &sketch_driver,
};

input_kind input_kind_of(const char *name)
{
    if (shape_find(name))
        return INPUT_SHAPE;
    if (io_model_format_of(name) != IO_NOT_A_MODEL)
        return INPUT_MODEL;
    return io_has_extension(name, ".js") ? INPUT_SKETCH : INPUT_UNKNOWN;
}

bool input_fail(sheen_error *err, const char *format, ...)
{
    va_list args;

    va_start(args, format);
    vsnprintf(err->message, sizeof err->message, format, args);
    va_end(args);
    return false;
}

void input_note_source(const char *path, void *in)
{
    const input_desc *desc = &((const input *)in)->desc;

    if (desc->on_source)
        desc->on_source(path, desc->user_data);
}

bool input_create_canvas(input *in, sheen_error *err)
{
    const input_options *options = in->desc.options;
    sheen_canvas_desc desc = {
        .width = options->width,
        .height = options->height,
        .on_warning = report_warning,
        .gpu = options->gpu,
    };

    in->canvas = sheen_canvas_create(&desc, err);
    return in->canvas;
}

bool input_set_uniforms(const input *in, sheen_shader *shader, sheen_error *err)
{
    const input_options *options = in->desc.options;

    for (size_t i = 0; i < options->uniform_count; i++) {
        const uniform_option *u = &options->uniforms[i];
        sheen_error cause;

        if (sheen_override_uniform(shader, u->name, u->values, u->value_count, &cause) !=
            SHEEN_UNIFORM_OK)
            return input_fail(err, "--uniform: %s", cause.message);
    }
    return true;
}

void input_begin_frame(const input *in, const input_frame *frame)
{
    sheen_frame_desc desc = {
        .number = frame->number,
        .seconds = (float)((frame->number - 1) / frame->rate),
        .mouse_x = (float)frame->mouse_x,
        .mouse_y = (float)frame->mouse_y,
    };

    sheen_begin_frame(in->canvas, &desc);
}

input *input_open(const input_desc *desc, sheen_error *err)
{
    input_kind kind = input_kind_of(desc->name);
    const input_driver *driver = DRIVERS[kind];
    input *in = driver ? calloc(1, driver->size) : NULL;

    if (!in) {
        input_fail(err, "cannot draw '%s': %s", desc->name,
                   driver ? "there is not enough memory" : "it is of no known kind");
        return NULL;
    }
    *in = (input){.driver = driver, .desc = *desc};
    if (kind != INPUT_SHAPE)
        input_note_source(desc->name, in);
    if (driver->open(in, err))
        return in;
    input_close(in);
    return NULL;
}

void input_close(input *in)
{
    if (in)
        in->driver->close(in);
    free(in);
}

bool input_draw(input *in, const input_frame *frame, sheen_error *err)
{
    return in->driver->draw(in, frame, err);
}

bool input_is_animated(const input *in)
{
    return in->is_animated;
}

void input_size(const input *in, int *width, int *height)
{
    sheen_canvas_size(in->canvas, width, height);
}

bool input_resize(input *in, int width, int height, sheen_error *err)
{
    return in->driver == &sketch_driver || sheen_resize(in->canvas, width, height, err);
}

bool input_read_pixels(input *in, uint8_t *rgba, sheen_error *err)
{
    return sheen_read_pixels(in->canvas, rgba, err);
}
