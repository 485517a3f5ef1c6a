/* sheen as a guest in somebody else's process. */
#include <fenv.h>
#include <glob.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "io/scratch.h"
#include "rig.h"

/* Counts the workers whose status has the text. */
static int count_workers(const char *text)
{
    glob_t tasks;
    int count = 0;

    assert_int_equal(glob("/proc/self/task/*/status", 0, NULL, &tasks), 0);
    for (size_t i = 0; i < tasks.gl_pathc; i++) {
        FILE *file = fopen(tasks.gl_pathv[i], "r");
        char status[4096] = "";

        if (file) {
            count += fread(status, 1, sizeof status - 1, file) &&
                     strstr(status, "Name:\tsheen\n") && strstr(status, text);
            fclose(file);
        }
    }
    globfree(&tasks);
    return count;
}

static void assert_workers_settle_at(int count, const char *text)
{
    for (int tries = 0; tries < 3000 && count_workers(text) != count; tries++)
        usleep(10000);
    assert_int_equal(count_workers(text), count);
}

TEST(workers_start_with_the_work_sleep_after_it_and_end_with_the_context)
{
    rig r = rig_open_default();

    assert_int_equal(count_workers(""), 0);
    assert_true(rig_render(1));
    assert_workers_settle_at(3, "State:\tS");
    rig_close(&r);
    assert_workers_settle_at(0, "");
}

TEST(a_process_that_is_bound_to_one_cpu_has_no_workers)
{
    cpu_set_t all, one;

    CPU_ZERO(&one);
    CPU_SET(sched_getcpu(), &one);
    sched_getaffinity(0, sizeof all, &all);
    sched_setaffinity(0, sizeof one, &one);
    unsetenv("SHEEN_THREADS");
    rig r = rig_open_default();
    setenv("SHEEN_THREADS", "4", true);
    sched_setaffinity(0, sizeof all, &all);

    assert_true(rig_render(1));
    assert_int_equal(count_workers(""), 0);
    rig_close(&r);
}

TEST(signals_stay_the_hosts)
{
    struct sigaction before[NSIG] = {0}, after[NSIG] = {0};
    sigset_t blocked, user;

    for (int number = 1; number < NSIG; number++)
        sigaction(number, NULL, &before[number]);
    rig r = rig_open_default();
    assert_true(rig_render(2));
    pthread_sigmask(SIG_BLOCK, NULL, &blocked);
    for (int number = 1; number < NSIG; number++) {
        sigaction(number, NULL, &after[number]);
        assert_ptr_equal(after[number].sa_handler, before[number].sa_handler);
        assert_int_equal(after[number].sa_flags, before[number].sa_flags);
    }
    assert_false(sigismember(&blocked, SIGUSR1));

    /* A worker that took this signal would end the process. */
    sigemptyset(&user);
    sigaddset(&user, SIGUSR1);
    pthread_sigmask(SIG_BLOCK, &user, NULL);
    kill(getpid(), SIGUSR1);
    assert_true(rig_render(2));
    assert_int_equal(sigwaitinfo(&user, NULL), SIGUSR1);
    pthread_sigmask(SIG_SETMASK, &blocked, NULL);
    rig_close(&r);
}

TEST(the_floating_point_mode_is_kept_and_changes_no_pixel)
{
    static const int roundings[] = {FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO};
    uint64_t expected = rig_run(3);

    assert_true(expected);
    for (size_t i = 0; i < COUNT_OF(roundings); i++) {
        fesetround(roundings[i]);
        feenableexcept(FE_INVALID | FE_DIVBYZERO | FE_OVERFLOW | FE_UNDERFLOW);
        int traps = fegetexcept();
        uint64_t hash = rig_run(3);
        bool kept = fegetround() == roundings[i] && fegetexcept() == traps;

        fesetenv(FE_DFL_ENV);
        assert_true(kept);
        assert_int_equal(hash, expected);
    }
}

