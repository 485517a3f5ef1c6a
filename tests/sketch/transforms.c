/* Where transforms and cameras put a shape. */
#include <math.h>

#include "support.h"

static const sheen_vec3 origin = {0};

/* Clears the canvas, then draws x from 10 to 50 and y from 10 to 30. */
static void draw_marker(void)
{
    sheen_clear(canvas);
    sheen_push(canvas);
    sheen_translate(canvas, 30, 20, 0);
    sheen_plane(canvas, 40, 20, 0, 0);
    sheen_pop(canvas);
}

TEST(a_unit_is_a_pixel_and_y_goes_down)
{
    draw_marker();
    assert_covers(10, 50, 10, 30);
    sheen_translate(canvas, 0, 0, 400); /* half-way to the eye */
    draw_marker();
    assert_covers(20, 100, 20, 60);
}

TEST(the_last_transform_acts_first)
{
    sheen_translate(canvas, -60, 0, 0);
    sheen_scale(canvas, 2, -1, 1);
    draw_marker();
    assert_covers(-40, 40, -30, -10);
    sheen_reset_matrix(canvas);
    sheen_apply_matrix(canvas, (float[16]){0, 1, 0, 0, 2, 0, 0, 0, 0, 0, 1, 0, 5, -70, 0, 1});
    draw_marker();
    assert_covers(25, 65, -60, -20);
}

TEST(rotations_turn_x_to_y_to_z)
{
    sheen_ortho(canvas, 0, 0, 0, 0, 0, 0);
    sheen_rotate_z(canvas, M_PI / 2);
    draw_marker();
    assert_covers(-30, -10, 10, 50);

    sheen_reset_matrix(canvas);
    sheen_rotate_x(canvas, M_PI / 3);
    sheen_translate(canvas, 0, 0, 60 / sqrt(3));
    draw_marker();
    assert_covers(10, 50, -25, -15);

    sheen_reset_matrix(canvas);
    sheen_rotate_y(canvas, M_PI / 3);
    sheen_translate(canvas, 0, 0, 60 / sqrt(3));
    draw_marker();
    assert_covers(35, 55, 10, 30);

    sheen_reset_matrix(canvas);
    sheen_rotate(canvas, M_PI / 2, sheen_xyz(0, 0, -7));
    draw_marker();
    assert_covers(10, 30, -50, -10);
}

TEST(shears_slide_one_axis_along_another)
{
    sheen_shear_x(canvas, atan(2));
    draw_marker();
    assert_pixel(35, 11, 255, 255, 255, 255);
    assert_pixel(35, 28, 0, 0, 0, 0);
    sheen_reset_matrix(canvas);
    sheen_shear_y(canvas, atan(-1));
    draw_marker();
    assert_pixel(48, -30, 255, 255, 255, 255);
    assert_pixel(12, -30, 0, 0, 0, 0);
}

TEST(the_camera_moves_and_turns)
{
    sheen_camera(canvas, sheen_xyz(0, 0, -400), origin, origin);
    draw_marker();
    assert_covers(-100, -20, 20, 60);
    sheen_camera(canvas, sheen_xyz(10, 0, 800), sheen_xyz(10, 0, 0), sheen_xyz(0, -1, 0));
    draw_marker();
    assert_covers(-40, 0, -30, -10);
    assert_string_equal(warnings, "");

    sheen_camera(canvas, sheen_xyz(0, 800, 0), origin, origin);
    assert_contains(warnings, "the camera shows nothing");
}

TEST(projections_frame_what_they_are_told_to)
{
    sheen_perspective(canvas, 2 * atan(50.0 / 800), 2, 0, 0);
    draw_marker();
    assert_covers(10, 50, 20, 60);

    sheen_ortho(canvas, 0, 100, -200, 200, 0, 0);
    draw_marker();
    assert_covers(-80, 0, 5, 15);

    sheen_frustum(canvas, -5, 5, -10, 10, 0, 0);
    draw_marker();
    assert_covers(20, 100, 10, 30);
    sheen_frustum(canvas, 0, 0, 0, 0, 0, 0);
    draw_marker();
    assert_covers(10, 50, -30, -10);

    sheen_perspective(canvas, 0, 0, 10, 799);
    draw_marker();
    assert_int_equal(measure().area, 0);
}

TEST(pop_restores_everything)
{
    sheen_fill(canvas, sheen_rgb(200, 100, 50));
    sheen_ambient_light(canvas, sheen_gray(127.5f));
    sheen_push(canvas);
    sheen_translate(canvas, 50, 0, 0);
    sheen_camera(canvas, sheen_xyz(0, 0, 300), origin, origin);
    sheen_push(canvas);
    sheen_ambient_light(canvas, sheen_gray(100));
    sheen_fill(canvas, sheen_gray(9));
    draw_marker();
    sheen_pop(canvas);
    sheen_pop(canvas);
    draw_marker();
    assert_covers(10, 50, 10, 30);
    assert_pixel(20, 20, 100, 50, 25, 255);

    sheen_pop(canvas);
    sheen_pop(canvas);
    assert_string_equal(warnings, "pop() was called with no push() to match\n");
}

TEST(a_transform_that_is_not_a_number_draws_nothing)
{
    sheen_rotate_x(canvas, NAN);
    draw_marker();
    assert_int_equal(measure().area, 0);
    sheen_begin_frame(canvas, NULL);
    draw_marker();
    assert_covers(10, 50, 10, 30);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CANVAS_TEST(a_unit_is_a_pixel_and_y_goes_down),
        CANVAS_TEST(the_last_transform_acts_first),
        CANVAS_TEST(rotations_turn_x_to_y_to_z),
        CANVAS_TEST(shears_slide_one_axis_along_another),
        CANVAS_TEST(the_camera_moves_and_turns),
        CANVAS_TEST(projections_frame_what_they_are_told_to),
        CANVAS_TEST(pop_restores_everything),
        CANVAS_TEST(a_transform_that_is_not_a_number_draws_nothing),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
