/* What the command says and leaves behind when it cannot do as asked. */
#include <sys/stat.h>
#include <unistd.h>

#include "cli/command.h"

typedef struct failure {
    const char *arguments, *message;
} failure;

static void assert_each_fails(int status, const failure *cases, size_t count)
{
    write_text("old.png", "precious");
    run_sheen(0, "--version");
    int files = count_files(".");

    for (size_t i = 0; i < count; i++) {
        run_sheen(status, "%s", cases[i].arguments);
        assert_contains(text_of("err"), cases[i].message);
        assert_string_equal(text_of("out"), "");
        assert_string_equal(text_of("old.png"), "precious");
        assert_int_equal(count_files("."), files);
    }
}

TEST(bad_usage_exits_with_2)
{
    const failure cases[] = {
        {"", "no command"},
        {"draw", "unknown command 'draw'"},
        {"render -o old.png", "no input"},
        {"render box", "no output"},
        {"render box -o", "-o needs a value"},
        {"rendre", "did you mean 'render'?"},
        {"--verison", "did you mean '--version'?"},
        {"render box -o old.png --szie=9x9", "did you mean '--size'?"},
        {"render box -o old.png --turntable=9", "--turntable takes no value"},
        {"render box torus -o old.png", "put {name} in it"},
        {"render box -o a.bmp", "must end in .png"},
        {"render box -o old.png --format gif", "the name 'old.png' says png"},
        {"render box -o old.png --quality 50", "only for a JPEG"},
        {"render box -o old.png --frames 2", "2 frames cannot all be written to 'old.png'"},
        {"render box -o %d.png --frames 0:9", "numbered from 1"},
        {"render box -o %d.png --frames 9:8", "--frames takes FIRST:LAST"},
        {"render box -o %d.png --frames 9 --frame 1", "either --frame or --frames"},
        {"render box -o old.png --fps nan", "--fps takes a number from"},
        {"render box -o old.png --period 2", "needs --turntable"},
        {"render box -o a.mp4", "a video needs a length"},
        {"render box -o %d.mp4 --frames 2", "a video is one file"},
        {"render a.js -o a.mp4 --turntable", "only for a shape or a model"},
        {"render box -o old.png --tolerance 2", "needs --expect"},
        {"render box -o a.png --expect old.png --diff a.png", "cannot both write"},
        {"render box -o a.png --expect old.png --diff ./a.png", "cannot both write"},
        {"render teapot -o old.png", "'teapot' is not a shape (box, "},
        {"render box --colour red -o old.png", "unknown option '--colour'"},
        {"render box -o old.png --size 100", "--size takes WIDTHxHEIGHT"},
        {"render box -o old.png --size 0x10", "--size takes"},
        {"render box -o old.png --size 10x4294967306", "from 1 to 16384"},
        {"render box -o old.png --material gold", "not 'gold'"},
        {"render box -o old.png --frag a", "--vert is missing"},
        {"render box -o old.png --vert a.frag --frag a.vert", "the wrong way round"},
        {"render box -o old.png --material p5 --vert a --frag b", "either"},
        {"render box -o old.png --uniform a", "NAME=VALUE"},
        {"render box -o old.png --uniform a=1,", "a value is"},
        {"render box -o old.png --uniform a=nan", "a value is"},
        {"render box -o old.png --time-limit 1", "only for a sketch"},
        {"render a.js -o old.png --time-limit 0", "a number from 0.001"},
        {"render a.js -o old.png --size 9x9", "createCanvas"},
        {"render a.js -o old.png --material p5", "not for a sketch"},
        {"render a.js -o old.png --uniform a=1", "setUniform"},
    };
    assert_each_fails(2, cases, COUNT_OF(cases));
}

TEST(bad_input_exits_with_1)
{
    const failure cases[] = {
        {"render none.obj -o old.png", "cannot read 'none.obj': No such file"},
        {"render none.js -o old.png", "none.js"},
        {"render '\033[2J.stl' -o old.png", "cannot read '?[2J.stl'"},
        {"render cut.ply -o old.png", "cannot read 'cut.ply': it is cut short"},
        {"render box --vert flat.vert --frag none.frag -o old.png", "cannot read 'none.frag'"},
        {"render box --vert flat.vert --frag bad.frag -o old.png", "bad.frag:3:20: error:"},
        {"render box --vert flat.vert --frag flat.frag --uniform tnt=1 -o old.png", "'tnt'"},
        {"render box --vert flat.vert --frag flat.frag --uniform tint=1,0 -o old.png", "'tint'"},
        {"render bad.js -o old.png", "bad.js:3:"},
        {"render endless.js --time-limit 0.2 -o old.png", "setup"},
    };

    write_flat_shaders();
    write_text("cut.ply", "ply\nformat ascii 1.0\nelement vertex 8\nprop");
    write_text("bad.frag", "precision mediump float;\nvoid main() {\n    gl_FragColor = oops;\n}");
    write_text("bad.js", "function setup() {\n  createCanvas(9, 9, WEBGL);\n  oops();\n}\n");
    write_text("endless.js", "function setup() { for (;;); }\n");
    assert_each_fails(1, cases, COUNT_OF(cases));
}

TEST(a_stack_too_small_for_a_sketch_is_named)
{
    write_sketch("a.js", "");
    run_shell(1, "ulimit -s 160; \"$SHEEN\" render a.js -o a.png 2>err");
    assert_contains(text_of("err"), "stack");
}

TEST(an_unwritable_output_is_found_before_the_input_is_read)
{
    const failure cases[] = {
        {"render none.obj -o no/a.png", "cannot write 'no/a.png': its folder does not exist"},
        {"render none.obj -o folder.png", "Is a directory"},
        {"render none.js -o locked.png", "read-only"},
        {"render box --vert flat.vert --frag flat.frag -o link.png", "the input 'flat.frag'"},
        {"render link.stl -o old.png", "same file as the input 'link.stl'"},
    };

    write_text("locked.png", "precious");
    chmod("locked.png", 0444);
    mkdir("folder.png", 0700);
    assert_int_equal(symlink("old.png", "link.stl"), 0);
    write_flat_shaders();
    assert_int_equal(symlink("flat.frag", "link.png"), 0);
    assert_each_fails(1, cases, COUNT_OF(cases));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(bad_usage_exits_with_2),
        SCRATCH_TEST(bad_input_exits_with_1),
        SCRATCH_TEST(a_stack_too_small_for_a_sketch_is_named),
        SCRATCH_TEST(an_unwritable_output_is_found_before_the_input_is_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
