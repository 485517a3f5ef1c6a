/* glBlitFramebuffer, and multisampled renderbuffers. */
#include "gles/harness.h"

static void attach_samples(GLenum attachment, GLenum format, int samples)
{
    GLuint renderbuffer;

    glGenRenderbuffers(1, &renderbuffer);
    glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, SIZE, SIZE);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, renderbuffer);
}

static void blit_all(GLuint source, GLbitfield mask)
{
    glBindFramebuffer(GL_READ_FRAMEBUFFER, source);
    glBlitFramebuffer(0, 0, SIZE, SIZE, 0, 0, SIZE, SIZE, mask, GL_NEAREST);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, get_integer(GL_DRAW_FRAMEBUFFER_BINDING));
}

/* Its red is `red` in half of each pixel's samples, and 0 in the rest. */
static GLuint make_half_covered(GLenum format, float red)
{
    GLuint framebuffer = make_framebuffer(0);

    attach_samples(GL_COLOR_ATTACHMENT0, format, 2);
    use_flat_color();
    set_color(red, 0, 0, 0);
    glEnable(GL_SAMPLE_COVERAGE);
    glSampleCoverage(0.5F, GL_FALSE);
    draw_quad();
    return framebuffer;
}

TEST(samples_are_averaged_as_their_format_says)
{
    GLuint source = make_half_covered(GL_RGBA8, 0.8F);
    float pixel[4];

    assert_raises(GL_INVALID_OPERATION, glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, pixel));
    make_framebuffer(make_storage(GL_RGBA4, SIZE, SIZE));
    assert_raises(GL_INVALID_OPERATION, blit_all(source, GL_COLOR_BUFFER_BIT));
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    blit_all(source, GL_COLOR_BUFFER_BIT);
    assert_pixel(3, 3, 102, 0, 0, 0);

    source = make_half_covered(GL_SRGB8_ALPHA8, 1);
    make_framebuffer(make_storage(GL_SRGB8_ALPHA8, SIZE, SIZE));
    blit_all(source, GL_COLOR_BUFFER_BIT);
    assert_pixel_near(3, 3, 187.5, 0, 0, 0);

    source = make_half_covered(GL_RGBA16F, 1000);
    make_framebuffer(make_storage(GL_RGBA16F, SIZE, SIZE));
    blit_all(source, GL_COLOR_BUFFER_BIT);
    glReadPixels(3, 3, 1, 1, GL_RGBA, GL_FLOAT, pixel);
    assert_near(pixel[0], 500, 0);
}

TEST(a_blit_flips_scales_converts_and_is_scissored)
{
    make_framebuffer(
        make_texture(2, 1, GL_RGB, GL_UNSIGNED_BYTE, (uint8_t[]){40, 0, 0, 200, 0, 0}));
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    glEnable(GL_SCISSOR_TEST);
    glScissor(1, 0, SIZE, SIZE);
    glBlitFramebuffer(0, 0, 2, 1, 4, 0, 0, 1, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBlitFramebuffer(0, 0, 4, 1, 0, 1, 8, 2, GL_COLOR_BUFFER_BIT, GL_LINEAR);
    glBlitFramebuffer(INT32_MIN, 0, INT32_MAX, 1, INT32_MIN, 2, INT32_MAX, 3, GL_COLOR_BUFFER_BIT,
                      GL_LINEAR);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
    assert_pixel(0, 0, 0, 0, 0, 0);
    assert_pixel(1, 0, 200, 0, 0, 255);
    assert_pixel(2, 0, 40, 0, 0, 255);
    assert_pixel(1, 1, 80, 0, 0, 255);
    assert_pixel(3, 1, 200, 0, 0, 255);
    assert_pixel(4, 1, 0, 0, 0, 0); /* from outside the source */
    assert_pixel(1, 2, 200, 0, 0, 255);
}

TEST(depth_and_stencil_are_blitted)
{
    GLuint source = make_framebuffer(0);

    attach_samples(GL_DEPTH_STENCIL_ATTACHMENT, GL_DEPTH24_STENCIL8, 4);
    glClearBufferfi(GL_DEPTH_STENCIL, 0, 0.75F, 7);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    blit_all(source, GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_EQUAL, 7, 0xFF);
    use_flat_color();
    set_color(1, 1, 1, 1);
    draw_quad();
    assert_pixel(0, 0, 255, 255, 255, 255);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GL_TEST(samples_are_averaged_as_their_format_says),
        GL_TEST(a_blit_flips_scales_converts_and_is_scissored),
        GL_TEST(depth_and_stencil_are_blitted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
