/* Contexts that share objects, on one thread and on several. */
#include <pthread.h>

#include "gles/harness.h"

static void make_current(canvas c)
{
    assert_true(eglMakeCurrent(c.display, c.surface, c.surface, c.context));
}

TEST(what_one_context_draws_another_can_sample)
{
    canvas first = canvas_open(EGL_NO_CONTEXT, 0);
    GLuint texture = make_texture(SIZE, SIZE, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    GLuint framebuffer = make_framebuffer(texture);
    canvas second = canvas_open(first.context, 0);

    assert_false(glIsFramebuffer(framebuffer));
    glBindTexture(GL_TEXTURE_2D, texture);
    use_texture_shader();
    for (int turn = 1; turn <= 2; turn++) {
        make_current(first);
        glClearColor(0.2F * (float)turn, 0, 0, 1);
        glClear(GL_COLOR_BUFFER_BIT);
        make_current(second);
        draw_quad();
        assert_pixel(0, 0, 51 * turn, 0, 0, 255);
    }
    canvas_close(first);
    canvas_close(second);
}

static void *draw_once(void *argument)
{
    const canvas *c = argument;

    eglMakeCurrent(c->display, c->surface, c->surface, c->context);
    draw_quad();
    eglReleaseThread();
    return NULL;
}

TEST(sampling_a_texture_too_early_does_not_lose_what_another_context_queued)
{
    canvas first = canvas_open(EGL_NO_CONTEXT, 0);
    GLuint texture = make_texture(SIZE, SIZE, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    canvas second = canvas_open(first.context, 0);
    pthread_t reader;

    glBindTexture(GL_TEXTURE_2D, texture);
    use_texture_shader();
    make_current(first);
    make_framebuffer(texture);
    glClearColor(0, 1, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    assert_int_equal(pthread_create(&reader, NULL, draw_once, &second), 0);
    pthread_join(reader, NULL);
    glFinish();
    make_current(second);
    glBindTexture(GL_TEXTURE_2D, texture);
    draw_quad();
    assert_pixel(0, 0, 0, 255, 0, 255);
    canvas_close(first);
    canvas_close(second);
}

TEST(objects_outlive_their_names_and_their_makers)
{
    canvas first = canvas_open(EGL_NO_CONTEXT, 0);
    GLuint texture = make_texture(1, 1, GL_RGBA, GL_UNSIGNED_BYTE, "\1\2\3\4");
    GLuint program = use_texture_shader();
    canvas second = canvas_open(first.context, 0);

    glBindTexture(GL_TEXTURE_2D, texture);
    glUseProgram(program);
    make_current(first);
    glDeleteTextures(1, &texture);
    glDeleteProgram(program);
    canvas_close(first);
    make_current(second);
    draw_quad();
    assert_pixel(0, 0, 1, 2, 3, 4);
    assert_false(glIsTexture(texture));
    canvas_close(second);
}

typedef struct painter {
    pthread_t thread;
    canvas canvas;
    GLuint program;
    uint8_t id;
    int wrong_pixels;
} painter;

/* It uses no assertion, since cmocka's belong to the main thread. */
static void *paint(void *argument)
{
    painter *self = argument;
    canvas c = self->canvas;

    eglMakeCurrent(c.display, c.surface, c.surface, c.context);
    glUseProgram(self->program);
    for (int turn = 0; turn < 250; turn++) {
        uint8_t texel[4] = {self->id, turn}, pixel[4] = {0};
        GLuint texture = make_texture(1, 1, GL_RGBA, GL_UNSIGNED_BYTE, texel);

        draw_quad();
        glDeleteTextures(1, &texture);
        glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, pixel);
        self->wrong_pixels += pixel[0] != self->id || pixel[1] != turn;
    }
    eglReleaseThread();
    return NULL;
}

TEST(threads_use_one_program_and_one_name_space_at_once)
{
    canvas owner = canvas_open(EGL_NO_CONTEXT, 0);
    GLuint program = use_texture_shader();
    painter painters[4];

    /* Each is at work while the next joins the group. */
    for (size_t i = 0; i < COUNT_OF(painters); i++) {
        painters[i] =
            (painter){.canvas = canvas_open(owner.context, 0), .program = program, .id = i + 1};
        assert_true(eglReleaseThread());
        assert_int_equal(pthread_create(&painters[i].thread, NULL, paint, &painters[i]), 0);
    }
    for (size_t i = 0; i < COUNT_OF(painters); i++) {
        pthread_join(painters[i].thread, NULL);
        assert_int_equal(painters[i].wrong_pixels, 0);
        canvas_close(painters[i].canvas);
    }
    canvas_close(owner);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_one_context_draws_another_can_sample),
        cmocka_unit_test(sampling_a_texture_too_early_does_not_lose_what_another_context_queued),
        cmocka_unit_test(objects_outlive_their_names_and_their_makers),
        cmocka_unit_test(threads_use_one_program_and_one_name_space_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
