/* Users' shaders: what they are fed, their uniforms, when they are replaced, and their errors. */
#include <stdio.h>
#include <string.h>

#include "support.h"

static const char plain_vertex[] =
    "attribute vec4 aPosition; void main() { gl_Position = vec4(aPosition.xy, 0.0, 0.5); }";
static const char green_fragment[] = "void main() { gl_FragColor = vec4(0, 1, 0, 1); }";

static sheen_error err;

TEST(numbers_are_converted_to_the_declared_type)
{
    sheen_shader *shader = use_fragment(
        "uniform ivec2 whole; uniform bvec2 flags; uniform mat2 matrix;",
        "vec4(float(whole.y) / 255.0, flags.x && !flags.y ? 1.0 : 0.0, matrix[1][0], 1.0)");

    set_uniform(shader, "whole", 1e30, 77.9);
    set_uniform(shader, "flags", 0.25, 0);
    set_uniform(shader, "matrix", 0, 1, 0.2, 0);
    draw_backdrop();
    assert_pixel(0, 0, 77, 255, 51, 255);
}

TEST(arrays_are_set_whole_or_in_part)
{
    sheen_shader *shader =
        use_fragment("uniform vec2 list[3]; struct S { float f; }; uniform S items[2];",
                     "vec4(list[0].y, list[2].x, items[1].f, 1.0)");

    set_uniform(shader, "list", 0, 0.2, 0, 0, 0.4, 0);
    set_uniform(shader, "items[1].f", 0.6);
    draw_backdrop();
    assert_pixel(0, 0, 51, 102, 153, 255);
    set_uniform(shader, "list[2]", 0.8, 0, 9, 9);
    draw_backdrop();
    assert_pixel(0, 0, 51, 204, 153, 255);
    assert_string_equal(warnings, "uniform 'list' has only 3 elements; the rest are dropped\n");
}

TEST(each_draw_keeps_the_values_that_it_had)
{
    sheen_shader *shader = use_fragment("uniform float red;", "vec4(red, 0.0, 0.0, 1.0)");

    set_uniform(shader, "red", 0.2);
    draw_backdrop();
    set_uniform(shader, "red", 0.8);
    sheen_plane(canvas, 20, 20, 0, 0);
    sheen_shader_destroy(shader);
    assert_pixel(50, 0, 51, 0, 0, 255);
    assert_pixel(0, 0, 204, 0, 0, 255);
}

TEST(mistakes_in_setting_a_uniform_are_told_apart)
{
    sheen_shader *shader =
        use_fragment("uniform vec3 tint; uniform vec2 list[2]; uniform sampler2D map;",
                     "texture2D(map, list[1]) + tint.rgbb");

    assert_int_equal(sheen_set_uniform(shader, "tin", NUMBERS(1), &err), SHEEN_UNIFORM_UNKNOWN);
    assert_string_equal(err.message, "the shader uses no uniform named 'tin'");
    assert_int_equal(sheen_set_uniform(shader, "list[2]", NUMBERS(1, 2), NULL),
                     SHEEN_UNIFORM_UNKNOWN);
    assert_int_equal(sheen_set_uniform(shader, "tint", NUMBERS(1, 2), &err),
                     SHEEN_UNIFORM_WRONG_COUNT);
    assert_string_equal(err.message, "uniform vec3 'tint' takes 3 numbers, not 2");
    assert_int_equal(sheen_set_uniform(shader, "list", NUMBERS(1, 2, 3), NULL),
                     SHEEN_UNIFORM_WRONG_COUNT);
    assert_int_equal(sheen_set_uniform(shader, "map", NUMBERS(0), NULL), SHEEN_UNIFORM_WRONG_TYPE);
}

TEST(a_users_value_wins_except_for_p5s_names)
{
    sheen_shader *shader = use_fragment("uniform vec3 modelColor; uniform vec4 uMaterialColor;",
                                        "vec4(modelColor.r, uMaterialColor.g, 0.0, 1.0)");

    sheen_fill(canvas, sheen_rgb(10, 20, 30));
    draw_backdrop();
    assert_pixel(0, 0, 10, 20, 0, 255);

    set_uniform(shader, "modelColor", 1, 1, 1);
    set_uniform(shader, "uMaterialColor", 1, 1, 1, 1);
    sheen_fill(canvas, sheen_rgb(40, 50, 60));
    draw_backdrop();
    assert_pixel(0, 0, 255, 50, 0, 255);
    assert_contains(warnings, "setting uniform 'uMaterialColor' has no effect");
}

