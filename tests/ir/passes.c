/* The passes, on functions built by hand. */
#include "ir/passes.h"

#include "fixture.h"

enum { FIRST_HOISTED = 100 };

/* if (condition) { op(x) } else { x } */
static ir_value apply_if(ir_builder *b, ir_value condition, ir_op op, int times, ir_value x)
{
    ir_merge merge = {.if_true = x, .if_false = x};

    ir_begin_if(b, condition);
    while (times--)
        merge.if_true = ir_apply(b, op, merge.if_true, 0, 0);
    ir_begin_else(b);
    ir_end_if(b, &merge, 1);
    return merge.merged;
}

/* Counts up until it reaches the limit, and gives the count. */
static ir_value count_to(ir_builder *b, ir_value limit, bool may_fault)
{
    ir_carried counter = {.first = ir_int(b, 0)};

    ir_begin_loop(b, &counter, 1);
    if (may_fault)
        ir_fault(b, ir_ieq(b, counter.current, ir_int(b, 99)));
    ir_value last = counter.next = ir_iadd(b, counter.current, ir_int(b, 1));
    ir_end_loop(b, ir_ilt(b, last, limit), &counter, &last, 1);
    return last;
}

/* Returns the kernel, and sets the prologue. */
static ir_func *hoist(ir_builder *b, ir_func **finished_prologue)
{
    ir_prologue prologue = {.first_word = FIRST_HOISTED};

    ir_builder_init(&prologue.builder, &test_arena);
    ir_func *kernel = ir_hoist(ir_finish(b), &prologue);
    *finished_prologue = ir_finish(&prologue.builder);
    return kernel;
}

TEST(dead_ifs_and_loops_go)
{
    ir_builder *b = new_builder();
    ir_value x = ir_load_row(b, IR_FLOAT, 0);

    apply_if(b, ir_load_row(b, IR_BOOL, 1), IR_FSQRT, 1, x);
    count_to(b, ir_load_row(b, IR_INT, 2), false);
    ir_store_row(b, 3, x);
    assert_ir(ir_finish(b), "v1 = load_row.f [0]\n"
                            "store_row [3] v1\n");
}

TEST(a_counter_is_uniform_inside_a_varying_loop_but_not_after_it)
{
    ir_builder *b = new_builder();

    ir_store_row(b, 1, count_to(b, ir_load_row(b, IR_INT, 0), false));
    assert_ir(ir_finish(b), "v1 = load_row.i [0]\n"
                            "loop\n"
                            "  u4 = carry.i 0 u6\n"
                            "  u6 = iadd.i u4 1\n"
                            "  v7 = ilt.b u6 v1\n"
                            "end_loop v7\n"
                            "v9 = result.i u6\n"
                            "store_row [1] v9\n");
}

TEST(variation_goes_round_a_loop_as_often_as_it_needs)
{
    ir_builder *b = new_builder();
    ir_value zero = ir_float(b, 0);
    ir_carried chain[3] = {{.first = zero}, {.first = zero}, {.first = zero}};

    ir_begin_loop(b, chain, 3);
    chain[0].next = chain[1].current;
    chain[1].next = chain[2].current;
    chain[2].next = ir_load_row(b, IR_FLOAT, 0);
    ir_value last = chain[0].current;
    ir_end_loop(b, ir_uniform(b, IR_BOOL, 0), chain, &last, 1);
    ir_store_row(b, 1, last);
    assert_ir(ir_finish(b), "loop\n"
                            "  v3 = carry.f 0 v4\n"
                            "  v4 = carry.f 0 v5\n"
                            "  v5 = carry.f 0 v6\n"
                            "  v6 = load_row.f [0]\n"
                            "  u7 = uniform.b [0]\n"
                            "end_loop u7\n"
                            "v9 = result.f v3\n"
                            "store_row [1] v9\n");
}

