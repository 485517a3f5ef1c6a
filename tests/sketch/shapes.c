/* The basic shapes and meshes, seen without perspective. */
#include <math.h>

#include "support.h"

static void start(void)
{
    sheen_begin_frame(canvas, NULL);
    sheen_clear(canvas);
    sheen_ortho(canvas, 0, 0, 0, 0, 0, 0);
}

static void assert_area(double expected)
{
    assert_in_range(measure().area, 0.99 * expected, 1.01 * expected);
}

static double polygon_area(int sides, double radius)
{
    return sides * radius * radius * sin(2 * M_PI / sides) / 2;
}

TEST(shapes_have_their_sizes)
{
    start();
    sheen_rotate_y(canvas, M_PI / 2);
    sheen_box(canvas, 20, 40, 60);
    assert_covers(-30, 30, -20, 20);
    start();
    sheen_ellipsoid(canvas, 90, 50, 10, 200, 100);
    assert_area(M_PI * 90 * 50);
    start();
    sheen_cylinder(canvas, 40, 120, 25, 3, SHEEN_CLOSED);
    assert_covers(-40, 40, -60, 60);
    start();
    sheen_cone(canvas, 60, 120, 25, 0, SHEEN_CLOSED);
    assert_area(60 * 120);
    assert_pixel(50, -55, 255, 255, 255, 255); /* the base is at the top */
}

TEST(details_count_sides_as_in_p5)
{
    start();
    sheen_sphere(canvas, 90, 4, 3);
    assert_area(polygon_area(6, 90));
    start();
    sheen_torus(canvas, 70, 20, 5, 0);
    assert_area(polygon_area(5, 90) - polygon_area(5, 50));
    start();
    sheen_rotate_x(canvas, M_PI / 2);
    sheen_cylinder(canvas, 90, 10, 6, 0, SHEEN_CLOSED);
    assert_area(polygon_area(5, 90));
}

TEST(caps_can_be_left_off)
{
    use_fragment("", "vec4(normal * 0.5 + 0.5, 1.0)");
    start();
    sheen_rotate_x(canvas, M_PI / 2); /* the top faces the viewer */
    sheen_cylinder(canvas, 50, 50, 0, 0, SHEEN_OPEN);
    assert_pixel(9, 9, 0, 0, 0, 0);
    sheen_cylinder(canvas, 50, 50, 0, 0, SHEEN_OPEN_TOP);
    assert_pixel(9, 9, 127.5, 0, 127.5, 255);
    sheen_cylinder(canvas, 50, 50, 0, 0, SHEEN_OPEN_BOTTOM);
    assert_pixel(9, 9, 127.5, 255, 127.5, 255);
}

TEST(uvs_run_from_the_top_left)
{
    use_fragment("", "vec4(uv, 0.0, 1.0)");
    start();
    sheen_plane(canvas, 100, 100, 3, 2);
    assert_pixel(-30, 20, 0.205 * 255, 0.705 * 255, 0, 255);
    sheen_box(canvas, 50, 50, 50);
    assert_pixel(-20, 20, 0.11 * 255, 0.91 * 255, 0, 255);
    start();
    sheen_sphere(canvas, 100, 200, 100);
    assert_pixel(50, 0, asin(0.505) / (2 * M_PI) * 255, 0.5016 * 255, 0, 255);
}

TEST(normals_stay_square_to_a_stretched_shape)
{
    double x = 45.5 / 90, z = sqrt(1 - x * x), length = hypot(x / 90, z / 30);

    start();
    sheen_normal_material(canvas);
    sheen_ellipsoid(canvas, 90, 900, 30, 200, 100);
    assert_pixel(45, 0, 255 * x / 90 / length, 0, 255 * z / 30 / length, 255);
}