TEST(an_override_wins_in_every_variant_of_a_material)
{
    sheen_shader *shader = use_material("p5");

    sheen_background(canvas, sheen_rgb(0, 0, 200));
    sheen_override_uniform(shader, "uMaterialColor", NUMBERS(1, 0, 0, 0.5), NULL);
    draw_backdrop();
    assert_pixel(0, 0, 127.5, 0, 100, 255);
    sheen_override_uniform(shader, "uMaterialColor", NUMBERS(0, 1, 0, 1), NULL);
    draw_backdrop();
    assert_pixel(0, 0, 0, 255, 0, 255);
    sheen_ambient_light(canvas, sheen_gray(60));
    draw_backdrop();
    assert_pixel(0, 0, 0, 60, 0, 255);
}

TEST(the_frame_is_fed)
{
    use_fragment("uniform float u_time; uniform int iFrame; uniform vec2 u_mouse, u_resolution;",
                 "vec4(u_time, float(iFrame) / 255.0, u_mouse.y / u_resolution.y, 1.0)");
    sheen_begin_frame(canvas, &(sheen_frame_desc){.number = 7, .seconds = 0.4f, .mouse_y = 40});
    draw_backdrop();
    assert_pixel(0, 0, 102, 7, 204, 255);
}

TEST(a_shapes_size_is_in_the_model_matrix)
{
    sheen_shader *blinn = use_material("blinn");

    set_uniform(blinn, "modelMatrix", 40, 0, 0, 0, 0, 20, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1);
    draw_backdrop();
    assert_covers(-20, 20, -10, 10);
}

TEST(a_shader_that_ignores_lights_is_replaced_while_they_are_on)
{
    use_sources(plain_vertex, green_fragment);
    sheen_push(canvas);
    sheen_ambient_light(canvas, sheen_gray(60));
    draw_backdrop();
    draw_backdrop();
    assert_pixel(0, 0, 60, 60, 60, 255);
    assert_int_equal(warning_count, 1);
    assert_contains(warnings, "replaces the shader: lighting is on");
    sheen_pop(canvas);
    draw_backdrop();
    assert_pixel(0, 0, 0, 255, 0, 255);
}

TEST(a_lit_shader_stays_and_so_does_one_that_asks_to)
{
    sheen_shader_desc desc = {.vertex_source = plain_vertex, green_fragment, .always = true};

    sheen_lights(canvas);
    sheen_use_shader(canvas, sheen_shader_create(canvas, &desc, NULL));
    draw_backdrop();
    assert_pixel(0, 0, 0, 255, 0, 255);
    use_sources(plain_vertex,
                "uniform lowp vec4 lightColor; void main() { gl_FragColor = lightColor; }");
    draw_backdrop();
    assert_pixel(0, 0, 128, 128, 128, 255);
    assert_string_equal(warnings, "");
}

TEST(the_later_of_a_shader_and_the_normal_material_wins)
{
    sheen_shader *green = use_fragment("", "vec4(0, 1, 0, 1)");

    sheen_normal_material(canvas);
    draw_backdrop();
    assert_pixel(0, 0, 0, 0, 255, 255);
    assert_contains(warnings, "normalMaterial() was called after shader()");
    sheen_use_shader(canvas, green);
    draw_backdrop();
    assert_pixel(0, 0, 0, 255, 0, 255);
}

TEST(a_destroyed_shader_is_not_restored)
{
    sheen_shader *green = use_sources(plain_vertex, green_fragment);

    sheen_push(canvas);
    sheen_shader_destroy(green);
    sheen_pop(canvas);
    draw_backdrop();
    assert_pixel(0, 0, 255, 255, 255, 255);
}

