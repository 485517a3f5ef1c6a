/* Textures, and the ways of drawing a mesh that models need. */
#include "support.h"

#define RED 255, 0, 0, 255
#define GREEN 0, 255, 0, 255
#define BLUE 0, 0, 255, 255

static const uint8_t QUADRANTS[] = {RED, GREEN, BLUE, 200, 100, 0, 51};
static const float SQUARE[] = {-50, -50, 0, 50, -50, 0, 50, 50, 0, -50, 50, 0};
static const uint32_t HALVES[] = {0, 1, 2, 0, 2, 3};

static sheen_error err;

static sheen_texture *quadrants(sheen_texture_desc desc)
{
    desc.rgba = QUADRANTS;
    desc.width = desc.height = 2;
    sheen_texture *texture = sheen_texture_create(canvas, &desc, &err);
    assert_non_null(texture);
    return texture;
}

static sheen_mesh *square(sheen_mesh_desc desc)
{
    desc.vertex_count = 4;
    desc.positions = SQUARE;
    desc.index_count = 6;
    desc.indices = HALVES;
    sheen_mesh *mesh = sheen_mesh_create(canvas, &desc, &err);
    assert_non_null(mesh);
    return mesh;
}

TEST(a_texture_is_upright_and_blends_until_a_fill_replaces_it)
{
    sheen_background(canvas, sheen_gray(100));
    sheen_use_texture(canvas, quadrants((sheen_texture_desc){0}));
    draw_backdrop();
    assert_pixel(-75, -75, RED);
    assert_pixel(75, -75, GREEN);
    assert_pixel(-75, 75, BLUE);
    assert_pixel(75, 75, 0.2 * 200 + 80, 0.2 * 100 + 80, 80, 255);
    assert_pixel(0, -75, 255 * 0.495, 255 * 0.505, 0, 255);

    sheen_fill(canvas, sheen_gray(9));
    draw_backdrop();
    assert_pixel(-75, -75, 9, 9, 9, 255);
}

TEST(a_sampler_follows_its_textures_description)
{
    sheen_shader *shader =
        use_fragment("uniform sampler2D maps[2];", "vec4(texture2D(maps[1], uv * 2.0).rgb, 1.0)");
    sheen_texture *texture = quadrants((sheen_texture_desc){.wrap_x = SHEEN_REPEAT,
                                                            .wrap_y = SHEEN_MIRROR,
                                                            .filter = SHEEN_NEAREST,
                                                            .flip_y = true,
                                                            .straight_alpha = true});

    assert_int_equal(sheen_set_sampler(shader, "maps[1]", texture, &err), SHEEN_UNIFORM_OK);
    draw_backdrop();
    assert_pixel(-51, -99, BLUE);
    assert_pixel(-49, -99, 200, 100, 0, 255);
    assert_pixel(1, 1, RED);

    sheen_texture_destroy(texture);
    draw_backdrop();
    assert_pixel(1, 1, 0, 0, 0, 255);
}

TEST(bad_textures_and_samplers_are_refused)
{
    sheen_shader *shader = use_fragment("uniform float level;", "vec4(level)");

    assert_int_equal(sheen_set_sampler(shader, "level", NULL, &err), SHEEN_UNIFORM_WRONG_TYPE);
    assert_int_equal(sheen_set_sampler(shader, "other", NULL, &err), SHEEN_UNIFORM_UNKNOWN);
    assert_int_equal(sheen_set_sampler(NULL, "level", NULL, &err), SHEEN_UNIFORM_UNKNOWN);
    assert_null(sheen_texture_create(canvas, &(sheen_texture_desc){.file = "none.png"}, &err));
    assert_contains(err.message, "none.png");
    assert_null(sheen_texture_create(canvas, &(sheen_texture_desc){.rgba = QUADRANTS}, &err));
    assert_contains(err.message, "0x0");
    assert_null(sheen_texture_create(canvas, &(sheen_texture_desc){0}, &err));
}

TEST(vertex_colours_tint_a_texture_only_when_asked)
{
    const float grey[] = {0.2F, 0, 0, 1, 0.2F, 0, 0, 1, 0.2F, 0, 0, 1, 0.2F, 0, 0, 1};

    sheen_use_texture(canvas, quadrants((sheen_texture_desc){0}));
    sheen_draw_mesh(canvas, square((sheen_mesh_desc){.colors = grey}));
    assert_pixel(0, 0, RED);
    sheen_draw_mesh(canvas, square((sheen_mesh_desc){.colors = grey, .colors_tint_texture = true}));
    assert_pixel(0, 0, 51, 0, 0, 255);
}

TEST(a_two_sided_mesh_is_lit_turned_round_or_mirrored)
{
    sheen_mesh *mesh = square((sheen_mesh_desc){.two_sided = true});

    use_material("lambert");
    sheen_directional_light(canvas, sheen_gray(200), sheen_xyz(0, 0, -1));
    for (int signs = 0; signs < 4; signs++) {
        sheen_clear(canvas);
        sheen_reset_matrix(canvas);
        sheen_scale(canvas, signs & 1 ? -1 : 1, 1, signs & 2 ? -1 : 1);
        sheen_draw_mesh(canvas, mesh);
        assert_pixel(0, 0, 200, 200, 200, 255);
    }
}

TEST(some_triangles_can_be_drawn_without_hiding_later_ones)
{
    sheen_mesh *mesh = square((sheen_mesh_desc){0});

    sheen_depth_write(canvas, false);
    sheen_draw_triangles(canvas, mesh, 1, 1);
    assert_pixel(-20, 20, 255, 255, 255, 255);
    assert_pixel(20, -20, 0, 0, 0, 0);

    sheen_translate(canvas, 0, 0, -10);
    sheen_fill(canvas, sheen_rgb(255, 0, 0));
    draw_backdrop();
    assert_pixel(-20, 20, RED);

    sheen_draw_triangles(canvas, mesh, 1, 2);
    assert_false(sheen_check(canvas, &err));
    assert_contains(err.message, "has 2");
}

TEST(what_a_background_covers_is_never_drawn)
{
    use_fragment(
        "float endless() { float x = uv.x; while (x >= 0.0) x = fract(x * 3.0); return x; }",
        "vec4(endless())");
    draw_backdrop();
    sheen_background(canvas, sheen_rgb(255, 0, 0));
    assert_pixel(0, 0, RED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CANVAS_TEST(a_texture_is_upright_and_blends_until_a_fill_replaces_it),
        CANVAS_TEST(a_sampler_follows_its_textures_description),
        CANVAS_TEST(bad_textures_and_samplers_are_refused),
        CANVAS_TEST(vertex_colours_tint_a_texture_only_when_asked),
        CANVAS_TEST(a_two_sided_mesh_is_lit_turned_round_or_mirrored),
        CANVAS_TEST(some_triangles_can_be_drawn_without_hiding_later_ones),
        CANVAS_TEST(what_a_background_covers_is_never_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
