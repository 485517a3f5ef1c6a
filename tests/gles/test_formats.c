/* The internal formats of OpenGL ES 3.0, and the ways in which pixels get into them. */
#include <math.h>

#include "gles/harness.h"

/* Draws into floats, and gives the first pixel. */
static void evaluate(const char *sampler_type, const char *expression, float rgba[4])
{
    GLuint sampled = get_integer(GL_TEXTURE_BINDING_2D);

    make_framebuffer(make_storage(GL_RGBA32F, 1, 1));
    glBindTexture(GL_TEXTURE_2D, sampled);
    use_expression(sampler_type, expression);
    draw_quad();
    glReadPixels(0, 0, 1, 1, GL_RGBA, GL_FLOAT, rgba);
}

static double from_srgb(double x)
{
    return x <= 0.04045 ? x / 12.92 : pow((x + 0.055) / 1.055, 2.4);
}

#define BYTES(...) ((uint8_t[]){__VA_ARGS__})
#define WORDS(...) ((uint32_t[]){__VA_ARGS__})
#define FLOATS(...) ((float[]){__VA_ARGS__})

TEST(each_kind_of_number_is_uploaded_and_fetched)
{
    /* clang-format off */
    const struct {
        GLenum internal, format, type;
        const void *pixel;
        const char *sampler;
        double rgba[4];
    } cases[] = {
        {GL_RG8, GL_RG, GL_UNSIGNED_BYTE, BYTES(51, 255), "sampler2D", {0.2, 1, 0, 1}},
        {GL_RGB8_SNORM, GL_RGB, GL_BYTE, BYTES(128, 127, 255), "sampler2D", {-1, 1, -1 / 127., 1}},
        {GL_SRGB8_ALPHA8, GL_RGBA, GL_UNSIGNED_BYTE, BYTES(5, 128, 255, 51), "sampler2D",
         {from_srgb(5 / 255.), from_srgb(128 / 255.), 1, 0.2}},
        {GL_RGB10_A2, GL_RGBA, GL_UNSIGNED_INT_2_10_10_10_REV, WORDS(1 | 1023 << 20 | 1 << 30),
         "sampler2D", {1 / 1023., 0, 1, 1 / 3.}},
        {GL_R16F, GL_RED, GL_FLOAT, FLOATS(-2.5F), "sampler2D", {-2.5, 0, 0, 1}},
        {GL_RGB16F, GL_RGB, GL_HALF_FLOAT, (uint16_t[]){0x3C00, 0xC000, 1}, "sampler2D",
         {1, -2, 0x1p-24, 1}},
        {GL_R11F_G11F_B10F, GL_RGB, GL_UNSIGNED_INT_10F_11F_11F_REV,
         WORDS((15 << 6 | 32) | 17 << 17 | 14 << 27), "sampler2D", {1.5, 4, 0.5, 1}},
        {GL_R11F_G11F_B10F, GL_RGB, GL_FLOAT, FLOATS(-1, 2, 3), "sampler2D", {0, 2, 3, 1}},
        {GL_RGB9_E5, GL_RGB, GL_UNSIGNED_INT_5_9_9_9_REV, WORDS(3 | 511 << 9 | 25U << 27),
         "sampler2D", {6, 1022, 0, 1}},
        {GL_RGB16I, GL_RGB_INTEGER, GL_SHORT, (int16_t[]){-300, 0, 7}, "isampler2D",
         {-300, 0, 7, 1}},
        {GL_R8UI, GL_RED_INTEGER, GL_UNSIGNED_BYTE, BYTES(200), "usampler2D", {200, 0, 0, 1}},
        {GL_RGB10_A2UI, GL_RGBA_INTEGER, GL_UNSIGNED_INT_2_10_10_10_REV, WORDS(9 << 10 | 3U << 30),
         "usampler2D", {0, 9, 0, 3}},
        {GL_DEPTH_COMPONENT32F, GL_DEPTH_COMPONENT, GL_FLOAT, FLOATS(7), "sampler2D", {1, 0, 0, 1}},
        /* A sampler of the wrong kind finds no texture. */
        {GL_R8UI, GL_RED_INTEGER, GL_UNSIGNED_BYTE, BYTES(200), "sampler2D", {0, 0, 0, 1}},
    };
    /* clang-format on */

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        float rgba[4];

        bind_new_texture(GL_TEXTURE_2D, GL_NEAREST);
        glTexImage2D(GL_TEXTURE_2D, 0, (GLint)cases[i].internal, 1, 1, 0, cases[i].format,
                     cases[i].type, cases[i].pixel);
        evaluate(cases[i].sampler, "texelFetch(s, ivec2(0), 0)", rgba);
        for (int channel = 0; channel < 4; channel++) {
            double wanted = cases[i].rgba[channel];

            assert_near(rgba[channel], wanted, fabs(wanted) * 2e-4);
        }
    }
}

