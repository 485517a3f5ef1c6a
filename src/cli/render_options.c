#include "cli/render_options.h"

#include <ctype.h>
#include <float.h>
#include <getopt.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "cli/help.h"
#include "cli/report.h"
#include "io/format.h"
#include "io/output.h"

enum {
    OPERAND = 1, /* as getopt_long returns it */
    OPTION_SIZE = 256,
    OPTION_MATERIAL,
    OPTION_VERT,
    OPTION_FRAG,
    OPTION_UNIFORM,
    OPTION_TIME_LIMIT,
    OPTION_MEMORY_LIMIT,
};

static const struct option OPTIONS[] = {
    {"output", required_argument, NULL, 'o'},
    {"help", no_argument, NULL, 'h'},
    {"size", required_argument, NULL, OPTION_SIZE},
    {"material", required_argument, NULL, OPTION_MATERIAL},
    {"vert", required_argument, NULL, OPTION_VERT},
    {"frag", required_argument, NULL, OPTION_FRAG},
    {"uniform", required_argument, NULL, OPTION_UNIFORM},
    {"time-limit", required_argument, NULL, OPTION_TIME_LIMIT},
    {"memory-limit", required_argument, NULL, OPTION_MEMORY_LIMIT},
    {0},
};

static bool parse_size(render_options *options, const char *text)
{
    char *end;
    long width = strtol(text, &end, 10);
    long height = tolower((unsigned char)*end) == 'x' ? strtol(end + 1, &end, 10) : 0;

    if (*end || MIN(width, height) < 1 || MAX(width, height) > SHEEN_MAX_CANVAS_SIZE)
        return report_usage_error("--size takes WIDTHxHEIGHT, each from 1 to %d, not '%s'",
                                  SHEEN_MAX_CANVAS_SIZE, text);
    options->width = (int)width;
    options->height = (int)height;
    return true;
}

static bool parse_material(render_options *options, const char *name)
{
    options->material = name;
    for (size_t i = 0; sheen_material_name(i); i++)
        if (strcmp(name, sheen_material_name(i)) == 0)
            return true;
    return report_usage_error("--material takes %s, not '%s'", help_list(sheen_material_name).text,
                              name);
}

/* Returns where the value and any spaces after it end, or NULL if there is no value. */
static const char *parse_value(const char *text, double *value)
{
    char *end;

    text += strspn(text, " ");
    *value = strtod(text, &end);
    size_t length = (size_t)(end - text);
    if (strncmp(text, "true", strlen("true")) == 0) {
        *value = 1;
        length = strlen("true");
    } else if (strncmp(text, "false", strlen("false")) == 0) {
        length = strlen("false");
    }
    return length && fabs(*value) <= FLT_MAX ? text + length + strspn(text + length, " ") : NULL;
}

static bool parse_uniform(render_options *options, const char *text, arena *memory)
{
    const char *next = strchr(text, '=');

    if (!next || next == text)
        return report_usage_error("--uniform takes NAME=VALUE, not '%s'", text);
    uniform_option uniform = {.name = arena_copy_text(memory, text, (size_t)(next - text))};
    do {
        double value;
        next = parse_value(next + 1, &value);
        if (!next || (*next && *next != ','))
            return report_usage_error("--uniform %s: a value is true, false, or numbers with "
                                      "commas between, such as 1,0.5,0",
                                      text);
        ARENA_PUSH(memory, uniform.values, uniform.value_count, value);
    } while (*next);
    ARENA_PUSH(memory, options->uniforms, options->uniform_count, uniform);
    return true;
}

static bool parse_limit(const char *option, const char *text, double *limit)
{
    const double most = 1e9;
    char *end;

    *limit = strtod(text, &end);
    if (!*end && *limit > 0 && *limit <= most)
        return true;
    return report_usage_error("%s takes a number above 0, not '%s'", option, text);
}

static bool take_input(render_options *options, const char *input)
{
    if (options->input)
        return report_usage_error("there can be one input, and both '%s' and '%s' were given",
                                  options->input, input);
    options->input = input;
    return true;
}

/* `word` is the argument that getopt_long found the option in. */
static bool take_option(render_options *options, int option, const char *word, arena *memory)
{
    switch (option) {
    case OPERAND:
        return take_input(options, optarg);
    case 'o':
        options->output = optarg;
        return true;
    case 'h':
        options->wants_help = true;
        return true;
    case OPTION_SIZE:
        return parse_size(options, optarg);
    case OPTION_MATERIAL:
        return parse_material(options, optarg);
    case OPTION_VERT:
        options->vertex_file = optarg;
        return true;
    case OPTION_FRAG:
        options->fragment_file = optarg;
        return true;
    case OPTION_UNIFORM:
        return parse_uniform(options, optarg, memory);
    case OPTION_TIME_LIMIT:
        return parse_limit("--time-limit", optarg, &options->time_limit_seconds);
    case OPTION_MEMORY_LIMIT:
        return parse_limit("--memory-limit", optarg, &options->memory_limit_megabytes);
    case ':':
        return report_usage_error("%s needs a value", word);
    default:
        return report_usage_error("unknown option '%s'", word);
    }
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
                                  options->input, help_list(shape_name).text,
                                  help_list(help_model_extension).text);
    return true;
}

static bool check_output(const char *output)
{
    if (!output)
        return report_usage_error("no output; add -o OUT.png");
    if (!io_has_extension(output, ".png") && !io_is_stream(output))
        return report_usage_error("the output is a PNG, so its name must end in .png, not '%s'",
                                  output);
    return true;
}

static bool check_sketch_options(const render_options *options)
{
    if (options->width)
        return report_usage_error("--size is not for a sketch, which sets its own in createCanvas");
    if (options->material || options->vertex_file || options->fragment_file)
        return report_usage_error("--material, --vert and --frag are not for a sketch, which "
                                  "chooses its own with loadShader and shader");
    if (options->uniform_count)
        return report_usage_error("--uniform is not for a sketch, which calls setUniform");
    return true;
}

static bool complete_scene_options(render_options *options)
{
    if (options->time_limit_seconds > 0 || options->memory_limit_megabytes > 0)
        return report_usage_error("--time-limit and --memory-limit are only for a sketch");
    if (options->material && (options->vertex_file || options->fragment_file))
        return report_usage_error("give either --material, or --vert and --frag");
    if (!options->vertex_file != !options->fragment_file)
        return report_usage_error("--vert and --frag go together, and %s is missing",
                                  options->vertex_file ? "--frag" : "--vert");
    if (!options->material && !options->vertex_file)
        options->material = DEFAULT_MATERIAL;
    if (!options->width)
        options->width = options->height = DEFAULT_SIZE;
    return true;
}

bool render_options_parse(render_options *options, int argc, char **argv, arena *memory)
{
    *options = (render_options){0};
    /* "-" returns operands in their place, and ":" leaves the messages to us. */
    for (int word = optind, option; (option = getopt_long(argc, argv, "-:o:h", OPTIONS, NULL)) >= 0;
         word = optind) {
        if (!take_option(options, option, argv[word], memory))
            return false;
        if (options->wants_help)
            return true;
    }
    while (optind < argc) /* those after "--" */
        if (!take_input(options, argv[optind++]))
            return false;
    if (!classify_input(options) || !check_output(options->output))
        return false;
    return options->kind == INPUT_SKETCH ? check_sketch_options(options)
                                         : complete_scene_options(options);
}
