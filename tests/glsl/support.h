/* support.h: compiles and links shaders for the tests, as test.vert and test.frag. */
#pragma once

#include "glsl/glsl.h"
#include "test.h"

/* One line each, so that what follows MAIN( is on line 2. */
#define PRECISION "precision mediump float;\n"
#define MAIN(body) "precision mediump float; void main() {\n" body "\n}"

/* The least limits that OpenGL ES 2.0 allows, and every extension. */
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

/* The last that was declared with that name. */
const glsl_variable *find_variable(const glsl_shader *shader, const char *name);

/* Of `const int result` in a vertex shader. */
int constant_result(const char *text);
