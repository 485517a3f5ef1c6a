/* names.h: one object for each spelling, which holds all that the spelling means just now. */
#pragma once

#include <stdbool.h>

#include "base/arena.h"

typedef struct glsl_name {
    const char *text;
    size_t length;
    struct glsl_macro *macro;
    int keyword;                                 /* its glsl_token_kind, if it is one; else 0 */
    const struct glsl_type *type;                /* of a TOKEN_TYPE */
    struct glsl_symbol *symbol;                  /* its innermost declaration */
    const struct glsl_builtin_function *builtin; /* its first row in their table */
    /* It was reported, or its declaration may have been lost to an error: that it is unknown is
     * no news. */
    bool excused;
    bool out_of_scope; /* it was declared in a scope that has ended */
} glsl_name;

typedef struct glsl_names {
    arena *memory;
    glsl_name **slots; /* some are NULL */
    size_t capacity, count;
} glsl_names;

glsl_name *glsl_intern(glsl_names *names, const char *text, size_t length);
glsl_name *glsl_intern_text(glsl_names *names, const char *text);

bool glsl_name_is(const glsl_name *name, const char *text);
bool glsl_name_starts_with(const glsl_name *name, const char *prefix);
