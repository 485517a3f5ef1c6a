/* What we encode, libspng and zlib must decode to the same pixels. */
#include <stdlib.h>
#include <sys/stat.h>

#include "base/macros.h"
#include "io/png.h"
#include "io/scratch.h"

/* Returns the file's size. */
static size_t assert_survives(const uint8_t *rgba, int width, int height)
{
    struct stat file;
    io_error err;

    assert_true(io_write_png("a.png", rgba, width, height, &err));
    picture read = read_picture("a.png");
    assert_int_equal(read.width, width);
    assert_int_equal(read.height, height);
    assert_int_equal(memcmp(read.rgba, rgba, (size_t)width * height * 4), 0);
    free(read.rgba);
    assert_int_equal(stat("a.png", &file), 0);
    return (size_t)file.st_size;
}

/* Stretches of noise, of one value, and of copies from any distance. */
static void fill_randomly(uint8_t *bytes, size_t size, unsigned *seed)
{
    for (size_t at = 0; at < size;) {
        size_t end = at + 1 + rand_r(seed) % (2 << rand_r(seed) % 11);
        size_t distance = 1 + rand_r(seed) % (1 << rand_r(seed) % 17);
        int levels = rand_r(seed) % 2 && distance <= at ? 0 : 1 << rand_r(seed) % 9;

        for (; at < MIN(end, size); at++)
            bytes[at] = levels ? rand_r(seed) % levels : bytes[at - distance];
    }
}

TEST(any_picture_keeps_every_byte)
{
    const int sizes[][2] = {{1, 1},     {1, 300},   {3, 2},     {4, 2},    {7, 5},
                            {333, 777}, {5461, 32}, {16384, 9}, {30000, 1}};
    unsigned seed = 1;

    for (size_t i = 0; i < 3 * COUNT_OF(sizes); i++) {
        int width = sizes[i / 3][0], height = sizes[i / 3][1];
        size_t size = (size_t)width * height * 4;
        uint8_t *rgba = malloc(size);

        fill_randomly(rgba, size, &seed);
        for (size_t at = 3; i % 3 && at < size; at += 4)
            rgba[at] = 255;
        rgba[size - 1] = i % 3 == 1 ? 254 : 255; /* one pixel is enough to need alpha */
        assert_survives(rgba, width, height);
        free(rgba);
    }
}

TEST(smooth_pictures_shrink_and_noise_hardly_grows)
{
    enum { SIDE = 512 };
    static uint8_t rgba[SIDE * SIDE * 4];
    unsigned seed = 2;

    for (size_t i = 0; i < sizeof rgba; i++)
        rgba[i] = i % 4 == 3 ? 255 : (i / 4 % SIDE + i / 4 / SIDE) / 2;
    assert_in_range(assert_survives(rgba, SIDE, SIDE), 0, sizeof rgba / 50);
    for (size_t i = 0; i < sizeof rgba; i++)
        rgba[i] = rand_r(&seed);
    assert_in_range(assert_survives(rgba, SIDE, SIDE), 0, sizeof rgba * 1.01);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(any_picture_keeps_every_byte),
        SCRATCH_TEST(smooth_pictures_shrink_and_noise_hardly_grows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
