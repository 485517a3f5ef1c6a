#include <stdlib.h>

#include "base/macros.h"
#include "rig.h"
#include "test.h"

static EGLDisplay display;

static EGLint value_of(EGLConfig config, EGLint name)
{
    EGLint value = 0;

    assert_true(eglGetConfigAttrib(display, config, name, &value));
    return value;
}

/* The sorting rules of EGL 1.5, for configs that have the same caveat and sizes of channel. */
static bool sorts_before(EGLConfig a, EGLConfig b)
{
    static const EGLint smaller_first[] = {EGL_BUFFER_SIZE, EGL_SAMPLE_BUFFERS, EGL_SAMPLES,
                                           EGL_DEPTH_SIZE,  EGL_STENCIL_SIZE,   EGL_CONFIG_ID};

    for (size_t i = 0; i < COUNT_OF(smaller_first); i++)
        if (value_of(a, smaller_first[i]) != value_of(b, smaller_first[i]))
            return value_of(a, smaller_first[i]) < value_of(b, smaller_first[i]);
    return false;
}

TEST(a_choice_is_sorted_and_has_all_that_match)
{
    static const EGLint names[] = {EGL_RED_SIZE, EGL_ALPHA_SIZE, EGL_DEPTH_SIZE, EGL_STENCIL_SIZE,
                                   EGL_SAMPLES};
    EGLConfig all[64], chosen[64];
    EGLint total, count;

    assert_true(eglGetConfigs(display, all, COUNT_OF(all), &total));
    for (size_t n = 0; n < COUNT_OF(names); n++) {
        int expected = 0;

        assert_true(eglChooseConfig(display, ATTRIBUTES(names[n], 1), chosen, total, &count));
        for (int i = 0; i < total; i++)
            expected += value_of(all[i], names[n]) >= 1;
        assert_int_equal(count, expected);
        assert_true(count > 1);
        for (int i = 0; i < count; i++)
            assert_true(value_of(chosen[i], names[n]) >= 1 &&
                        (i == 0 || sorts_before(chosen[i - 1], chosen[i])));
    }
}

TEST(every_config_gives_the_buffers_that_it_promises)
{
    static const EGLint pairs[][2] = {{EGL_RED_SIZE, GL_RED_BITS},
                                      {EGL_ALPHA_SIZE, GL_ALPHA_BITS},
                                      {EGL_DEPTH_SIZE, GL_DEPTH_BITS},
                                      {EGL_STENCIL_SIZE, GL_STENCIL_BITS},
                                      {EGL_SAMPLES, GL_SAMPLES}};
    EGLConfig all[64];
    EGLint total, bits;

    assert_true(eglGetConfigs(display, all, COUNT_OF(all), &total));
    for (int i = 0; i < total; i++) {
        rig r = {display, all[i],
                 eglCreatePbufferSurface(display, all[i], ATTRIBUTES(EGL_WIDTH, 1, EGL_HEIGHT, 1)),
                 eglCreateContext(display, all[i], EGL_NO_CONTEXT, ES2)};

        assert_true(rig_bind(&r));
        for (size_t p = 0; p < COUNT_OF(pairs); p++) {
            glGetIntegerv(pairs[p][1], &bits);
            assert_int_equal(bits, value_of(all[i], pairs[p][0]));
        }
        rig_close(&r);
    }
}

TEST(an_id_overrides_the_other_attributes)
{
    EGLConfig config = rig_choose(display, ATTRIBUTES(EGL_RED_SIZE, 99, EGL_CONFIG_ID, 5));

    assert_int_equal(value_of(config, EGL_CONFIG_ID), 5);
    assert_null(rig_choose(display, ATTRIBUTES(EGL_RED_SIZE, 99)));
    assert_null(rig_choose(display, ATTRIBUTES(EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT)));
    assert_non_null(rig_choose(display, ATTRIBUTES(EGL_SURFACE_TYPE, EGL_DONT_CARE)));
    assert_non_null(rig_choose(display, NULL));
}

TEST(bad_attributes_are_errors)
{
    static const EGLint bad[][3] = {{EGL_WIDTH, 1, EGL_NONE},
                                    {EGL_LEVEL, EGL_DONT_CARE, EGL_NONE},
                                    {EGL_DEPTH_SIZE, -2, EGL_NONE},
                                    {EGL_CONFIG_CAVEAT, 0, EGL_NONE}};

    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_egl_error(rig_choose(display, bad[i]), EGL_BAD_ATTRIBUTE);
    assert_egl_error(eglChooseConfig(display, NULL, NULL, 0, NULL), EGL_BAD_PARAMETER);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_choice_is_sorted_and_has_all_that_match),
        cmocka_unit_test(every_config_gives_the_buffers_that_it_promises),
        cmocka_unit_test(an_id_overrides_the_other_attributes),
        cmocka_unit_test(bad_attributes_are_errors),
    };

    display = eglGetDisplay(EGL_DEFAULT_DISPLAY);
    eglInitialize(display, NULL, NULL);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
