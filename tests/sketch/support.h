/* support.h: a canvas for each test, and ways to look at it. */
#pragma once

#include "sheen/sheen.h"
#include "test.h"

enum { SIZE = 200 }; /* pixels a side */

/* Each test has a new one, with one sample for each pixel. */
extern sheen_canvas *canvas;

/* Those that it has given so far, a line each. */
extern char warnings[4096];
extern int warning_count;

int open_canvas_as(sheen_canvas_desc desc); /* sets its size and warnings */
int open_canvas(void **state);
int close_canvas(void **state);
#define CANVAS_TEST(name) cmocka_unit_test_setup_teardown(name, open_canvas, close_canvas)

typedef struct picture {
    uint8_t rgba[SIZE][SIZE][4];
} picture;

/* The canvas as it is now. The next call overwrites the result. */
const picture *look(void);

/* Within 1. x and y count from the centre, as sheen's coordinates do. */
#define assert_pixel(x, y, ...)                                                                    \
    check_pixel(look(), x, y, (double[4]){__VA_ARGS__}, __FILE__, __LINE__)
void check_pixel(const picture *p, int x, int y, const double expected[4], const char *file,
                 int line);

#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)
void check_contains(const char *text, const char *part, const char *file, int line);

/* The pixels that are not transparent: their number, and the edges of the box around them. */
typedef struct coverage {
    int area, left, right, top, bottom;
} coverage;

coverage measure(void);
#define assert_covers(...) check_covers((int[4]){__VA_ARGS__}, __FILE__, __LINE__)
void check_covers(const int left_right_top_bottom[4], const char *file, int line);

/* Create a shader and use it. */
sheen_shader *use_material(const char *name);
sheen_shader *use_sources(const char *vertex, const char *fragment);
/* One that places shapes as usual, and has the varyings uv and normal. */
sheen_shader *use_fragment(const char *declarations, const char *color);

#define NUMBERS(...) (double[]){__VA_ARGS__}, sizeof((double[]){__VA_ARGS__}) / sizeof(double)
#define set_uniform(shader, name, ...)                                                             \
    assert_int_equal(sheen_set_uniform(shader, name, NUMBERS(__VA_ARGS__), NULL), SHEEN_UNIFORM_OK)

/* A square that fills the canvas. */
void draw_backdrop(void);
