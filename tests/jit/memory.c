/* Rows, constants, fetches, locals and prologues. */
#include "jit/harness.h"

static kernel_data data;

static void fill_randomly(uint32_t index_limit)
{
    for (int word = 0; word < CONSTANTS; word++)
        data.constants[word] = random_word();
    for (int lane = 0; lane < LANES; lane++)
        data.rows[0][lane] = random_word() % index_limit;
}

TEST(any_word_but_zero_is_true)
{
    ir_builder *b = begin_function();

    ir_store_row(b, 1, ir_and(b, ir_load_row(b, IR_BOOL, 0), ir_uniform(b, IR_BOOL, 0)));
    fill_randomly(3);
    data.constants[0] = 0x100;
    assert_true(finish_and_run(b, &data));
    for (int lane = 0; lane < LANES; lane++)
        assert_int_equal(data.rows[1][lane], data.rows[0][lane] != 0);
}

TEST(constants_are_indexed_by_lane)
{
    ir_builder *b = begin_function();
    ir_value index = ir_load_row(b, IR_INT, 0), shared_index = ir_uniform(b, IR_INT, 0);

    ir_store_row(b, 1, ir_uniform_at(b, IR_FLOAT, 5, index));
    ir_store_row(b, 2, ir_lookup(b, 7, index));
    ir_store_row(b, 3, ir_lookup(b, 7, shared_index));
    fill_randomly(16);
    data.constants[0] = 9;
    assert_true(finish_and_run(b, &data));
    for (int lane = 0; lane < LANES; lane++) {
        assert_int_equal(data.rows[1][lane], data.constants[5 + data.rows[0][lane]]);
        assert_int_equal(data.rows[2][lane], data.constants[7 + data.rows[0][lane]]);
        assert_int_equal(data.rows[3][lane], data.constants[7 + 9]);
    }
}

TEST(fetches_read_alone_and_in_pairs)
{
    static uint32_t words[1001];
    const uint32_t *address = words;
    ir_builder *b = begin_function();
    ir_value index = ir_load_row(b, IR_INT, 0), half = ir_shr(b, index, ir_int(b, 1));
    ir_value first = ir_fetch(b, IR_INT, 3, index), second = ir_fetch_next(b, IR_FLOAT, 3, index);

    ir_store_row(b, 1, first);
    ir_store_row(b, 2, second);
    ir_store_row(b, 3, ir_fetch_next(b, IR_INT, 3, half));
    ir_store_row(b, 4, ir_fetch(b, IR_INT, 3, ir_int(b, 17)));
    for (size_t i = 0; i < COUNT_OF(words); i++)
        words[i] = random_word();
    fill_randomly(COUNT_OF(words) - 1);
    memcpy(&data.constants[3], &address, sizeof address);
    assert_true(finish_and_run(b, &data));
    for (int lane = 0; lane < LANES; lane++) {
        uint32_t at = data.rows[0][lane];

        assert_int_equal(data.rows[1][lane], words[at]);
        assert_int_equal(data.rows[2][lane], words[at + 1]);
        assert_int_equal(data.rows[3][lane], words[at / 2 + 1]);
        assert_int_equal(data.rows[4][lane], words[17]);
    }
}

TEST(a_large_array_starts_as_zero_for_every_lane)
{
    enum { WORDS = 4096 };
    ir_builder *b = begin_function();
    ir_value index = ir_load_row(b, IR_INT, 0);

    b->func->local_words = WORDS;
    ir_store_row(b, 1, ir_load_local(b, IR_INT, WORDS - 2, index));
    ir_store_local(b, WORDS - 2, index, ir_bool(b, true));
    ir_store_row(b, 2, ir_load_local(b, IR_BOOL, WORDS - 1, ir_int(b, 0)));
    fill_randomly(2);
    assert_true(finish_and_run(b, &data));
    for (int lane = 0; lane < LANES; lane++) {
        assert_int_equal(data.rows[1][lane], 0);
        assert_int_equal(data.rows[2][lane], data.rows[0][lane]);
    }
}

/* locals[constants[0]] = constants[1] * 3 + 1; constants[2] = locals[1] */
TEST(a_prologue_and_a_kernel_share_one_object)
{
    const ir_func *kernel = scaling_function(2);
    ir_builder b;
    jit_error error;

    ir_builder_init(&b, test_arena());
    b.func->local_words = 2;
    ir_value value = ir_fma(&b, ir_uniform(&b, IR_FLOAT, 1), ir_float(&b, 3), ir_float(&b, 1));
    ir_store_local(&b, 0, ir_uniform(&b, IR_INT, 0), value);
    ir_store_uniform(&b, 2, ir_load_local(&b, IR_FLOAT, 0, ir_int(&b, 1)));
    const jit_func funcs[] = {{kernel, JIT_KERNEL}, {ir_finish(&b), JIT_PROLOGUE}};

    for (cpu_isa isa = CPU_BASELINE; isa <= cpu_choose_isa(); isa++) {
        jit_code *code = jit_compile(funcs, COUNT_OF(funcs), isa, &error);
        uint32_t constants[3] = {1, float_to_bits(2)};

        assert_true(scales_by(code, 2));
        assert_true(code->entries[1].prologue(constants));
        assert_int_equal(constants[2], float_to_bits(7));
        shared_release(&code->shared);
    }
}

TEST(a_kernel_stops_at_its_last_lane)
{
    static const uint32_t one = 0x3f800000, *const address = &one;
    ir_builder *b = begin_function();

    ir_store_row(b, 1, ir_fetch(b, IR_FLOAT, 0, ir_load_row(b, IR_INT, 0)));
    kernels k = compile_for_each_isa(ir_finish(b));
    for (int isa = 0; isa < k.count; isa++) {
        data = (kernel_data){0};
        memcpy(data.constants, &address, sizeof address);
        assert_true(k.codes[isa]->entries[0].kernel(data.constants, data.rows, KERNEL_GROUP));
        for (int lane = 0; lane < LANES; lane++)
            assert_true(float_at(&data, 1, lane) == (lane < KERNEL_GROUP));
    }
    release_kernels(&k);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_word_but_zero_is_true),
        cmocka_unit_test(constants_are_indexed_by_lane),
        cmocka_unit_test(fetches_read_alone_and_in_pairs),
        cmocka_unit_test(a_large_array_starts_as_zero_for_every_lane),
        cmocka_unit_test(a_prologue_and_a_kernel_share_one_object),
        cmocka_unit_test(a_kernel_stops_at_its_last_lane),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
