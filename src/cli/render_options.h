/* render_options.h: the arguments of `sheen render`. */
#pragma once

#include "base/arena.h"
#include "cli/shapes.h"

enum { DEFAULT_SIZE = 800 };
#define DEFAULT_MATERIAL "p5"

typedef struct uniform_option {
    const char *name;
    double *values;
    size_t value_count;
} uniform_option;

typedef struct render_options {
    bool wants_help; /* if so, the rest is unchecked */
    const char *input, *output;
    enum { INPUT_SHAPE, INPUT_MODEL, INPUT_SKETCH } kind;

    /* For shapes and models. */
    int width, height;
    const char *material; /* NULL when there are shader files */
    const char *vertex_file, *fragment_file;
    uniform_option *uniforms;
    size_t uniform_count;

    /* For sketches; 0 if not given. */
    double time_limit_seconds;
    double memory_limit_megabytes;
} render_options;

/* argv[0] is "render". The options point into argv and `memory`, which has on_failure set.
 * On bad usage, says what is wrong and returns false. */
bool render_options_parse(render_options *options, int argc, char **argv, arena *memory);
