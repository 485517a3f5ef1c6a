/* Animation, the names of outputs, and many inputs in one run. */
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/command.h"

#define TURNING "torus --size 40x30 --turntable --fps 4 --period 2"

static void assert_corner(const char *path, int red, int green, int blue)
{
    const uint8_t expected[] = {red, green, blue, 255};
    picture shown = read_picture(path);

    assert_memory_equal(shown.rgba, expected, sizeof expected);
    free(shown.rgba);
}

TEST(time_follows_the_frames_number)
{
    write_sketch("clock.js", "background(frameCount, millis() / 10, deltaTime);");
    run_sheen(0, "render clock.js --frames 3:11 --fps 25 -o frames/%%03d.png");
    assert_int_equal(count_files("frames"), 9);
    assert_corner("frames/003.png", 3, 8, 40);
    assert_corner("frames/011.png", 11, 40, 40);
    run_sheen(0, "render clock.js --frame 61 -o one.png");
    assert_corner("one.png", 61, 100, 17);
}

TEST(a_turntable_goes_once_round_and_loops)
{
    run_sheen(0, "render " TURNING " -o turn/%%d.png");
    assert_int_equal(count_files("turn"), 8);
    run_shell(1, "cmp -s turn/1.png turn/2.png");
    run_sheen(0, "render " TURNING " --frame 10 -o again.png");
    run_shell(0, "cmp turn/2.png again.png");
}

TEST(gnu_parallel_gives_the_bytes_of_a_whole_run)
{
    const char *inputs[] = {"open.obj --size 40x30 --turntable --period 0.1",
                            "wave.frag --size 9x9", "walk.js"};

    /* The eye sees each side of it in turn. */
    write_text("open.obj", "v 0 1 0\nv 1 -1 0\nv -1 -1 0\nv 0 0 1\nf 1 2 3\nf 1 2 4\n");
    write_text("wave.frag", "precision highp float;\nuniform float u_time;\n"
                            "void main() { gl_FragColor = vec4(sin(u_time * gl_FragCoord.x)); }\n");
    /* Each frame depends on all before it. */
    write_sketch("walk.js",
                 "noStroke(); fill(random(255)); translate(random(-4, 4), 0); plane(3);");
    for (size_t i = 0; i < COUNT_OF(inputs); i++) {
        run_sheen(0, "render %s --frames 7 -o whole/%%04d.png", inputs[i]);
        run_shell(
            0,
            "HOME=$PWD SHEEN_THREADS=1 SHEEN_ISA=baseline parallel --quote \"$SHEEN\" render %s "
            "--frames {} -o parts/%%04d.png ::: 6:7 1:2 3:5 && diff -r whole parts",
            inputs[i]);
        assert_int_equal(count_files("parts"), 7);
    }
}

TEST(a_stream_gets_the_frames_in_order)
{
    run_sheen(0, "render " TURNING " -o %%d.png");
    run_shell(0, "\"$SHEEN\" render " TURNING " -o - | cat >piped; cat [1-8].png | cmp - piped");
    assert_int_equal(mkfifo("fifo", 0600), 0);
    run_shell(0, "\"$SHEEN\" render " TURNING " -o fifo & cmp fifo piped && wait $!");
}

TEST(a_name_is_just_a_name)
{
    const struct {
        const char *given, *written;
    } names[] = {
        {"two words.png", "two words.png"},
        {"-dash.png", "-dash.png"},
        {"100%done.png", "100%done.png"},
        {"my%20dog %s%n.png", "my%20dog %s%n.png"},
        {"{a}{}.PNG", "{a}{}.PNG"},
        {"%%d%{name}.png", "%d{name}.png"},
        {"{name}/{ext}%02d.png", "-%d {name}/js01.png"},
    };

    write_sketch("-%d {name}.js", "background(1, 2, 3);");
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        run_sheen(0, "render -o '%s' -- '-%%d {name}.js'", names[i].given);
        assert_corner(names[i].written, 1, 2, 3);
    }
}

TEST(a_bad_input_does_not_stop_the_rest)
{
    write_sketch("first.js", "background(1);");
    write_sketch("broken.js", "oops();");
    write_sketch("last.js", "background(2);");
    run_sheen(1, "render first.js none.stl broken.js notes.txt box last.js -o 'thumbs/{name}.png'");
    assert_contains(text_of("err"), "none.stl");
    assert_contains(text_of("err"), "broken.js:");
    assert_contains(text_of("err"), "3 of 6 inputs failed");
    assert_int_equal(count_files("thumbs"), 3);
    assert_corner("thumbs/first.png", 1, 1, 1);
    assert_corner("thumbs/last.png", 2, 2, 2);
}

