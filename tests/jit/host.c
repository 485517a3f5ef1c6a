/* Compiling as a guest: on any thread, across forks, and without touching the host's state. */
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>

#include "jit/harness.h"

enum { THREADS = 4, SMALL_STACK_BYTES = 128 << 10 };

static jit_code *compile(const ir_func *func, jit_error *error)
{
    return jit_compile(&(jit_func){func, JIT_KERNEL}, 1, cpu_choose_isa(), error);
}

static int fails_to_scale(int factor)
{
    jit_error error;
    jit_code *code = compile(scaling_function(factor), &error);
    bool scales = scales_by(code, factor);

    shared_release((shared *)code);
    return !scales;
}

TEST(signal_handlers_are_left_alone)
{
    struct sigaction before[NSIG] = {0}, after[NSIG] = {0};

    for (int number = 1; number < NSIG; number++)
        sigaction(number, NULL, &before[number]);
    assert_false(fails_to_scale(3));
    for (int number = 1; number < NSIG; number++) {
        sigaction(number, NULL, &after[number]);
        assert_ptr_equal(after[number].sa_handler, before[number].sa_handler);
    }
}

TEST(code_in_use_is_shared_wherever_it_came_from_in_the_source)
{
    jit_code *first = compile_as(scaling_function(3), JIT_KERNEL, CPU_BASELINE);
    const ir_func *same = scaling_function(3);

    same->insts[1].origin = 7;
    jit_code *second = compile_as(same, JIT_KERNEL, CPU_BASELINE);
    assert_ptr_equal(first, second);
    shared_release(&first->shared);
    assert_true(scales_by(second, 3));
    shared_release(&second->shared);
}

/* Returns NULL if anything went wrong. */
static void *compile_repeatedly(void *func)
{
    for (int i = 0; i < 20; i++) {
        jit_error error;
        jit_code *code = compile(func, &error);

        if (!scales_by(code, 5))
            return NULL;
        shared_release(&code->shared);
    }
    return func;
}

TEST(threads_with_small_stacks_compile_while_another_forks)
{
    const ir_func *func = scaling_function(5);
    pthread_t threads[THREADS];
    pthread_attr_t attributes;

    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, SMALL_STACK_BYTES);
    for (int i = 0; i < THREADS; i++)
        assert_int_equal(pthread_create(&threads[i], &attributes, compile_repeatedly, (void *)func),
                         0);
    for (int factor = 6; factor < 12; factor++)
        assert_int_equal(status_of_child(fails_to_scale, factor), 0);
    for (int i = 0; i < THREADS; i++) {
        void *result;

        pthread_join(threads[i], &result);
        assert_non_null(result);
    }
    pthread_attr_destroy(&attributes);
}

static int fails_for_want_of_memory(int factor)
{
    const ir_func *func = scaling_function(factor);
    jit_error error;

    setrlimit(RLIMIT_AS, &(struct rlimit){1 << 20, 1 << 20});
    return !compile(func, &error) && strcmp(error.text, "out of memory") == 0;
}

TEST(running_out_of_memory_is_an_error)
{
    assert_false(fails_to_scale(3));
    assert_true(status_of_child(fails_for_want_of_memory, 13) == 1);
}

TEST(a_very_long_function_compiles)
{
    enum { STEPS = 20000 };
    static kernel_data data;
    ir_builder *b = begin_function();
    ir_value first = ir_load_row(b, IR_INT, 0), x = first;
    uint32_t wanted = data.rows[0][0] = 7;

    for (int i = 0; i < STEPS; i++) {
        x = ir_iadd(b, ir_imul(b, x, x), first);
        wanted = wanted * wanted + 7;
    }
    ir_store_row(b, 1, x);
    assert_true(finish_and_run(b, &data));
    assert_int_equal(data.rows[1][0], wanted);
}

TEST(a_frame_that_would_overflow_the_stack_is_an_error)
{
    ir_builder *b = begin_function();
    jit_error error;

    b->func->local_words = 1 << 20;
    ir_store_row(b, 1, ir_load_local(b, IR_INT, 0, ir_load_row(b, IR_INT, 0)));
    assert_null(compile(ir_finish(b), &error));
    assert_non_null(strstr(error.text, "too large"));
    assert_false(fails_to_scale(3));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(signal_handlers_are_left_alone),
        cmocka_unit_test(code_in_use_is_shared_wherever_it_came_from_in_the_source),
        cmocka_unit_test(threads_with_small_stacks_compile_while_another_forks),
        cmocka_unit_test(running_out_of_memory_is_an_error),
        cmocka_unit_test(a_very_long_function_compiles),
        cmocka_unit_test(a_frame_that_would_overflow_the_stack_is_an_error),
    };

    setenv("SHEEN_CACHE_DIR", "/dev/null", true); /* no folder, so that everything is compiled */
    return cmocka_run_group_tests(tests, NULL, NULL);
}
