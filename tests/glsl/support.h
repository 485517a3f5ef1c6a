/* support.h: compiles and links shaders for the tests, as test.vert and test.frag. */
#pragma once

#include "glsl/glsl.h"
#include "test.h"

/* One line each, so that what follows MAIN( is on line 2. */
#define PRECISION "precision mediump float;\n"
#define MAIN(body) "precision mediump float; void main() {\n" body "\n}"

#define ES_300 "#version 300 es\nprecision highp float;"
#define MAIN_300(body) ES_300 "void main() {" body "}"
#define EMPTY "void main() {}"

/* Limits as low as OpenGL ES allows, both versions and every extension. */
glsl_options test_options(void);

glsl_shader *compile_with(glsl_stage stage, const char *text, glsl_options options);
glsl_shader *compile(glsl_stage stage, const char *text);

/* The caller frees it. */
char *log_text(const glsl_log *log);
void assert_log(const glsl_log *log, const char *expected);

/* With no warning either. */
void assert_accepted(glsl_stage stage, const char *text);

/* With that error and no other. */
void assert_refused(glsl_stage stage, const char *text, const char *message);

/* The same of a fragment shader, and with that help. */
void assert_hint(const char *text, const char *message, const char *help);

/* The program holds the only references to its shaders. */
glsl_program *link_with(const char *vertex, const char *fragment, glsl_link_options options);
glsl_program *link_pair(const char *vertex, const char *fragment);
void assert_links(const char *vertex, const char *fragment);

/* With that error and no other. The first releases the program. */
void assert_not_linked(glsl_program *program, const char *message);
void assert_link_error(const char *vertex, const char *fragment, const char *message);

int slot(const glsl_program *program, glsl_stage stage, const char *name);

/* The last that was declared with that name. */
const glsl_variable *find_variable(const glsl_shader *shader, const char *name);

/* Of `const int result` in a vertex shader. */
int constant_result(const char *text);
