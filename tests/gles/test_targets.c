/* Drawing into several targets, into layers, and into formats that are not plain bytes. */
#include "gles/harness.h"

static void attach_storage(int index, GLenum format, int size)
{
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0 + index, GL_TEXTURE_2D,
                           make_storage(format, size, size), 0);
}

static void assert_reads(int index, GLenum format, GLenum type, const void *wanted)
{
    uint32_t pixel[4];

    glReadBuffer(GL_COLOR_ATTACHMENT0 + index);
    glReadPixels(0, 0, 1, 1, format, type, pixel);
    assert_memory_equal(pixel, wanted, sizeof pixel);
}

TEST(each_output_goes_to_its_own_target)
{
    const GLenum formats[] = {GL_RG8, GL_RGBA16I, GL_R11F_G11F_B10F, GL_R32UI};
    GLenum buffers[4];

    make_framebuffer(0);
    for (int i = 0; i < 4; i++) {
        attach_storage(i, formats[i], SIZE);
        buffers[i] = GL_COLOR_ATTACHMENT0 + i;
    }
    glDrawBuffers(4, buffers);
    glClearBufferfv(GL_COLOR, 2, (float[]){1, 1, 1, 1});
    glClearBufferuiv(GL_COLOR, 3, (GLuint[]){UINT32_MAX, 5, 5, 5});
    use_shader_300("layout(location = 0) out vec4 a; layout(location = 1) out ivec4 b;"
                   "layout(location = 2) out vec3 c;"
                   "void main() { a = vec4(0.2); b = ivec4(-1, 2, -3, 4); c = vec3(-5, 2, 99); }");
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE);
    draw_quad();
    draw_quad();
    assert_pixel(0, 0, 102, 102, 0, 255);
    assert_reads(1, GL_RGBA_INTEGER, GL_INT, (GLint[]){-1, 2, -3, 4});
    assert_reads(2, GL_RGBA, GL_FLOAT, (float[]){0, 5, 199, 1});
    assert_reads(3, GL_RGBA_INTEGER, GL_UNSIGNED_INT, (GLuint[]){UINT32_MAX, 0, 0, 1});
    assert_raises(GL_INVALID_OPERATION, glDrawBuffers(1, &buffers[1]));
}

TEST(only_what_all_the_images_share_is_drawn)
{
    make_framebuffer(make_storage(GL_RGBA8, SIZE, SIZE));
    attach_storage(1, GL_RGBA8, 2);
    glClearColor(1, 1, 1, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    assert_pixel(1, 1, 255, 255, 255, 255);
    assert_pixel(2, 2, 0, 0, 0, 0);
    glReadBuffer(GL_COLOR_ATTACHMENT1);
    assert_pixel(1, 1, 0, 0, 0, 0);
}

TEST(srgb_is_blended_as_light)
{
    make_framebuffer(make_storage(GL_SRGB8_ALPHA8, SIZE, SIZE));
    glClearColor(0.5F, 0, 1, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    assert_pixel(0, 0, 187.52, 0, 255, 255);
    use_flat_color();
    set_color(0, 1, 0, 0.75F);
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    draw_quad();
    assert_pixel_near(0, 0, 99.1, 224.6, 137, 207.2);
}

TEST(a_layer_is_drawn_into_and_then_sampled)
{
    GLuint array = bind_new_texture(GL_TEXTURE_2D_ARRAY, GL_NEAREST);

    glTexStorage3D(GL_TEXTURE_2D_ARRAY, 1, GL_RGBA8, 2, 2, 3);
    make_framebuffer(0);
    glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, array, 0, 3);
    assert_raises(GL_INVALID_FRAMEBUFFER_OPERATION, glClear(GL_COLOR_BUFFER_BIT));
    assert_raises(GL_INVALID_ENUM, glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_BACK, array, 0, 1));
    glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, array, 0, 1);
    glClearBufferfv(GL_COLOR, 0, (float[]){0.2F, 0, 0, 0});
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    use_expression("sampler2DArray", "texture(s, vec3(uv, 1)).r, texture(s, vec3(uv, 2)).r, 0, 0");
    draw_quad();
    assert_pixel(0, 0, 51, 0, 0, 0);
}

TEST(pixels_are_read_into_a_buffer_where_the_pixel_store_says)
{
    const uint32_t wanted[] = {0, 0, 0, 0, 0, 0xFF, 0, 0, 0xFF};
    GLuint buffer;

    glClearColor(1, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT);
    glGenBuffers(1, &buffer);
    glBindBuffer(GL_PIXEL_PACK_BUFFER, buffer);
    glBufferData(GL_PIXEL_PACK_BUFFER, sizeof wanted, NULL, GL_STREAM_READ);
    glPixelStorei(GL_PACK_ROW_LENGTH, 3);
    glPixelStorei(GL_PACK_SKIP_ROWS, 1);
    glPixelStorei(GL_PACK_SKIP_PIXELS, 1);
    glReadPixels(0, 0, 1, 2, GL_RGBA, GL_UNSIGNED_BYTE, (void *)4);
    assert_raises(GL_INVALID_OPERATION,
                  glReadPixels(0, 0, 2, 2, GL_RGBA, GL_UNSIGNED_BYTE, (void *)4));
    assert_memory_equal(glMapBufferRange(GL_PIXEL_PACK_BUFFER, 0, sizeof wanted, GL_MAP_READ_BIT),
                        wanted, sizeof wanted);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GL_TEST(each_output_goes_to_its_own_target),
        GL_TEST(only_what_all_the_images_share_is_drawn),
        GL_TEST(srgb_is_blended_as_light),
        GL_TEST(a_layer_is_drawn_into_and_then_sampled),
        GL_TEST(pixels_are_read_into_a_buffer_where_the_pixel_store_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