TEST(every_srgb_byte_survives_sampling_and_drawing)
{
    uint8_t bytes[256][4], drawn[256][4];

    for (int i = 0; i < 256 * 4; i++)
        bytes[i / 4][i % 4] = i / 4;
    make_framebuffer(make_storage(GL_SRGB8_ALPHA8, 256, 1));
    make_storage(GL_SRGB8_ALPHA8, 256, 1);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 256, 1, GL_RGBA, GL_UNSIGNED_BYTE, bytes);
    glViewport(0, 0, 256, 1);
    use_texture_shader();
    draw_quad();
    glReadPixels(0, 0, 256, 1, GL_RGBA, GL_UNSIGNED_BYTE, drawn);
    assert_memory_equal(drawn, bytes, sizeof bytes);
}

TEST(srgb_mipmaps_are_means_of_light)
{
    bind_new_texture(GL_TEXTURE_2D, GL_NEAREST);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_SRGB8_ALPHA8, 2, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 WORDS(0, 0xFFFFFFFF));
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_BASE_LEVEL, 1);
    use_texture_shader();
    draw_quad();
    assert_pixel_near(0, 0, 127.5, 127.5, 127.5, 127.5);
}

TEST(etc_blocks_are_decoded_and_cropped)
{
    /* Halves of (136, 68, 17) and (34, 68, 255), with steps of 5 or 17, and of 47 or 183. */
    const uint8_t halves[] = {0x82, 0x44, 0x1F, 0x3C, 0x10, 0x00, 0x00, 0x02};
    /* 100 * 8 + 4, with 2 * 8 times 14 in the first texel and times -3 in the rest. */
    const uint8_t eleven_bits[] = {100, 0x20, 0xE0, 0, 0, 0, 0, 0};
    float rgba[4];

    bind_new_texture(GL_TEXTURE_2D, GL_NEAREST);
    glCompressedTexImage2D(GL_TEXTURE_2D, 0, GL_COMPRESSED_RGB8_ETC2, 4, 2, 0, 8, halves);
    glViewport(0, 0, 4, 2);
    use_texture_shader();
    draw_quad();
    assert_pixel(0, 0, 141, 73, 22, 255);
    assert_pixel(0, 1, 153, 85, 34, 255);
    assert_pixel(2, 0, 81, 115, 255, 255);
    assert_pixel(3, 0, 0, 21, 208, 255);

    glCompressedTexImage2D(GL_TEXTURE_2D, 0, GL_COMPRESSED_R11_EAC, 2, 1, 0, 8, eleven_bits);
    evaluate("sampler2D", "texelFetch(s, ivec2(0), 0).r, texelFetch(s, ivec2(1, 0), 0).r, 0, 0",
             rgba);
    assert_near(rgba[0], 1028 / 2047., 1e-7);
    assert_near(rgba[1], 756 / 2047., 1e-7);
}

