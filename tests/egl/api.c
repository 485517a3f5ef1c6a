/* Displays, surfaces, contexts and syncs. This runs on our libEGL, and again behind glvnd's. */
#include <dlfcn.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "base/macros.h"
#include "rig.h"
#include "test.h"

#define EXTENSION(type, name) type name = (type)eglGetProcAddress(#name)

static rig r;

static int open_rig(void **state)
{
    (void)state;
    r = rig_open_default();
    return !r.context;
}

static int terminate(void **state)
{
    (void)state;
    return !eglReleaseThread() || !eglTerminate(r.display);
}

static EGLint surface_value(EGLSurface surface, EGLint name)
{
    EGLint value = 0;

    assert_true(eglQuerySurface(r.display, surface, name, &value));
    return value;
}

TEST(every_headless_platform_draws_the_same_without_loading_x11)
{
    EXTENSION(PFNEGLQUERYDEVICESEXTPROC, eglQueryDevicesEXT);
    EXTENSION(PFNEGLGETPLATFORMDISPLAYEXTPROC, eglGetPlatformDisplayEXT);
    uint64_t expected = rig_render(7);
    EGLDeviceEXT device;

    assert_true(expected);
    assert_memory_equal(glGetString(GL_RENDERER), "sheen", 5);
    assert_true(eglQueryDevicesEXT(1, &device, &(EGLint){0}));
    EGLDisplay displays[] = {eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL),
                             eglGetPlatformDisplayEXT(EGL_PLATFORM_DEVICE_EXT, device, NULL)};
    for (size_t i = 0; i < COUNT_OF(displays); i++) {
        rig other = rig_open(displays[i]);

        assert_int_equal(rig_render(7), expected);
        assert_null(rig_choose(other.display, ATTRIBUTES(EGL_SURFACE_TYPE, EGL_WINDOW_BIT)));
        assert_egl_error(eglCreateWindowSurface(other.display, other.config, 1, NULL),
                         EGL_BAD_NATIVE_WINDOW);
        assert_egl_error(eglDestroySurface(other.display, r.surface), EGL_BAD_SURFACE);
        rig_close(&other);
    }
    assert_ptr_equal(eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, device, NULL), displays[1]);
    assert_null(dlopen("libxcb.so.1", RTLD_LAZY | RTLD_NOLOAD));
}

TEST(there_is_one_device_and_it_says_that_it_is_software)
{
    EXTENSION(PFNEGLQUERYDEVICESEXTPROC, eglQueryDevicesEXT);
    EXTENSION(PFNEGLQUERYDEVICESTRINGEXTPROC, eglQueryDeviceStringEXT);
    EXTENSION(PFNEGLQUERYDEVICEATTRIBEXTPROC, eglQueryDeviceAttribEXT);
    EXTENSION(PFNEGLQUERYDISPLAYATTRIBEXTPROC, eglQueryDisplayAttribEXT);
    EGLDeviceEXT devices[2];
    EGLAttrib value;
    EGLint count;

    assert_true(eglQueryDevicesEXT(2, devices, &count));
    assert_int_equal(count, 1);
    assert_true(eglQueryDisplayAttribEXT(r.display, EGL_DEVICE_EXT, &value));
    assert_ptr_equal(value, devices[0]);
    assert_string_equal(eglQueryDeviceStringEXT(devices[0], EGL_EXTENSIONS),
                        "EGL_MESA_device_software");
    assert_egl_error(eglQueryDeviceAttribEXT(devices[0], EGL_WIDTH, &value), EGL_BAD_ATTRIBUTE);
    assert_egl_error(eglQueryDeviceStringEXT(&count, EGL_EXTENSIONS), EGL_BAD_DEVICE_EXT);
    assert_egl_error(eglQueryDevicesEXT(0, devices, &count), EGL_BAD_PARAMETER);
}