TEST(more_shapes_than_the_cache_holds_are_all_drawn)
{
    start();
    for (int i = 0; i < 2 * 1600; i++) {
        int cell = i % 1600, row = cell / 40, column = cell % 40;

        sheen_reset_matrix(canvas);
        sheen_translate(canvas, column * 5 - 98, row * 5 - 98 + (i < 1600 ? 0 : 2), 0);
        sheen_plane(canvas, 4, 2, 1 + column, 1 + row);
    }
    assert_int_equal(measure().area, 1600 * 4 * 4);
}

static const float square[] = {0, 0, 0, 60, 0, 0, 0, 40, 0, 60, 40, 0};
static const uint32_t square_indices[] = {0, 1, 2, 2, 1, 3};

static void draw_once(const sheen_mesh_desc *desc)
{
    sheen_mesh *mesh = sheen_mesh_create(canvas, desc, NULL);

    sheen_draw_mesh(canvas, mesh);
    sheen_mesh_destroy(mesh);
}

TEST(a_mesh_needs_only_positions)
{
    sheen_normal_material(canvas);
    draw_once(&(sheen_mesh_desc){.vertex_count = 3, .positions = square});
    assert_area(60 * 40 / 2.0);
    assert_pixel(5, 5, 0, 0, 255, 255);
    draw_once(&(sheen_mesh_desc){4, square, .index_count = 6, .indices = square_indices});
    assert_int_equal(measure().area, 60 * 40);
}

TEST(vertex_colors_replace_the_fill)
{
    static const float colors[] = {1, 0, 0, 0.5f, 0, 1, 0, 0.5f, 1, 0, 0, 0.5f, 0, 1, 0, 0.5f};
    sheen_mesh_desc desc = {4, square, .colors = colors, 6, square_indices};
    double green = 14.5 / 60;

    sheen_background(canvas, sheen_rgb(0, 0, 200));
    draw_once(&desc);
    assert_pixel(14, 9, 127.5 * (1 - green), 127.5 * green, 100, 255);

    sheen_background(canvas, sheen_gray(0));
    use_material("lambert");
    sheen_directional_light(canvas, sheen_gray(127.5f), sheen_xyz(0, 0, -1));
    draw_once(&desc);
    assert_pixel(14, 9, 63.75 * (1 - green), 63.75 * green, 0, 255);
    draw_backdrop();
    assert_pixel(-50, 9, 127.5, 127.5, 127.5, 255);
}

static void assert_refused(sheen_mesh_desc desc, const char *message)
{
    sheen_error err;

    assert_null(sheen_mesh_create(canvas, &desc, &err));
    assert_string_equal(err.message, message);
}

TEST(bad_meshes_are_refused)
{
    assert_refused((sheen_mesh_desc){0}, "the mesh has no triangles");
    assert_refused((sheen_mesh_desc){4, .positions = square},
                   "the mesh has 4 vertices and no indices, which is not a multiple of 3");
    assert_refused((sheen_mesh_desc){3, square, .index_count = 3},
                   "the mesh has an index count but no indices");
    assert_refused((sheen_mesh_desc){3, square, .index_count = 6, square_indices},
                   "index 5 of the mesh is 3, but it has only 3 vertices");
    assert_refused((sheen_mesh_desc){3, .positions = (float[9]){[7] = INFINITY}},
                   "the position of the mesh's vertex 2 is not finite");
    assert_refused((sheen_mesh_desc){SIZE_MAX, .positions = square},
                   "a mesh can have at most 2147483647 vertices and indices");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CANVAS_TEST(shapes_have_their_sizes),
        CANVAS_TEST(details_count_sides_as_in_p5),
        CANVAS_TEST(caps_can_be_left_off),
        CANVAS_TEST(uvs_run_from_the_top_left),
        CANVAS_TEST(normals_stay_square_to_a_stretched_shape),
        CANVAS_TEST(more_shapes_than_the_cache_holds_are_all_drawn),
        CANVAS_TEST(a_mesh_needs_only_positions),
        CANVAS_TEST(vertex_colors_replace_the_fill),
        CANVAS_TEST(bad_meshes_are_refused),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
