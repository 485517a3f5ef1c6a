#include "cli/input_options.h"

#include <ctype.h>
#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/prefix.h"
#include "cli/report.h"
#include "cli/shapes.h"
#include "io/format.h"
#include "io/model.h"

input_kind input_kind_of(const char *name)
{
    if (shape_find(name))
        return INPUT_SHAPE;
    if (io_model_format_of(name) != IO_NOT_A_MODEL)
        return INPUT_MODEL;
    if (io_has_extension(name, ".frag") || io_has_extension(name, ".glsl") ||
        io_has_extension(name, ".fs"))
        return INPUT_SHADER;
    return io_has_extension(name, ".js") ? INPUT_SKETCH : INPUT_UNKNOWN;
}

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
    if (starts_with(text, "true")) {
        *value = 1;
        length = strlen("true");
    } else if (starts_with(text, "false")) {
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

/* A file whose own name has such a start can be written with "./" before it. */
static bool parse_texture(const option_use *use)
{
    input_options *options = use->field;
    texture_option texture = {.path = use->text};
    size_t length = 0;

    while (isalnum((unsigned char)use->text[length]) ||
           (use->text[length] && strchr("_[]", use->text[length])))
        length++;
    if (length > 0 && use->text[length] == '=')
        texture = (texture_option){arena_copy_text(use->memory, use->text, length),
                                   use->text + length + 1};
    ARENA_PUSH(use->memory, options->textures, options->texture_count, texture);
    return true;
}

static bool parse_include_folder(const option_use *use)
{
    input_options *options = use->field;
    size_t count = options->include_folder_count++;
    const char **folders = ARENA_ARRAY(use->memory, const char *, count + 2);

    for (size_t i = 0; i < count; i++)
        folders[i] = options->include_folders[i];
    folders[count] = use->text;
    options->include_folders = folders;
    return true;
}

static const char *sample_count_name(size_t index)
{
    return index == 0 ? "1" : index == 1 ? "4" : NULL;
}

static const char *axis_name(size_t index)
{
    static const char *const names[] = {"x", "y", "z", "-x", "-y", "-z"}; /* as io_axis has them */

    return index < COUNT_OF(names) ? names[index] : NULL;
}

static bool parse_axis(const option_use *use)
{
    *(int *)use->field = IO_X + names_find(axis_name, use->text);
    return true;
}

#define FIELD(name) offsetof(input_options, name)

static const option PICTURE_OPTIONS[] = {
    {"size", "WxH", "the picture's size in pixels", parse_size, .preset = "800x800"},
    {"background", "COLOR", "such as white, '#203040', 32,48,64 or transparent", option_color,
     .field = FIELD(background)},
    {"samples", "N", "samples in a pixel; more make edges smooth", option_integer, FIELD(samples),
     .choices = sample_count_name, .least = 1, .most = 4},
    {"texture", "FILE",
     "a PNG or JPEG for the surface, or a shader's next u_tex or iChannel; NAME=FILE names a "
     "sampler; repeatable",
     .parse = parse_texture},
    {"uniform", "NAME=VALUE", "numbers with commas between, true or false; repeatable",
     .parse = parse_uniform},
    {"include", "FOLDER", "one more place for #include to read from; repeatable",
     .parse = parse_include_folder, .letter = 'I'},
    {0},
};

static const option SCENE_OPTIONS[] = {
    {"material", "NAME", "how the surface is lit", option_text, FIELD(material), .preset = "p5",
     .choices = sheen_material_name},
    {"vert", "FILE", "your own vertex shader, instead of a material", option_text,
     .field = FIELD(vertex_file)},
    {"frag", "FILE", "your own fragment shader, which goes with --vert", option_text,
     .field = FIELD(fragment_file)},
    {"color", "COLOR", "the surface's colour, instead of a model's own", option_color,
     .field = FIELD(color)},
    {"shininess", "N", "the higher, the smaller the highlights", option_number, FIELD(shininess),
     .least = 1, .most = 1e6},
    {"light", "LIGHT",
     "ambient:COLOR, directional:COLOR:DX,DY,DZ, point:COLOR:X,Y,Z or "
     "spot:COLOR:X,Y,Z:DX,DY,DZ:DEGREES, instead of the usual lights; repeatable",
     option_light, .field = FIELD(lights)},
    {"yaw", "DEGREES", "how far to the right of the front the eye is", option_number,
     FIELD(camera.yaw), .preset = "37", .least = -1e6, .most = 1e6},
    {"pitch", "DEGREES", "how far above the subject the eye is", option_number, FIELD(camera.pitch),
     .preset = "23", .least = -90, .most = 90},
    {"fov", "DEGREES", "the field of view, from top to bottom", option_number, FIELD(camera.fov),
     .preset = "30", .least = 1, .most = 150},
    {"ortho", NULL, "an orthographic view, with no perspective", option_flag,
     .field = FIELD(camera.is_orthographic)},
    {"zoom", "FACTOR", "enlarge the subject, from just fitting", option_number, FIELD(camera.zoom),
     .preset = "1", .least = 0.01, .most = 1000},
    {"up", "AXIS", "the axis of a model that points up", parse_axis, FIELD(up),
     .choices = axis_name},
    {0},
};

static const option SKETCH_OPTIONS[] = {
    {"time-limit", "SECONDS", "processor time for each of preload, setup and draw", option_number,
     FIELD(time_limit_seconds), .preset = "10", .least = 0.001, .most = 1e9},
    {"memory-limit", "MB", "memory for the sketch", option_number, FIELD(memory_limit_megabytes),
     .preset = "2048", .least = 1, .most = 1e9},
    {0},
};

const option_group picture_option_group = {"For a shape, a model or a shader", PICTURE_OPTIONS};
const option_group scene_option_group = {"For a shape or a model", SCENE_OPTIONS};
const option_group sketch_option_group = {"For a sketch", SKETCH_OPTIONS};

static const char *model_extension(size_t index)
{
    return IO_OBJ + index < IO_MODEL_FORMATS ? io_model_extension(IO_OBJ + index) : NULL;
}

static bool check_scope(const invocation *call, input_kind kind)
{
    const option *for_picture = invocation_given_from(call, &picture_option_group);
    const option *for_scene = invocation_given_from(call, &scene_option_group);
    const option *for_sketch = invocation_given_from(call, &sketch_option_group);

    if (kind == INPUT_SKETCH && (for_picture || for_scene))
        return report_usage_error("--%s is not for a sketch, which chooses its own size, scene and "
                                  "shaders with createCanvas, setUniform and the like",
                                  (for_picture ? for_picture : for_scene)->name);
    if (kind != INPUT_SKETCH && for_sketch)
        return report_usage_error("--%s is only for a sketch", for_sketch->name);
    if (kind == INPUT_SHADER && for_scene)
        return report_usage_error("--%s is only for a shape or a model", for_scene->name);
    if (kind == INPUT_SHAPE && invocation_has(call, "up"))
        return report_usage_error("--up is only for a model");
    return true;
}

static bool check_combination(const input_options *options, const invocation *call)
{
    size_t skin_count = 0;

    for (size_t i = 0; i < options->texture_count; i++)
        skin_count += !options->textures[i].sampler;
    if (skin_count + options->color.is_given > 1)
        return report_usage_error("a surface has either --color or one --texture; give other "
                                  "textures a sampler's name, as in --texture NAME=FILE");
    if (invocation_has(call, "material") && (options->vertex_file || options->fragment_file))
        return report_usage_error("give either --material, or --vert and --frag");
    if (!options->vertex_file != !options->fragment_file)
        return report_usage_error("--vert and --frag go together, and %s is missing",
                                  options->vertex_file ? "--frag" : "--vert");
    if (options->vertex_file && io_has_extension(options->vertex_file, ".frag") &&
        io_has_extension(options->fragment_file, ".vert"))
        return report_usage_error("the files after --vert and --frag are the wrong way round");
    if (options->camera.is_orthographic && invocation_has(call, "fov"))
        return report_usage_error("give either --ortho or --fov");
    return true;
}

bool input_options_check(const input_options *options, const invocation *call, const char *name)
{
    input_kind kind = input_kind_of(name);

    if (kind == INPUT_UNKNOWN)
        return report_usage_error("'%s' is not a shape (%s), a model (%s), a fragment shader "
                                  "(.frag, .glsl or .fs) or a sketch (.js)",
                                  name, names_list(shape_name).text,
                                  names_list(model_extension).text);
    return check_scope(call, kind) && (kind == INPUT_SHADER || check_combination(options, call));
}
