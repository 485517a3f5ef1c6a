/* program.h: program objects. */
#pragma once

#include "gles/executable.h"
#include "gles/shader.h"

typedef struct gl_program {
    gl_glsl_object common;
    gl_shader *shaders[GLSL_STAGE_COUNT];
    glsl_binding *bindings; /* it owns their names */
    int binding_count;
    int active_feedbacks; /* that began with it, and forbid linking it again */
    bool is_linked, is_valid;
    gl_executable *executable; /* of the last link that worked, which draws go on using */
} gl_program;

/* The program with a name; or NULL, with an error. */
gl_program *program_find(gl_context *ctx, GLuint name);

/* What the last link of that program made; or NULL, with an error. */
gl_executable *program_find_executable(gl_context *ctx, GLuint name);

/* Makes a program, or none, the context's current one. */
void program_use(gl_context *ctx, gl_program *program);
