/* Texture formats, uploads, copies and mipmaps. */
#include "gles/harness.h"

enum { HALF_QUARTER = 0x3400, HALF_ONE = 0x3C00 };

TEST(every_format_is_sampled_as_rgba)
{
    const struct {
        GLenum format, type;
        const void *pixel;
        double rgba[4];
    } cases[] = {
        {GL_RGBA, GL_UNSIGNED_BYTE, (uint8_t[]){1, 2, 3, 4}, {1, 2, 3, 4}},
        {GL_BGRA_EXT, GL_UNSIGNED_BYTE, (uint8_t[]){1, 2, 3, 4}, {3, 2, 1, 4}},
        {GL_RGB, GL_UNSIGNED_BYTE, (uint8_t[]){1, 2, 3}, {1, 2, 3, 255}},
        {GL_RGB, GL_UNSIGNED_BYTE, NULL, {0, 0, 0, 255}},
        {GL_LUMINANCE_ALPHA, GL_UNSIGNED_BYTE, (uint8_t[]){7, 9}, {7, 7, 7, 9}},
        {GL_LUMINANCE, GL_UNSIGNED_BYTE, (uint8_t[]){7}, {7, 7, 7, 255}},
        {GL_ALPHA, GL_UNSIGNED_BYTE, (uint8_t[]){7}, {0, 0, 0, 7}},
        {GL_RGBA, GL_UNSIGNED_SHORT_4_4_4_4, (uint16_t[]){0x123F}, {17, 34, 51, 255}},
        {GL_RGBA, GL_UNSIGNED_SHORT_5_5_5_1, (uint16_t[]){3 << 11 | 31 << 1}, {24.7, 0, 255, 0}},
        {GL_RGB, GL_UNSIGNED_SHORT_5_6_5, (uint16_t[]){21 << 5 | 1}, {0, 85, 8.2, 255}},
        {GL_RGB, GL_FLOAT, (float[]){0.2F, 0.4F, 3}, {51, 102, 255, 255}},
        {GL_LUMINANCE_ALPHA, GL_FLOAT, (float[]){0.2F, 0.4F}, {51, 51, 51, 102}},
        {GL_ALPHA, GL_HALF_FLOAT_OES, (uint16_t[]){HALF_QUARTER}, {0, 0, 0, 63.75}},
        {GL_RGBA, GL_HALF_FLOAT_OES, (uint16_t[]){HALF_ONE, 0, 0, HALF_ONE}, {255, 0, 0, 255}},
        {GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT, (uint16_t[]){0x3333}, {51, 51, 51, 255}},
        {GL_DEPTH_COMPONENT, GL_UNSIGNED_INT, (uint32_t[]){0x66666666}, {102, 102, 102, 255}},
    };

    use_texture_shader();
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const double *rgba = cases[i].rgba;

        make_texture(1, 1, cases[i].format, cases[i].type, cases[i].pixel);
        draw_quad();
        assert_pixel(0, 0, rgba[0], rgba[1], rgba[2], rgba[3]);
    }
}

TEST(rows_are_padded_to_the_unpack_alignment)
{
    const uint8_t pixels[] = {1, 2, 3, 4, 5, 6, 0, 0, 7, 8, 9, 10, 11, 12};

    use_texture_shader();
    make_texture(2, 2, GL_RGB, GL_UNSIGNED_BYTE, pixels);
    draw_quad();
    assert_pixel(SIZE - 1, SIZE - 1, 10, 11, 12, 255);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 1, 0, 1, 2, GL_RGB, GL_UNSIGNED_BYTE, pixels);
    draw_quad();
    assert_pixel(SIZE - 1, SIZE - 1, 4, 5, 6, 255);
    assert_pixel(0, SIZE - 1, 7, 8, 9, 255);
}

static void set_level(GLenum target, int level, int size, uint8_t luminance)
{
    uint8_t pixels[SIZE * SIZE];

    for (size_t i = 0; i < sizeof pixels; i++)
        pixels[i] = luminance;
    glTexImage2D(target, level, GL_LUMINANCE, size, size, 0, GL_LUMINANCE, GL_UNSIGNED_BYTE,
                 pixels);
}

