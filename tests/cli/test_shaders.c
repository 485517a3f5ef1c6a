/* Fragment shaders as inputs, #include, and GLSL ES 3.00. */
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/shown.h"

#define START "precision highp float;\n"
#define SHOW_TINT "void main() { gl_FragColor = vec4(tint(), 1.0); }\n"
#define GREEN_TINT "vec3 tint() { return vec3(0.0, 1.0, 0.0); }"

TEST(a_shader_gets_the_book_of_shaders_uniforms)
{
    write_text("a.frag",
               START "uniform vec2 u_resolution, u_mouse; uniform float u_time, u_delta;\n"
                     "void main() { gl_FragColor = vec4((gl_FragCoord.xy + u_mouse) / "
                     "u_resolution, u_time + u_delta, 1.0); }\n");
    render("a.frag --size 10x20 --frame 3 --fps 5");
    assert_color(0, 0, 13, 249, 153, 255);
    assert_color(9, 19, 242, 6, 153, 255);
}

TEST(glsl_viewers_textures_are_upright_and_have_sizes)
{
    write_quadrants("q.png");
    write_text("a.frag", START "uniform sampler2D u_tex0, map; uniform vec2 mapResolution;\n"
                               "varying vec2 v_texcoord;\n"
                               "void main() { gl_FragColor = texture2D(u_tex0, v_texcoord) * "
                               "texture2D(map, v_texcoord) * mapResolution.x / 16.0; }\n");
    render("a.frag --size 40x40 --texture q.png --texture map=q.png");
    assert_shows_quadrants();
    assert_string_equal(text_of("err"), "");
    assert_render_fails("no uniform named 'other'", "a.frag --texture other=q.png");
}

TEST(shadertoy_code_runs_as_pasted)
{
    write_quadrants("q.png");
    write_text("a.glsl", "// There is no main() here.\n"
                         "void mainImage(out vec4 color, in vec2 at) {\n"
                         "    color = texture(iChannel1, at / iResolution.xy);\n"
                         "    color *= iChannelResolution[1].y / float(16 << iFrame);\n"
                         "    color.rgb += iMouse.xyw + iTime;\n"
                         "    color.a = 0.0;\n"
                         "}");
    render("a.glsl --size 40x40 --texture q.png --texture q.png");
    assert_shows_quadrants();
    render("a.glsl --size 40x40 --texture iChannel1=q.png");
    assert_shows_quadrants();
    assert_string_equal(text_of("err"), "");
    render("a.glsl --size 4x4");
    assert_contains(text_of("err"), "iChannel1 is black");

    write_text("a.glsl", "void mainImage(out vec4 color, vec2 at) {\n    color = oops;\n}\n");
    assert_render_fails("a.glsl:2:13: error", "a.glsl");
    assert_contains(text_of("err"), "    2 |     color = oops;");
}

TEST(version_300_works_alone_in_a_pair_and_in_a_sketch)
{
    write_text("a.vert", "#version 300 es\nin vec4 aPosition;\n"
                         "void main() { gl_Position = vec4(aPosition.xy * 4.0, 0, 1); }\n");
    write_text("a.frag", "#version 300 es\n" START "uniform highp uvec2 bits; uniform mat2x3 m;\n"
                         "out vec4 color;\n"
                         "void main() { color = vec4(vec2(bits >> 24u) / 255.0, m[1].z, 1); }\n");
    write_text("a.js", "let s; function preload() { s = loadShader('a.vert', 'a.frag'); }\n"
                       "function setup() { createCanvas(9, 9, WEBGL); noStroke(); shader(s);\n"
                       "s.setUniform('bits', [0xF0000000, 0x1000000]); plane(); }\n");
#define UNIFORMS " --size 9x9 --uniform bits=4026531840,16777216 --uniform m=0,0,0,0,0,0.2"
    render("a.frag" UNIFORMS);
    assert_centre(240, 1, 51);
    render("plane --vert a.vert --frag a.frag" UNIFORMS);
    assert_centre(240, 1, 51);
    render("a.js");
    assert_centre(240, 1, 0);

    write_text("a.frag", "#version 300 es\n" START "uniform Block { vec4 c; };\nout vec4 color;\n"
                         "void main() { color = c; }\n");
    assert_render_fails("uniform block", "a.frag");
}

TEST(a_sketchs_time_limit_counts_its_shaders)
{
    write_text("a.vert", "attribute vec4 aPosition; void main() { gl_Position = aPosition; }");
    write_text("a.frag", START "void main() { float x = gl_FragCoord.x;\n"
                               "for (int i = 0; i < 60000; i++) x = sin(x + gl_FragCoord.y);\n"
                               "gl_FragColor = vec4(x); }\n");
    write_text("a.js",
               "let s; function preload() { s = loadShader('a.vert', 'a.frag'); }\n"
               "function setup() { createCanvas(4000, 4000, WEBGL); noStroke(); shader(s);\n"
               "plane(); }\n");
    assert_render_fails("drawing the frame's shapes was stopped", "a.js --time-limit 0.3");
}

TEST(a_file_is_included_once_from_beside_its_includer)
{
    mkdir("lib", 0700);
    write_text("lib/tint.glsl", "\xef\xbb\xbf#include \"all.glsl\"\r\n" GREEN_TINT);
    write_text("lib/all.glsl", "#include \"tint.glsl\" /* and\n#include \"none.glsl\" */\n");
    write_text("a.frag", START "  #  include <lib/all.glsl>\n#include \"lib\\..\\lib\\tint.glsl\"\n"
                               "// #include \"none.glsl\"\n" SHOW_TINT);
    render("a.frag --size 2x2");
    assert_color(0, 0, GREEN);
}

