/* The canvas: its pixels, its errors, and how it shares a process. */
#include <EGL/egl.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/engine.h"
#include "support.h"

static sheen_error err;

TEST(pixels_have_straight_alpha)
{
    assert_int_equal(measure().area, 0);
    sheen_background(canvas, sheen_rgba(200, 100, 40, 153));
    assert_pixel(0, 0, 200, 100, 40, 153);
    sheen_background(canvas, sheen_rgb(300, -5, 100));
    sheen_fill(canvas, sheen_rgba(0, 255, 0, 51));
    draw_backdrop();
    assert_pixel(0, 0, 204, 51, 80, 255);
}

TEST(the_middle_row_of_an_odd_canvas_is_converted_once)
{
    sheen_canvas *odd = sheen_canvas_create(&(sheen_canvas_desc){1, .height = 3}, NULL);
    uint8_t rgba[12];

    sheen_background(odd, sheen_rgba(100, 0, 0, 51));
    assert_true(sheen_read_pixels(odd, rgba, NULL));
    assert_memory_equal(rgba, ((uint8_t[]){100, 0, 0, 51, 100, 0, 0, 51, 100, 0, 0, 51}), 12);
    sheen_canvas_destroy(odd);
}

TEST(edges_are_smoothed_by_default)
{
    sheen_canvas_destroy(canvas);
    canvas = sheen_canvas_create(&(sheen_canvas_desc){SIZE, .height = SIZE}, NULL);
    sheen_plane(canvas, 21, 20, 0, 0);
    assert_pixel(10, 0, 255, 255, 255, 127.5);
}

TEST(a_new_frame_keeps_the_picture_and_forgets_its_depth)
{
    sheen_box(canvas, 100, 100, 100);
    sheen_fill(canvas, sheen_gray(70));
    sheen_plane(canvas, 20, 20, 0, 0);
    assert_pixel(0, 0, 255, 255, 255, 255);
    sheen_begin_frame(canvas, NULL);
    sheen_plane(canvas, 20, 20, 0, 0);
    sheen_no_fill(canvas);
    draw_backdrop();
    assert_pixel(0, 0, 70, 70, 70, 255);
    assert_pixel(30, 0, 255, 255, 255, 255);
}

TEST(many_draws_keep_their_order)
{
    for (int i = 0; i < SIZE * SIZE / 2; i++) {
        int row = i / 100 % 100, column = i % 100;

        sheen_reset_matrix(canvas);
        sheen_translate(canvas, 2 * column - 99, 2 * row - 99, 0);
        sheen_fill(canvas, sheen_rgb(column, row, i < 10000 ? 0 : 255));
        sheen_plane(canvas, 2, 2, 0, 0);
    }

    const picture *p = look();

    for (int y = 0; y < SIZE; y++)
        for (int x = 0; x < SIZE; x++)
            assert_memory_equal(p->rgba[y][x], ((uint8_t[]){x / 2, y / 2, 255, 255}), 4);
}

TEST(bad_canvases_are_refused)
{
    assert_null(sheen_canvas_create(&(sheen_canvas_desc){0}, NULL));
    assert_null(sheen_canvas_create(&(sheen_canvas_desc){16385, .height = 1}, &err));
    assert_string_equal(err.message,
                        "a canvas cannot be 16385x1: each side must be from 1 to 16384 pixels");
    assert_null(sheen_canvas_create(&(sheen_canvas_desc){1, 1, .samples = 2}, &err));
    assert_string_equal(err.message, "a canvas has 1 or 4 samples, not 2");
}

TEST(the_first_error_is_kept_until_it_is_reported)
{
    sheen_sphere(canvas, 50, -1, 0);
    sheen_draw_mesh(canvas, NULL);
    draw_backdrop();
    assert_false(sheen_check(canvas, &err));
    assert_contains(err.message, "a shape cannot have a detail of -1 by 16");
    assert_pixel(0, 0, 255, 255, 255, 255);

    for (int i = 0; i < SHEEN_MAX_PUSH_DEPTH; i++)
        sheen_push(canvas);
    assert_true(sheen_check(canvas, NULL));
    sheen_push(canvas);
    assert_false(sheen_check(canvas, &err));
    assert_contains(err.message, "with no pop()");
}

TEST(a_file_is_written_only_for_a_good_picture)
{
    char path[] = P_tmpdir "/sheen-canvas-XXXXXX", start[4] = "";
    int file = mkstemp(path);

    sheen_draw_mesh(canvas, NULL);
    assert_false(sheen_save_png(canvas, path, &err));
    assert_string_equal(err.message, "there is no mesh to draw");
    assert_int_equal(lseek(file, 0, SEEK_END), 0);
    close(file);

    assert_true(sheen_save_png(canvas, path, &err));

    FILE *saved = fopen(path, "rb");

    assert_int_equal(fread(start, 1, sizeof start, saved), sizeof start);
    assert_memory_equal(start, "\x89PNG", sizeof start);
    fclose(saved);
    unlink(path);

    assert_false(sheen_save_png(canvas, "absent/out.png", &err));
    assert_contains(err.message, "cannot write 'absent/out.png'");
}

