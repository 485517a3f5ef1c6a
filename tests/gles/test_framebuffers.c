/* Framebuffer objects, drawing into textures, and reading pixels back. */
#include <math.h>
#include <string.h>

#include "gles/harness.h"

static GLuint attach_renderbuffer(GLenum attachment, GLenum format, int size)
{
    GLuint renderbuffer;

    glGenRenderbuffers(1, &renderbuffer);
    glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
    glRenderbufferStorage(GL_RENDERBUFFER, format, size, size);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, renderbuffer);
    return renderbuffer;
}

static GLuint draw_into_new_texture(GLenum format, GLenum type)
{
    return make_framebuffer(make_texture(SIZE, SIZE, format, type, NULL));
}

static void show_texture(void)
{
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    use_texture_shader();
    draw_quad();
}

#define assert_status(status) assert_int_equal(glCheckFramebufferStatus(GL_FRAMEBUFFER), status)

TEST(an_incomplete_framebuffer_says_why_and_refuses_work)
{
    make_framebuffer(0);
    assert_status(GL_FRAMEBUFFER_INCOMPLETE_MISSING_ATTACHMENT);
    assert_raises(GL_INVALID_FRAMEBUFFER_OPERATION, glClear(GL_COLOR_BUFFER_BIT));
    attach_renderbuffer(GL_COLOR_ATTACHMENT0, GL_DEPTH_COMPONENT16, SIZE);
    assert_status(GL_FRAMEBUFFER_INCOMPLETE_ATTACHMENT);
    attach_renderbuffer(GL_COLOR_ATTACHMENT0, GL_RGB565, SIZE);
    GLuint depth = attach_renderbuffer(GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT16, SIZE);

    assert_raises(GL_NO_ERROR, glClear(GL_COLOR_BUFFER_BIT));
    glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH_COMPONENT16, 1, 1);
    assert_status(GL_FRAMEBUFFER_COMPLETE);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, 4, GL_DEPTH_COMPONENT16, SIZE, SIZE);
    assert_status(GL_FRAMEBUFFER_INCOMPLETE_MULTISAMPLE);
    use_flat_color();
    assert_raises(GL_INVALID_FRAMEBUFFER_OPERATION, draw_quad());
    glDeleteRenderbuffers(1, &depth);
    assert_status(GL_FRAMEBUFFER_COMPLETE);
    assert_pixel(0, 0, 0, 0, 0, 255);
}

TEST(uploads_draws_and_samples_of_a_texture_take_turns)
{
    GLuint framebuffer = draw_into_new_texture(GL_RGBA, GL_UNSIGNED_BYTE);

    for (int turn = 0; turn < 3; turn++) {
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        use_flat_color();
        set_color(1, 0, 0, 1);
        draw_pixel(turn, 0);
        glTexSubImage2D(GL_TEXTURE_2D, 0, turn, 1, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, "\1\2\3\4");
        draw_pixel(turn, 2);
        show_texture();
    }
    for (int x = 0; x < 3; x++) {
        assert_pixel(x, 0, 255, 0, 0, 255);
        assert_pixel(x, 1, 1, 2, 3, 4);
        assert_pixel(x, 2, 255, 0, 0, 255);
    }
    assert_pixel(3, 0, 0, 0, 0, 0);
}

TEST(a_texture_drawn_into_itself_reads_as_it_was_before_the_draw)
{
    draw_into_new_texture(GL_RGBA, GL_UNSIGNED_BYTE);
    use_fragment_shader("uniform sampler2D image;"
                        "void main() { gl_FragColor = texture2D(image, 1.0 - uv) + 0.2; }");
    for (int i = 0; i < 3; i++)
        draw_quad();
    assert_pixel(5, 2, 153, 153, 153, 153);
}

TEST(mipmaps_are_generated_from_what_was_drawn)
{
    GLuint texture = make_texture(SIZE, SIZE, GL_RGBA, GL_UNSIGNED_BYTE, NULL);

    make_framebuffer(texture);
    use_flat_color();
    set_color(0.8F, 0.8F, 0.8F, 0.8F);
    draw_pixel(2, 2);
    glGenerateMipmap(GL_TEXTURE_2D);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 1);
    assert_pixel(1, 1, 51, 51, 51, 51);
}

TEST(a_texture_can_be_replaced_by_a_copy_of_itself)
{
    draw_into_new_texture(GL_RGBA, GL_UNSIGNED_BYTE);
    use_flat_color();
    set_color(1, 0, 1, 0);
    draw_pixel(5, 5);
    glCopyTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 4, 4, 2, 2, 0);
    assert_pixel(1, 1, 255, 0, 255, 255);
    assert_pixel(0, 1, 0, 0, 0, 255);
}

TEST(a_target_with_no_alpha_blends_as_opaque)
{
    draw_into_new_texture(GL_RGB, GL_UNSIGNED_BYTE);
    assert_int_equal(get_integer(GL_ALPHA_BITS), 0);
    glEnable(GL_BLEND);
    glBlendFunc(GL_DST_ALPHA, GL_ZERO);
    use_flat_color();
    set_color(0.2F, 0.4F, 0.6F, 0);
    draw_quad();
    assert_pixel(0, 0, 51, 102, 153, 255);
}

