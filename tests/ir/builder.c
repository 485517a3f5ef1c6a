/* Folding, identities and value numbering. */
#include <fenv.h>
#include <float.h>
#include <math.h>

#include "fixture.h"
#include "ir/ops.h"

static uint32_t fold_floats(ir_op op, float x, float y, float z)
{
    const uint32_t operands[] = {float_to_bits(x), float_to_bits(y), float_to_bits(z)};

    return ir_fold(op, IR_FLOAT, operands);
}

static int32_t fold_ints(ir_op op, int32_t x, int32_t y)
{
    return (int32_t)ir_fold(op, IR_INT, (const uint32_t[]){x, y, 0});
}

#define assert_folds_to(expected, ...)                                                             \
    assert_int_equal(fold_floats(__VA_ARGS__), float_to_bits(expected))

TEST(float_edge_cases_fold_as_defined)
{
    assert_folds_to(2, IR_FMIN, NAN, 2, 0);
    assert_folds_to(2, IR_FMIN, 2, NAN, 0);
    assert_folds_to(2, IR_FMAX, NAN, 2, 0);
    assert_folds_to(2, IR_ROUND, 2.5F, 0, 0);
    assert_folds_to(0, IR_FMUL, FLT_MIN, 0.5F, 0);
    assert_folds_to(-0.0F, IR_FLOOR, -FLT_TRUE_MIN, 0, 0);
    assert_folds_to(-0x1p-46F, IR_FMA, 1 + 0x1p-23F, 1 - 0x1p-23F, -1);
    assert_true(fold_floats(IR_FNE, NAN, NAN, 0));
    assert_false(fold_floats(IR_FLE, NAN, 0, 0));
    assert_int_equal((int32_t)fold_floats(IR_TO_INT, -2.9F, 0, 0), -2);
    assert_int_equal((int32_t)fold_floats(IR_TO_INT, 3e9F, 0, 0), INT32_MIN);
    assert_int_equal((int32_t)fold_floats(IR_TO_INT, NAN, 0, 0), INT32_MIN);
}

TEST(int_edge_cases_fold_as_defined)
{
    assert_int_equal(fold_ints(IR_IDIV, -7, 2), -3);
    assert_int_equal(fold_ints(IR_IDIV, 7, 0), 0);
    assert_int_equal(fold_ints(IR_IDIV, INT32_MIN, -1), INT32_MIN);
    assert_int_equal(fold_ints(IR_IADD, INT32_MAX, 1), INT32_MIN);
    assert_int_equal(fold_ints(IR_SHL, 1, 33), 2);
    assert_int_equal(fold_ints(IR_SAR, -8, 1), -4);
    assert_int_equal(fold_ints(IR_SHR, -1, 31), 1);
}

TEST(folding_ignores_the_hosts_rounding_mode)
{
    fesetround(FE_UPWARD);
    uint32_t sum = fold_floats(IR_FADD, 1, 0x1p-30F, 0);
    int mode = fegetround();
    fesetround(FE_TONEAREST);

    assert_int_equal(sum, float_to_bits(1));
    assert_int_equal(mode, FE_UPWARD);
}

TEST(identities_leave_no_instruction)
{
    ir_builder *b = new_builder();
    ir_value x = ir_load_row(b, IR_FLOAT, 0), y = ir_load_row(b, IR_FLOAT, 1);
    ir_value zero = ir_float(b, 0), one = ir_float(b, 1), test = ir_flt(b, x, y);

    assert_int_equal(ir_fmul(b, one, x), x);
    assert_int_equal(ir_fma(b, x, zero, y), y);
    assert_int_equal(ir_fma(b, x, one, y), ir_fadd(b, y, x));
    assert_int_equal(ir_fdiv(b, x, ir_float(b, 4)), ir_fmul(b, x, ir_float(b, 0.25F)));
    assert_int_equal(ir_select(b, ir_not(b, test), x, y), ir_select(b, test, y, x));
    assert_int_equal(ir_and(b, test, ir_not(b, test)), ir_bool(b, false));
}

TEST(inexact_rewrites_are_not_made)
{
    ir_builder *b = new_builder();
    ir_value x = ir_load_row(b, IR_FLOAT, 0);
    ir_value third = ir_fdiv(b, x, ir_float(b, 3)), sum = ir_fadd(b, ir_fmul(b, x, x), x);

    assert_int_equal(ir_inst_of(b, third)->op, IR_FDIV);
    assert_int_equal(ir_inst_of(b, sum)->op, IR_FADD);
}

TEST(a_value_is_reused_only_where_it_is_visible)
{
    ir_builder *b = new_builder();
    ir_value x = ir_load_row(b, IR_FLOAT, 0), outer = ir_fsqrt(b, x);

    ir_begin_if(b, ir_load_row(b, IR_BOOL, 1));
    assert_int_equal(ir_fsqrt(b, x), outer);
    ir_value inner = ir_floor(b, x);
    ir_begin_else(b);
    assert_int_not_equal(ir_floor(b, x), inner);
    ir_end_if(b, NULL, 0);
    assert_false(ir_is_visible(b, inner));
}

TEST(the_validator_finds_a_value_that_escapes_its_branch)
{
    ir_builder *b = new_builder();

    ir_begin_if(b, ir_load_row(b, IR_BOOL, 0));
    ir_value inner = ir_load_row(b, IR_FLOAT, 1);
    ir_begin_else(b);
    ir_end_if(b, NULL, 0);
    ir_store_row(b, 2, inner);
    assert_string_equal(ir_validate(ir_finish(b)), "store_row 6 uses a value that it cannot see");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IR_TEST(float_edge_cases_fold_as_defined),
        IR_TEST(int_edge_cases_fold_as_defined),
        IR_TEST(folding_ignores_the_hosts_rounding_mode),
        IR_TEST(identities_leave_no_instruction),
        IR_TEST(inexact_rewrites_are_not_made),
        IR_TEST(a_value_is_reused_only_where_it_is_visible),
        IR_TEST(the_validator_finds_a_value_that_escapes_its_branch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
