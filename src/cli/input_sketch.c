/* input_sketch.c: a p5.js sketch as an input. */
#include <math.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/input_driver.h"
#include "cli/report.h"
#include "script/script.h"

typedef struct sketch_input {
    input base;
    script *script;
    int frames_run;
} sketch_input;

static void warn(void *in, const char *text)
{
    report_warning(text, in);
}

static void print(void *user, const char *text)
{
    const input *in = user;
    FILE *stream = in->desc.printed ? in->desc.printed : stdout;

    report_clear_status();
    fprintf(stream, "%s\n", text);
    fflush(stream);
}

static void stop_runaway(void *user, const char *text)
{
    const input *in = user;

    if (in->desc.before_exit)
        in->desc.before_exit(in->desc.user_data);
    report_failure(text);
    _exit(EXIT_FAILURE);
}

static bool fail_with(char *message, sheen_error *err)
{
    input_fail(err, "%s", message ? message : "there is not enough memory");
    free(message);
    return false;
}

static void follow_script(sketch_input *sketch)
{
    sketch->base.canvas = script_canvas(sketch->script);
    sketch->base.is_animated = script_is_looping(sketch->script);
}

static bool open_sketch(input *in, sheen_error *err)
{
    sketch_input *sketch = (sketch_input *)in;
    script_desc desc = {
        .path = in->desc.name,
        .time_limit_seconds = in->desc.options->time_limit_seconds,
        .memory_limit_megabytes = (size_t)ceil(in->desc.options->memory_limit_megabytes),
        .gpu = in->desc.options->gpu,
        .on_warning = warn,
        .on_print = print,
        .on_read = input_note_source,
        .on_runaway = stop_runaway,
        .user = in,
    };
    char *message;

    sketch->script = script_open(&desc, &message);
    if (!sketch->script)
        return fail_with(message, err);
    follow_script(sketch);
    return true;
}

static bool draw_sketch(input *in, const input_frame *frame, sheen_error *err)
{
    sketch_input *sketch = (sketch_input *)in;
    script_frame next = {frame->rate, frame->mouse_x, frame->mouse_y, frame->mouse_is_pressed};
    char *message;

    for (; sketch->frames_run < frame->number; sketch->frames_run++)
        if (!script_draw(sketch->script, &next, &message))
            return fail_with(message, err);
    follow_script(sketch);
    return true;
}

static bool read_sketch(input *in, uint8_t *rgba, sheen_error *err)
{
    char *message;

    return script_read_pixels(((sketch_input *)in)->script, rgba, &message) ||
           fail_with(message, err);
}

static void close_sketch(input *in)
{
    script_close(((sketch_input *)in)->script);
}

const input_driver sketch_driver = {sizeof(sketch_input), open_sketch, draw_sketch, read_sketch,
                                    close_sketch};