TEST(queued_draws_keep_the_texels_that_they_were_given)
{
    GLuint texture = make_texture(1, 1, GL_LUMINANCE, GL_UNSIGNED_BYTE, (uint8_t[]){10});

    use_texture_shader();
    draw_pixel(0, 0);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 1, 1, GL_LUMINANCE, GL_UNSIGNED_BYTE, (uint8_t[]){20});
    draw_pixel(1, 0);
    set_level(GL_TEXTURE_2D, 0, 4, 30);
    draw_pixel(2, 0);
    glDeleteTextures(1, &texture);
    draw_pixel(3, 0);
    for (int x = 0; x < 3; x++)
        assert_pixel(x, 0, 10 + 10 * x, 10 + 10 * x, 10 + 10 * x, 255);
    assert_pixel(3, 0, 0, 0, 0, 255);
}

TEST(filters_and_wraps_apply_to_any_size)
{
    use_fragment_shader("uniform sampler2D image; uniform float s;"
                        "void main() { gl_FragColor = texture2D(image, vec2(s, 0.5)); }");
    make_texture(3, 1, GL_ALPHA, GL_UNSIGNED_BYTE, (uint8_t[]){30, 60, 120});
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glUniform1f(uniform("s"), 4.0F / 3); /* halfway between the fourth texel and the fifth */
    draw_pixel(0, 0);
    glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_MIRRORED_REPEAT);
    draw_pixel(1, 0);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    draw_pixel(2, 0);
    assert_pixel_near(0, 0, 0, 0, 0, 45);
    assert_pixel_near(1, 0, 0, 0, 0, 90);
    assert_pixel(2, 0, 0, 0, 0, 120);
}

static void draw_level(float level)
{
    use_fragment_shader("uniform sampler2D image; uniform float level;"
                        "void main() { gl_FragColor = texture2DLodEXT(image, uv, level); }");
    glUniform1f(uniform("level"), level);
    draw_quad();
}

TEST(mipmaps_may_come_in_any_order_and_must_all_be_there)
{
    set_level(GL_TEXTURE_2D, 2, 1, 200);
    set_level(GL_TEXTURE_2D, 0, 4, 40);
    set_level(GL_TEXTURE_2D, 1, 3, 100);
    draw_level(0);
    assert_pixel(0, 0, 0, 0, 0, 255);
    set_level(GL_TEXTURE_2D, 1, 2, 100);
    draw_level(1.5F);
    assert_pixel_near(0, 0, 150, 150, 150, 255);

    use_texture_shader();
    glViewport(0, 0, 2, 2);
    draw_quad();
    assert_pixel_near(0, 0, 100, 100, 100, 255);
}

TEST(generated_mipmaps_are_means)
{
    glTexImage2D(GL_TEXTURE_2D, 0, GL_ALPHA, 4, 2, 0, GL_ALPHA, GL_UNSIGNED_BYTE,
                 (uint8_t[]){0, 10, 255, 255, 20, 50, 255, 235});
    glGenerateMipmap(GL_TEXTURE_2D);
    draw_level(1);
    assert_pixel(0, 0, 0, 0, 0, 20);
    assert_pixel(SIZE - 1, 0, 0, 0, 0, 250);
    draw_level(2);
    assert_pixel(0, 0, 0, 0, 0, 135);

    glTexImage2D(GL_TEXTURE_2D, 0, GL_ALPHA, 3, 1, 0, GL_ALPHA, GL_FLOAT, (float[]){0, 0, 0.6F});
    glGenerateMipmap(GL_TEXTURE_2D);
    draw_level(1);
    assert_pixel(0, 0, 0, 0, 0, 51);
}

TEST(a_cube_needs_six_faces)
{
    use_fragment_shader("uniform samplerCube cube; uniform vec3 towards;"
                        "void main() { gl_FragColor = textureCubeLodEXT(cube, towards, 1.0); }");
    for (int face = 0; face < 6; face++) {
        assert_raises(GL_INVALID_OPERATION, glGenerateMipmap(GL_TEXTURE_CUBE_MAP));
        set_level(GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, 0, 4, 10 + face);
    }
    glGenerateMipmap(GL_TEXTURE_CUBE_MAP);
    for (int face = 0; face < 6; face++) {
        float towards[3] = {0};

        towards[face / 2] = face % 2 ? -1 : 1;
        glUniform3fv(uniform("towards"), 1, towards);
        draw_quad();
        assert_pixel(0, 0, 10 + face, 10 + face, 10 + face, 255);
    }
}

