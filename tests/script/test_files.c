/* Loading files, and keeping a sketch to its own folder. */
#include <sys/stat.h>
#include <unistd.h>

#include "fixture.h"

static void load_from_inner_folder(const char *name)
{
    g_autofree char *source =
        g_strdup_printf(SETUP "function preload() { print(loadStrings('%s')); }", name);

    write_file("in/sketch.js", source);
    run_desc((script_desc){.path = "in/sketch.js"});
}

TEST(strings_are_split_at_any_line_ending)
{
    write_file("in/données/a b.txt", "\xef\xbb\xbfun\r\ndé\ntrois\r");
    load_from_inner_folder("données/a b.txt");
    assert_string_equal(last.output->str, "[\"un\",\"dé\",\"trois\",\"\"]\n");
}

TEST(reads_stay_in_the_folder)
{
    write_file("private.txt", "secret");
    write_file("inner/private.txt", "secret");
    write_file("in/own.txt", "own");
    assert_int_equal(symlink("..", "in/up"), 0);
    assert_int_equal(symlink("own.txt", "in/alias.txt"), 0);
    assert_int_equal(mkfifo("in/pipe", 0600), 0);
    g_autofree char *absolute = g_canonicalize_filename("private.txt", NULL);

    const char *const refusals[][2] = {
        {"../private.txt", "outside the sketch's folder"},
        {"../absent.txt", "outside the sketch's folder"},
        {"../inner/private.txt", "outside the sketch's folder"},
        {"up/private.txt", "through a link, outside"},
        {absolute, "No such file"},
        {"pipe", "not a regular file"},
        {"https://example.invalid/a.txt", "no network"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(refusals); i++) {
        load_from_inner_folder(refusals[i][0]);
        assert_contains(last.error, refusals[i][1]);
    }
    load_from_inner_folder("./alias.txt");
    assert_string_equal(last.output->str, "[\"own\"]\n");
    assert_fails_with("import('./sketch.js');", "error: ");
}

TEST(a_missing_file_is_an_error_unless_handled)
{
    assert_fails_with(SETUP "function preload() {\nloadShader('a.vert', 'a.frag'); }",
                      "sketch.js:2:11: error: cannot read 'a.vert': No such file or directory");
    assert_runs(SETUP "function preload() { loadStrings('a', print, () => print('handled')); }");
    assert_string_equal(last.output->str, "handled\n");

    run_desc((script_desc){.path = "absent.js"});
    assert_contains(last.error, "cannot read 'absent.js'");
}

TEST(loaders_work_with_callbacks_and_await)
{
    write_file("flat.vert", FLAT_VERTEX);
    write_file("flat.frag", FLAT_FRAGMENT);
#define DRAW "function draw() { shader(s); s.setUniform('paint', color('blue')._array); plane(); }"
    assert_runs(SETUP DRAW "let s; function preload() {"
                           "loadShader('flat.vert', 'flat.frag', loaded => s = loaded); }");
    assert_centre(0, 0, 255);
    assert_runs(DRAW
                "let s; async function setup() {"
                "s = await loadShader('flat.vert', 'flat.frag'); createCanvas(48, 48, WEBGL);}");
    assert_centre(0, 0, 255);
}

TEST(sketches_run_however_they_were_saved)
{
    assert_runs("\xef\xbb\xbf// café\r\n" SETUP "\r\nfunction draw() { background(1, 2, 3); }");
    assert_centre(1, 2, 3);
    assert_runs("// caf\xe9, in Latin-1\n" SETUP "function draw() { background(4, 5, 6); }");
    assert_centre(4, 5, 6);
    assert_fails_with("// é\r\n\r\nnothing;\r\n", "    3 | nothing;\n");
    assert_fails_with("\xff\xfe/", "UTF-16");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(strings_are_split_at_any_line_ending),
        cmocka_unit_test(reads_stay_in_the_folder),
        cmocka_unit_test(a_missing_file_is_an_error_unless_handled),
        cmocka_unit_test(loaders_work_with_callbacks_and_await),
        cmocka_unit_test(sketches_run_however_they_were_saved),
    };
    return cmocka_run_group_tests(tests, enter_folder, leave_folder);
}
