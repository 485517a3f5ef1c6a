/* linker.h: what the steps of linking share. */
#pragma once

#include "glsl/diag.h"

typedef struct glsl_variables {
    const glsl_variable **items;
    int count;
} glsl_variables;

typedef struct glsl_linker {
    glsl_program *program;
    arena *memory;
    const glsl_limits *limits;
    glsl_diags diags[GLSL_STAGE_COUNT];
    const glsl_link_options *options;
} glsl_linker;

/* A stage's variables of that storage, in order of declaration. */
glsl_variables glsl_variables_of(glsl_linker *ln, glsl_stage stage, glsl_storage storage);

/* A copy in order of name, for glsl_find_variable, which returns NULL if there is none. */
glsl_variables glsl_sort_variables(glsl_linker *ln, glsl_variables list);
const glsl_variable *glsl_find_variable(glsl_variables sorted, const char *name);

typedef struct glsl_disagreement {
    const char *name; /* of the variable, or of the field of it that differs */
    const char *vertex_says, *fragment_says;
    const char *help; /* or NULL */
} glsl_disagreement;

/* Reports that the two stages declare a variable differently, and names both places. */
void glsl_report_disagreement(glsl_linker *ln, const glsl_variable *in_vertex,
                              const glsl_variable *in_fragment, glsl_disagreement about);

void glsl_link_attributes(glsl_linker *ln);
void glsl_link_varyings(glsl_linker *ln);
void glsl_link_uniforms(glsl_linker *ln);
