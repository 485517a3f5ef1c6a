/* shown.h: the picture that the command last made. */
#pragma once

#include "cli/command.h"

#define RED 255, 0, 0, 255
#define GREEN 0, 255, 0, 255
#define BLUE 0, 0, 255, 255
#define WHITE 255, 255, 255, 255

extern picture shown;

#define render(...) (run_sheen(0, "render -o a.png " __VA_ARGS__), look_at("a.png"))

/* Expects exit status 1, and this among the messages. */
#define assert_render_fails(part, ...)                                                             \
    do {                                                                                           \
        run_sheen(1, "render -o a.png " __VA_ARGS__);                                              \
        assert_contains(text_of("err"), part);                                                     \
    } while (0)

void look_at(const char *path);
const uint8_t *pixel(int x, int y);
void assert_centre(int red, int green, int blue);

/* Within 1. */
#define assert_color(x, y, ...) check_color(x, y, (int[4]){__VA_ARGS__}, __FILE__, __LINE__)
void check_color(int x, int y, const int expected[4], const char *file, int line);

/* The pixels that differ from the corner's. */
typedef struct subject {
    int left, top, right, bottom;
    int darkest, mean; /* in red */
} subject;

subject find_subject(void);

/* A 16x16 PNG with red and green above, and blue and white below. */
void write_quadrants(const char *path);
void assert_shows_quadrants(void);
