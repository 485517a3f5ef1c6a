/* Each way to write a call in a sketch draws exactly what the C API's call does. */
#include <math.h>

#include "fixture.h"

static const sheen_color ORANGE = {1, 0.6F, 0.2F, 1};

/* Both kinds of scene start tilted, so that caps and sides show. */
static sheen_canvas *start_scene(void)
{
    sheen_canvas *canvas =
        sheen_canvas_create(&(sheen_canvas_desc){.width = SIDE, .height = SIDE}, NULL);

    assert_non_null(canvas);
    sheen_rotate(canvas, 1, sheen_xyz(1, 1, 0));
    return canvas;
}

/* Each spelling, between `before` and `after`, must draw what is on the canvas, which is freed. */
static void assert_spellings(sheen_canvas *canvas, const char *before, const char *after,
                             const char *const *spellings)
{
    static const uint8_t blank[sizeof last.pixels];
    uint8_t expected[sizeof last.pixels];

    assert_true(sheen_read_pixels(canvas, expected, NULL));
    sheen_canvas_destroy(canvas);
    assert_memory_not_equal(expected, blank, sizeof blank);

    for (; *spellings; spellings++) {
        g_autofree char *source = g_strdup_printf(
            SETUP "function draw() { const v = createVector; rotate(1, [1, 1, 0]); %s; %s; %s; }",
            before, *spellings, after);
        assert_runs(source);
        if (memcmp(last.pixels, expected, sizeof expected) != 0)
            fail_msg("%s draws another picture", *spellings);
    }
}

#define SPELLINGS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* `call` is C code that uses the canvas `c`. */
#define ASSERT_SHAPE(call, ...)                                                                    \
    {                                                                                              \
        sheen_canvas *c = start_scene();                                                           \
        sheen_normal_material(c);                                                                  \
        sheen_scale(c, 0.25F, 0.25F, 0.25F);                                                       \
        call;                                                                                      \
        assert_spellings(c, "normalMaterial(); scale(0.25)", "", SPELLINGS(__VA_ARGS__));          \
    }

/* For what changes the look of a shiny ring in a dim light. */
#define ASSERT_SETTING(call, ...)                                                                  \
    {                                                                                              \
        sheen_canvas *c = start_scene();                                                           \
        sheen_point_light(c, sheen_gray(102), sheen_xyz(0, 0, 50));                                \
        sheen_specular_material(c, sheen_gray(102));                                               \
        call;                                                                                      \
        sheen_torus(c, 14, 7, 0, 0);                                                               \
        assert_spellings(c, "pointLight(102, 102, 102, 0, 0, 50); specularMaterial(102)",          \
                         "torus(14, 7)", SPELLINGS(__VA_ARGS__));                                  \
    }

TEST(shapes_and_their_defaults)
{
    ASSERT_SHAPE(sheen_box(c, 50, 50, 50), "box()", "box('50')");
    ASSERT_SHAPE(sheen_box(c, 90, 30, 30), "box(90, 30)");
    ASSERT_SHAPE(sheen_plane(c, 70, 70, 1, 1), "plane(70)");
    ASSERT_SHAPE(sheen_sphere(c, 50, 5, 16), "sphere(undefined, 5)");
    ASSERT_SHAPE(sheen_ellipsoid(c, 80, 30, 80, 24, 16), "ellipsoid(80, 30)");
    ASSERT_SHAPE(sheen_torus(c, 50, 10, 24, 16), "torus()", "torus(); torus(0); torus(80, 0)");
    ASSERT_SHAPE(sheen_cone(c, 60, 60, 24, 1, SHEEN_CLOSED), "cone(60)");
    ASSERT_SHAPE(sheen_cone(c, 60, 40, 5, 1, SHEEN_OPEN_BOTTOM), "cone(60, 40, 5, 1, false)");
    ASSERT_SHAPE(sheen_cylinder(c, 60, 40, 7, 2, SHEEN_OPEN_TOP),
                 "cylinder(60, 40, 7, 2, true, false)");
}

TEST(transforms)
{
    ASSERT_SETTING(sheen_translate(c, 4, 8, 0), "translate(4, 8)", "translate(v(4, 8))",
                   "translate({x: 4, y: 8})", "applyMatrix(1, 0, 0, 1, 4, 8)",
                   "applyMatrix(new Float32Array([1,0,0,0, 0,1,0,0, 0,0,1,0, 4,8,0,1]))",
                   "push(); scale(9); pop(); translate(4, 8, 0)");
    ASSERT_SETTING(sheen_scale(c, 0.5F, 2, 1), "scale(0.5, 2)", "scale([0.5, 2])",
                   "scale(v(0.5, 2, 1))");
    ASSERT_SETTING(sheen_rotate_x(c, M_PI / 4), "rotateX(PI / 4)",
                   "angleMode(DEGREES); rotateX(45)");
    ASSERT_SETTING(sheen_rotate_y(c, 1), "rotateY(1)");
    ASSERT_SETTING(sheen_rotate_z(c, 1), "rotateZ(1)", "rotate(1)");
    ASSERT_SETTING(sheen_shear_x(c, 0.5F), "shearX(0.5)");
    ASSERT_SETTING(sheen_shear_y(c, 0.5F), "shearY(0.5)");
    ASSERT_SETTING(sheen_reset_matrix(c), "resetMatrix()");
}

