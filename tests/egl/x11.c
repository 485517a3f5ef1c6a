/* Windows, on an Xvfb of the test's own: screen 0 has 24 bits, and screen 1 has 16. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include <X11/Xutil.h>

#include "rig.h"
#include "test.h"
#include "xvfb.h"

static Display *xlib;

static int open_display(void **state)
{
    (void)state;
    xlib = XOpenDisplay(NULL);
    return !xlib;
}

static int close_display(void **state)
{
    (void)state;
    eglReleaseThread();
    return xlib ? XCloseDisplay(xlib) : 0;
}

static Window create_window(int screen, int width, int height)
{
    Window window =
        XCreateSimpleWindow(xlib, RootWindow(xlib, screen), 0, 0, width, height, 0, 0, 0);

    XMapWindow(xlib, window);
    return window;
}

static rig open_on_window(EGLDisplay display, Window window, int samples)
{
    rig r = {.display = display};

    assert_true(eglInitialize(display, NULL, NULL));
    r.config = rig_choose(display, ATTRIBUTES(EGL_SAMPLES, samples));
    r.surface = eglCreatePlatformWindowSurface(display, r.config, &window, NULL);
    r.context = eglCreateContext(display, r.config, EGL_NO_CONTEXT, ES2);
    assert_non_null(r.surface);
    assert_true(rig_bind(&r));
    return r;
}

static unsigned long shown_pixel(Window window, int x, int y)
{
    XImage *image = XGetImage(xlib, window, x, y, 1, 1, AllPlanes, ZPixmap);
    unsigned long pixel = XGetPixel(image, 0, 0);

    XDestroyImage(image);
    return pixel;
}

/* Shows yellow with a blue pixel at the bottom left, and looks at the window. */
static void assert_shows_a_frame(const rig *r, Window window, int width, int height, int depth)
{
    unsigned long yellow = depth == 16 ? 0xffe0 : 0xffff00, blue = depth == 16 ? 0x1f : 0xff;

    glClearColor(1, 1, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glEnable(GL_SCISSOR_TEST);
    glScissor(0, 0, 1, 1);
    glClearColor(0, 0, 1, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glDisable(GL_SCISSOR_TEST);
    assert_true(eglSwapBuffers(r->display, r->surface));
    assert_int_equal(shown_pixel(window, 0, height - 1), blue);
    assert_int_equal(shown_pixel(window, 0, 0), yellow);
    assert_int_equal(shown_pixel(window, width - 1, height - 1), yellow);
}

TEST(a_window_shows_what_was_drawn)
{
    for (int samples = 0; samples <= 4; samples += 4) {
        Window window = create_window(0, 101, 67);
        rig r = open_on_window(eglGetDisplay(xlib), window, samples);

        assert_shows_a_frame(&r, window, 101, 67, 24);
        rig_draw(9);
        assert_true(eglSwapBuffers(r.display, r.surface));
        assert_int_equal(shown_pixel(window, 90, 6) >> 16, 9);
        assert_int_equal(shown_pixel(window, 90, 6), rig_pixel(90, 60) >> 8);
        rig_close(&r);
    }
}

TEST(each_screen_has_its_own_visual)
{
    for (int screen = 0; screen < 2; screen++) {
        Window window = create_window(screen, 33, 20);
        rig r = open_on_window(
            eglGetPlatformDisplay(EGL_PLATFORM_X11_KHR, xlib,
                                  WIDE_ATTRIBUTES(EGL_PLATFORM_X11_SCREEN_KHR, screen)),
            window, 0);
        EGLint visual;

        assert_true(eglGetConfigAttrib(r.display, r.config, EGL_NATIVE_VISUAL_ID, &visual));
        assert_int_equal(visual, XVisualIDFromVisual(DefaultVisual(xlib, screen)));
        assert_shows_a_frame(&r, window, 33, 20, DefaultDepth(xlib, screen));
        eglTerminate(r.display);
    }
}

TEST(the_first_frame_after_a_resize_has_the_new_size)
{
    Window window = create_window(0, 40, 30);
    rig r = open_on_window(eglGetDisplay(xlib), window, 0);
    EGLint width;

    assert_shows_a_frame(&r, window, 40, 30, 24);
    XResizeWindow(xlib, window, 150, 90);
    assert_true(eglQuerySurface(r.display, r.surface, EGL_WIDTH, &width));
    assert_int_equal(width, 150);
    assert_shows_a_frame(&r, window, 150, 90, 24);
    XResizeWindow(xlib, window, 7, 5);
    assert_shows_a_frame(&r, window, 7, 5, 24);
    rig_close(&r);
}

TEST(a_picture_may_be_larger_than_a_request)
{
    enum { SIDE = 2100, SCREEN_SIDE = 200 };
    Window window = create_window(0, SIDE, SIDE);
    rig r = open_on_window(eglGetDisplay(xlib), window, 0);

    XMoveWindow(xlib, window, 0, SCREEN_SIDE - SIDE);
    rig_draw(9);
    assert_true(eglSwapBuffers(r.display, r.surface));
    for (int y = 0; y < SCREEN_SIDE; y++)
        assert_int_equal(shown_pixel(window, 5, SIDE - 1 - y), rig_pixel(5, y) >> 8);
    rig_close(&r);
}

TEST(the_default_display_connects_when_it_is_given_a_window)
{
    Window window = create_window(0, 40, 30);

    XSync(xlib, False);
    rig r = open_on_window(eglGetDisplay(EGL_DEFAULT_DISPLAY), window, 0);
    pid_t child = fork();
    if (child == 0)
        _exit(!rig_run(9)); /* which terminates this display, and must leave the connection be */
    int status = -1;
    waitpid(child, &status, 0);
    assert_int_equal(status, 0);
    assert_shows_a_frame(&r, window, 40, 30, 24);
    eglTerminate(r.display);
}

/* Xlib's own error handler would end the process. */
TEST(a_bad_window_is_an_egl_error)
{
    Window window = create_window(0, 40, 30);
    rig r = open_on_window(eglGetDisplay(xlib), window, 0);
    Pixmap pixmap = XCreatePixmap(xlib, window, 1, 1, 24);

    assert_egl_error(eglCreateWindowSurface(r.display, r.config, window, NULL), EGL_BAD_ALLOC);
    assert_egl_error(eglCreateWindowSurface(r.display, r.config, pixmap, NULL),
                     EGL_BAD_NATIVE_WINDOW);
    XDestroyWindow(xlib, window);
    rig_draw(9);
    assert_egl_error(eglSwapBuffers(r.display, r.surface), EGL_BAD_NATIVE_WINDOW);
    rig_close(&r);
    XSync(xlib, False);
}

TEST(a_program_may_close_its_display_first)
{
    Window window = create_window(0, 40, 30);
    rig r = open_on_window(eglGetDisplay(xlib), window, 0);

    assert_shows_a_frame(&r, window, 40, 30, 24);
    XCloseDisplay(xlib);
    xlib = NULL;
    assert_egl_error(eglSwapBuffers(r.display, r.surface), EGL_BAD_NATIVE_WINDOW);
    assert_true(eglTerminate(r.display));
}

#define X11_TEST(name) cmocka_unit_test_setup_teardown(name, open_display, close_display)

int main(void)
{
    const struct CMUnitTest tests[] = {
        X11_TEST(a_window_shows_what_was_drawn),
        X11_TEST(each_screen_has_its_own_visual),
        X11_TEST(the_first_frame_after_a_resize_has_the_new_size),
        X11_TEST(a_picture_may_be_larger_than_a_request),
        X11_TEST(the_default_display_connects_when_it_is_given_a_window),
        X11_TEST(a_bad_window_is_an_egl_error),
        X11_TEST(a_program_may_close_its_display_first),
    };
    int failures = cmocka_run_group_tests(tests, xvfb_start, xvfb_stop);

    return failures + cmocka_run_group_tests(tests, xvfb_start_without_shared_memory, xvfb_stop);
}
