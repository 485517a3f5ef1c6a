/* Fixed-function state: its queries, its errors, and what it does to pixels. */
#include <fenv.h>
#include <math.h>

#include "gles/harness.h"

TEST(a_new_context_has_the_standard_state)
{
    const GLint expected[][2] = {
        {GL_DITHER, 1},           {GL_BLEND, 0},
        {GL_DEPTH_FUNC, GL_LESS}, {GL_CULL_FACE_MODE, GL_BACK},
        {GL_FRONT_FACE, GL_CCW},  {GL_BLEND_SRC_ALPHA, GL_ONE},
        {GL_PACK_ALIGNMENT, 4},   {GL_STENCIL_BACK_WRITEMASK, -1},
        {GL_ALPHA_BITS, 8},       {GL_DEPTH_BITS, 24},
        {GL_STENCIL_BITS, 8},     {GL_ACTIVE_TEXTURE, GL_TEXTURE0},
        {GL_SAMPLES, 0},          {GL_DEPTH_CLEAR_VALUE, INT32_MAX},
    };
    GLint viewport[4];

    for (size_t i = 0; i < COUNT_OF(expected); i++)
        assert_int_equal(get_integer(expected[i][0]), expected[i][1]);
    glGetIntegerv(GL_VIEWPORT, viewport);
    assert_memory_equal(viewport, ((GLint[]){0, 0, SIZE, SIZE}), sizeof viewport);
    assert_pixel(3, 3, 0, 0, 0, 0);
}

TEST(queries_convert_between_types)
{
    GLboolean truths[2];
    GLfloat range[2];

    glLineWidth(2.6F);
    assert_int_equal(get_integer(GL_LINE_WIDTH), 3);
    glDepthRangef(-3, 0.25F);
    glGetFloatv(GL_DEPTH_RANGE, range);
    assert_true(range[0] == 0 && range[1] == 0.25F);
    glGetBooleanv(GL_DEPTH_RANGE, truths);
    assert_true(!truths[0] && truths[1]);
}

TEST(a_bad_call_raises_an_error_and_changes_nothing)
{
    assert_raises(GL_INVALID_ENUM, glEnable(GL_TEXTURE_2D));
    assert_raises(GL_INVALID_ENUM, glDepthFunc(GL_KEEP));
    assert_raises(GL_INVALID_ENUM, glBlendFunc(GL_SRC_ALPHA, GL_FUNC_ADD));
    assert_raises(GL_INVALID_ENUM, glStencilOpSeparate(GL_CW, GL_ZERO, GL_ZERO, GL_ZERO));
    assert_raises(GL_INVALID_ENUM, get_integer(0));
    assert_raises(GL_INVALID_VALUE, glViewport(0, 0, -1, 1));
    assert_raises(GL_INVALID_VALUE, glLineWidth(NAN));
    assert_raises(GL_INVALID_VALUE, glPixelStorei(GL_PACK_ALIGNMENT, 3));
    assert_raises(GL_INVALID_VALUE, glClear(1));
    assert_int_equal(get_integer(GL_BLEND_SRC_RGB), GL_ONE);
    assert_int_equal(get_integer(GL_STENCIL_FAIL), GL_KEEP);
}

TEST(the_first_error_is_kept_until_it_is_read)
{
    glEnable(0);
    glLineWidth(0);
    assert_int_equal(glGetError(), GL_INVALID_ENUM);
    assert_int_equal(glGetError(), GL_NO_ERROR);
}