TEST(an_attribute_that_nothing_feeds_is_named)
{
    use_sources("attribute vec4 position; void main() { gl_Position = position; }", green_fragment);
    draw_backdrop();
    assert_int_equal(measure().area, 0);
    assert_int_equal(warning_count, 1);
    assert_contains(warnings, "nothing feeds the attribute 'position'");
}

TEST(a_missing_precision_is_only_a_warning)
{
    use_sources(plain_vertex, "void main() { vec4 c = vec4(0, 1, 0, 1); gl_FragColor = c; }");
    draw_backdrop();
    assert_pixel(0, 0, 0, 255, 0, 255);
    assert_int_equal(warning_count, 1);
    assert_contains(warnings, "precision");
}

TEST(both_stages_errors_come_at_once)
{
    sheen_shader_desc desc = {"a.vert", "b.frag", "void main() {\n gl_Position = first; }",
                              .fragment_source =
                                  "void main() {\n\n gl_FragColor = second;\n third(); }"};

    assert_null(sheen_shader_create(canvas, &desc, &err));
    assert_contains(err.message, "a.vert:2:16: error: ");
    assert_contains(err.message, "\nb.frag:3:17: error: ");
    assert_contains(err.message, "\nb.frag:4:2: error: ");
}

TEST(stages_that_do_not_fit_are_refused)
{
    sheen_shader_desc desc = {"a.vert", "b.frag", plain_vertex,
                              .fragment_source =
                                  "varying lowp vec4 tone; void main() { gl_FragColor = tone; }"};

    assert_null(sheen_shader_create(canvas, &desc, &err));
    assert_contains(err.message, "b.frag");
    assert_contains(err.message, "tone");
}

TEST(missing_files_and_materials_are_named)
{
    sheen_shader_desc desc = {.vertex_source = plain_vertex};

    assert_null(sheen_shader_create(canvas, &desc, &err));
    assert_string_equal(err.message, "the fragment shader needs a file or a source");
    desc.fragment_file = "absent.frag";
    assert_null(sheen_shader_create(canvas, &desc, &err));
    assert_contains(err.message, "cannot read 'absent.frag'");

    assert_null(sheen_material_create(canvas, "velvet", &err));
    for (size_t i = 0; sheen_material_name(i); i++)
        assert_contains(err.message, sheen_material_name(i));
}

TEST(a_shader_that_never_ends_is_an_error)
{
    static picture pixels;

    use_fragment("float spin() { float x = uv.x; while (x < 2.0) x = fract(x * 3.0); return x; }",
                 "vec4(spin())");
    sheen_plane(canvas, 4, 4, 0, 0);
    assert_false(sheen_read_pixels(canvas, (uint8_t *)&pixels, &err));
    assert_contains(err.message, "loop");

    sheen_use_shader(canvas, NULL);
    draw_backdrop();
    assert_pixel(0, 0, 255, 255, 255, 255);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CANVAS_TEST(numbers_are_converted_to_the_declared_type),
        CANVAS_TEST(arrays_are_set_whole_or_in_part),
        CANVAS_TEST(each_draw_keeps_the_values_that_it_had),
        CANVAS_TEST(mistakes_in_setting_a_uniform_are_told_apart),
        CANVAS_TEST(a_users_value_wins_except_for_p5s_names),
        CANVAS_TEST(an_override_wins_in_every_variant_of_a_material),
        CANVAS_TEST(the_frame_is_fed),
        CANVAS_TEST(a_shapes_size_is_in_the_model_matrix),
        CANVAS_TEST(a_shader_that_ignores_lights_is_replaced_while_they_are_on),
        CANVAS_TEST(a_lit_shader_stays_and_so_does_one_that_asks_to),
        CANVAS_TEST(the_later_of_a_shader_and_the_normal_material_wins),
        CANVAS_TEST(a_destroyed_shader_is_not_restored),
        CANVAS_TEST(an_attribute_that_nothing_feeds_is_named),
        CANVAS_TEST(a_missing_precision_is_only_a_warning),
        CANVAS_TEST(both_stages_errors_come_at_once),
        CANVAS_TEST(stages_that_do_not_fit_are_refused),
        CANVAS_TEST(missing_files_and_materials_are_named),
        CANVAS_TEST(a_shader_that_never_ends_is_an_error),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
