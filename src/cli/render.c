/* render.c: `sheen render`. What is quick to check is checked before what is slow to do. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/commands.h"
#include "cli/gpu.h"
#include "cli/input.h"
#include "cli/report.h"
#include "cli/shapes.h"
#include "io/format.h"
#include "io/output.h"
#include "io/png.h"

typedef struct render_options {
    const char *input, *output;
    input_kind kind;
    input_options drawing;
} render_options;

static bool is_same_file(const char *path, const char *other)
{
    struct stat a, b;

    return other && stat(path, &a) == 0 && stat(other, &b) == 0 && S_ISREG(a.st_mode) &&
           a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

static bool check_output(const render_options *options)
{
    const char *inputs[] = {options->kind == INPUT_SHAPE ? NULL : options->input,
                            options->drawing.vertex_file, options->drawing.fragment_file};
    io_error err;

    for (size_t i = 0; i < COUNT_OF(inputs); i++)
        if (is_same_file(options->output, inputs[i]))
            return report_error("cannot write '%s': it is the same file as the input '%s'",
                                options->output, inputs[i]);
    return io_check_writable(options->output, &err) || report_failure(err.message);
}

static bool save(input *in, const char *path)
{
    int width, height;
    sheen_error read_err;
    io_error write_err;

    input_size(in, &width, &height);
    uint8_t *pixels = malloc((size_t)width * height * 4);
    if (!pixels)
        return report_error("there is not enough memory");
    bool saved = (input_read_pixels(in, pixels, &read_err) || report_failure(read_err.message)) &&
                 (io_write_png(path, pixels, width, height, &write_err) ||
                  report_failure(write_err.message));
    free(pixels);
    return saved;
}

static bool draw(const render_options *options)
{
    input_desc desc = {.name = options->input,
                       .options = &options->drawing,
                       .printed = io_is_stream(options->output) ? stderr : stdout};
    sheen_error err;
    input *in = input_open(&desc, &err);
    bool done = in && input_draw(in, &(input_frame){.number = 1, .rate = 60}, &err)
                    ? save(in, options->output)
                    : report_failure(err.message);

    input_close(in);
    return done;
}

static const char *model_extension(size_t index)
{
    return IO_OBJ + index < IO_MODEL_FORMATS ? io_model_extension(IO_OBJ + index) : NULL;
}

static bool classify_input(render_options *options)
{
    if (!options->input)
        return report_usage_error("no input; name a shape, a model or a sketch");
    if (shape_find(options->input))
        options->kind = INPUT_SHAPE;
    else if (io_model_format_of(options->input) != IO_NOT_A_MODEL)
        options->kind = INPUT_MODEL;
    else if (io_has_extension(options->input, ".js"))
        options->kind = INPUT_SKETCH;
    else
        return report_usage_error("'%s' is not a shape (%s), a model (%s) or a sketch (.js)",
                                  options->input, names_list(shape_name).text,
                                  names_list(model_extension).text);
    return true;
}

static bool check_output_name(const char *output)
{
    if (!output)
        return report_usage_error("no output; add -o OUT.png");
    if (!io_has_extension(output, ".png") && !io_is_stream(output))
        return report_usage_error("the output is a PNG, so its name must end in .png, not '%s'",
                                  output);
    return true;
}

static int render(const invocation *call)
{
    render_options *options = call->settings;

    options->input = call->operands[0];
    if (call->operand_count > 1) {
        report_usage_error("there can be one input, and both '%s' and '%s' were given",
                           options->input, call->operands[1]);
        return EXIT_USAGE;
    }
    if (!classify_input(options) || !check_output_name(options->output) ||
        !input_options_check(&options->drawing, call, options->kind == INPUT_SKETCH))
        return EXIT_USAGE;
    bool done = check_output(options) && (!options->drawing.gpu || gpu_announce()) && draw(options);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}

static const option OUTPUT_OPTIONS[] = {
    {"output", "FILE", "the PNG to write", option_text, offsetof(render_options, output),
     .letter = 'o'},
    {0},
};
static const option_group OUTPUT_GROUP = {"Output", OUTPUT_OPTIONS};

const command render_command = {
    .name = "render",
    .synopsis = "INPUT -o OUTPUT [OPTION]...",
    .summary = "draw a shape, a model or a sketch",
    .description = "INPUT is a shape's name, a model file, or a .js file for p5.js in WEBGL mode.",
    .groups = {{&OUTPUT_GROUP, 0},
               INPUT_OPTION_GROUPS(offsetof(render_options, drawing)),
               {&gpu_option_group, offsetof(render_options, drawing.gpu)}},
    .examples = {{"A shape", "sheen render torus -o torus.png --material blinn"},
                 {"A sketch", "sheen render sketch.js -o sketch.png"}},
    .operand_names = shape_name,
    .settings_size = sizeof(render_options),
    .run = render,
};
