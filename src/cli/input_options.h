/* input_options.h: how an input is to be drawn. */
#pragma once

#include "cli/color_option.h"
#include "cli/light_option.h"
#include "cli/subcommand.h"

typedef enum input_kind {
    INPUT_UNKNOWN,
    INPUT_SHAPE,
    INPUT_MODEL,
    INPUT_SHADER,
    INPUT_SKETCH,
} input_kind;

/* Judges by the name alone. */
input_kind input_kind_of(const char *name);

typedef struct uniform_option {
    const char *name;
    double *values;
    size_t value_count;
} uniform_option;

typedef struct texture_option {
    const char *sampler; /* NULL if none was named */
    const char *path;
} texture_option;

typedef struct camera_options {
    double yaw, pitch, fov; /* degrees */
    double zoom;
    bool is_orthographic;
} camera_options;

typedef struct input_options {
    bool gpu;

    /* For all but sketches. */
    int width, height;
    int samples; /* 0 if not given */
    color_option background;
    uniform_option *uniforms;
    texture_option *textures;
    const char **include_folders; /* ends with NULL; or is NULL */
    size_t uniform_count, texture_count, include_folder_count;

    /* For shapes and models. */
    const char *material; /* unless there are shader files */
    const char *vertex_file, *fragment_file;
    color_option color;
    double shininess; /* 0 if not given */
    light_options lights;
    camera_options camera;
    int up; /* an io_axis */

    /* For sketches. */
    double time_limit_seconds;
    double memory_limit_megabytes;
} input_options;

extern const option_group picture_option_group, scene_option_group, sketch_option_group;

/* The rows of a command's groups that fill the input_options at this offset in its settings. */
/* clang-format off */
#define INPUT_OPTION_GROUPS(offset) \
    {&picture_option_group, offset}, {&scene_option_group, offset}, {&sketch_option_group, offset}
/* clang-format on */

/* Reports an input of no known kind, or options that do not go with it or with each other, and
 * returns false. */
bool input_options_check(const input_options *options, const invocation *call, const char *name);