TEST(the_pixel_store_picks_a_box_out_of_a_buffer)
{
    uint8_t bytes[3 * 4 * 8];
    GLuint buffer;

    for (size_t i = 0; i < sizeof bytes; i++)
        bytes[i] = i;
    glGenBuffers(1, &buffer);
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, buffer);
    glBufferData(GL_PIXEL_UNPACK_BUFFER, sizeof bytes, bytes, GL_STATIC_DRAW);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 7); /* and padded to 8 */
    glPixelStorei(GL_UNPACK_IMAGE_HEIGHT, 4);
    glPixelStorei(GL_UNPACK_SKIP_PIXELS, 3);
    glPixelStorei(GL_UNPACK_SKIP_ROWS, 2);
    glPixelStorei(GL_UNPACK_SKIP_IMAGES, 1);
    bind_new_texture(GL_TEXTURE_3D, GL_NEAREST);
    glTexImage3D(GL_TEXTURE_3D, 0, GL_R8, 2, 2, 2, 0, GL_RED, GL_UNSIGNED_BYTE, (void *)3);
    assert_raises(GL_INVALID_OPERATION, glTexSubImage3D(GL_TEXTURE_3D, 0, 0, 0, 0, 2, 2, 2, GL_RED,
                                                        GL_UNSIGNED_BYTE, (void *)4));
    glPixelStorei(GL_UNPACK_SKIP_IMAGES, INT32_MAX);
    glPixelStorei(GL_UNPACK_IMAGE_HEIGHT, INT32_MAX);
    assert_raises(GL_INVALID_OPERATION, glTexSubImage3D(GL_TEXTURE_3D, 0, 0, 0, 0, 1, 1, 1, GL_RED,
                                                        GL_UNSIGNED_BYTE, NULL));
    use_expression("sampler3D", "texture(s, vec3(0)).r, texture(s, vec3(0.9)).r, 0, 0");
    draw_quad();
    assert_pixel(0, 0, 3 + 32 + 2 * 8 + 3, sizeof bytes - 1, 0, 0);
}

TEST(immutable_storage_keeps_its_shape)
{
    make_storage(GL_RGBA8, 4, 4);
    assert_raises(GL_INVALID_OPERATION, glTexStorage2D(GL_TEXTURE_2D, 1, GL_RGBA8, 4, 4));
    assert_raises(GL_INVALID_OPERATION, glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 4, 4, 0, GL_RGBA,
                                                     GL_UNSIGNED_BYTE, NULL));
    bind_new_texture(GL_TEXTURE_2D, GL_NEAREST);
    assert_raises(GL_INVALID_OPERATION, glTexStorage2D(GL_TEXTURE_2D, 4, GL_RGBA8, 4, 4));
    assert_raises(GL_INVALID_ENUM, glTexStorage2D(GL_TEXTURE_2D, 1, GL_RGBA, 4, 4));
}

TEST(a_3d_texture_is_never_compressed)
{
    bind_new_texture(GL_TEXTURE_3D, GL_NEAREST);
    glTexStorage3D(GL_TEXTURE_3D, 1, GL_RGBA8, 1, 1, 1);
    assert_raises(GL_INVALID_OPERATION,
                  glCompressedTexSubImage3D(GL_TEXTURE_3D, 0, 0, 0, 0, 4, 4, 1,
                                            GL_COMPRESSED_RGB8_ETC2, 8, NULL));
}

TEST(each_listed_compressed_format_is_one)
{
    GLint names[64], count = get_integer(GL_NUM_COMPRESSED_TEXTURE_FORMATS);

    assert_int_equal(count, 1 + 10 + 28); /* ETC1, ETC2 with EAC, and ASTC */
    glGetIntegerv(GL_COMPRESSED_TEXTURE_FORMATS, names);
    for (int i = 0; i < count; i++)
        assert_raises(GL_NO_ERROR,
                      glCompressedTexImage2D(GL_TEXTURE_2D, 0, names[i], 0, 0, 0, 0, NULL));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GL_TEST(each_kind_of_number_is_uploaded_and_fetched),
        GL_TEST(every_srgb_byte_survives_sampling_and_drawing),
        GL_TEST(srgb_mipmaps_are_means_of_light),
        GL_TEST(etc_blocks_are_decoded_and_cropped),
        GL_TEST(the_pixel_store_picks_a_box_out_of_a_buffer),
        GL_TEST(immutable_storage_keeps_its_shape),
        GL_TEST(a_3d_texture_is_never_compressed),
        GL_TEST(each_listed_compressed_format_is_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