TEST(clears_obey_the_scissor_and_the_mask)
{
    glClearColor(0.2F, 0.4F, 2, -1);
    glClear(GL_COLOR_BUFFER_BIT);
    glEnable(GL_SCISSOR_TEST);
    glScissor(2, -5, INT32_MAX, 8);
    glColorMask(GL_TRUE, GL_FALSE, GL_FALSE, GL_TRUE);
    glClearColor(1, 1, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    assert_pixel(1, 2, 51, 102, 255, 0);
    assert_pixel(2, 2, 255, 102, 255, 255);
    assert_pixel(2, 3, 51, 102, 255, 0);
}

static void fill_and_blend(void)
{
    glClearColor(0.2F, 0.4F, 0.6F, 0.8F);
    glClear(GL_COLOR_BUFFER_BIT);
    use_flat_color();
    glEnable(GL_BLEND);
}

TEST(blending_follows_each_draws_own_state)
{
    fill_and_blend();
    set_color(1, 0, 0.4F, 0.25F);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    draw_pixel(0, 0);
    glBlendEquationSeparate(GL_MAX_EXT, GL_FUNC_REVERSE_SUBTRACT);
    draw_pixel(1, 0);
    glBlendEquation(GL_FUNC_ADD);
    glBlendFunc(GL_CONSTANT_COLOR, GL_CONSTANT_ALPHA);
    glBlendColor(0.5F, 0, 7, 0.5F);
    draw_pixel(2, 0);
    glBlendColor(0, 0, 0, 0);
    glColorMask(GL_FALSE, GL_TRUE, GL_TRUE, GL_FALSE);
    draw_pixel(3, 0);

    assert_pixel_near(0, 0, 63.75 + 38.25, 76.5, 25.5 + 114.75, 15.94 + 153);
    assert_pixel_near(1, 0, 255, 102, 153, 153 - 15.94);
    assert_pixel_near(2, 0, 127.5 + 25.5, 51, 102 + 76.5, 31.88 + 102);
    assert_pixel(3, 0, 51, 0, 0, 204);
}

TEST(a_uniform_alpha_may_change_between_opaque_and_not)
{
    fill_and_blend();
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    set_color(0.4F, 0, 0, 1);
    draw_quad();
    set_color(0, 0.2F, 0, 0.5F);
    draw_quad();
    set_color(0, 0, 1, 1);
    draw_pixel(0, 0);
    assert_pixel(0, 0, 0, 0, 255, 255);
    assert_pixel(1, 0, 51, 51, 0, 255);
}

TEST(the_blend_colour_reaches_programs_of_any_size)
{
    fill_and_blend();
    glBlendFunc(GL_CONSTANT_COLOR, GL_ZERO);
    glBlendColor(0.2F, 0.4F, 0.6F, 1);
    set_color(1, 1, 1, 1);
    draw_pixel(0, 0);
    use_fragment_shader("uniform mat4 m; void main() { gl_FragColor = m[3] + 1.0; }");
    draw_pixel(1, 0);
    assert_pixel(0, 0, 51, 102, 153, 255);
    assert_pixel(1, 0, 51, 102, 153, 255);
}

TEST(depth_range_and_offset_decide_the_depth_test)
{
    use_fragment_shader("void main() { gl_FragColor = vec4(gl_FragCoord.z, gl_DepthRange.near,"
                        "                                  gl_DepthRange.diff, 1.0); }");
    glEnable(GL_DEPTH_TEST);
    glClear(GL_DEPTH_BUFFER_BIT);
    glDepthRangef(0.2F, 0.6F);
    draw_quad();
    use_flat_color();
    set_color(1, 1, 1, 1);
    glDepthRangef(0.2F, 0.7F);
    draw_pixel(0, 0);
    glDepthRangef(0.2F, 0.6F);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(0, -1);
    draw_pixel(1, 0);
    assert_pixel(0, 0, 102, 51, 102, 255);
    assert_pixel(1, 0, 255, 255, 255, 255);
}

TEST(each_face_has_its_own_stencil_state)
{
    use_flat_color();
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_ALWAYS, 1000, ~0U); /* clamped to 255 */
    glStencilOpSeparate(GL_BACK, GL_KEEP, GL_KEEP, GL_REPLACE);
    draw_pixel(0, 0);
    glFrontFace(GL_CW);
    draw_pixel(1, 0);
    glStencilFunc(GL_EQUAL, 255, ~0U);
    set_color(0, 1, 0, 1);
    draw_quad();
    assert_pixel(0, 0, 0, 0, 0, 0);
    assert_pixel(1, 0, 0, 255, 0, 255);
}

TEST(sample_coverage_drops_samples)
{
    canvas c = canvas_open(EGL_NO_CONTEXT, 4);

    assert_int_equal(get_integer(GL_SAMPLES), 4);
    use_flat_color();
    set_color(0.8F, 0.8F, 0.8F, 0.8F);
    glEnable(GL_SAMPLE_COVERAGE);
    glSampleCoverage(0.25F, GL_FALSE);
    draw_pixel(0, 0);
    glSampleCoverage(0.25F, GL_TRUE);
    draw_pixel(1, 0);
    assert_pixel(0, 0, 51, 51, 51, 51);
    assert_pixel(1, 0, 153, 153, 153, 153);
    canvas_close(c);
}

TEST(the_hosts_rounding_mode_is_kept_and_changes_no_pixel)
{
    /* 1 + 2^-30 is 1 only if it is rounded to nearest, or down. */
    use_fragment_shader("uniform float small; void main() {"
                        "    gl_FragColor = vec4(1.0 + small > 1.0); }");
    glUniform1f(uniform("small"), 0x1p-30F);
    fesetround(FE_UPWARD);
    glClearColor(0.001F, 0.001F, 0.001F, 0.001F);
    glClear(GL_COLOR_BUFFER_BIT);
    draw_pixel(0, 0);
    glFinish();

    int mode = fegetround();

    fesetround(FE_TONEAREST);
    assert_int_equal(mode, FE_UPWARD);
    assert_pixel(0, 0, 0, 0, 0, 0);
    assert_pixel(1, 0, 0, 0, 0, 0);
}

TEST(settings_that_are_not_numbers_trap_nothing)
{
    feenableexcept(FE_INVALID);
    glClearDepthf(NAN);
    glDepthRangef(NAN, 1);
    glSampleCoverage(NAN, GL_FALSE);
    assert_raises(GL_INVALID_VALUE, glLineWidth(NAN));
    fesetenv(FE_DFL_ENV);
    assert_int_equal(get_integer(GL_DEPTH_CLEAR_VALUE), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GL_TEST(a_new_context_has_the_standard_state),
        GL_TEST(queries_convert_between_types),
        GL_TEST(a_bad_call_raises_an_error_and_changes_nothing),
        GL_TEST(the_first_error_is_kept_until_it_is_read),
        GL_TEST(clears_obey_the_scissor_and_the_mask),
        GL_TEST(blending_follows_each_draws_own_state),
        GL_TEST(a_uniform_alpha_may_change_between_opaque_and_not),
        GL_TEST(the_blend_colour_reaches_programs_of_any_size),
        GL_TEST(depth_range_and_offset_decide_the_depth_test),
        GL_TEST(each_face_has_its_own_stencil_state),
        cmocka_unit_test(sample_coverage_drops_samples),
        GL_TEST(the_hosts_rounding_mode_is_kept_and_changes_no_pixel),
        GL_TEST(settings_that_are_not_numbers_trap_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
