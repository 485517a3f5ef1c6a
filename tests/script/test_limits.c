/* Sketches that would never end, or never stop growing. */
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "fixture.h"

static const script_desc HURRIED = {.path = "sketch.js", .time_limit_seconds = 0.2};

enum { NAMED_SETUP = 42 };

static void end_process(void *user, const char *text)
{
    (void)user;
    _exit(strstr(text, "setup() was stopped") ? NAMED_SETUP : EXIT_FAILURE);
}

/* It forks, so it comes before any test that starts JavaScriptCore's threads. */
TEST(what_cannot_be_interrupted_is_left_to_the_host)
{
    write_file("sketch.js", "function setup() { new Uint8Array(2 ** 31).fill(1); }");

    pid_t child = fork();
    if (child == 0) {
        run_desc((script_desc){
            .path = "sketch.js", .memory_limit_megabytes = 50, .on_runaway = end_process});
        _exit(EXIT_SUCCESS);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(WEXITSTATUS(status), NAMED_SETUP);
}

TEST(an_endless_loop_is_stopped_and_named)
{
    write_file("sketch.js", "function spin() {\nfor (;;) try { for (;;); } catch {} }\n"
                            "function setup() { spin(); }");
    run_desc(HURRIED);
    assert_contains(last.error, "error: setup() was stopped after 0.2 s");
    assert_contains(last.error, "at spin (sketch.js:");

    write_file("sketch.js", SETUP "async function draw() { await 0; for (;;); }");
    run_desc(HURRIED);
    assert_contains(last.error, "draw() was stopped");
}

TEST(growing_memory_is_stopped)
{
    write_file("sketch.js", "const kept = []; for (;;) kept.push(new Uint8Array(1e5).fill(1));");
    run_desc((script_desc){.path = "sketch.js", .memory_limit_megabytes = 50});
    assert_contains(last.error, "top level was stopped for using more than 50 MB");
}

TEST(endless_recursion_gives_a_short_trace)
{
    assert_fails_with(
        "'use strict'; function a() { return b(); } function b() { return a(); } a();",
        "Maximum call stack size exceeded");
    assert_in_range(strlen(last.error), 0, 1000);
}

TEST(too_little_address_space_is_explained)
{
    struct rlimit earlier;

    assert_int_equal(getrlimit(RLIMIT_DATA, &earlier), 0);
    write_file("sketch.js", SETUP);
    assert_int_equal(setrlimit(RLIMIT_DATA, &(struct rlimit){4ULL << 30, earlier.rlim_max}), 0);
    run_desc(HURRIED);
    assert_int_equal(setrlimit(RLIMIT_DATA, &earlier), 0);
    assert_contains(last.error, "ulimit");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_cannot_be_interrupted_is_left_to_the_host),
        cmocka_unit_test(an_endless_loop_is_stopped_and_named),
        cmocka_unit_test(growing_memory_is_stopped),
        cmocka_unit_test(endless_recursion_gives_a_short_trace),
        cmocka_unit_test(too_little_address_space_is_explained),
    };
    return cmocka_run_group_tests(tests, enter_folder, leave_folder);
}
