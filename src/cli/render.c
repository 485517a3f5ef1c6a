/* render.c: `sheen render`. What is quick to check is checked before what is slow to do. */
#include "cli/render.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/help.h"
#include "cli/render_options.h"
#include "cli/report.h"
#include "cli/scene.h"
#include "io/model.h"
#include "io/output.h"
#include "script/script.h"

static bool is_same_file(const char *path, const char *other)
{
    struct stat a, b;

    return other && stat(path, &a) == 0 && stat(other, &b) == 0 && S_ISREG(a.st_mode) &&
           a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

static bool check_output(const render_options *options)
{
    const char *inputs[] = {options->kind == INPUT_SHAPE ? NULL : options->input,
                            options->vertex_file, options->fragment_file};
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

    for (size_t i = 0; i < options->uniform_count; i++) {
        const uniform_option *u = &options->uniforms[i];
        sheen_error err;
        if (sheen_override_uniform(shader, u->name, u->values, u->value_count, &err) !=
            SHEEN_UNIFORM_OK)
            all_set = report_error("--uniform: %s", err.message);
    }
    return all_set;
}

static bool choose_shader(sheen_canvas *canvas, const render_options *options)
{
    sheen_shader_desc files = {.vertex_file = options->vertex_file,
                               .fragment_file = options->fragment_file,
                               .always = true};
    sheen_error err;
    sheen_shader *shader = options->material
                               ? sheen_material_create(canvas, options->material, &err)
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
    double aspect = (double)options->width / options->height;

    if (options->kind == INPUT_MODEL)
        return draw_model(canvas, aspect, options->input);
    scene_draw_shape(canvas, aspect, shape_find(options->input));
    return true;
}

static bool render_scene(const render_options *options)
{
    sheen_canvas_desc desc = {
        .width = options->width, .height = options->height, .on_warning = report_warning};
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
        .time_limit_seconds = options->time_limit_seconds,
        .memory_limit_megabytes = (size_t)ceil(options->memory_limit_megabytes),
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

static int render(const render_options *options)
{
    if (options->wants_help) {
        help_print();
        return EXIT_SUCCESS;
    }
    bool done = check_output(options) &&
                (options->kind == INPUT_SKETCH ? render_sketch(options) : render_scene(options));
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}

int render_command(int argc, char **argv)
{
    jmp_buf out_of_memory;
    arena memory = {.on_failure = &out_of_memory};
    render_options options;

    if (setjmp(out_of_memory)) {
        report_error("there is not enough memory");
        return EXIT_FAILURE;
    }
    int status =
        render_options_parse(&options, argc, argv, &memory) ? render(&options) : EXIT_USAGE;
    arena_free(&memory);
    return status;
}
