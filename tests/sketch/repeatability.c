/* A picture's bytes do not depend on the number of threads or on the instruction set. */
#include <stdlib.h>
#include <string.h>

#include "base/macros.h"
#include "support.h"

/* Neither is a multiple of a tile or of a block. */
enum { WIDTH = 333, HEIGHT = 251, BYTES = WIDTH * HEIGHT * 4 };

static void place(float x, float y, float z)
{
    sheen_reset_matrix(canvas);
    sheen_translate(canvas, x, y, z);
    sheen_rotate(canvas, x * 0.01f + 0.5f, sheen_xyz(1, 2, 3));
}

static void draw_opaque_shapes(void)
{
    sheen_translate(canvas, 0, 90, 0);
    sheen_rotate_x(canvas, 1.45f);
    sheen_plane(canvas, 4000, 4000, 0, 0); /* clipped by the near plane and by every side */
    sheen_fill(canvas, sheen_rgb(230, 120, 90));
    place(-100, -50, 0);
    sheen_sphere(canvas, 50, 300, 200); /* triangles smaller than pixels */
    for (int i = 0; i < 40; i++) {
        sheen_fill(canvas, sheen_rgb(6 * i, 255 - 6 * i, 128));
        place(16 * (i % 20) - 150, 70, 0); /* each place twice, so that depths tie */
        sheen_box(canvas, 22, 22, 22);
    }
    use_material("blinn");
    place(0, -50, 0);
    sheen_torus(canvas, 40, 15, 0, 0);
}

static void draw_blended_shapes(void)
{
    sheen_use_shader(canvas, NULL);
    sheen_fill(canvas, sheen_rgba(80, 160, 255, 110));
    place(50, -20, 40);
    sheen_cone(canvas, 60, 120, 0, 0, SHEEN_CLOSED);
    use_fragment(
        "vec4 pattern() {\n"
        "    float wave = sin(uv.x * 90.0) * cos(uv.y * 50.0);\n"
        "    if (wave > 0.6) discard;\n"
        "    return vec4(exp(wave - 1.0), atan(normal.y, normal.x), log(1.0 + uv.y), 1.0) * 0.8;\n"
        "}",
        "pattern()");
    place(110, -30, 0);
    sheen_cylinder(canvas, 40, 110, 0, 0, SHEEN_OPEN);
}

static void render(int samples, const char *isa, const char *threads, uint8_t *rgba)
{
    setenv("SHEEN_ISA", isa, 1);
    setenv("SHEEN_THREADS", threads, 1);
    canvas = sheen_canvas_create(&(sheen_canvas_desc){WIDTH, HEIGHT, .samples = samples}, NULL);
    assert_non_null(canvas);
    sheen_background(canvas, sheen_rgba(20, 30, 40, 200));
    sheen_lights(canvas);
    sheen_point_light(canvas, sheen_rgb(255, 200, 100), sheen_xyz(-150, -150, 200));
    sheen_spot_light(canvas,
                     &(sheen_spot_light_desc){
                         sheen_rgb(0, 90, 255), {0, -200, 200}, {0, 1, -1}, .concentration = 9});
    sheen_light_falloff(canvas, 1, 0.002f, 0);
    sheen_specular_material(canvas, sheen_gray(200));
    sheen_shininess(canvas, 30);
    draw_opaque_shapes();
    draw_blended_shapes();
    assert_true(sheen_read_pixels(canvas, rgba, NULL));
    sheen_canvas_destroy(canvas);
}

static int count_changes(const uint8_t *rgba)
{
    int count = 0;

    for (int i = 4; i < BYTES; i += 4)
        count += memcmp(rgba + i, rgba + i - 4, 4) != 0;
    return count;
}

static void check(int samples)
{
    static const char *const isas[] = {"avx512", "avx2", "baseline"};
    static const char *const thread_counts[] = {"1", "2", "3", "7"};
    static uint8_t first[BYTES], other[BYTES];

    render(samples, "baseline", "1", first);
    assert_true(count_changes(first) > 20000);
    for (size_t i = 0; i < COUNT_OF(isas); i++) {
        for (size_t t = 0; t < COUNT_OF(thread_counts); t++) {
            render(samples, isas[i], thread_counts[t], other);
            if (memcmp(first, other, BYTES) != 0)
                fail_msg("%s with %s threads differs", isas[i], thread_counts[t]);
        }
    }
}

TEST(with_one_sample)
{
    check(1);
}

TEST(with_four_samples)
{
    check(4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_one_sample),
        cmocka_unit_test(with_four_samples),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