TEST(shaders_and_meshes_stay_with_their_canvas)
{
    sheen_canvas *other = sheen_canvas_create(&(sheen_canvas_desc){1, .height = 1}, NULL);
    sheen_mesh_desc triangle = {3, .positions = (float[9]){0}};

    sheen_use_shader(other, use_material("normal"));
    assert_false(sheen_check(other, &err));
    assert_string_equal(err.message, "the shader belongs to another canvas");
    sheen_draw_mesh(other, sheen_mesh_create(canvas, &triangle, NULL));
    assert_false(sheen_check(other, &err));
    assert_string_equal(err.message, "the mesh belongs to another canvas");
    sheen_canvas_destroy(other);
}

typedef struct painter {
    pthread_t thread;
    sheen_canvas *canvas;
    int shade, good_frames;
} painter;

static void *paint(void *argument)
{
    painter *p = argument;

    for (int frame = 0; frame < 20; frame++) {
        uint8_t rgba[16 * 16][4];

        sheen_begin_frame(p->canvas, NULL);
        sheen_fill(p->canvas, sheen_rgb(p->shade, frame, 0));
        sheen_sphere(p->canvas, 50, 5 + frame, 0);
        p->good_frames += sheen_read_pixels(p->canvas, rgba[0], NULL) && rgba[99][0] == p->shade &&
                          rgba[99][1] == frame;
    }
    return NULL;
}

TEST(canvases_work_at_once_and_move_between_threads)
{
    painter painters[4];

    for (int i = 0; i < 4; i++) {
        painter *p = &painters[i];

        *p = (painter){.canvas = sheen_canvas_create(&(sheen_canvas_desc){16, .height = 16}, NULL),
                       .shade = 50 * i};
        sheen_box(p->canvas, 1, 1, 1);
        assert_int_equal(pthread_create(&p->thread, NULL, paint, p), 0);
    }
    for (int i = 0; i < 4; i++) {
        pthread_join(painters[i].thread, NULL);
        paint(&painters[i]);
        sheen_canvas_destroy(painters[i].canvas);
    }
    for (int i = 0; i < 4; i++)
        assert_int_equal(painters[i].good_frames, 40);
}

#define EGL(function) ((__typeof__(&(function)))sheen_engine_proc_address(#function))

TEST(the_hosts_context_stays_current)
{
    const EGLint wanted[] = {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE,
                             EGL_OPENGL_ES2_BIT, EGL_NONE};
    EGLDisplay display = EGL(eglGetDisplay)(EGL_DEFAULT_DISPLAY);
    EGLConfig config;
    EGLint count;

    assert_true(EGL(eglChooseConfig)(display, wanted, &config, 1, &count));

    EGLSurface surface = EGL(eglCreatePbufferSurface)(
        display, config, (EGLint[]){EGL_WIDTH, 1, EGL_HEIGHT, 1, EGL_NONE});
    EGLContext context = EGL(eglCreateContext)(display, config, EGL_NO_CONTEXT,
                                               (EGLint[]){EGL_CONTEXT_CLIENT_VERSION, 2, EGL_NONE});

    assert_true(EGL(eglMakeCurrent)(display, surface, surface, context));
    draw_backdrop();
    assert_pixel(0, 0, 255, 255, 255, 255);
    sheen_canvas_destroy(sheen_canvas_create(&(sheen_canvas_desc){1, .height = 1}, NULL));
    assert_ptr_equal(EGL(eglGetCurrentContext)(), context);
    assert_ptr_equal(EGL(eglGetCurrentSurface)(EGL_DRAW), surface);

    EGL(eglMakeCurrent)(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    EGL(eglDestroyContext)(display, context);
    EGL(eglDestroySurface)(display, surface);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CANVAS_TEST(pixels_have_straight_alpha),
        CANVAS_TEST(the_middle_row_of_an_odd_canvas_is_converted_once),
        CANVAS_TEST(edges_are_smoothed_by_default),
        CANVAS_TEST(a_new_frame_keeps_the_picture_and_forgets_its_depth),
        CANVAS_TEST(many_draws_keep_their_order),
        CANVAS_TEST(bad_canvases_are_refused),
        CANVAS_TEST(the_first_error_is_kept_until_it_is_reported),
        CANVAS_TEST(a_file_is_written_only_for_a_good_picture),
        CANVAS_TEST(shaders_and_meshes_stay_with_their_canvas),
        CANVAS_TEST(canvases_work_at_once_and_move_between_threads),
        CANVAS_TEST(the_hosts_context_stays_current),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
