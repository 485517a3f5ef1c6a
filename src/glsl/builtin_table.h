/* builtin_table.h: the built-in functions' signatures. What they compute is in src/ir. */
#pragma once

#include "glsl/language.h"

/* A form is its result, a colon and its parameters, each one of glsl_letters. Spaces separate
 * forms. */
typedef struct glsl_builtin_function {
    const char *name;
    glsl_builtin id;
    const char *forms;
    glsl_needs needs;
} glsl_builtin_function;

/* Rows of one name are adjacent. Ends with a row of zeros. */
extern const glsl_builtin_function glsl_builtin_functions[];

/* Sizes that a call chooses, once for all its letters. N may be 1 only in a generic letter. */
enum { GLSL_SIZE_N = -1, GLSL_SIZE_M = -2 };

typedef struct glsl_letter {
    const char *name;
    glsl_base base; /* GLSL_VOID for whatever the call's sampler holds */
    int rows, columns;
    bool is_generic, is_written, is_offset;
    glsl_sampler_shape shape;
    bool shadow;
} glsl_letter;

/* By character. */
extern const glsl_letter glsl_letters[];
