/* Reading text, and writing pictures without losing anything. */
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "io/output.h"
#include "io/scratch.h"
#include "io/text.h"

static io_error err;

static bool write_new(const char *path)
{
    return io_write_file(path, "new", 3, &err);
}

static mode_t mode_of(const char *path)
{
    struct stat status;
    assert_int_equal(lstat(path, &status), 0);
    return status.st_mode;
}

static void assert_unreadable(const char *path, const char *cause)
{
    assert_null(io_read_text(path, &err));
    assert_contains(err.message, path);
    assert_contains(err.message, cause);
}

TEST(text_loses_only_its_byte_order_mark)
{
    write_text("a", "\xef\xbb\xbf// caf\xc3\xa9\r\n%40000s", "end");
    char *text = io_read_text("a", &err);
    assert_string_equal(text, text_of("a") + 3);
    free(text);
}

TEST(what_is_not_text_is_refused_with_its_cause)
{
    assert_unreadable("missing", "No such file");
    assert_unreadable(".", "Is a directory");
    write_bytes("wide", "\xff\xfev\0o\0", 6);
    assert_unreadable("wide", "saved as UTF-16");
    write_bytes("binary", "ab\0c", 4);
    assert_unreadable("binary", "NUL");
    assert_int_equal(truncate("binary", IO_MAX_TEXT_SIZE + 1), 0);
    assert_unreadable("binary", "larger than 64 MB");
}

TEST(a_new_file_follows_the_umask_and_an_old_one_keeps_its_mode)
{
    mode_t earlier = umask(027);

    assert_true(write_new("a"));
    assert_int_equal(mode_of("a") & 0777, 0640);
    chmod("a", 0604);
    assert_true(write_new("a"));
    assert_int_equal(mode_of("a") & 0777, 0604);
    assert_int_equal(count_files("."), 1);
    umask(earlier);
}

TEST(links_are_written_through)
{
    mkdir("sub", 0700);
    assert_int_equal(symlink("target", "sub/link") | symlink("sub/link", "outer"), 0);
    assert_true(write_new("outer"));
    assert_string_equal(text_of("sub/target"), "new");
    assert_true(io_write_file("outer", "newer", 5, &err));
    assert_string_equal(text_of("sub/target"), "newer");
    assert_true(S_ISLNK(mode_of("outer")) && S_ISLNK(mode_of("sub/link")));
}

TEST(streams_are_not_replaced)
{
    char got[8] = "", path[32];

    mkfifo("fifo", 0600);
    int reader = open("fifo", O_RDONLY | O_NONBLOCK);
    assert_true(write_new("fifo"));
    assert_int_equal(read(reader, got, sizeof got), 3);
    assert_true(S_ISFIFO(mode_of("fifo")));
    close(reader);

    write_text("log", "old ");
    int redirected = open("log", O_WRONLY | O_APPEND);
    snprintf(path, sizeof path, "/dev/fd/%d", redirected);
    assert_true(write_new(path));
    assert_string_equal(text_of("log"), "old new");
    close(redirected);
}

TEST(what_cannot_be_written_is_refused_with_its_cause)
{
    write_text("locked", "old");
    chmod("locked", 0444);
    assert_int_equal(symlink("loop", "loop"), 0);
    const char *cases[][2] = {{"locked", "read-only"},
                              {"no/a", "folder does not exist"},
                              {".", "Is a directory"},
                              {"loop", "symbolic links"}};

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_false(io_check_writable(cases[i][0], &err));
        assert_false(write_new(cases[i][0]));
        assert_contains(err.message, cases[i][1]);
    }
    assert_string_equal(text_of("locked"), "old");
}

TEST(a_write_that_fails_midway_leaves_the_old_file_and_no_other)
{
    struct rlimit earlier;

    write_text("a", "old");
    signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &earlier);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){1, earlier.rlim_max});
    bool written = write_new("a");
    setrlimit(RLIMIT_FSIZE, &earlier);
    assert_false(written);
    assert_contains(err.message, "too large");
    assert_string_equal(text_of("a"), "old");
    assert_int_equal(count_files("."), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(text_loses_only_its_byte_order_mark),
        SCRATCH_TEST(what_is_not_text_is_refused_with_its_cause),
        SCRATCH_TEST(a_new_file_follows_the_umask_and_an_old_one_keeps_its_mode),
        SCRATCH_TEST(links_are_written_through),
        SCRATCH_TEST(streams_are_not_replaced),
        SCRATCH_TEST(what_cannot_be_written_is_refused_with_its_cause),
        SCRATCH_TEST(a_write_that_fails_midway_leaves_the_old_file_and_no_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