TEST(depth_that_was_drawn_can_be_sampled)
{
    GLuint depth = make_texture(SIZE, SIZE, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT, NULL);

    make_framebuffer(0);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, depth, 0);
    glEnable(GL_DEPTH_TEST);
    glClear(GL_DEPTH_BUFFER_BIT);
    glDepthRangef(0, 0.4F);
    use_flat_color();
    draw_pixel(1, 0);
    glDisable(GL_DEPTH_TEST);
    show_texture();
    assert_pixel(0, 0, 255, 255, 255, 255);
    assert_pixel(1, 0, 51, 51, 51, 255);
}

TEST(uploaded_depth_and_stencil_are_tested_against)
{
    const uint32_t far = 0xFFFFFF00, pixels[4] = {far | 7, far | 6, 7, far | 7};
    GLuint both = make_texture(2, 2, GL_DEPTH_STENCIL_OES, GL_UNSIGNED_INT_24_8_OES, pixels);

    make_framebuffer(0);
    attach_renderbuffer(GL_COLOR_ATTACHMENT0, GL_RGBA8_OES, 2);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, both, 0);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_STENCIL_ATTACHMENT, GL_TEXTURE_2D, both, 0);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_EQUAL, 7, ~0U);
    use_flat_color();
    set_color(1, 0, 0, 0);
    draw_quad();
    for (int i = 0; i < 4; i++)
        assert_pixel(i % 2, i / 2, pixels[i] == (far | 7) ? 255 : 0, 0, 0, 0);
}

TEST(float_targets_keep_values_beyond_one)
{
    const GLenum formats[] = {GL_RGBA32F, GL_RGBA16F};

    use_flat_color();
    set_color(100, -0.5F, 0x1p-20F, 1);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE);
    glClearColor(2, -3, 0x1p-24F, 0.25F);
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        float pixel[4];

        make_framebuffer(make_storage(formats[i], SIZE, SIZE));
        glClear(GL_COLOR_BUFFER_BIT);
        draw_quad();
        glReadPixels(1, 1, 1, 1, GL_RGBA, GL_FLOAT, pixel);
        assert_memory_equal(pixel, ((float[]){102, -3.5F, 0x11p-24F, 1.25F}), sizeof pixel);
    }
}

TEST(halves_round_to_nearest_even)
{
    uint16_t pixel[4];

    draw_into_new_texture(GL_RGBA, GL_HALF_FLOAT_OES);
    assert_int_equal(get_integer(GL_IMPLEMENTATION_COLOR_READ_TYPE), GL_HALF_FLOAT_OES);
    glClearColor(1 + 0x1p-11F, 1 + 0x3p-11F, 65520, -INFINITY);
    glClear(GL_COLOR_BUFFER_BIT);
    glReadPixels(0, 0, 1, 1, GL_RGBA, GL_HALF_FLOAT_OES, pixel);
    assert_memory_equal(pixel, ((uint16_t[]){0x3C00, 0x3C02, 0x7C00, 0xFC00}), sizeof pixel);
}

TEST(reading_writes_only_the_pixels_that_exist)
{
    uint8_t rows[2][16], expected[2][16];

    memset(rows, 9, sizeof rows);
    memset(expected, 9, sizeof expected);
    memcpy(&expected[1][0], (uint8_t[]){153, 102, 51, 255}, 4);
    glClearColor(0.2F, 0.4F, 0.6F, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glPixelStorei(GL_PACK_ALIGNMENT, 8);
    glReadPixels(SIZE - 1, -1, 3, 2, GL_BGRA_EXT, GL_UNSIGNED_BYTE, rows);
    glReadPixels(INT32_MAX, INT32_MIN, INT32_MAX, 1, GL_RGBA, GL_UNSIGNED_BYTE, rows);
    assert_raises(GL_INVALID_OPERATION, glReadPixels(0, 0, 1, 1, GL_RGBA, GL_FLOAT, rows));
    assert_memory_equal(rows, expected, sizeof rows);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GL_TEST(an_incomplete_framebuffer_says_why_and_refuses_work),
        GL_TEST(uploads_draws_and_samples_of_a_texture_take_turns),
        GL_TEST(a_texture_drawn_into_itself_reads_as_it_was_before_the_draw),
        GL_TEST(mipmaps_are_generated_from_what_was_drawn),
        GL_TEST(a_texture_can_be_replaced_by_a_copy_of_itself),
        GL_TEST(a_target_with_no_alpha_blends_as_opaque),
        GL_TEST(depth_that_was_drawn_can_be_sampled),
        GL_TEST(uploaded_depth_and_stencil_are_tested_against),
        GL_TEST(float_targets_keep_values_beyond_one),
        GL_TEST(halves_round_to_nearest_even),
        GL_TEST(reading_writes_only_the_pixels_that_exist),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
