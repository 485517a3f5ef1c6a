/* The options of a scene, and the looks of models. */
#include <math.h>
#include <sys/stat.h>

#include "cli/shown.h"

/* From the front, showing colours as they are. */
#define FRONT " --size 100x100 --yaw 0 --pitch 0 --ortho "
#define UNSHADED FRONT "--light ambient:white "
#define SQUARE_AT(z) "v -1 -1 " z "\nv 1 -1 " z "\nv 1 1 " z "\nv -1 1 " z "\n"
#define MAPPED_SQUARE SQUARE_AT("0") "vt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nf 1/1 2/2 3/3 4/4\n"

static void write_square(const char *material)
{
    write_text("a.obj", "mtllib a.mtl\nusemtl m\n" MAPPED_SQUARE);
    write_text("a.mtl", "newmtl m\n%s\n", material);
}

TEST(colours_are_written_in_many_ways)
{
    const char *ways[] = {"Tomato", "'#FF6347'", "255,99,71", "'#ff6347ff'", "'255, 99, 71, 255'"};

    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        render("box" UNSHADED "--color %s --background '#1234'", ways[i]);
        assert_centre(255, 99, 71);
        assert_int_equal(pixel(0, 0)[3], 0x44);
    }
    render("box --size 9x9 --background transparent");
    assert_color(0, 0, 0, 0, 0, 0);
}

TEST(bad_values_and_misplaced_options_are_bad_usage)
{
    const char *cases[][2] = {
        {"box --color 300", "a colour"},
        {"box --color '#12345'", "a colour"},
        {"box --light lamp", "ambient, directional, point or spot"},
        {"box --light point:red:1,2", "point:COLOR:X,Y,Z"},
        {"box --light directional:red:0,0,0", "directional:COLOR"},
        {"box --light ambient:red:1,2,3", "ambient:COLOR"},
        {"box --samples 2", "1 or 4"},
        {"box --ortho --fov 20", "either"},
        {"box --color red --texture a.png", "either"},
        {"box --up z", "only for a model"},
        {"a.frag --yaw 3", "only for a shape or a model"},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        run_sheen(2, "render -o a.png %s", cases[i][0]);
        assert_contains(text_of("err"), cases[i][1]);
    }
}

TEST(each_kind_of_light_follows_lamberts_law)
{
    render("plane" FRONT "--material lambert --color white --light ambient:10,20,30 "
           "--light directional:200,0,0:0,-4,-3 --light point:0,100,0:0,0,9000");
    assert_color(50, 50, 10 + 200 * 3 / 5, 20 + 100, 30, 255);

    render("plane" FRONT "--material lambert --color white --light spot:blue:0,0,100:0,0,-1:30:1");
    assert_color(50, 50, BLUE);
    assert_color(50, 70, 0, 0, 0, 255);
}

TEST(shininess_shrinks_the_highlight)
{
    const char *materials[] = {"p5", "phong", "gouraud", "blinn", "toon"};

    for (size_t i = 0; i < COUNT_OF(materials); i++) {
        const char *scene = "sphere" FRONT "--color 90 --light directional:white:0,0,-1";

        render("%s --material %s --shininess 2", scene, materials[i]);
        int broad = pixel(62, 50)[0];
        render("%s --material %s --shininess 900", scene, materials[i]);
        assert_true(pixel(62, 50)[0] + 20 < broad);
    }
}

TEST(toon_has_flat_bands)
{
    render("sphere" FRONT "--material toon --color white --light directional:white:1,0,0 "
           "--uniform uBands=2 --uniform uSpecular=false");
    /* The cosine is the distance left of the centre, over the radius of 44 pixels. */
    assert_color(44, 50, 0, 0, 0, 255);
    assert_color(35, 50, 93, 93, 93, 255);
    assert_color(22, 50, 93, 93, 93, 255);
    assert_color(12, 50, 186, 186, 186, 255);
}

TEST(the_camera_orbits_and_has_the_field_of_view_asked_for)
{
    /* A red square in front of a blue one. */
    write_text("a.obj", "mtllib a.mtl\n" SQUARE_AT("1") SQUARE_AT("-1") "usemtl red\nf 1 2 3 4\n"
                                                                        "usemtl blue\nf 5 6 7 8\n");
    write_text("a.mtl", "newmtl red\nKd 1 0 0\nnewmtl blue\nKd 0 0 1\n");
    render("a.obj" UNSHADED "--yaw 60");
    assert_color(20, 50, RED);
    assert_color(80, 50, BLUE);
    render("a.obj" UNSHADED "--pitch 60");
    assert_color(50, 80, RED);
    render("a.obj" UNSHADED "--up z --pitch 30");
    assert_color(50, 20, RED);
    render("a.obj" UNSHADED "--up -z --pitch 30");
    assert_color(50, 20, BLUE);

    /* The near square is 1.14 away, as the margin has it, and the far one 2 more. */
    write_text("a.mtl", "newmtl red\nKd 1 1 1\nd 0.001\nnewmtl blue\nKd 0 0 1\n");
    render(
        "a.obj --size 200x200 --yaw 0 --pitch 0 --fov 90 --light ambient:white --background white");
    subject far = find_subject();
    assert_in_range(far.right - far.left, floor(200 / 3.14), ceil(200 / 3.14) + 1);
}

