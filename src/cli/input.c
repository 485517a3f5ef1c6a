#include "cli/input.h"

#include <stdarg.h>
#include <stdlib.h>

#include "cli/input_driver.h"

static const input_driver *const DRIVERS[] = {
    [INPUT_SHAPE] = &scene_driver,
    [INPUT_MODEL] = &scene_driver,
    [INPUT_SHADER] = &shader_driver,
    [INPUT_SKETCH] = &sketch_driver,
};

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
    int old_width, old_height;

    if (in->driver == &sketch_driver)
        return true;
    sheen_canvas_size(in->canvas, &old_width, &old_height);
    return (width == old_width && height == old_height) ||
           sheen_resize(in->canvas, width, height, err);
}

bool input_read_pixels(input *in, uint8_t *rgba, sheen_error *err)
{
    return in->driver->read_pixels ? in->driver->read_pixels(in, rgba, err)
                                   : sheen_read_pixels(in->canvas, rgba, err);
}
