/* What Ctrl-C and SIGTERM leave behind. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cli/command.h"

/* Draws five frames, says so, and never ends the sixth. */
static void write_stuck_sketch(void)
{
    write_sketch("stuck.js", "background(frameCount);\n"
                             "if (frameCount == 6) { print('stuck'); for (;;); }");
}

/* Ctrl-C goes to the whole process group, as from a terminal; other signals to the command. */
static void interrupt(int number, const char *arguments)
{
    char line[256];
    int ends[2], status;

    snprintf(line, sizeof line, "exec \"$SHEEN\" render --time-limit 100 %s 2>err", arguments);
    assert_int_equal(pipe(ends), 0);
    pid_t child = fork();
    if (child == 0) {
        setpgid(0, 0);
        signal(number, SIG_DFL);
        dup2(ends[1], STDOUT_FILENO);
        execl("/bin/sh", "sh", "-c", line, NULL);
        _exit(EXIT_FAILURE);
    }
    close(ends[1]);
    assert_true(read(ends[0], line, sizeof line) > 0);
    kill(number == SIGINT ? -child : child, number);
    waitpid(child, &status, 0);
    close(ends[0]);
    assert_true(WIFSIGNALED(status));
    assert_int_equal(WTERMSIG(status), number);
}

TEST(finished_frames_are_kept_and_nothing_else)
{
    write_stuck_sketch();
    interrupt(SIGINT, "stuck.js --frames 2:9 -o frames/%d.png");
    assert_string_equal(text_of("err"),
                        "sheen: interrupted; frames 2 to 5 of 'stuck.js' are written\n");
    assert_int_equal(count_files("frames"), 4);
    free(read_picture("frames/5.png").rgba);
}

TEST(a_new_video_is_cut_short_but_whole)
{
    write_stuck_sketch();
    interrupt(SIGINT, "stuck.js --frames 9 -o a.mp4");
    assert_int_equal(count_files("."), 3);
    run_shell(0, "ffprobe -v error -count_frames -show_entries stream=nb_read_frames -of csv=p=0 "
                 "a.mp4 >out 2>&1");
    assert_string_equal(text_of("out"), "5\n");
}

TEST(an_old_video_stays)
{
    write_stuck_sketch();
    write_text("a.gif", "precious");
    interrupt(SIGHUP, "stuck.js --frames 9 -o a.gif");
    assert_string_equal(text_of("a.gif"), "precious");
    assert_int_equal(count_files("."), 3);
}

TEST(later_inputs_are_not_started)
{
    write_stuck_sketch();
    write_sketch("later.js", "");
    interrupt(SIGTERM, "stuck.js later.js --frames 9 -o 'frames/{name}%d.png'");
    assert_int_equal(count_files("frames"), 5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(finished_frames_are_kept_and_nothing_else),
        SCRATCH_TEST(a_new_video_is_cut_short_but_whole),
        SCRATCH_TEST(an_old_video_stays),
        SCRATCH_TEST(later_inputs_are_not_started),
    };
    setenv("SHEEN", SHEEN_COMMAND, true);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