TEST(zoom_scales_and_one_sample_gives_hard_edges)
{
    render("sphere" UNSHADED "--zoom 0.5 --samples 1 --color black --background white");
    subject s = find_subject();
    assert_in_range(s.right - s.left, 43, 45);
    assert_int_equal(s.mean, 0);
}

TEST(every_material_shows_a_models_texture_and_colour)
{
    const char *materials[] = {"p5", "phong", "gouraud", "lambert", "toon"};

    mkdir("my maps", 0700);
    write_quadrants("my maps/q.png");
    for (size_t i = 0; i < COUNT_OF(materials); i++) {
        write_square("Kd 0 0 0\nmap_Kd my maps\\q.png");
        render("a.obj" UNSHADED "--material %s", materials[i]);
        assert_shows_quadrants();
        write_square("Kd 0.2 0.4 1");
        render("a.obj" UNSHADED "--material %s", materials[i]);
        assert_centre(51, 102, 255);
    }
    render("a.obj" FRONT "--material blinn --light directional:white:0,4,-3 --shininess 900");
    assert_color(50, 50, 51 * 3 / 5, 102 * 3 / 5, 255 * 3 / 5, 255);
}

TEST(the_options_texture_is_upright_on_shapes_and_models)
{
    write_quadrants("q.png");
    render("plane" UNSHADED "--texture q.png");
    assert_shows_quadrants();
    write_square("map_Kd never-read.png");
    render("a.obj" UNSHADED "--texture q.png");
    assert_shows_quadrants();
    assert_string_equal(text_of("err"), "");

    write_text("bare.obj", SQUARE_AT("0") "f 1 2 3\n");
    assert_render_fails("no texture coordinates", "bare.obj --texture q.png");
    assert_render_fails("none.png", "box --texture none.png");
}

TEST(a_texture_that_cannot_be_had_warns_and_leaves_the_colour)
{
    const char *cases[][2] = {{"none.png", "is missing"},
                              {"a.mtl", "not a PNG or JPEG"},
                              {"../q.png", "outside the model's folder"},
                              {"../no/none.png", "outside the model's folder"}};

    write_quadrants("q.png");
    mkdir("in", 0700);
    write_text("in/a.obj", "mtllib a.mtl\nusemtl m\n" MAPPED_SQUARE);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        write_text("in/a.mtl", "newmtl m\nKd 0 1 0\nmap_Kd %s\n", cases[i][0]);
        render("in/a.obj" UNSHADED);
        assert_color(50, 50, GREEN);
        assert_contains(text_of("err"), cases[i][1]);
    }
}

TEST(a_models_files_are_found_in_any_case)
{
    mkdir("Maps", 0700);
    write_quadrants("Maps/q.png");
    write_text("a.obj", "mtllib A.MTL\nusemtl m\n" MAPPED_SQUARE);
    write_text("a.mtl", "newmtl m\nmap_Kd maps\\Q.PNG\n");
    render("a.obj" UNSHADED);
    assert_string_equal(text_of("err"), "");
}

TEST(a_texture_named_by_its_authors_path_is_found_beside_the_model)
{
    write_quadrants("q.png");
    write_square("map_Kd C:\\Users\\me\\q.png \t");
    render("a.obj" UNSHADED);
    assert_shows_quadrants();
}

TEST(translucent_parts_blend_from_far_to_near_from_either_side)
{
    write_text("a.obj", "mtllib a.mtl\n" SQUARE_AT("1") SQUARE_AT("-1") "usemtl red\nf 1 2 3 4\n"
                                                                        "usemtl blue\nf 5 6 7 8\n");
    write_text("a.mtl", "newmtl red\nKd 1 0 0\nd 0.6\nnewmtl blue\nKd 0 0 1\nd 0.6\n");
    render("a.obj" UNSHADED "--background black");
    assert_color(50, 40, 153, 0, 61, 255);
    render("a.obj" FRONT "--material lambert --light directional:white:0,0,-1 --background black "
           "--yaw 180");
    assert_color(50, 40, 61, 0, 153, 255);
}

