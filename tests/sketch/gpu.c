/* The sketch layer on the system's EGL. Without a GPU, that is Mesa's llvmpipe. */
#include <stdlib.h>
#include <string.h>

#include "support.h"

static sheen_error err;

static int open_gpu_canvas(void **state)
{
    (void)state;
    return open_canvas_as((sheen_canvas_desc){.gpu = true});
}

#define GPU_TEST(name) cmocka_unit_test_setup_teardown(name, open_gpu_canvas, close_canvas)

static const char VERTEX[] = "attribute vec3 aPosition;\n"
                             "void main() { gl_Position = vec4(aPosition * 4.0, 1.0); }\n";

static void draw_lit_torus(void)
{
    sheen_background(canvas, sheen_gray(30));
    sheen_lights(canvas);
    sheen_point_light(canvas, sheen_rgb(255, 200, 100), sheen_xyz(-200, -200, 300));
    sheen_fill(canvas, sheen_rgb(60, 120, 220));
    sheen_specular_material(canvas, sheen_gray(255));
    sheen_shininess(canvas, 40);
    sheen_rotate(canvas, 1, sheen_xyz(1, 0.5f, 0));
    sheen_torus(canvas, 60, 25, 0, 0);
}

TEST(it_draws_what_sheen_draws)
{
    static picture theirs;
    int different = 0;

    assert_int_not_equal(sheen_canvas_renderer(canvas).kind, SHEEN_RENDERER_OWN);
    draw_lit_torus();
    theirs = *look();
    sheen_canvas_destroy(canvas);
    assert_int_equal(open_canvas_as((sheen_canvas_desc){0}), 0);
    assert_int_equal(sheen_canvas_renderer(canvas).kind, SHEEN_RENDERER_OWN);
    draw_lit_torus();

    const uint8_t *a = (const uint8_t *)look(), *b = (const uint8_t *)&theirs;

    for (size_t i = 0; i < sizeof theirs; i++)
        different += abs(a[i] - b[i]) > 2;
    /* Drivers place their samples as they like, which changes the outline. */
    assert_in_range(different, 0, sizeof theirs / 50);
}

TEST(edges_are_antialiased_after_a_resize_too)
{
    assert_true(sheen_resize(canvas, 7, 3, &err));
    assert_true(sheen_resize(canvas, SIZE, SIZE, &err));
    sheen_background(canvas, sheen_gray(0));
    sheen_plane(canvas, 21, 21, 0, 0);
    assert_pixel(9, 0, 255, 255, 255, 255);
    assert_pixel(10, 0, 127.5, 127.5, 127.5, 255);
    assert_pixel(11, 0, 0, 0, 0, 255);
}

TEST(a_missing_precision_warns_on_its_true_line)
{
    use_sources(VERTEX, "// #version 300 es\n"
                        "#version 100\n"
                        "uniform vec3 tint;\n"
                        "#extension GL_OES_standard_derivatives : enable\n"
                        "void main() { gl_FragColor = vec4(tint.r, dFdx(gl_FragCoord.x),\n"
                        "                                  float(__LINE__) / 10.0, 1.0); }");
    assert_contains(warnings, "shader:3:9: warning: a browser needs 'precision mediump float;'");
    draw_backdrop();
    assert_pixel(0, 0, 0, 255, 153, 255);
}

TEST(mediump_is_as_exact_as_highp)
{
    sheen_shader *shader = use_sources(VERTEX, "precision mediump float;\n"
                                               "uniform float big;\n"
                                               "void main() {\n"
                                               "    lowp float part = fract(big * big);\n"
                                               "    gl_FragColor = vec4(part, 0.0, 0.0, 1.0);\n"
                                               "}\n");

    set_uniform(shader, "big", 300.5); /* its square is 90300.25, and no half float */
    draw_backdrop();
    assert_pixel(0, 0, 63.75, 0, 0, 255);
}

TEST(errors_are_sheens_own)
{
    sheen_shader_desc desc = {.vertex_source = VERTEX,
                              .fragment_file = "bad.frag",
                              .fragment_source = "precision highp float;\n"
                                                 "void main() { gl_FragColor = nothing; }\n"};

    assert_null(sheen_shader_create(canvas, &desc, &err));
    assert_contains(err.message, "bad.frag:2:30: error:");
    draw_backdrop();
    assert_pixel(0, 0, 255, 255, 255, 255);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GPU_TEST(it_draws_what_sheen_draws),
        GPU_TEST(edges_are_antialiased_after_a_resize_too),
        GPU_TEST(a_missing_precision_warns_on_its_true_line),
        GPU_TEST(mediump_is_as_exact_as_highp),
        GPU_TEST(errors_are_sheens_own),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
