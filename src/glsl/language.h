/* language.h: what a shader may use, by its version and its extensions. */
#pragma once

#include "glsl/glsl.h"
#include "glsl/token.h"

/* As the shader's directives have set it so far. */
typedef struct glsl_language {
    int version;
    unsigned enabled, warned; /* glsl_extension bits */
    bool all_invariant;
} glsl_language;

/* What a row in a table of keywords or built-ins asks of a shader. Zero asks nothing. */
typedef struct glsl_needs {
    int first_version, last_version;
    bool vertex_only, fragment_only;
    glsl_extension extension;
} glsl_needs;

bool glsl_version_has(int version, glsl_needs needs);
bool glsl_stage_has(glsl_stage stage, glsl_needs needs);

typedef struct glsl_extension_row {
    const char *name;
    glsl_extension bit;
} glsl_extension_row;

/* Ends with a row of zeros. */
extern const glsl_extension_row glsl_extensions[];
const char *glsl_extension_name(glsl_extension bit);

typedef struct glsl_keyword {
    const char *text;
    glsl_token_kind kind;
    glsl_needs needs;
    /* Of a TOKEN_TYPE: */
    glsl_base base;
    int rows, columns;
    glsl_sampler_shape shape;
} glsl_keyword;

/* Marks the names that are keywords in that version. */
void glsl_add_keywords(glsl_names *names, int version);
const glsl_type *glsl_keyword_type(const glsl_keyword *keyword);
