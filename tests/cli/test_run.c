/* `sheen run` and `sheen info`. */
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>

#include "cli/command.h"

#define WARNING "never made a sheen context"

static void assert_ran_on_sheen(void)
{
    assert_contains(text_of("out"), "sheen");
    assert_string_equal(text_of("err"), "");
}

TEST(a_program_gets_sheen_even_under_a_wrapper)
{
    run_sheen(0, "run -- \"$CLIENT\"");
    assert_ran_on_sheen();
    run_sheen(3, "run sh -c 'cd /; (exec 3>&- 4>&-; \"$CLIENT\"); exit 3'");
    assert_ran_on_sheen();
    run_sheen(0, "run -- \"$SHEEN\" run -- \"$CLIENT\"");
    assert_ran_on_sheen();
}

TEST(a_program_that_makes_no_context_gets_a_warning_and_its_arguments)
{
    setenv("TMPDIR", *state, true);
    run_sheen(0, "run -- printf '%%s|' --help 'two words' ''");
    unsetenv("TMPDIR");
    assert_string_equal(text_of("out"), "--help|two words||");
    assert_contains(text_of("err"), "'printf' " WARNING);
    assert_int_equal(count_files("."), 2);
}

/* Replacing it would leave programs that take gl* from libGL with functions that do nothing. */
TEST(the_systems_glvnd_stays_in_use)
{
    run_sheen(0, "run sh -c 'echo $LD_LIBRARY_PATH'");
    assert_null(strstr(text_of("out"), "lib/sheen"));
}

TEST(a_copy_works_from_a_folder_with_spaces_and_without_glvnd)
{
    assert_int_equal(system("mkdir 'a b' other && bin=$(dirname \"$SHEEN\") && "
                            "cp -a \"$bin\" \"$bin/../lib\" 'a b' && "
                            "'a b/bin/sheen' run \"$CLIENT\" >out 2>err"),
                     0);
    assert_ran_on_sheen();
    assert_int_equal(system("touch other/libEGL.so.1 && LD_LIBRARY_PATH=other "
                            "'a b/bin/sheen' run \"$CLIENT\" >out 2>err"),
                     0);
    assert_ran_on_sheen();
}

TEST(a_program_that_cannot_start_is_an_error)
{
    run_sheen(127, "run -- ./absent");
    assert_string_equal(text_of("err"),
                        "sheen: error: cannot run './absent': No such file or directory\n");
    run_sheen(126, "run -- ./out");
    assert_contains(text_of("err"), "Permission denied");
    run_sheen(2, "run --");
    assert_contains(text_of("err"), "no program");
    run_sheen(2, "run --fast true");
    assert_contains(text_of("err"), "unknown option '--fast'");
}

TEST(signals_pass_both_ways)
{
    signal(SIGPIPE, SIG_DFL);
    int status = system("exec \"$SHEEN\" run sh -c 'kill -PIPE $$' 2>err");

    assert_true(WIFSIGNALED(status));
    assert_int_equal(WTERMSIG(status), SIGPIPE);
    run_sheen(9, "run sh -c 'trap \"exit 9\" TERM; kill $PPID; while sleep 0.1; do :; done'");
}

TEST(info_reports_what_the_environment_chose)
{
    assert_int_equal(
        system("SHEEN_ISA=baseline SHEEN_THREADS=5 SHEEN_CACHE_DIR=/a/b \"$SHEEN\" info >out"), 0);
    assert_contains(text_of("out"), "version:         " SHEEN_VERSION "\n"
                                    "instruction set: baseline\n"
                                    "threads:         5\n"
                                    "cache:           /a/b\n");
    run_sheen(2, "info more");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_program_gets_sheen_even_under_a_wrapper),
        SCRATCH_TEST(a_program_that_makes_no_context_gets_a_warning_and_its_arguments),
        SCRATCH_TEST(the_systems_glvnd_stays_in_use),
        SCRATCH_TEST(a_copy_works_from_a_folder_with_spaces_and_without_glvnd),
        SCRATCH_TEST(a_program_that_cannot_start_is_an_error),
        SCRATCH_TEST(signals_pass_both_ways),
        SCRATCH_TEST(info_reports_what_the_environment_chose),
    };

    setenv("SHEEN", SHEEN_COMMAND, true);
    setenv("CLIENT", CLIENT, true);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