static uint64_t render_on_a_new_context(int variant)
{
    rig r = rig_open_default();
    uint64_t hash = rig_render(variant);

    rig_close(&r);
    return hash;
}

static void *render_variant(void *variant)
{
    return (void *)render_on_a_new_context((int)(intptr_t)variant);
}

TEST(contexts_work_on_several_threads_at_once)
{
    pthread_t threads[8];
    void *hashes[COUNT_OF(threads)];

    for (size_t i = 0; i < COUNT_OF(threads); i++)
        assert_int_equal(pthread_create(&threads[i], NULL, render_variant, (void *)(10 + i / 2)),
                         0);
    for (size_t i = 0; i < COUNT_OF(threads); i++)
        pthread_join(threads[i], &hashes[i]);
    for (size_t i = 0; i < COUNT_OF(threads); i++) {
        assert_non_null(hashes[i]);
        assert_int_equal(hashes[i], rig_run((int)(10 + i / 2)));
    }
}

static atomic_bool stopping;

/* Compiles, draws, and makes and destroys contexts, with one that shares its objects standing by.
 */
static void *keep_busy(void *first_variant)
{
    for (int turn = 0; !stopping; turn++) {
        rig r = rig_open_default();
        EGLContext sharer = eglCreateContext(r.display, r.config, r.context, ES2);

        rig_render((int)(intptr_t)first_variant + turn % 64);
        eglDestroyContext(r.display, sharer);
        rig_close(&r);
    }
    return NULL;
}

TEST(a_child_forked_while_other_threads_work_makes_its_own_context)
{
    enum { CHILDREN = 16, SECONDS_TO_CALL_IT_A_HANG = 60 };
    pthread_t threads[2];
    int failures = 0;

    for (size_t i = 0; i < COUNT_OF(threads); i++)
        assert_int_equal(pthread_create(&threads[i], NULL, keep_busy, (void *)(100 + 64 * i)), 0);
    rig inherited = rig_open_default();
    for (int i = 0; i < CHILDREN; i++) {
        int status = -1;

        rig_render(1);
        pid_t child = fork();
        if (child == 0) {
            alarm(SECONDS_TO_CALL_IT_A_HANG);
            _exit(!rig_render(1) || !rig_run(20 + i));
        }
        waitpid(child, &status, 0);
        failures += status != 0;
    }
    stopping = true;
    for (size_t i = 0; i < COUNT_OF(threads); i++)
        pthread_join(threads[i], NULL);
    rig_close(&inherited);
    assert_int_equal(failures, 0);
}

static void *destroy_and_end_while_current(void *unused)
{
    rig r = rig_open_default();

    rig_render(1);
    eglTerminate(r.display);
    return unused;
}

TEST(a_thread_that_ends_takes_its_destroyed_context_with_it)
{
    pthread_t thread;

    assert_int_equal(pthread_create(&thread, NULL, destroy_and_end_while_current, NULL), 0);
    pthread_join(thread, NULL);
    assert_workers_settle_at(0, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(signals_stay_the_hosts), /* first, so that it sees LLVM being loaded */
        SCRATCH_TEST(workers_start_with_the_work_sleep_after_it_and_end_with_the_context),
        SCRATCH_TEST(a_process_that_is_bound_to_one_cpu_has_no_workers),
        SCRATCH_TEST(the_floating_point_mode_is_kept_and_changes_no_pixel),
        SCRATCH_TEST(contexts_work_on_several_threads_at_once),
        SCRATCH_TEST(a_child_forked_while_other_threads_work_makes_its_own_context),
        SCRATCH_TEST(a_thread_that_ends_takes_its_destroyed_context_with_it),
    };

    setenv("SHEEN_THREADS", "4", true);
    setenv("SHEEN_CACHE_DIR", "cache", true); /* in each test's folder, and so empty at its start */
    return cmocka_run_group_tests(tests, NULL, NULL);
}