TEST(only_the_includes_that_are_compiled_count)
{
    write_text("tint.glsl", GREEN_TINT);
    write_text("a.frag", START "#ifdef OFF\n#include \"none.glsl\"\n#include \"tint.glsl\"\n#else\n"
                               "#include \"tint.glsl\"\n#endif\n" SHOW_TINT);
    render("a.frag --size 2x2");
    assert_color(0, 0, GREEN);
}

TEST(errors_have_their_own_files_and_lines)
{
    write_text("tint.glsl", "\r\n\r\nvec3 tint() { return one; }\r\n\r\n");
    write_text("a.frag", START "#include \"tint.glsl\"\nfloat x = two;\n" SHOW_TINT);
    assert_render_fails("tint.glsl:3:22: error", "a.frag");
    assert_contains(text_of("err"), "a.frag:3:11: error");
    assert_contains(text_of("err"), "    3 | float x = two;");

    unlink("tint.glsl");
    run_sheen(1, "render a.frag -o a.png");
    assert_string_equal(text_of("err"),
                        "a.frag:2: error: cannot include 'tint.glsl': No such file or directory\n");
    write_text("a.frag", START "#include tint.glsl\n");
    assert_render_fails("a.frag:2: error: expected a file's name", "a.frag");
}

TEST(half_of_a_pair_is_told_to_bring_the_other)
{
    write_text("a.frag", START "varying vec4 shade;\nvoid main() { gl_FragColor = shade; }\n");
    assert_render_fails("--vert FILE --frag FILE", "a.frag");
}

TEST(a_uniform_that_nothing_sets_is_named_once)
{
    write_text("a.frag", START "uniform float uTime, gain, u_time, unused;\n"
                               "void main() { gl_FragColor = vec4(uTime, gain, u_time, 1); }\n");
    run_sheen(0, "render a.frag --size 2x2 --uniform gain=0 --frames 2 -o %%d.png");
    assert_string_equal(text_of("err"),
                        "sheen: warning: nothing sets the uniform float 'uTime', so it is 0\n");
}

TEST(includes_stay_within_the_folders_given)
{
    mkdir("in", 0700);
    write_text("tint.glsl", GREEN_TINT);
    assert_int_equal(symlink("../tint.glsl", "in/link.glsl") | mkfifo("in/pipe.glsl", 0600), 0);
    write_text("in/a.frag", START "#include \"link.glsl\"\n" SHOW_TINT);
    assert_render_fails("outside the shader's folder", "in/a.frag");
    write_text("in/a.frag", START "#include \"../none.glsl\"\n" SHOW_TINT);
    assert_render_fails("outside the shader's folder", "in/a.frag");
    write_text("in/a.frag", START "#include \"pipe.glsl\"\n" SHOW_TINT);
    assert_render_fails("not a regular file", "in/a.frag");
    write_text("in/a.frag", START "#include \"tint.glsl\"\n" SHOW_TINT);
    render("in/a.frag --size 2x2 -I none -I .");
    assert_color(0, 0, GREEN);

    write_text("in/a.js", "function setup() { createCanvas(2, 2, WEBGL);\n"
                          "const source = {path: 'a', text: '#include \"tint.glsl\"'};\n"
                          "shader(new p5.Shader(source, source)); }\n");
    assert_render_fails("outside the shader's folder", "in/a.js");
}

TEST(includes_that_multiply_are_refused)
{
    for (int i = 0; i < 40; i++) {
        char path[16];

        snprintf(path, sizeof path, "%d.glsl", i);
        write_text(path, "#if 1\n#include \"%d.glsl\"\n#endif\n#include \"%d.glsl\"\n", i + 1,
                   i + 1);
    }
    write_text("40.glsl", "\n");
    assert_render_fails("too many files", "0.glsl");
}

TEST(an_included_file_is_never_the_output)
{
    write_text("tint.png", GREEN_TINT);
    write_text("a.frag", START "#include \"tint.png\"\n" SHOW_TINT);
    run_sheen(1, "render a.frag -o tint.png");
    assert_string_equal(text_of("tint.png"), GREEN_TINT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_shader_gets_the_book_of_shaders_uniforms),
        SCRATCH_TEST(glsl_viewers_textures_are_upright_and_have_sizes),
        SCRATCH_TEST(shadertoy_code_runs_as_pasted),
        SCRATCH_TEST(version_300_works_alone_in_a_pair_and_in_a_sketch),
        SCRATCH_TEST(a_sketchs_time_limit_counts_its_shaders),
        SCRATCH_TEST(a_file_is_included_once_from_beside_its_includer),
        SCRATCH_TEST(only_the_includes_that_are_compiled_count),
        SCRATCH_TEST(errors_have_their_own_files_and_lines),
        SCRATCH_TEST(half_of_a_pair_is_told_to_bring_the_other),
        SCRATCH_TEST(a_uniform_that_nothing_sets_is_named_once),
        SCRATCH_TEST(includes_stay_within_the_folders_given),
        SCRATCH_TEST(includes_that_multiply_are_refused),
        SCRATCH_TEST(an_included_file_is_never_the_output),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