TEST(a_gltf_material_says_what_its_textures_alpha_means)
{
    const float corners[] = {-1, -1, 0, 1, -1, 0, 0, 1, 0};
    const struct {
        const char *mode;
        int red;
    } cases[] = {{"\"OPAQUE\"", 255},
                 {"\"BLEND\"", 102},
                 {"\"MASK\"", 0},
                 {"\"MASK\", \"alphaCutoff\": 0.3", 255}};

    run_sheen(0, "render plane --size 2x2 --zoom 0.01 --background 255,255,0,102 -o 'a b.png'");
    write_bytes("a.bin", corners, sizeof corners);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        write_text(
            "a.gltf",
            "{\"asset\": {\"version\": \"2.0\"}, \"scene\": 0, \"scenes\": [{\"nodes\": [0]}],"
            "\"nodes\": [{\"mesh\": 0}], \"meshes\": [{\"primitives\": [{\"material\": 0,"
            "    \"attributes\": {\"POSITION\": 0, \"TEXCOORD_0\": 1}}]}],"
            "\"materials\": [{\"alphaMode\": %s, \"pbrMetallicRoughness\": {"
            "    \"baseColorFactor\": [1, 0, 1, 1], \"baseColorTexture\": {\"index\": 0}}}],"
            "\"textures\": [{\"source\": 0}], \"images\": [{\"uri\": \"a%%20b.png\"}],"
            "\"accessors\": ["
            "    {\"bufferView\": 0, \"componentType\": 5126, \"count\": 3, \"type\": \"VEC3\"},"
            "    {\"bufferView\": 0, \"componentType\": 5126, \"count\": 3, \"type\": \"VEC2\"}],"
            "\"bufferViews\": [{\"buffer\": 0, \"byteLength\": 36}],"
            "\"buffers\": [{\"uri\": \"a.bin\", \"byteLength\": 36}]}",
            cases[i].mode);
        render("a.gltf" UNSHADED "--background black");
        assert_color(50, 50, cases[i].red, 0, 0, 255);
    }
}

TEST(a_translucent_shape_is_covered_once)
{
    render("torus" UNSHADED "--color 255,0,0,51 --background black");
    assert_color(50, 20, 51, 0, 0, 255);
    assert_color(80, 50, 51, 0, 0, 255);
}

TEST(a_turning_model_stays_in_the_picture)
{
    write_text("a.obj", "v 0 0 -9\nv 0 0 9\nv 1 1 0\nf 1 2 3\n");
    for (int frame = 1; frame < 240; frame += 40) {
        render("a.obj --size 60x60 --yaw 5 --turntable --frame %d", frame);
        subject s = find_subject();
        assert_true(s.left > 0 && s.top > 0 && s.right < 60 && s.bottom < 60 && s.left < s.right);
    }
}

TEST(new_writes_a_sketch_that_works_and_replaces_nothing)
{
    run_sheen(0, "new 'my art/one'");
    render("'my art/one/sketch.js'");
    assert_string_equal(text_of("err"), "");
    assert_true(find_subject().mean > 100);

    write_text("sketch.js", "mine");
    run_sheen(1, "new .");
    assert_string_equal(text_of("sketch.js"), "mine");
    run_shell(1, "test -e shader.frag");
    run_sheen(2, "new");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(colours_are_written_in_many_ways),
        SCRATCH_TEST(bad_values_and_misplaced_options_are_bad_usage),
        SCRATCH_TEST(each_kind_of_light_follows_lamberts_law),
        SCRATCH_TEST(shininess_shrinks_the_highlight),
        SCRATCH_TEST(toon_has_flat_bands),
        SCRATCH_TEST(the_camera_orbits_and_has_the_field_of_view_asked_for),
        SCRATCH_TEST(zoom_scales_and_one_sample_gives_hard_edges),
        SCRATCH_TEST(every_material_shows_a_models_texture_and_colour),
        SCRATCH_TEST(the_options_texture_is_upright_on_shapes_and_models),
        SCRATCH_TEST(a_texture_that_cannot_be_had_warns_and_leaves_the_colour),
        SCRATCH_TEST(a_models_files_are_found_in_any_case),
        SCRATCH_TEST(a_texture_named_by_its_authors_path_is_found_beside_the_model),
        SCRATCH_TEST(translucent_parts_blend_from_far_to_near_from_either_side),
        SCRATCH_TEST(a_gltf_material_says_what_its_textures_alpha_means),
        SCRATCH_TEST(a_translucent_shape_is_covered_once),
        SCRATCH_TEST(a_turning_model_stays_in_the_picture),
        SCRATCH_TEST(new_writes_a_sketch_that_works_and_replaces_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