TEST(a_display_checks_its_platform_and_its_state)
{
    EGLint major, minor;

    assert_true(eglInitialize(r.display, &major, &minor));
    assert_int_equal(major * 10 + minor, 15);
    assert_non_null(strstr(eglQueryString(EGL_NO_DISPLAY, EGL_EXTENSIONS), "KHR_platform_x11"));
    assert_egl_error(eglQueryString(r.display, EGL_WIDTH), EGL_BAD_PARAMETER);
    assert_int_equal(eglGetError(), EGL_SUCCESS);
    assert_egl_error(eglInitialize(&major, NULL, NULL), EGL_BAD_DISPLAY);
    assert_egl_error(eglBindAPI(EGL_OPENGL_API), EGL_BAD_PARAMETER);
    assert_egl_error(eglGetPlatformDisplay(EGL_PLATFORM_GBM_KHR, NULL, NULL), EGL_BAD_PARAMETER);
    assert_egl_error(
        eglGetPlatformDisplay(EGL_PLATFORM_X11_KHR, NULL, WIDE_ATTRIBUTES(EGL_WIDTH, 1)),
        EGL_BAD_ATTRIBUTE);
    assert_egl_error(
        eglInitialize(eglGetPlatformDisplay(EGL_PLATFORM_X11_KHR, NULL, NULL), NULL, NULL),
        EGL_NOT_INITIALIZED);
    assert_true(eglTerminate(r.display));
    assert_egl_error(eglQueryString(r.display, EGL_VENDOR), EGL_NOT_INITIALIZED);
}

