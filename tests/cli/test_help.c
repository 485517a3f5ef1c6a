/* Help, the man page and completion. */
#include "cli/command.h"

TEST(help_and_version_go_to_standard_output)
{
    run_sheen(0, "--version");
    assert_string_equal(text_of("out"), "sheen " SHEEN_VERSION "\n");
    run_sheen(0, "-h");
    assert_contains(text_of("out"), "sheen run --");
    run_sheen(0, "render box --help");
    assert_contains(text_of("out"), "--uniform NAME=VALUE");
    run_shell(1, "\"$SHEEN\" --help >/dev/full 2>err");
    assert_contains(text_of("err"), "No space left");
}

TEST(every_command_has_examples)
{
    run_shell(0,
              "\"$SHEEN\" --help | sed -n '/^Commands/,/^$/s/^  \\([a-z]*\\).*/\\1/p' >commands");
    assert_contains(text_of("commands"), "compare\n");
    run_shell(0, "while read -r name; do \"$SHEEN\" $name --help | sed '1,/^Examples/d' | "
                 "grep -q \"sheen $name\" || exit 1; done <commands");
}

TEST(the_man_page_is_sound_and_its_examples_can_be_copied)
{
    run_shell(0, "\"$SHEEN\" --man-page | groff -man -ww -Tutf8 -P-cbou >out 2>err");
    assert_string_equal(text_of("err"), "");
    run_shell(0, "grep -qF -- \"--size 256x256 -o 'thumbs/{name}.png'\" out");
    run_shell(0, "grep -qF -- '--tolerance LEVELS' out");
}

/* The last word is the one that is being typed. */
static const char *complete(const char *words)
{
    write_text("try",
               "source <(\"$SHEEN\" --completion)\n"
               "COMP_WORDS=(sheen %s)\n"
               "COMP_CWORD=$((${#COMP_WORDS[@]} - 1))\n"
               "_sheen sheen \"${COMP_WORDS[-1]}\" \"${COMP_WORDS[-2]}\"\n"
               "printf '%%s|' \"${COMPREPLY[@]}\"\n",
               words);
    run_shell(0, "bash try >out");
    return text_of("out");
}

TEST(bash_completes_commands_options_choices_and_files)
{
    write_text("big boat.stl", "solid");
    assert_string_equal(complete("ren"), "render|");
    assert_string_equal(complete("--ver"), "--version|");
    assert_string_equal(complete("render --turn"), "--turntable|");
    assert_string_equal(complete("compare --t"), "--tolerance|");
    assert_string_equal(complete("render --material bl"), "blinn|");
    assert_string_equal(complete("render --format = w"), "webm|");
    assert_string_equal(complete("render --fps b"), "|");
    assert_string_equal(complete("render b"), "box|big boat.stl|");
    assert_string_equal(complete("render box -o b"), "big boat.stl|");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(help_and_version_go_to_standard_output),
        SCRATCH_TEST(every_command_has_examples),
        SCRATCH_TEST(the_man_page_is_sound_and_its_examples_can_be_copied),
        SCRATCH_TEST(bash_completes_commands_options_choices_and_files),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
