/* fixture.h: builds, compiles and runs code for the IR's tests. */
#pragma once

#include "ir/builder.h"
#include "ir/compile.h"
#include "test.h"

/* Holds everything that these make, until a test's teardown. */
extern arena test_arena;

int release_test_memory(void **state);
#define IR_TEST(name) cmocka_unit_test_teardown(name, release_test_memory)

ir_builder *new_builder(void);

/* Also validates the function. */
void assert_ir(const ir_func *func, const char *text);

int count_op(const ir_func *func, ir_op op);

/* The shaders must link. Both get highp floats, and the fragment shader every extension. */
const glsl_program *link_shaders(const char *vertex, const char *fragment);

/* With a vertex shader that has no varyings. */
const glsl_program *link_fragment(const char *fragment);

/* The same two in GLSL ES 3.00, with highp ints too. The options may be NULL. */
const glsl_program *link_es3_shaders(const char *vertex, const char *fragment,
                                     const glsl_link_options *options);
const glsl_program *link_es3_fragment(const char *fragment);

/* It must succeed, and give valid functions. */
ir_program compile_linked(const glsl_program *program, const ir_options *options);

enum { TEST_LANES = KERNEL_GROUP };

extern kernel_row test_rows[ROW_COUNT];

/* Runs the prologue, and then one of the program's kernels on test_rows. Returns as they do. */
bool run_kernel(const ir_program *p, const ir_func *kernel, uint32_t *constants);

typedef struct fragments {
    bool finished; /* within the loop budget */
    float colors[TEST_LANES][4];
    bool discarded[TEST_LANES];
} fragments;

/* Runs the prologue and the fragment kernel, with the lane's number in gl_FragCoord.x.
 * Word n of the default uniform block holds the float n. */
fragments run_fragments(const glsl_program *program, const ir_options *options);
