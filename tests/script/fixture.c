#include "fixture.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

outcome last;

int enter_folder(void **state)
{
    last.warnings = g_string_new(NULL);
    last.output = g_string_new(NULL);
    *state = g_dir_make_tmp("sheen-test-XXXXXX", NULL);
    return *state ? chdir(*state) : -1;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    return remove(path);
}

int leave_folder(void **state)
{
    g_autofree char *folder = *state;
    return nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

void write_file(const char *path, const char *text)
{
    g_autofree char *folder = g_path_get_dirname(path);

    assert_int_equal(g_mkdir_with_parents(folder, 0700), 0);
    assert_true(g_file_set_contents(path, text, -1, NULL));
}

static void keep_warning(void *user, const char *text)
{
    g_string_append_printf(((outcome *)user)->warnings, "%s\n", text);
}

static void keep_output(void *user, const char *text)
{
    g_string_append_printf(((outcome *)user)->output, "%s\n", text);
}

void run_desc(script_desc desc)
{
    desc.on_warning = keep_warning;
    desc.on_print = keep_output;
    desc.user = &last;
    g_clear_pointer(&last.error, free);
    g_string_truncate(last.warnings, 0);
    g_string_truncate(last.output, 0);

    script *s = script_open(&desc, &last.error);
    bool drawn = s && script_draw(s, &(script_frame){.rate = 60}, &last.error);
    assert_true(drawn == !last.error);
    if (drawn)
        assert_true(sheen_read_pixels(script_canvas(s), last.pixels, NULL));
    script_close(s);
}

void run_source(const char *source)
{
    write_file("sketch.js", source);
    run_desc((script_desc){.path = "sketch.js"});
}

void assert_runs(const char *source)
{
    run_source(source);
    if (last.error)
        fail_msg("%s", last.error);
}

void assert_fails_with(const char *source, const char *part_of_error)
{
    run_source(source);
    assert_contains(last.error, part_of_error);
}

void assert_contains(const char *text, const char *part)
{
    if (!text || !strstr(text, part))
        fail_msg("expected \"%s\" in:\n%s", part, text ? text : "(nothing)");
}

void assert_centre(int red, int green, int blue)
{
    const uint8_t *pixel = &last.pixels[(SIDE / 2 * SIDE + SIDE / 2) * 4];

    assert_int_equal(pixel[0], red);
    assert_int_equal(pixel[1], green);
    assert_int_equal(pixel[2], blue);
}