TEST(a_pbuffer_checks_its_attributes)
{
    const struct {
        EGLint name, value, error;
    } cases[] = {
        {EGL_WIDTH, -1, EGL_BAD_PARAMETER},
        {EGL_WIDTH, 16385, EGL_BAD_ALLOC},
        {EGL_RENDER_BUFFER, EGL_BACK_BUFFER, EGL_BAD_ATTRIBUTE},
        {EGL_TEXTURE_FORMAT, EGL_TEXTURE_RGBA, EGL_BAD_ATTRIBUTE},
        {EGL_GL_COLORSPACE, EGL_GL_COLORSPACE_SRGB, EGL_BAD_MATCH},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_egl_error(
            eglCreatePbufferSurface(r.display, r.config, ATTRIBUTES(cases[i].name, cases[i].value)),
            cases[i].error);
    assert_egl_error(eglCreatePbufferSurface(r.display, &r, NULL), EGL_BAD_CONFIG);

    EGLSurface largest = eglCreatePbufferSurface(
        r.display, r.config, ATTRIBUTES(EGL_WIDTH, 99999, EGL_HEIGHT, 1, EGL_LARGEST_PBUFFER, 1));
    assert_int_equal(surface_value(largest, EGL_WIDTH), 16384);
    assert_true(eglSurfaceAttrib(r.display, largest, EGL_SWAP_BEHAVIOR, EGL_BUFFER_DESTROYED));
    assert_int_equal(surface_value(largest, EGL_SWAP_BEHAVIOR), EGL_BUFFER_DESTROYED);
    assert_egl_error(eglSwapBuffers(r.display, largest), EGL_BAD_SURFACE);

    r.surface = eglCreatePbufferSurface(r.display, r.config, NULL);
    assert_int_equal(surface_value(r.surface, EGL_HEIGHT), 0);
    assert_true(rig_bind(&r));
    rig_draw(7);
    assert_true(eglSwapBuffers(r.display, r.surface));
}

TEST(a_multisampled_pbuffer_blends_a_half_covered_pixel)
{
    EGLConfig config = rig_choose(r.display, ATTRIBUTES(EGL_SAMPLES, 4));

    r.surface = eglCreatePbufferSurface(r.display, config, ATTRIBUTES(EGL_WIDTH, 4, EGL_HEIGHT, 4));
    assert_egl_error(rig_bind(&r), EGL_BAD_MATCH);
    r.context = eglCreateContext(r.display, config, EGL_NO_CONTEXT, ES2);
    assert_true(rig_bind(&r));
    glEnable(GL_SAMPLE_COVERAGE);
    glSampleCoverage(0.5F, GL_FALSE);
    rig_draw(200);
    assert_int_equal(rig_pixel(1, 1) >> 24, 100);
}

TEST(a_context_checks_its_attributes)
{
    const struct {
        EGLint name, value, error;
    } cases[] = {
        {EGL_CONTEXT_MAJOR_VERSION, 1, EGL_BAD_CONFIG},
        {EGL_CONTEXT_MAJOR_VERSION, 4, EGL_BAD_MATCH},
        {EGL_CONTEXT_MINOR_VERSION, 1, EGL_BAD_MATCH},
        {EGL_CONTEXT_OPENGL_ROBUST_ACCESS, EGL_TRUE, EGL_BAD_MATCH},
        {EGL_CONTEXT_OPENGL_PROFILE_MASK, 1, EGL_BAD_ATTRIBUTE},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_egl_error(eglCreateContext(r.display, r.config, EGL_NO_CONTEXT,
                                          ATTRIBUTES(EGL_CONTEXT_MAJOR_VERSION, 2, cases[i].name,
                                                     cases[i].value)),
                         cases[i].error);
    assert_egl_error(eglCreateContext(r.display, r.config, r.surface, ES2), EGL_BAD_CONTEXT);
    assert_non_null(eglCreateContext(
        r.display, rig_choose(r.display, ATTRIBUTES(EGL_RENDERABLE_TYPE, EGL_OPENGL_ES3_BIT)),
        r.context, ATTRIBUTES(EGL_CONTEXT_MAJOR_VERSION, 3)));
}

TEST(a_context_needs_neither_a_config_nor_a_surface)
{
    EGLContext bare = eglCreateContext(r.display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, ES2);
    EGLSurface other = eglCreatePbufferSurface(r.display, r.config, NULL);
    EGLint id = -1;

    assert_true(eglQueryContext(r.display, bare, EGL_CONFIG_ID, &id));
    assert_int_equal(id, 0);
    assert_true(eglMakeCurrent(r.display, EGL_NO_SURFACE, EGL_NO_SURFACE, bare));
    glClear(GL_COLOR_BUFFER_BIT);
    assert_int_equal(glGetError(), GL_INVALID_FRAMEBUFFER_OPERATION);
    assert_egl_error(eglSwapInterval(r.display, 0), EGL_BAD_SURFACE);
    assert_egl_error(eglMakeCurrent(r.display, r.surface, EGL_NO_SURFACE, bare), EGL_BAD_MATCH);

    assert_true(eglMakeCurrent(r.display, r.surface, other, bare));
    assert_ptr_equal(eglGetCurrentSurface(EGL_READ), other);
    rig_draw(7);
    assert_true(rig_bind(&r));
    assert_int_equal(rig_pixel(RIG_SIZE - 1, RIG_SIZE - 1) >> 24, 7);
}

TEST(current_objects_outlive_their_handles_and_their_display)
{
    assert_true(eglDestroySurface(r.display, r.surface));
    assert_egl_error(eglDestroySurface(r.display, r.surface), EGL_BAD_SURFACE);
    assert_true(rig_render(7));
    assert_true(eglTerminate(r.display));
    assert_true(rig_render(8));
    assert_ptr_equal(eglGetCurrentContext(), r.context);
    assert_true(eglInitialize(r.display, NULL, NULL));
    assert_egl_error(eglDestroyContext(r.display, r.context), EGL_BAD_CONTEXT);
    assert_true(eglTerminate(r.display));
    assert_true(rig_unbind(&r));
    assert_null(eglGetCurrentDisplay());
}

static void *bind_and_end(void *bound)
{
    rig_bind(bound);
    return (void *)(intptr_t)eglGetError();
}

static EGLint error_of_binding_on_a_thread(rig *bound)
{
    pthread_t thread;
    void *error;

    assert_int_equal(pthread_create(&thread, NULL, bind_and_end, bound), 0);
    pthread_join(thread, &error);
    return (EGLint)(intptr_t)error;
}

TEST(an_object_is_current_on_one_thread_until_that_lets_go_or_ends)
{
    rig same_surface = r;

    same_surface.context = eglCreateContext(r.display, r.config, EGL_NO_CONTEXT, ES2);
    assert_int_equal(error_of_binding_on_a_thread(&r), EGL_BAD_ACCESS);
    assert_int_equal(error_of_binding_on_a_thread(&same_surface), EGL_BAD_ACCESS);
    assert_int_equal(eglGetError(), EGL_SUCCESS);
    assert_true(eglReleaseThread());
    assert_int_equal(error_of_binding_on_a_thread(&r), EGL_SUCCESS);
    assert_true(rig_bind(&r));
}

TEST(a_fence_is_signalled_once_the_drawing_is_done)
{
    EXTENSION(PFNEGLCREATESYNCKHRPROC, eglCreateSyncKHR);
    EXTENSION(PFNEGLCLIENTWAITSYNCKHRPROC, eglClientWaitSyncKHR);
    EXTENSION(PFNEGLGETSYNCATTRIBKHRPROC, eglGetSyncAttribKHR);
    EXTENSION(PFNEGLDESTROYSYNCKHRPROC, eglDestroySyncKHR);
    EGLAttrib status;
    EGLint type;

    rig_draw(7);
    EGLSync fence = eglCreateSyncKHR(r.display, EGL_SYNC_FENCE, NULL);
    assert_int_equal(eglClientWaitSyncKHR(r.display, fence, 0, EGL_FOREVER),
                     EGL_CONDITION_SATISFIED);
    assert_true(eglGetSyncAttrib(r.display, fence, EGL_SYNC_STATUS, &status));
    assert_int_equal(status, EGL_SIGNALED);
    assert_true(eglGetSyncAttribKHR(r.display, fence, EGL_SYNC_TYPE, &type));
    assert_int_equal(type, EGL_SYNC_FENCE);
    assert_true(eglWaitSync(r.display, fence, 0));
    assert_true(eglDestroySyncKHR(r.display, fence));
    assert_egl_error(eglClientWaitSync(r.display, fence, 0, 0), EGL_BAD_PARAMETER);
    assert_egl_error(eglCreateSync(r.display, EGL_SYNC_FENCE, WIDE_ATTRIBUTES(EGL_WIDTH, 1)),
                     EGL_BAD_ATTRIBUTE);
    assert_true(rig_unbind(&r));
    assert_egl_error(eglCreateSync(r.display, EGL_SYNC_FENCE, NULL), EGL_BAD_MATCH);
}

TEST(a_program_may_ask_for_clip_planes_as_it_does_of_mesa)
{
    enum { MAX_CLIP_PLANES = 0x0D32 };
    GLint planes = -1;

    glGetIntegerv(MAX_CLIP_PLANES, &planes);
    assert_int_equal(planes, 0);
    assert_int_equal(glGetError(), GL_NO_ERROR);
}

TEST(what_is_not_offered_fails_with_an_error)
{
    assert_egl_error(eglCreatePixmapSurface(r.display, r.config, 1, NULL), EGL_BAD_MATCH);
    assert_egl_error(eglCreateWindowSurface(r.display, r.config, 1, NULL), EGL_BAD_NATIVE_WINDOW);
    assert_egl_error(eglCopyBuffers(r.display, r.surface, 1), EGL_BAD_NATIVE_PIXMAP);
    assert_egl_error(eglBindTexImage(r.display, r.surface, EGL_BACK_BUFFER), EGL_BAD_MATCH);
    assert_egl_error(eglCreateImage(r.display, r.context, EGL_GL_TEXTURE_2D, NULL, NULL),
                     EGL_BAD_PARAMETER);
}

#define RIG_TEST(name) cmocka_unit_test_setup_teardown(name, open_rig, terminate)

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(every_headless_platform_draws_the_same_without_loading_x11),
        RIG_TEST(there_is_one_device_and_it_says_that_it_is_software),
        RIG_TEST(a_display_checks_its_platform_and_its_state),
        RIG_TEST(a_pbuffer_checks_its_attributes),
        RIG_TEST(a_multisampled_pbuffer_blends_a_half_covered_pixel),
        RIG_TEST(a_context_checks_its_attributes),
        RIG_TEST(a_context_needs_neither_a_config_nor_a_surface),
        RIG_TEST(current_objects_outlive_their_handles_and_their_display),
        RIG_TEST(an_object_is_current_on_one_thread_until_that_lets_go_or_ends),
        RIG_TEST(a_fence_is_signalled_once_the_drawing_is_done),
        RIG_TEST(a_program_may_ask_for_clip_planes_as_it_does_of_mesa),
        RIG_TEST(what_is_not_offered_fails_with_an_error),
    };

    unsetenv("DISPLAY");
    return cmocka_run_group_tests(tests, NULL, NULL);
}