TEST(nor_does_a_sketch_that_has_to_be_stopped_by_force)
{
    write_sketch("greedy.js", "if (frameCount == 3) new Uint8Array(2 ** 31).fill(1);");
    write_sketch("last.js", "");
    run_sheen(1, "render greedy.js last.js --memory-limit 80 --frames 4 -o 'frames/{name}%%d.png'");
    assert_contains(text_of("err"), "draw() was stopped");
    assert_int_equal(count_files("frames"), 2 + 4);
}

TEST(two_inputs_never_write_one_file)
{
    mkdir("other", 0700);
    write_sketch("a.js", "background(1);");
    write_sketch("other/a.js", "background(2);");
    write_sketch("a1.js", "background(3);");
    run_sheen(1, "render a.js other/a.js a1.js -o '{name}.png'");
    assert_contains(text_of("err"), "cannot write 'a.png': it is already the output of 'a.js'");
    assert_corner("a.png", 1, 1, 1);
    assert_corner("a1.png", 3, 3, 3);

    /* Frame 11 of one has the name of frame 1 of the other. */
    run_sheen(1, "render a1.js a.js --frames 11 -o 'n/{name}%%d.png'");
    assert_corner("n/a10.png", 1, 1, 1);
    assert_corner("n/a11.png", 3, 3, 3);
}

TEST(no_picture_that_a_model_names_is_written_over)
{
    const char *triangle = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";
    const char *runs[] = {"table.obj -o bumps.png", "table.obj --color red -o wood.png",
                          "table.obj wood.obj -o '{name}.png'",
                          "wood.obj table.obj -o '{name}.png'"};

    write_text("wood.obj", "%s", triangle);
    write_text("table.obj", "mtllib table.mtl\nusemtl m\n%s", triangle);
    write_text("table.mtl", "newmtl m\nmap_Kd wood.png\nmap_Bump bumps.png\n");
    write_text("wood.png", "precious");
    write_text("bumps.png", "precious");
    for (size_t i = 0; i < COUNT_OF(runs); i++) {
        run_sheen(1, "render --size 9x9 %s", runs[i]);
        assert_contains(text_of("err"), "it is the same file as the input");
        assert_string_equal(text_of("wood.png"), "precious");
        assert_string_equal(text_of("bumps.png"), "precious");
    }
    assert_int_equal(access("table.png", F_OK), 0);
}

TEST(frames_before_a_failure_are_kept)
{
    write_sketch("late.js", "background(frameCount); if (frameCount == 4) oops();");
    run_sheen(1, "render late.js --frames 9 -o frames/%%d.png");
    assert_int_equal(count_files("frames"), 3);
    assert_corner("frames/3.png", 3, 3, 3);
}

TEST(an_output_that_takes_no_more_ends_the_run)
{
    run_sheen(1, "render box --size 9x9 --frames 1000000 -o /dev/full");
    assert_contains(text_of("err"), "No space left on device");
    run_shell(
        0, "(\"$SHEEN\" render box --size 9x9 --frames 1000000 -o - 2>err; echo $? >out) | true");
    assert_contains(text_of("err"), "Broken pipe");
    assert_string_equal(text_of("out"), "1\n");

    run_shell(1, "\"$SHEEN\" render box --size 9x9 -o - >&- 2>err");
    assert_contains(text_of("err"), "Bad file descriptor");

    write_text("old.png", "precious");
    run_shell(1, "ulimit -f 8; \"$SHEEN\" render torus -o old.png 2>err");
    assert_contains(text_of("err"), "cannot write 'old.png': File too large");
    assert_string_equal(text_of("old.png"), "precious");
    assert_int_equal(count_files("."), 3);
}

TEST(progress_is_shown_only_on_a_terminal)
{
    /* The reader comes late, which makes the run long on any machine. */
    const char *slow = "\"$SHEEN\" render torus --size 300x300 --frames 30 -o - | "
                       "(head -c 1; sleep 0.6; cat) >/dev/null";

    run_shell(0, "TERM=xterm script -qec '%s' /dev/null >out </dev/null", slow);
    assert_contains(text_of("out"), " of 30, ");
    run_shell(0, "(%s) 2>err", slow);
    assert_string_equal(text_of("err"), "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(time_follows_the_frames_number),
        SCRATCH_TEST(a_turntable_goes_once_round_and_loops),
        SCRATCH_TEST(gnu_parallel_gives_the_bytes_of_a_whole_run),
        SCRATCH_TEST(a_stream_gets_the_frames_in_order),
        SCRATCH_TEST(a_name_is_just_a_name),
        SCRATCH_TEST(a_bad_input_does_not_stop_the_rest),
        SCRATCH_TEST(nor_does_a_sketch_that_has_to_be_stopped_by_force),
        SCRATCH_TEST(two_inputs_never_write_one_file),
        SCRATCH_TEST(no_picture_that_a_model_names_is_written_over),
        SCRATCH_TEST(frames_before_a_failure_are_kept),
        SCRATCH_TEST(an_output_that_takes_no_more_ends_the_run),
        SCRATCH_TEST(progress_is_shown_only_on_a_terminal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