TEST(copies_take_the_channels_of_their_format)
{
    make_texture(1, 1, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    glClearColor(0.2F, 0.4F, 0.6F, 0.8F);
    glClear(GL_COLOR_BUFFER_BIT);
    glCopyTexImage2D(GL_TEXTURE_2D, 0, GL_LUMINANCE_ALPHA, -1, 0, 2, 2, 0);
    glClearColor(1, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT);
    glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 1, 1, 3, 3, 1, 1);
    use_texture_shader();
    draw_quad();
    assert_pixel(0, 0, 0, 0, 0, 0); /* from outside the framebuffer */
    assert_pixel(SIZE - 1, 0, 51, 51, 51, 204);
    assert_pixel(SIZE - 1, SIZE - 1, 255, 255, 255, 0);
}

static void define_image(GLenum target, int level, int width, GLenum format, GLenum type)
{
    glTexImage2D(target, level, (GLint)format, width, 1, 0, format, type, NULL);
}

static void change_pixel(int x, GLenum format)
{
    glTexSubImage2D(GL_TEXTURE_2D, 0, x, 0, 1, 1, format, GL_UNSIGNED_BYTE, "abcd");
}

TEST(what_a_copy_takes_from_outside_the_framebuffer_is_zero)
{
    make_texture(2, 1, GL_RGBA, GL_UNSIGNED_BYTE, "old pix!");
    glClearColor(1, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glCopyTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, -1, 0, 2, 1, 0);
    use_texture_shader();
    draw_quad();
    assert_pixel(0, 0, 0, 0, 0, 0);
    assert_pixel(SIZE - 1, 0, 255, 0, 0, 255);
}

TEST(bad_texture_calls_raise_errors)
{
    const GLenum byte = GL_UNSIGNED_BYTE, face = GL_TEXTURE_CUBE_MAP_POSITIVE_X;

    assert_raises(GL_INVALID_OPERATION, change_pixel(0, GL_RGB));
    GLuint texture = make_texture(1, 1, GL_RGB, byte, NULL);

    assert_raises(GL_INVALID_OPERATION, change_pixel(0, GL_RGBA));
    assert_raises(GL_INVALID_VALUE, change_pixel(INT32_MAX, GL_RGB));
    assert_raises(GL_INVALID_OPERATION, glBindTexture(GL_TEXTURE_CUBE_MAP, texture));
    assert_raises(GL_INVALID_ENUM, define_image(GL_TEXTURE_CUBE_MAP, 0, 1, GL_RGB, byte));
    assert_raises(GL_INVALID_VALUE, define_image(face, 0, 2, GL_RGB, byte));
    assert_raises(GL_INVALID_VALUE, define_image(GL_TEXTURE_2D, 15, 1, GL_RGB, byte));
    assert_raises(GL_INVALID_VALUE, define_image(GL_TEXTURE_2D, 1, 8193, GL_RGB, byte));
    assert_raises(GL_INVALID_OPERATION,
                  define_image(GL_TEXTURE_2D, 0, 1, GL_RGBA, GL_UNSIGNED_SHORT_5_6_5));
    assert_raises(GL_INVALID_ENUM,
                  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR_MIPMAP_LINEAR));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GL_TEST(every_format_is_sampled_as_rgba),
        GL_TEST(rows_are_padded_to_the_unpack_alignment),
        GL_TEST(queued_draws_keep_the_texels_that_they_were_given),
        GL_TEST(filters_and_wraps_apply_to_any_size),
        GL_TEST(mipmaps_may_come_in_any_order_and_must_all_be_there),
        GL_TEST(generated_mipmaps_are_means),
        GL_TEST(a_cube_needs_six_faces),
        GL_TEST(copies_take_the_channels_of_their_format),
        GL_TEST(what_a_copy_takes_from_outside_the_framebuffer_is_zero),
        GL_TEST(bad_texture_calls_raise_errors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
