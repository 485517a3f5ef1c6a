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
    char **captures;      /* the names for transform feedback, which it owns */
    int capture_count;
    bool separate_captures;
    bool is_linked, is_valid, has_binary_hint;
    gl_executable *executable; /* of the last link that worked, which draws go on using */
} gl_program;

/* The program with a name; or NULL, with an error. */
gl_program *program_find(gl_context *ctx, GLuint name);

/* What the last link of that program made; or NULL, with an error. */
gl_executable *program_find_executable(gl_context *ctx, GLuint name);

/* What it has linked; a program with nothing in it, if it has not. */
const glsl_program *program_interface(const gl_program *program);

/* A link is the first of these, which gives NULL with an error if it may not start, and then one
 * of the other two. A file name may be NULL. */
gl_program *program_begin_link(gl_context *ctx, GLuint name);
void program_link(gl_context *ctx, gl_program *program,
                  glsl_shader *const shaders[GLSL_STAGE_COUNT],
                  const char *const file_names[GLSL_STAGE_COUNT], const glsl_link_options *options);
void program_log_failure(gl_context *ctx, gl_program *program, const char *reason);

/* Makes a program, or none, the context's current one. */
void program_use(gl_context *ctx, gl_program *program);
