/* `sheen compare` and `sheen render --expect`. */
#include <stdlib.h>
#include <unistd.h>

#include "cli/command.h"
#include "io/png.h"

enum { SIDE = 10 };

/* Black, but for one channel of the pixels at 3,0 and 4,2. */
static void write_spotted(const char *path, uint8_t alpha, uint8_t first, uint8_t second)
{
    uint8_t rgba[SIDE][SIDE][4] = {[0][3][0] = first, [2][4][2] = second};
    io_error err;

    for (int i = 0; i < SIDE * SIDE; i++)
        rgba[i / SIDE][i % SIDE][3] = alpha;
    assert_true(io_write_png(path, &rgba[0][0][0], SIDE, SIDE, &err));
}

TEST(the_limits_are_exact)
{
    write_spotted("a.png", 255, 0, 0);
    write_spotted("b.png", 255, 1, 9);
    run_sheen(0, "compare a.png a.png");
    assert_string_equal(text_of("out"), "'a.png' and 'a.png' are identical\n");
    run_sheen(1, "compare a.png b.png");
    assert_string_equal(text_of("out"), "'a.png' and 'b.png' differ: 2 of 100 pixels (2%) are off "
                                        "by more than 0; the most is 9, at 4,2\n");
    run_sheen(1, "compare b.png a.png --tolerance 8");
    run_sheen(0, "compare b.png a.png --tolerance 9");
    run_sheen(1, "compare a.png b.png --allow 1.9");
    run_sheen(0, "compare a.png b.png --allow 2");
    run_sheen(0, "compare a.png b.png --tolerance 1 --allow 1");
}

TEST(alpha_counts_and_hidden_colour_does_not)
{
    write_spotted("opaque.png", 255, 0, 0);
    write_spotted("clear.png", 0, 0, 0);
    write_spotted("hidden.png", 0, 50, 50);
    run_sheen(1, "compare opaque.png clear.png --tolerance 254");
    run_sheen(0, "compare clear.png hidden.png");
}

TEST(the_difference_picture_marks_the_pixels)
{
    write_spotted("a.png", 255, 0, 0);
    write_spotted("b.png", 255, 1, 9);
    run_sheen(1, "compare a.png b.png --tolerance 1 --diff d.png");
    picture shown = read_picture("d.png");
    const uint8_t(*rgba)[SIDE][4] = (const void *)shown.rgba;
    assert_memory_equal(rgba[0][0], ((uint8_t[]){192, 192, 192, 255}), 4);
    assert_memory_equal(rgba[0][3], ((uint8_t[]){255, 200, 0, 255}), 4);
    assert_memory_equal(rgba[2][4], ((uint8_t[]){255, 0, 0, 255}), 4);
    free(shown.rgba);
}

TEST(trouble_is_not_a_difference)
{
    write_spotted("a.png", 255, 0, 0);
    write_text("text.png", "no picture");
    run_sheen(2, "compare a.png none.png");
    assert_contains(text_of("err"), "cannot read 'none.png'");
    run_sheen(2, "compare text.png a.png");
    run_sheen(2, "compare a.png");
    run_sheen(2, "compare a.png a.png --diff ./a.png");
    assert_contains(text_of("err"), "same file as the input 'a.png'");
    run_sheen(0, "render box --size 10x9 -o small.png");
    run_sheen(1, "compare a.png small.png --allow 100");
    assert_contains(text_of("out"), "differ in size: 10x10 and 10x9");
}

TEST(expect_checks_every_frame_and_still_writes_it)
{
    write_sketch("a.js", "background(frameCount);");
    run_sheen(0, "render a.js --frames 3 -o good/%%d.png");
    run_sheen(0, "render a.js --frames 3 --expect good/%%d.png");
    assert_string_equal(text_of("err"), "");

    write_sketch("a.js", "background(frameCount == 2 ? 7 : frameCount);");
    run_sheen(0, "render a.js --frames 3 --expect good/%%d.png --tolerance 5");
    run_sheen(1, "render a.js --frames 3 --expect good/%%d.png -o new/%%d.png --diff d/%%d.png");
    assert_contains(text_of("err"), "frame 2 of 'a.js' and 'good/2.png' differ: 192 of 192");
    assert_int_equal(count_files("new"), 3);
    assert_int_equal(count_files("d"), 3);
}

TEST(an_expected_picture_is_never_made_up_or_replaced)
{
    run_sheen(1, "render box --size 9x9 --expect good.png");
    assert_contains(text_of("err"), "cannot read 'good.png'");
    assert_int_not_equal(access("good.png", F_OK), 0);
    write_text("good.png", "precious");
    run_sheen(1, "render box --size 9x9 --expect good.png -o ./good.png");
    assert_string_equal(text_of("good.png"), "precious");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_limits_are_exact),
        SCRATCH_TEST(alpha_counts_and_hidden_colour_does_not),
        SCRATCH_TEST(the_difference_picture_marks_the_pixels),
        SCRATCH_TEST(trouble_is_not_a_difference),
        SCRATCH_TEST(expect_checks_every_frame_and_still_writes_it),
        SCRATCH_TEST(an_expected_picture_is_never_made_up_or_replaced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