TEST(cameras)
{
    ASSERT_SETTING(
        sheen_camera(c, sheen_xyz(300, 0, 500), sheen_xyz(5, 0, 0), sheen_xyz(1, 1, 0)),
        "camera(300, 0, 500, 5, 0, 0, 1, 1, 0)",
        "camera(0, 0, 9, 5, 0, 0, 1, 1, 0); push(); camera(); pop(); camera(300, 0, 500)");
    ASSERT_SETTING((void)c, "camera(1, 2, 3, 4, 5, 6); camera()", "ortho(); perspective()");
    ASSERT_SETTING(sheen_perspective(c, M_PI / 36, 2, 80, 8000), "perspective(PI / 36, 2)",
                   "angleMode(DEGREES); perspective(5, 2, 80, 8000)");
    ASSERT_SETTING(sheen_ortho(c, -20, 30, -24, 24, 0, 848), "ortho(-20, 30)");
    ASSERT_SETTING(sheen_frustum(c, -2, 3, 3, -2, 80, 8000), "frustum(-2, 3, 3, -2)");
}

TEST(lights)
{
    ASSERT_SETTING(sheen_ambient_light(c, ORANGE), "ambientLight(255, 153, 51)",
                   "ambientLight('#f93')", "ambientLight([255, 153, 51])");
    ASSERT_SETTING(sheen_directional_light(c, ORANGE, sheen_xyz(1, 0, -1)),
                   "directionalLight(255, 153, 51, 1, 0, -1)",
                   "directionalLight(255, 153, 51, v(1, 0, -1))",
                   "directionalLight(color('#f93'), 1, 0, -1)",
                   "directionalLight(color('#f93'), v(1, 0, -1))");

    sheen_spot_light_desc spot = {ORANGE, {9, 0, 60}, {0, 0, -1}, 0, 0};
    ASSERT_SETTING(sheen_spot_light(c, &spot), "spotLight(255, 153, 51, 9, 0, 60, 0, 0, -1)",
                   "spotLight(color('#f93'), v(9, 0, 60), v(0, 0, -1))");
    spot.angle = 0.25F;
    spot.concentration = 1;
    ASSERT_SETTING(sheen_spot_light(c, &spot),
                   "spotLight(255, 153, 51, v(9, 0, 60), 0, 0, -1, 0.25, 1)",
                   "spotLight(color('#f93'), 9, 0, 60, v(0, 0, -1), 0.25, 0)");

    ASSERT_SETTING(sheen_lights(c), "lights()");
    ASSERT_SETTING(sheen_no_lights(c), "noLights()");
    ASSERT_SETTING(sheen_light_falloff(c, 0.5F, 0.01F, 0.001F), "lightFalloff(0.5, 0.01, 0.001)");
    ASSERT_SETTING((sheen_specular_color(c, ORANGE), sheen_lights(c)),
                   "specularColor('#f93'); lights()");
}

TEST(surfaces)
{
    ASSERT_SETTING(sheen_fill(c, sheen_rgba(51, 51, 51, 102)), "fill(51, 102)",
                   "fill(51, 51, 51, 102)", "fill('#3336')", "fill(color([51, 102]))");
    ASSERT_SETTING(sheen_background(c, ORANGE), "background('#f93')", "clear(1, 0.6, 0.2, 1)");
    ASSERT_SETTING((sheen_background(c, ORANGE), sheen_no_fill(c)), "background('#f93'); noFill()");
    ASSERT_SETTING((sheen_ambient_material(c, ORANGE), sheen_lights(c)),
                   "ambientMaterial('#f93'); lights()");
    ASSERT_SETTING(sheen_emissive_material(c, ORANGE), "emissiveMaterial('#f93')");
    ASSERT_SETTING(sheen_shininess(c, 20), "shininess(20)");
    ASSERT_SETTING(sheen_metalness(c, 50), "metalness(50)");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shapes_and_their_defaults),
        cmocka_unit_test(transforms),
        cmocka_unit_test(cameras),
        cmocka_unit_test(lights),
        cmocka_unit_test(surfaces),
    };
    return cmocka_run_group_tests(tests, enter_folder, leave_folder);
}
