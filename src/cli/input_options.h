/* input_options.h: how an input is to be drawn. */
#pragma once

#include "cli/subcommand.h"

typedef struct uniform_option {
    const char *name;
    double *values;
    size_t value_count;
} uniform_option;

typedef struct input_options {
    bool gpu;

    /* For all but sketches. */
    int width, height;
    uniform_option *uniforms;
    size_t uniform_count;

    /* For shapes and models. */
    const char *material; /* NULL when there are shader files */
    const char *vertex_file, *fragment_file;

    /* For sketches. */
    double time_limit_seconds;
    double memory_limit_megabytes;
} input_options;

extern const option_group scene_option_group, sketch_option_group;

/* The rows of a command's groups that fill the input_options at this offset in its settings. */
#define INPUT_OPTION_GROUPS(offset)                                                                \
    {&scene_option_group, offset},                                                                 \
    {                                                                                              \
        &sketch_option_group, offset                                                               \
    }

/* Reports options that do not go together, or with the kind of input, and returns false. */
bool input_options_check(input_options *options, const invocation *call, bool is_sketch);
