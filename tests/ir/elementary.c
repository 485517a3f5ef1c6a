/* Exponentials and trigonometry, folded, against the C library in double precision. */
#include "ir/elementary.h"

#include <math.h>

#include "fixture.h"

enum { STEPS = 4000 };

typedef ir_value unary_fn(ir_builder *b, ir_value x);
typedef ir_value binary_fn(ir_builder *b, ir_value x, ir_value y);

static float value_of(const ir_builder *b, ir_value constant)
{
    assert_true(ir_is_const(b, constant));
    return bits_to_float(ir_inst_of(b, constant)->imm);
}

static float at(unary_fn *function, float x)
{
    arena_reset(&test_arena);
    ir_builder *b = new_builder();
    return value_of(b, function(b, ir_float(b, x)));
}

static float at_pair(binary_fn *function, float x, float y)
{
    arena_reset(&test_arena);
    ir_builder *b = new_builder();
    return value_of(b, function(b, ir_float(b, x), ir_float(b, y)));
}

static double ulp(double value)
{
    return value == 0 ? 0 : ldexp(1, ilogb(value) - 23);
}

static void assert_at(double x, double actual, double expected, double tolerance)
{
    if (!(fabs(actual - expected) <= tolerance))
        fail_msg("at %.9g: %.9g, not %.9g", x, actual, expected);
}

/* The error allowed is `absolute`, or so many units in the last place if that is more. */
static void sweep(unary_fn *function, double (*reference)(double), double from, double to,
                  double ulps, double absolute)
{
    for (int i = 0; i <= STEPS; i++) {
        float x = (float)(from + (to - from) * i / STEPS);
        double expected = reference(x);
        assert_at(x, at(function, x), expected, fmax(ulps * ulp(expected), absolute));
    }
}

TEST(exp2_is_within_3_ulps)
{
    sweep(ir_exp2, exp2, -1, 1, 3, 0);
    sweep(ir_exp2, exp2, -125.9, 127.9, 3, 0);
    assert_true(at(ir_exp2, -200) == 0);
    assert_true(at(ir_exp2, 128) == INFINITY);
}

TEST(log2_is_within_3_ulps_and_finer_near_1)
{
    sweep(ir_log2, log2, 0.5, 2, 0, 0x1p-22);
    sweep(ir_log2, log2, 0.99, 1.01, 4, 0);
    sweep(ir_log2, log2, 1e-30, 0.5, 3, 0);
    sweep(ir_log2, log2, 2, 1e4, 3, 0);
    assert_true(at(ir_log2, 0) == -INFINITY);
    assert_true(at(ir_log2, INFINITY) == INFINITY);
    assert_true(isnan(at(ir_log2, -1)));
}

TEST(powers_of_two_are_exact)
{
    for (int n = -126; n <= 127; n++) {
        assert_true(at(ir_exp2, n) == ldexpf(1, n));
        assert_true(at(ir_log2, ldexpf(1, n)) == n);
    }
}

TEST(pow_is_accurate_for_highlights_and_gamma)
{
    const float exponents[] = {1 / 2.2F, 2.2F, 5, 10, 31.5F, 128, 1000, -1.5F};

    for (size_t e = 0; e < COUNT_OF(exponents); e++) {
        float y = exponents[e];
        for (int i = 1; i <= 500; i++) {
            float x = i / 500.0F;
            double expected = pow((double)x, y);
            assert_at(x, at_pair(ir_pow, x, y), expected, fmax(2e-5 * expected, 1e-30));
        }
        assert_true(at_pair(ir_pow, 1, y) == 1);
        assert_true(at_pair(ir_pow, 0, y) == (y > 0 ? 0 : INFINITY));
    }
    assert_true(at_pair(ir_pow, 0, 0.001F) == 0);
    assert_true(at_pair(ir_pow, -3, 2) == 9);
    assert_true(at_pair(ir_pow, INFINITY, 0.5F) == INFINITY);
}

TEST(sin_and_cos_are_accurate_and_bounded)
{
    sweep(ir_sin, sin, -7, 7, 3, 0);
    sweep(ir_cos, cos, -7, 7, 3, 0);
    sweep(ir_tan, tan, -7, 7, 6, 0);
    sweep(ir_sin, sin, -1e5, 1e5, 0, 0x1p-22);
    sweep(ir_cos, cos, -1e5, 1e5, 0, 0x1p-22);
    assert_true(at(ir_sin, 0) == 0);
    assert_true(at(ir_cos, 0) == 1);
    assert_true(at(ir_sin, (float)M_PI_2) == 1);
    for (int n = 20; n < 128; n++)
        assert_true(fabsf(at(ir_sin, ldexpf(1.3F, n))) <= 1);
}

TEST(inverse_functions_are_accurate_in_every_quadrant)
{
    sweep(ir_asin, asin, -1, 1, 6, 0);
    sweep(ir_acos, acos, -1, 1, 6, 0);
    for (int i = 0; i < STEPS; i++) {
        float y = 3 * sinf(i), x = 3 * cosf(i);
        double expected = atan2((double)y, x);
        assert_at(i, at_pair(ir_atan2, y, x), expected, 6 * ulp(expected));
    }
    assert_true(at_pair(ir_atan2, 0, 0) == 0);
    assert_true(at(ir_acos, 1.0000001F) == 0);
}

TEST(hyperbolic_functions_are_accurate_and_tanh_saturates)
{
    sweep(ir_sinh, sinh, -5, 5, 16, 0x1p-21);
    sweep(ir_cosh, cosh, -5, 5, 16, 0);
    sweep(ir_tanh, tanh, -12, 12, 0, 0x1p-22);
    sweep(ir_asinh, asinh, -1e4, 1e4, 4, 0x1p-21);
    sweep(ir_acosh, acosh, 1, 100, 4, 0x1p-21);
    sweep(ir_atanh, atanh, -0.999, 0.999, 4, 0x1p-21);
    assert_true(at(ir_tanh, -INFINITY) == -1);
    assert_true(at(ir_sinh, 0) == 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IR_TEST(exp2_is_within_3_ulps),
        IR_TEST(log2_is_within_3_ulps_and_finer_near_1),
        IR_TEST(powers_of_two_are_exact),
        IR_TEST(pow_is_accurate_for_highlights_and_gamma),
        IR_TEST(sin_and_cos_are_accurate_and_bounded),
        IR_TEST(inverse_functions_are_accurate_in_every_quadrant),
        IR_TEST(hyperbolic_functions_are_accurate_and_tanh_saturates),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
