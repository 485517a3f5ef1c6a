/* JPEG and video, played back by ffmpeg. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "cli/command.h"

/* The last pixel of a frame that `play` extracted. */
static void assert_played(int number, const uint8_t expected[4], int tolerance)
{
    char path[32];

    snprintf(path, sizeof path, "played/%d.png", number);
    picture shown = read_picture(path);
    const uint8_t *last = shown.rgba + 4 * (shown.width * shown.height - 1);
    for (int c = expected[3] ? 0 : 3; c < 4; c++)
        assert_in_range(abs(last[c] - expected[c]), 0, tolerance);
    free(shown.rgba);
}

/* Returns "CODEC,WIDTH,HEIGHT,RATE". */
static const char *play(const char *options, const char *path)
{
    run_shell(
        0,
        "rm -rf played; mkdir played; ffmpeg -nostdin -v error %s -i 'file:%s' "
        "-sws_flags accurate_rnd+full_chroma_int played/%%d.png && ffprobe -v error -of csv=p=0 "
        "-show_entries stream=codec_name,width,height,r_frame_rate 'file:%s' >out",
        options, path, path);
    return text_of("out");
}

TEST(each_video_has_the_frames_colours_and_rate)
{
    const struct {
        const char *path, *stream;
    } videos[] = {{"-a: 50% 'b.mp4", "h264,16,12,25/1"},
                  {"a.WebM", "vp9,16,12,25/1"},
                  {"a.gif", "gif,16,12,25/1"}};

    write_sketch("a.js", "background(200, frameCount * 40, 30);");
    for (size_t i = 0; i < COUNT_OF(videos); i++) {
        run_sheen(0, "render a.js --frames 2:5 --fps 25 -o \"%s\"", videos[i].path);
        assert_string_equal(text_of("err"), "");
        assert_int_equal(rename(videos[i].path, "video"), 0);
        assert_contains(play("", "video"), videos[i].stream);
        assert_int_equal(count_files("played"), 4);
        assert_played(1, (uint8_t[]){200, 80, 30, 255}, 4);
        assert_played(4, (uint8_t[]){200, 200, 30, 255}, 4);
    }
}

TEST(an_odd_size_is_extended_for_mp4_which_can_go_to_a_pipe)
{
    write_sketch("a.js", "createCanvas(15, 9, WEBGL); background(40, 90, 200);");
    run_shell(0, "\"$SHEEN\" render a.js --frames 2 --format mp4 -o - 2>err | cat >video");
    assert_contains(text_of("err"), "15x9 frames are extended to 16x10");
    assert_contains(play("", "video"), "h264,16,10,60/1");
    assert_played(2, (uint8_t[]){40, 90, 200, 255}, 4);
}

TEST(transparency_is_kept_or_put_on_white)
{
    write_sketch("a.js", "clear();");
    run_sheen(0, "render a.js --frames 2 -o a.webm");
    play("-c:v libvpx-vp9", "a.webm");
    assert_played(2, (uint8_t[]){0, 0, 0, 0}, 1);
    run_sheen(0, "render a.js -o a.jpg");
    assert_contains(play("", "a.jpg"), "mjpeg,16,12");
    assert_played(1, (uint8_t[]){255, 255, 255, 255}, 1);
}

TEST(a_jpeg_is_near_the_picture_and_the_same_on_any_processor)
{
    run_sheen(0, "render torus --size 99x77 -o a.png");
    run_sheen(0, "render torus --size 99x77 -o a.jpeg --quality 100");
    run_sheen(0, "compare a.png a.jpeg --tolerance 4");
    run_shell(0, "JSIMD_FORCENONE=1 \"$SHEEN\" render torus --size 99x77 -o - --format jpeg "
                 "--quality 100 | cmp - a.jpeg");
}

static void assert_video_fails(const char *shell, const char *input, const char *message)
{
    write_text("old.mp4", "precious");
    write_text("err", "none");
    int files = count_files(".");

    run_shell(1, "%s \"$SHEEN\" render %s -o old.mp4 2>err", shell, input);
    assert_contains(text_of("err"), message);
    assert_string_equal(text_of("old.mp4"), "precious");
    assert_int_equal(count_files("."), files);
}

static void write_false_ffmpeg(const char *commands)
{
    write_text("ffmpeg", "#!/bin/sh\n%s\n", commands);
    chmod("ffmpeg", 0700);
}

TEST(a_video_that_fails_leaves_the_old_one)
{
    const char *box = "box --size 200x200 --turntable --period 0.3", *here = "PATH=$PWD:$PATH";

    assert_video_fails("PATH=/none", box, "video needs ffmpeg, which is not on the PATH");
    assert_video_fails("ulimit -f 4;", box, "File too large");
    write_sketch("grows.js", "createCanvas(16, 2 * frameCount, WEBGL);");
    assert_video_fails("", "grows.js --frames 3", "went from 16x2 to 16x4");
    write_sketch("late.js", "if (frameCount == 3) oops();");
    assert_video_fails("", "late.js --frames 5", "late.js:");

    write_false_ffmpeg("echo 'Unknown encoder' >&2; exit 1");
    assert_video_fails(here, box, "cannot write 'old.mp4': ffmpeg failed: Unknown encoder");
    write_false_ffmpeg("cat; kill -KILL $$");
    assert_video_fails(here, box, "ffmpeg died: Killed");
    write_false_ffmpeg("echo half");
    assert_video_fails(here, box, "before the video was whole");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(each_video_has_the_frames_colours_and_rate),
        SCRATCH_TEST(an_odd_size_is_extended_for_mp4_which_can_go_to_a_pipe),
        SCRATCH_TEST(transparency_is_kept_or_put_on_white),
        SCRATCH_TEST(a_jpeg_is_near_the_picture_and_the_same_on_any_processor),
        SCRATCH_TEST(a_video_that_fails_leaves_the_old_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
