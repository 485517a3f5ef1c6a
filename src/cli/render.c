/* render.c: `sheen render`. What is quick to check is checked before what is slow to do. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/commands.h"
#include "cli/input_options.h"
#include "cli/report.h"
#include "cli/scene.h"
#include "io/format.h"
#include "io/model.h"
#include "io/output.h"
#include "script/script.h"

typedef struct render_options {
    const char *input, *output;
    enum { INPUT_SHAPE, INPUT_MODEL, INPUT_SKETCH } kind;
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

static bool save(sheen_canvas *canvas, const char *path)
{
    sheen_error err;
    return sheen_save_png(canvas, path, &err) || report_failure(err.message);
}

static bool set_uniforms(sheen_shader *shader, const render_options *options)
{
    bool all_set = true;

    for (size_t i = 0; i < options->drawing.uniform_count; i++) {
        const uniform_option *u = &options->drawing.uniforms[i];
        sheen_error err;
        if (sheen_override_uniform(shader, u->name, u->values, u->value_count, &err) !=
            SHEEN_UNIFORM_OK)
            all_set = report_error("--uniform: %s", err.message);
    }
    return all_set;
}

static bool choose_shader(sheen_canvas *canvas, const render_options *options)
{
    sheen_shader_desc files = {.vertex_file = options->drawing.vertex_file,
                               .fragment_file = options->drawing.fragment_file,
                               .always = true};
    sheen_error err;
    sheen_shader *shader = options->drawing.material
                               ? sheen_material_create(canvas, options->drawing.material, &err)
                               : sheen_shader_create(canvas, &files, &err);

    if (!shader)
        return report_failure(err.message);
    sheen_use_shader(canvas, shader);
    return set_uniforms(shader, options);
}

static bool draw_model(sheen_canvas *canvas, double aspect, const char *path)
{
    io_mesh mesh;
    io_error read_err;
    sheen_error draw_err;

    if (!io_read_model(path, &mesh, report_warning, NULL, &read_err))
        return report_failure(read_err.message);
    bool drawn = scene_draw_model(canvas, aspect, &mesh, &draw_err);
    io_mesh_free(&mesh);
    return drawn || report_failure(draw_err.message);
}

static bool draw_subject(sheen_canvas *canvas, const render_options *options)
{
    double aspect = (double)options->drawing.width / options->drawing.height;

    if (options->kind == INPUT_MODEL)
        return draw_model(canvas, aspect, options->input);
    scene_draw_shape(canvas, aspect, shape_find(options->input));
    return true;
}

static bool render_scene(const render_options *options)
{
    sheen_canvas_desc desc = {.width = options->drawing.width,
                              .height = options->drawing.height,
                              .on_warning = report_warning};
    sheen_error err;
    sheen_canvas *canvas = sheen_canvas_create(&desc, &err);

    if (!canvas)
        return report_failure(err.message);
    bool done = choose_shader(canvas, options) && draw_subject(canvas, options) &&
                save(canvas, options->output);
    sheen_canvas_destroy(canvas);
    return done;
}

static void warn_of_sketch(void *unused, const char *text)
{
    report_warning(text, unused);
}

static void print_for_sketch(void *stream, const char *text)
{
    fprintf(stream, "%s\n", text);
    fflush(stream);
}

static void stop_runaway_sketch(void *unused, const char *text)
{
    (void)unused;
    report_failure(text);
    _exit(EXIT_FAILURE);
}

static bool render_sketch(const render_options *options)
{
    script_desc desc = {
        .path = options->input,
        .time_limit_seconds = options->drawing.time_limit_seconds,
        .memory_limit_megabytes = (size_t)ceil(options->drawing.memory_limit_megabytes),
        .on_warning = warn_of_sketch,
        .on_print = print_for_sketch,
        .on_runaway = stop_runaway_sketch,
        /* What it prints must not get into a picture that goes to standard output. */
        .user = io_is_stream(options->output) ? stderr : stdout,
    };
    char *error = NULL;
    sheen_canvas *canvas = script_run(&desc, &error);
    bool done = canvas ? save(canvas, options->output)
                       : report_failure(error ? error : "there is not enough memory");

    free(error);
    sheen_canvas_destroy(canvas);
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
    bool done = check_output(options) &&
                (options->kind == INPUT_SKETCH ? render_sketch(options) : render_scene(options));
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
    .groups = {{&OUTPUT_GROUP, 0}, INPUT_OPTION_GROUPS(offsetof(render_options, drawing))},
    .examples = {{"A shape", "sheen render torus -o torus.png --material blinn"},
                 {"A sketch", "sheen render sketch.js -o sketch.png"}},
    .operand_names = shape_name,
    .settings_size = sizeof(render_options),
    .run = render,
};
