#include "cli/input_options.h"

#include <ctype.h>
#include <float.h>
#include <math.h>
#include <sheen/sheen.h>
#include <stdlib.h>
#include <string.h>

#include "cli/report.h"

static bool parse_size(const option_use *use)
{
    input_options *options = use->field;
    char *end;
    long width = strtol(use->text, &end, 10);
    long height = tolower((unsigned char)*end) == 'x' ? strtol(end + 1, &end, 10) : 0;

    if (*end || MIN(width, height) < 1 || MAX(width, height) > SHEEN_MAX_CANVAS_SIZE)
        return option_refuse(use, "WIDTHxHEIGHT, each from 1 to %d", SHEEN_MAX_CANVAS_SIZE);
    options->width = (int)width;
    options->height = (int)height;
    return true;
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

static bool parse_uniform(const option_use *use)
{
    input_options *options = use->field;
    arena *memory = use->memory;
    const char *text = use->text;
    const char *next = strchr(text, '=');

    if (!next || next == text)
        return option_refuse(use, "NAME=VALUE");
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

#define FIELD(name) offsetof(input_options, name)

static const option SCENE_OPTIONS[] = {
    {"size", "WxH", "the picture's size in pixels", parse_size, .preset = "800x800"},
    {"material", "NAME", "how the surface is lit", option_text, FIELD(material), .preset = "p5",
     .choices = sheen_material_name},
    {"vert", "FILE", "your own vertex shader, instead of a material", option_text,
     .field = FIELD(vertex_file)},
    {"frag", "FILE", "your own fragment shader, which goes with --vert", option_text,
     .field = FIELD(fragment_file)},
    {"uniform", "NAME=VALUE", "numbers with commas between, true or false; repeatable",
     .parse = parse_uniform},
    {0},
};

static const option SKETCH_OPTIONS[] = {
    {"time-limit", "SECONDS", "processor time for each of preload, setup and draw", option_number,
     FIELD(time_limit_seconds), .preset = "10", .least = 0.001, .most = 1e9},
    {"memory-limit", "MB", "memory for the sketch", option_number, FIELD(memory_limit_megabytes),
     .preset = "2048", .least = 1, .most = 1e9},
    {0},
};

const option_group scene_option_group = {"For a shape or a model", SCENE_OPTIONS};
const option_group sketch_option_group = {"For a sketch", SKETCH_OPTIONS};

bool input_options_check(input_options *options, const invocation *call, bool is_sketch)
{
    const option *stray =
        invocation_given_from(call, is_sketch ? &scene_option_group : &sketch_option_group);

    if (stray && is_sketch)
        return report_usage_error("--%s is not for a sketch, which chooses its own size, shaders "
                                  "and uniforms with createCanvas, shader and setUniform",
                                  stray->name);
    if (stray)
        return report_usage_error("--%s is only for a sketch", stray->name);
    if (invocation_has(call, "material") && (options->vertex_file || options->fragment_file))
        return report_usage_error("give either --material, or --vert and --frag");
    if (!options->vertex_file != !options->fragment_file)
        return report_usage_error("--vert and --frag go together, and %s is missing",
                                  options->vertex_file ? "--frag" : "--vert");
    if (options->vertex_file)
        options->material = NULL;
    return true;
}