TEST(only_tiny_ifs_are_flattened)
{
    ir_builder *b = new_builder();
    ir_value test = ir_load_row(b, IR_BOOL, 0), x = ir_load_row(b, IR_FLOAT, 1);

    x = apply_if(b, test, IR_FLOOR, 1, x);
    ir_store_row(b, 2, apply_if(b, test, IR_FSQRT, 2, x));
    assert_ir(ir_flatten(ir_finish(b)), "v1 = load_row.b [0]\n"
                                        "v2 = load_row.f [1]\n"
                                        "v3 = floor.f v2\n"
                                        "v4 = select.f v1 v3 v2\n"
                                        "if v1\n"
                                        "  v6 = fsqrt.f v4\n"
                                        "  v7 = fsqrt.f v6\n"
                                        "else\n"
                                        "end_if\n"
                                        "v10 = phi.f v7 v4\n"
                                        "store_row [2] v10\n");
}

TEST(a_copy_defines_a_constant_before_the_branch_that_gives_it_ends)
{
    ir_builder *b = new_builder();
    ir_value x = ir_load_row(b, IR_FLOAT, 1);
    ir_merge merge = {.if_true = ir_float(b, 7)};

    ir_begin_if(b, ir_load_row(b, IR_BOOL, 0));
    ir_begin_else(b);
    merge.if_false = ir_fsqrt(b, ir_fsqrt(b, x));
    ir_end_if(b, &merge, 1);
    ir_store_row(b, 2, merge.merged);
    assert_null(ir_validate(ir_flatten(ir_finish(b))));
}

TEST(uniform_work_is_hoisted_out_of_a_varying_if)
{
    ir_builder *b = new_builder();
    ir_value test = ir_load_row(b, IR_BOOL, 0);
    ir_func *prologue;

    ir_store_row(b, 1, apply_if(b, test, IR_FSQRT, 2, ir_uniform(b, IR_FLOAT, 7)));
    assert_ir(hoist(b, &prologue), "v1 = load_row.b [0]\n"
                                   "u2 = uniform.f [7]\n"
                                   "u3 = uniform.f [100]\n"
                                   "v4 = select.f v1 u3 u2\n"
                                   "store_row [1] v4\n");
    assert_ir(prologue, "u1 = uniform.f [7]\n"
                        "u2 = fsqrt.f u1\n"
                        "u3 = fsqrt.f u2\n"
                        "store_uniform [100] u3\n");
}

TEST(a_uniform_loop_is_hoisted_whole)
{
    ir_builder *b = new_builder();
    ir_func *prologue;

    ir_store_row(b, 0, count_to(b, ir_uniform(b, IR_INT, 0), true));
    assert_ir(hoist(b, &prologue), "u1 = uniform.i [100]\n"
                                   "store_row [0] u1\n");
    assert_null(ir_validate(prologue));
    assert_int_equal(count_op(prologue, IR_FAULT), 1);
}

TEST(a_loop_that_may_fault_stays_under_its_condition)
{
    ir_builder *b = new_builder();
    ir_func *prologue;

    ir_begin_if(b, ir_load_row(b, IR_BOOL, 0));
    count_to(b, ir_uniform(b, IR_INT, 0), true);
    ir_begin_else(b);
    ir_end_if(b, NULL, 0);
    assert_int_equal(count_op(hoist(b, &prologue), IR_FAULT), 1);
    assert_ir(prologue, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IR_TEST(dead_ifs_and_loops_go),
        IR_TEST(a_counter_is_uniform_inside_a_varying_loop_but_not_after_it),
        IR_TEST(variation_goes_round_a_loop_as_often_as_it_needs),
        IR_TEST(only_tiny_ifs_are_flattened),
        IR_TEST(a_copy_defines_a_constant_before_the_branch_that_gives_it_ends),
        IR_TEST(uniform_work_is_hoisted_out_of_a_varying_if),
        IR_TEST(a_uniform_loop_is_hoisted_whole),
        IR_TEST(a_loop_that_may_fault_stays_under_its_condition),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
