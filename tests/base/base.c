#include <fenv.h>
#include <stdatomic.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/arena.h"
#include "base/pool.h"
#include "test.h"

enum { TASKS = 5000, THREADS = 5 };

typedef struct tally {
    atomic_int runs[TASKS];
    uint32_t stop_at;
} tally;

static bool count_task(void *context, uint32_t index, int thread)
{
    tally *t = context;

    t->runs[index] += thread < THREADS;
    return index != t->stop_at;
}

TEST(a_stopped_run_has_done_exactly_the_tasks_before_its_result)
{
    pool *p = pool_create(THREADS);

    for (uint32_t stop_at = 0; stop_at < TASKS; stop_at += 97) {
        tally t = {.stop_at = stop_at};
        uint32_t end = pool_run(p, 0, TASKS, count_task, &t);

        assert_in_range(end, stop_at + 1, TASKS);
        for (uint32_t i = 0; i < TASKS; i++)
            assert_int_equal(t.runs[i], i < end);
    }
    pool_destroy(p);
}

TEST(a_forked_child_can_use_the_pool)
{
    pool *p = pool_create(THREADS);
    tally t = {.stop_at = TASKS};
    int status = -1;

    pool_run(p, 0, TASKS, count_task, &t);
    if (fork() == 0) {
        pool_run(p, 0, TASKS, count_task, &t);
        pool_destroy(p);
        _exit(t.runs[TASKS - 1]);
    }
    wait(&status);
    assert_true(WIFEXITED(status));
    assert_int_equal(WEXITSTATUS(status), 2);
    pool_destroy(p);
}

static bool divide_task(void *context, uint32_t index, int thread)
{
    volatile float *quotients = context;

    (void)thread;
    quotients[index] /= 3;
    return true;
}

TEST(tasks_ignore_the_rounding_mode_of_the_host_and_keep_it)
{
    pool *p = pool_create(1);
    volatile float quotients[2] = {1, 1};

    fesetround(FE_DOWNWARD);
    pool_run(p, 0, 1, divide_task, (void *)quotients);
    quotients[1] /= 3;
    fesetround(FE_TONEAREST);
    assert_true(quotients[0] == 0x1.555556p-2F);
    assert_true(quotients[1] == 0x1.555554p-2F);
    pool_destroy(p);
}

TEST(an_arena_keeps_a_growing_array_and_refuses_past_its_limit)
{
    arena a = {.limit = 1 << 20};
    int *items = NULL;
    size_t count = 0;

    for (int i = 0; i < 10000; i++)
        ARENA_PUSH(&a, items, count, i);
    for (int i = 0; i < 10000; i++)
        assert_int_equal(items[i], i);
    assert_null(arena_alloc(&a, 1 << 20));
    assert_string_equal(arena_printf(&a, "%d items", (int)count), "10000 items");
    arena_free(&a);
    assert_int_equal(a.size, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stopped_run_has_done_exactly_the_tasks_before_its_result),
        cmocka_unit_test(a_forked_child_can_use_the_pool),
        cmocka_unit_test(tasks_ignore_the_rounding_mode_of_the_host_and_keep_it),
        cmocka_unit_test(an_arena_keeps_a_growing_array_and_refuses_past_its_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
