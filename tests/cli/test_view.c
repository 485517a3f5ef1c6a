/* `sheen view` on a real X server, driven by xdotool. The window fills the screen. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <X11/Xutil.h>

#include "cli/command.h"
#include "egl/xvfb.h"

enum { SIZE = 200, MIDDLE = SIZE / 2, RED = 0xff0000, GREEN = 0x00ff00, BLUE = 0x0000ff };

static Display *xlib;
static pid_t viewer;

static void start_viewer(const char *arguments)
{
    char line[256];

    snprintf(line, sizeof line, "exec \"$0\" view %s 2>err", arguments);
    xlib = xlib ? xlib : XOpenDisplay(NULL);
    assert_non_null(xlib);
    /* Else the last test's picture would stay. */
    XSetWindowBackground(xlib, DefaultRootWindow(xlib), 0);
    XClearWindow(xlib, DefaultRootWindow(xlib));
    viewer = fork();
    if (viewer == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        setenv("SDL_VIDEODRIVER", "x11", true);
        execl("/bin/sh", "sh", "-c", line, SHEEN_COMMAND, NULL);
        _exit(EXIT_FAILURE);
    }
}

#define xdotool(arguments) assert_int_equal(system("xdotool " arguments), 0)

static void quit_viewer(void)
{
    int status;

    xdotool("mousemove 50 50 key q");
    assert_int_equal(waitpid(viewer, &status, 0), viewer);
    assert_int_equal(status, 0);
}

static unsigned long color_at(int x, int y)
{
    XImage *image = XGetImage(xlib, DefaultRootWindow(xlib), x, y, 1, 1, AllPlanes, ZPixmap);
    unsigned long color = XGetPixel(image, 0, 0) & 0xffffff;

    XDestroyImage(image);
    return color;
}

#define wait_until(condition)                                                                      \
    for (int tries = 0; !(condition); usleep(10000))                                               \
        if (++tries == 3000)                                                                       \
    fail_msg("%s never came true\n%s", #condition, text_of("err"))

static bool has_ink(int top, int bottom)
{
    for (int y = top; y < bottom; y++)
        for (int x = 0; x < MIDDLE; x++)
            if ((color_at(x, y) & 0xc0c0c0) == 0xc0c0c0)
                return true;
    return false;
}

/* Colours a box's front red, and its left and right sides green and blue. */
static void write_box_shaders(void)
{
    write_text("box.vert", "attribute vec3 aPosition, aNormal;\n"
                           "uniform mat4 uModelViewProjectionMatrix;\n"
                           "varying vec3 n;\n"
                           "void main() {\n"
                           "    n = aNormal;\n"
                           "    gl_Position = uModelViewProjectionMatrix * vec4(aPosition, 1.0);\n"
                           "}\n");
    write_text("box.frag", "precision highp float;\n"
                           "varying vec3 n;\n"
                           "void main() { gl_FragColor = vec4(n.z, -n.x, n.x, 1.0); }\n");
}

#define BOX                                                                                        \
    "box --size 200x200 --yaw 0 --pitch 0 --background black --vert box.vert --frag box.frag"

TEST(the_pointer_orbits_pans_and_zooms)
{
    write_box_shaders();
    start_viewer(BOX);
    wait_until(color_at(MIDDLE, MIDDLE) == RED);

    /* Half the window's height is a quarter turn. */
    xdotool("mousemove 50 100 mousedown 1 mousemove 150 100 mouseup 1");
    wait_until(color_at(MIDDLE, MIDDLE) == GREEN);
    xdotool("click --repeat 15 --delay 1 4");
    wait_until(color_at(2, SIZE - 2) == GREEN);
    xdotool("key r");
    wait_until(color_at(MIDDLE, MIDDLE) == RED);
    xdotool("mousemove 50 100 mousedown 3 mousemove 145 100 mouseup 3");
    wait_until(color_at(MIDDLE + 95, MIDDLE) == RED && color_at(MIDDLE - 10, MIDDLE) != RED);
    xdotool("mousemove 195 100 keydown shift mousedown 1 mousemove 5 100 mouseup 1 keyup shift");
    wait_until(color_at(MIDDLE - 95, MIDDLE) == RED && color_at(MIDDLE + 10, MIDDLE) != RED);

    xdotool("key r");
    wait_until(color_at(MIDDLE, MIDDLE) == RED && color_at(30, 30) != RED);
    xdotool("search --name 'box - sheen' windowsize 60 60");
    wait_until(color_at(30, 30) == RED);
    quit_viewer();
}

#define FLAT(color)                                                                                \
    "#include \"lib/head.glsl\"\nvoid main() { gl_FragColor = vec4(" color ", 1); }\n"

TEST(saving_reloads_and_an_error_keeps_the_picture)
{
    write_box_shaders();
    assert_int_equal(system("mkdir lib"), 0);
    write_text("lib/head.glsl", "precision highp float;\n#define TINT 0, 0, 1\n");
    write_text("box.frag", FLAT("1, 0, 0"));
    start_viewer(BOX);
    wait_until(color_at(MIDDLE, MIDDLE + 25) == RED);

    write_text("box.frag", FLAT("oops"));
    wait_until(has_ink(10, 26));
    assert_int_equal(color_at(MIDDLE, MIDDLE + 25), RED);
    assert_contains(text_of("err"), "box.frag:2:");

    write_text("saved", FLAT("TINT"));
    assert_int_equal(rename("saved", "box.frag"), 0);
    wait_until(color_at(MIDDLE, MIDDLE) == BLUE && !has_ink(10, 26));

    assert_int_equal(system("rm -r lib"), 0);
    wait_until(has_ink(10, 26));
    assert_int_equal(system("mkdir lib"), 0);
    write_text("lib/head.glsl", "precision highp float;\n#define TINT 0, 1, 0\n");
    wait_until(color_at(MIDDLE, MIDDLE) == GREEN);
    quit_viewer();
}

TEST(a_sketch_plays_and_sees_the_mouse)
{
    write_text("sketch.js", "function setup() { createCanvas(200, 200, WEBGL); }\n"
                            "function draw() {\n"
                            "  if (frameCount < 5) background(0);\n"
                            "  else background(mouseIsPressed && mouseX > 150 ? 'blue' : 'red');\n"
                            "}\n");
    start_viewer("sketch.js");
    wait_until(color_at(MIDDLE, MIDDLE) == RED);
    xdotool("mousemove 160 160 mousedown 1");
    wait_until(color_at(MIDDLE, MIDDLE) == BLUE);
    xdotool("mouseup 1");
    quit_viewer();
}

TEST(a_missing_file_or_display_is_an_error)
{
    run_sheen(1, "view missing.obj");
    assert_contains(text_of("err"), "cannot read 'missing.obj'");
    setenv("SDL_VIDEODRIVER", "offscreen", true); /* what SDL falls back to */
    run_sheen(1, "view box");
    assert_contains(text_of("err"), "there is no display");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_pointer_orbits_pans_and_zooms),
        SCRATCH_TEST(saving_reloads_and_an_error_keeps_the_picture),
        SCRATCH_TEST(a_sketch_plays_and_sees_the_mouse),
        SCRATCH_TEST(a_missing_file_or_display_is_an_error),
    };

    return cmocka_run_group_tests(tests, xvfb_start, xvfb_stop);
}
