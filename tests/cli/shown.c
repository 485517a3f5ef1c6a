#include "cli/shown.h"

#include <stdlib.h>

#include "io/png.h"

picture shown;

void look_at(const char *path)
{
    free(shown.rgba);
    shown = read_picture(path);
}

const uint8_t *pixel(int x, int y)
{
    return shown.rgba + 4 * (y * shown.width + x);
}

void assert_centre(int red, int green, int blue)
{
    const uint8_t expected[] = {red, green, blue, 255};
    assert_memory_equal(pixel(shown.width / 2, shown.height / 2), expected, 4);
}

subject find_subject(void)
{
    subject s = {.left = shown.width, .top = shown.height, .darkest = 255};
    int sum = 0, count = 0;

    for (int y = 0; y < shown.height; y++) {
        for (int x = 0; x < shown.width; x++) {
            if (memcmp(pixel(x, y), pixel(0, 0), 4) == 0)
                continue;
            s.left = MIN(s.left, x);
            s.top = MIN(s.top, y);
            s.right = MAX(s.right, x + 1);
            s.bottom = MAX(s.bottom, y + 1);
            s.darkest = MIN(s.darkest, pixel(x, y)[0]);
            sum += pixel(x, y)[0];
            count++;
        }
    }
    s.mean = sum / MAX(count, 1);
    return s;
}

void check_color(int x, int y, const int expected[4], const char *file, int line)
{
    const uint8_t *got = pixel(x, y);

    for (int c = 0; c < 4; c++)
        if (abs(got[c] - expected[c]) > 1)
            fail_msg("%s:%d: the pixel is %d %d %d %d", file, line, got[0], got[1], got[2], got[3]);
}

void write_quadrants(const char *path)
{
    enum { SIDE = 16 };
    const uint8_t colors[4][4] = {{RED}, {GREEN}, {BLUE}, {WHITE}};
    uint8_t rgba[SIDE][SIDE][4];
    io_error err;

    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
            memcpy(rgba[y][x], colors[y * 2 / SIDE * 2 + x * 2 / SIDE], 4);
    assert_true(io_write_png(path, rgba[0][0], SIDE, SIDE, &err));
}

void assert_shows_quadrants(void)
{
    int left = shown.width * 3 / 10, right = shown.width * 7 / 10;
    int top = shown.height * 3 / 10, bottom = shown.height * 7 / 10;

    assert_color(left, top, RED);
    assert_color(right, top, GREEN);
    assert_color(left, bottom, BLUE);
    assert_color(right, bottom, WHITE);
}
