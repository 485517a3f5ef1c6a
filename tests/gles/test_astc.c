/* ASTC blocks that are put together by hand, from the tables of the specification. */
#include "gles/harness.h"

typedef unsigned __int128 block;

enum { SIDE = 4, GREY = 0, RGB = 8, HDR_RGB = 11 };

static void draw_block(block bits)
{
    use_texture_shader();
    make_texture(0, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    glCompressedTexImage2D(GL_TEXTURE_2D, 0, GL_COMPRESSED_RGBA_ASTC_4x4_KHR, SIDE, SIDE, 0,
                           sizeof bits, &bits);
    glViewport(0, 0, SIDE, SIDE);
    draw_quad();
}

/* One partition with a byte for each colour value, and each row weighted 0, 21, 43 and 64. */
static block ramp(int color_mode, uint64_t values)
{
    const block two_bits_for_each_texel = 0x42, weights = 0x27272727;
    return two_bits_for_each_texel | color_mode << 13 | (block)values << 17 | weights << 96;
}

TEST(a_block_can_be_one_color)
{
    draw_block(0xFFFFFFFFFFFFFDFC | (block)0x8080303020201010 << 64);
    assert_pixel(3, 2, 0x10, 0x20, 0x30, 0x80);
}

TEST(weights_blend_the_end_colors)
{
    draw_block(ramp(RGB, 0x00408000C000));
    assert_pixel(0, 1, 0, 0, 64, 255);
    assert_pixel_near(1, 2, 3 * 21, 2 * 21, 64 - 21, 255);
    assert_pixel(3, 3, 192, 128, 0, 255);
}

TEST(ends_in_reverse_are_swapped_and_drawn_towards_blue)
{
    draw_block(ramp(RGB, 0x0040008000C0));
    assert_pixel(0, 0, 0, 0, 0, 255);
    assert_pixel(3, 0, (192 + 64) / 2.0, (128 + 64) / 2.0, 64, 255);
}

TEST(weights_of_three_values_are_unpacked)
{
    /* The first five are packed as 00011001, which holds 1, 2, 1, 0 and 0. */
    const block three_values_for_each_texel = 0x51, weights = 0x98;

    draw_block(three_values_for_each_texel | GREY << 13 | (block)0xC800 << 17 | weights << 120);
    assert_pixel(0, 0, 100, 100, 100, 255);
    assert_pixel(1, 0, 200, 200, 200, 255);
    assert_pixel(2, 0, 100, 100, 100, 255);
    assert_pixel(3, 0, 0, 0, 0, 255);
}

TEST(what_is_illegal_or_hdr_is_magenta)
{
    draw_block(0);
    assert_pixel(1, 1, 255, 0, 255, 255);
    draw_block(ramp(HDR_RGB, 0));
    assert_pixel(1, 1, 255, 0, 255, 255);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GL_TEST(a_block_can_be_one_color),
        GL_TEST(weights_blend_the_end_colors),
        GL_TEST(ends_in_reverse_are_swapped_and_drawn_towards_blue),
        GL_TEST(weights_of_three_values_are_unpacked),
        GL_TEST(what_is_illegal_or_hdr_is_magenta),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
