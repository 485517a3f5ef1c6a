/* The pictures that the command makes. */
#include <stdlib.h>

#include "cli/shown.h"

#define FLAT "--vert flat.vert --frag flat.frag"

/* The subject is whole, is lit, and spans this share of the picture one way or the other. */
static void assert_well_shown(double share)
{
    subject s = find_subject();

    assert_true(s.left > 0 && s.top > 0 && s.right < shown.width && s.bottom < shown.height);
    assert_true(s.right - s.left >= share * shown.width ||
                s.bottom - s.top >= share * shown.height);
    assert_in_range(s.mean, 100, 220);
    assert_string_equal(text_of("err"), "");
}

TEST(every_shape_is_framed_and_lit)
{
    const char *shapes[] = {"box", "cone", "cylinder", "ellipsoid", "plane", "sphere", "torus"};

    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        render("%s --size 96x64", shapes[i]);
        assert_well_shown(0.55);
    }
    render("sphere");
    assert_int_equal(shown.width, 800);
    assert_int_equal(shown.height, 800);
}

TEST(every_lit_material_shades_a_sphere_that_stays_round)
{
    const char *materials[] = {"p5", "phong", "gouraud", "blinn", "lambert", "toon"};

    for (size_t i = 0; i < COUNT_OF(materials); i++) {
        render("sphere --size 60x150 --material %s", materials[i]);
        assert_well_shown(0.8);
        subject s = find_subject();
        assert_in_range(s.mean - s.darkest, 50, 255);
        assert_in_range(abs((s.right - s.left) - (s.bottom - s.top)), 0, 2);
    }
}

TEST(real_models_are_framed_and_lit_at_any_aspect)
{
    const char *models[] = {"OBJ/spider.obj", "STL/3DSMaxExport.STL", "PLY/Wuson.ply",
                            "3MF/box.3mf",    "FBX/spider.fbx",       "Collada/duck.dae"};

    for (size_t i = 0; i < COUNT_OF(models); i++) {
        render("/usr/share/assimp/models/%s --size %s --color 228,146,92", models[i],
               i % 2 ? "300x90" : "90x300");
        assert_well_shown(0.8);
    }
}

TEST(a_model_is_upright_and_not_mirrored_and_lit_from_either_side)
{
    /* Red at the top, green to the right and blue to the left. */
    const char *vertices = "v 0 1 0 1 0 0\nv 1 -1 0 0 1 0\nv -1 -1 0 0 0 1\n";
    uint8_t front[4];

    write_text("front.obj", "%sf 3 2 1\n", vertices);
    render("front.obj --size 100x100");
    assert_true(pixel(50, 25)[0] > pixel(50, 65)[0] + 40);
    assert_true(pixel(65, 70)[1] > pixel(35, 70)[1] + 30);
    memcpy(front, pixel(50, 50), 4);

    write_text("back.obj", "%sf 1 2 3\n", vertices);
    render("back.obj --size 100x100");
    for (int c = 0; c < 3; c++)
        assert_in_range(abs(pixel(50, 50)[c] - front[c]), 0, 1);
}

TEST(uniforms_reach_the_users_shader)
{
    write_flat_shaders();
    render("box --size 9x9 " FLAT " --uniform tint=0.2,0.4,0 --uniform boosted=false");
    assert_centre(51, 102, 0);
    render("box --size 9x9 " FLAT " --uniform 'tint=.2, 4e-1, 0' --uniform boosted=true "
           "--uniform gain=2");
    assert_centre(102, 204, 0);
    assert_string_equal(text_of("err"), "");
}

TEST(a_uniform_wins_over_the_scenes_value)
{
    write_flat_shaders();
    write_text("flat.frag", "precision mediump float;\nuniform vec4 uMaterialColor;\n"
                            "void main() { gl_FragColor = uMaterialColor; }\n");
    render("box --size 9x9 " FLAT " --uniform uMaterialColor=0,0.2,1,1");
    assert_centre(0, 51, 255);
}

TEST(a_shader_with_no_precision_renders_with_one_warning)
{
    write_flat_shaders();
    write_text("flat.frag", "void main() { float one = 1.0; gl_FragColor = vec4(one); }\n");
    render("box --size 9x9 " FLAT);
    assert_centre(255, 255, 255);
    const char *warning = text_of("err");
    assert_contains(warning, "precision");
    assert_string_equal(strchr(warning, '\n'), "\n");
}

TEST(what_a_sketch_prints_stays_out_of_its_picture)
{
    write_text("a.JS", "function setup() {\n  createCanvas(12, 7, WEBGL);\n"
                       "  background(10, 20, 30);\n  console.log('hello');\n}\n");
    render("a.JS");
    assert_int_equal(shown.width, 12);
    assert_centre(10, 20, 30);
    assert_string_equal(text_of("out"), "hello\n");

    run_sheen(0, "render a.JS -o /dev/stdout");
    look_at("out");
    assert_centre(10, 20, 30);
    assert_string_equal(text_of("err"), "hello\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(every_shape_is_framed_and_lit),
        SCRATCH_TEST(every_lit_material_shades_a_sphere_that_stays_round),
        SCRATCH_TEST(real_models_are_framed_and_lit_at_any_aspect),
        SCRATCH_TEST(a_model_is_upright_and_not_mirrored_and_lit_from_either_side),
        SCRATCH_TEST(uniforms_reach_the_users_shader),
        SCRATCH_TEST(a_uniform_wins_over_the_scenes_value),
        SCRATCH_TEST(a_shader_with_no_precision_renders_with_one_warning),
        SCRATCH_TEST(what_a_sketch_prints_stays_out_of_its_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
