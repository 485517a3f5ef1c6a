/* language.h: what a shader may use, by its version and its extensions. */
#pragma once

#include "glsl/glsl.h"
#include "glsl/token.h"

/* As the shader's directives have set it so far. */
typedef struct glsl_language {
    int version;
    unsigned offered, enabled, warned; /* glsl_extension bits */
    bool all_invariant;
} glsl_language;

/* What a row in a table of keywords or built-ins asks of a shader. Zero asks nothing. */
typedef struct glsl_needs {
    int first_version, last_version;
    bool vertex_only, fragment_only;
    glsl_extension extension;
} glsl_needs;

/* Parts of a glsl_needs initializer. */
#define IN_ANY_VERSION .first_version = GLSL_ES_100
#define ONLY_IN_100 .last_version = GLSL_ES_100
#define FROM_300 .first_version = GLSL_ES_300
#define ONLY_IN_VERTEX .vertex_only = true
#define ONLY_IN_FRAGMENT .fragment_only = true

bool glsl_version_has(int version, glsl_needs needs);
bool glsl_stage_has(glsl_stage stage, glsl_needs needs);

typedef struct glsl_extension_row {
    const char *name;
    glsl_extension bit;
} glsl_extension_row;

/* Ends with a row of zeros. */
extern const glsl_extension_row glsl_extensions[];
const char *glsl_extension_name(glsl_extension bit);

/* Marks the names that are keywords in that version. */
void glsl_add_keywords(glsl_names *names, int version);
