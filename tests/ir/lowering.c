/* What shaders compute, run through the JIT. Lanes differ in `n`, which goes from 0 to 15. */
#include <math.h>

#include "fixture.h"

/* The source defines `int f(int n)`. */
static fragments run_function(const char *source, uint32_t loop_budget)
{
    const char *shader = arena_printf(
        &test_arena, "%s\nout vec4 color; void main() { color = vec4(f(int(gl_FragCoord.x))); }",
        source);

    return run_fragments(link_es3_fragment(shader), &(ir_options){.loop_budget = loop_budget});
}

static void assert_same_function(const char *source, int (*expected)(int))
{
    fragments result = run_function(source, 0);

    assert_true(result.finished);
    for (int n = 0; n < TEST_LANES; n++)
        if (result.colors[n][0] != (float)expected(n))
            fail_msg("f(%d) is %g, not %d", n, result.colors[n][0], expected(n));
}

typedef unsigned uint;

/* A function body that is both C and GLSL, so that the C compiler says what it should give. */
#define TEST_LIKE_C(name, ...)                                                                     \
    static int name##_in_c(int n) __VA_ARGS__ TEST(name)                                           \
    {                                                                                              \
        assert_same_function("#define __attribute__(x)\nint f(int n) " #__VA_ARGS__, name##_in_c); \
    }

TEST_LIKE_C(lanes_leave_nested_loops_at_different_times, {
    int sum = 0;
    for (int i = 0; i < n; i++) {
        if (i == 2)
            continue;
        int j = 0;
        while (j < 100) {
            if (++j > i)
                break;
            if (i * j == 90 - n)
                return -sum;
            sum += j;
        }
        sum += 100 * j;
    }
    return sum;
})

TEST_LIKE_C(a_break_keeps_the_counter_whether_or_not_it_is_unrolled, {
    int i;
    int j;
    for (i = 0; i < 6; i++)
        if (i == n)
            break;
    for (j = 0; j < 100; j += 2)
        if (j > 7 * n)
            break;
    return 1000 * i + j;
})

TEST_LIKE_C(continue_runs_the_condition_of_a_do_while, {
    int count = 0;
    do {
        if (n > 9)
            continue;
        count += n;
    } while (n-- > 3);
    return 100 * count + n;
})

TEST_LIKE_C(operands_that_are_skipped_have_no_effect, {
    int a = 0;
    int b = 0;
    int c = 0;
    if (n > 4 && ++a > 0)
        c += 10;
    if (n > 9 || ++b > 5)
        c += 20;
    c += n < 7 ? (a += 2) : (b += 4);
    return 1000 * a + 100 * b + c;
})

TEST_LIKE_C(small_and_large_arrays_take_computed_indices, {
    int small[4];
    int large[200];
    for (int i = 0; i < 4; i++)
        small[i] = i + 1;
    for (int i = 0; i < 200; i++)
        large[i] = 3 * i;
    small[n / 4] += 10;
    if (n > 5)
        large[n * 10] = -1;
    return large[n * 10] + large[small[3 - n / 4]] + 1000 * small[1];
})

TEST_LIKE_C(cases_run_on_until_they_break, {
    int sum = 0;
    switch (n) {
    case 1:
        sum += 1;
        __attribute__((fallthrough));
    case 2:
    case 3:
        if (n == 2)
            break;
        sum += 10;
        __attribute__((fallthrough));
    default:
        sum += 100;
        break;
    case 7:
        return -1;
    case 9:
        sum += 1000;
    }
    return sum;
})

/* The first loop is unrolled, and the second is not. */
TEST_LIKE_C(a_switch_takes_a_break_and_passes_on_a_continue, {
    int sum = 0;
    for (int i = 0; i < 3; i++) {
        switch (i) {
        case 0:
            break;
        case 1:
            if (n > 7)
                continue;
        }
        sum += i + 1;
    }
    for (int i = 0; i < n; i++) {
        switch (i % 4) {
        case 0:
            switch (n % 3) {
            case 1:
                continue;
            case 2:
                break;
            default:
                sum += 10;
            }
            sum += 100;
            break;
        case 2:
            for (int j = 0; j < n; j++) {
                if (j == 1)
                    continue;
                if (j == i)
                    break;
                sum += 7;
            }
            if (i == 14)
                return -sum;
        }
        sum += 1000;
    }
    return sum;
})

TEST_LIKE_C(unsigned_numbers_use_all_their_bits, {
    uint u = 1U;
    int check = 0;
    for (int i = 0; i <= n; i++) {
        u = u * 747796405U + 2891336453U;
        u ^= u >> (i + 3) | u << 29;
    }
    for (uint bit = 0U; bit < 32U; bit += 5U)
        if ((u / (bit + 3U) % 1000U + u / 7U % (bit + 1U)) % 2U == 1U || ~u >= 1U << (31U - bit))
            check |= 1 << bit / 5U;
    return check + ((n - 8) >> 1 & -4) * 1000 + (n - 8) / 3 * 100000;
})

static int first_factor(int n)
{
    for (int k = 2; k < 14; k++)
        if ((n + 2) % k == 0)
            return 1001 * k;
    return 0;
}

TEST(a_long_run_of_returns_keeps_its_variables)
{
    const char *source = "int f(int n) { n += 2;";

    for (int k = 2; k < 14; k++)
        source = arena_printf(&test_arena,
                              "%s int v%d = %d * n; if (n / %d * %d == n) return "
                              "v%d / n * 1000 + v2 / n * %d / 2;",
                              source, k, k, k, k, k, k);
    assert_same_function(arena_printf(&test_arena, "%s return 0; }", source), first_factor);
}

/* Checks `color` in the lane where `x` is 2. */
static void assert_color(const char *globals, const char *body, float red, float green, float blue,
                         float alpha)
{
    const char *shader = arena_printf(
        &test_arena,
        "%s\nout vec4 color; void main() { float x = gl_FragCoord.x; int n = int(x); %s }", globals,
        body);
    fragments result = run_fragments(link_es3_fragment(shader), NULL);
    const float expected[] = {red, green, blue, alpha}, *actual = result.colors[2];

    for (int i = 0; i < 4; i++)
        if (!(fabsf(actual[i] - expected[i]) < 1e-5F))
            fail_msg("%s\ncomponent %d is %g, not %g", body, i, actual[i], expected[i]);
}

TEST(arguments_are_copied_in_and_out)
{
    assert_color("float add(float a, float b) { a += b; return a; }",
                 "color = vec4(add(x, add(10., 20.)), x, add(x++, x), x);", 32, 2, 5, 3);
    assert_color("void swap(inout vec2 a, out float b) { a = a.yx; b = 9.; }",
                 "vec4 v = vec4(1, 2, 3, 4); swap(v.wx, v[n--]); color = v * float(n);", 4, 2, 9,
                 1);
    assert_color("struct S { vec3 a; bool b; }; S make(float x) { S s; s.a.z = x; return s; }",
                 "S s = make(x); color = vec4(s.a[n], s.b, s == make(2.), make(5.).a[n]);", 2, 0, 1,
                 5);
}

TEST(indices_are_clamped)
{
    assert_color("uniform vec2 u[3];",
                 "color = vec4(u[n * 1000].y, u[-n][n], u[n - 1].yx[n - 2], u[n][0]);", 5, 1, 3, 4);
    assert_color("",
                 "float a[2], b[100]; a[n * 9] = 1.; b[n * 999] = 2.; b[-n] = 3.;"
                 "color = vec4(a[0], a[1], b[99], b[0]);",
                 0, 1, 2, 3);
}

TEST(variables_start_at_zero_every_time)
{
    assert_color("float g; float f(int n) { float a[100], b; a[n] += 1.; return a[n] + b++; }",
                 "color.xyz = vec3(f(n), f(n), g);", 1, 1, 0, 0);
}

TEST(matrices_multiply_by_columns)
{
    assert_color("uniform mat2 m;", "color = vec4(m * vec2(x, 1), vec2(x, 1) * m);", 2, 5, 1, 7);
    assert_color("uniform mat2 m;", "color = vec4(m * mat2(x, 1, 0, 3));", 2, 5, 6, 9);
    assert_color("", "mat3 m = mat3(mat2(x)); color = vec4(m[1], m[2][2]);", 0, 2, 0, 1);
}

TEST(built_ins_follow_their_formulas)
{
    assert_color("", "color = vec4(mod(-x, 1.5), sign(-x), ceil(x + .1), fract(-x / 8.));", 1, -1,
                 3, 0.75F);
    assert_color("",
                 "color = vec4(mix(4., 8., x / 8.), smoothstep(1., 5., x), step(2., x),"
                 "distance(vec2(x), vec2(5, 6)));",
                 5, 0.15625F, 1, 5);
    assert_color("",
                 "vec2 i = normalize(vec2(3, -2. * x)), up = vec2(0, 1);"
                 "color = vec4(reflect(i, up), refract(i, up, 4. / 3.));",
                 0.6F, 0.8F, 0.8F, -0.6F);
    assert_color("", "color.xyz = cross(vec3(1, x, 3), vec3(4, 5, 6));", -3, 6, -3, 0);
    assert_color("", "color.xyz = vec3(dFdx(x * x), dFdy(x * x), fwidth(-x));", 5, 4, 3, 0);
}

TEST(matrices_need_not_be_square)
{
    assert_color("uniform mat2x3 m;", "color = vec4(m * vec2(x, 1), (vec3(1, x, 3) * m).y);", 3, 6,
                 9, 26);
    assert_color("uniform mat2x3 m;", "color = vec4(transpose(m) * m);", 5, 14, 14, 50);
    assert_color("",
                 "color = vec4(outerProduct(vec3(1, x, 3), vec2(4, 5))[1], mat4(mat3x2(x))[2][2]);",
                 5, 10, 15, 1);
}

TEST(an_inverse_undoes_its_matrix)
{
    const char *m = "mat4 m = mat4(x, 1, 0, 3, -1, 4, 2, 0, 5, 0, 1, 1, 0, 2, -3, 7); vec4 v = "
                    "vec4(1, 2, 3, 4);";
    const char *const bodies[] = {
        "color = inverse(m) * (m * v);",
        "color = vec4(inverse(mat3(m)) * (mat3(m) * v.xyz), determinant(mat3(m)) - 15.);",
        "color = vec4(inverse(mat2(m)) * (mat2(m) * v.xy), determinant(mat2(m)) - 6., 4);",
    };

    for (size_t i = 0; i < COUNT_OF(bodies); i++)
        assert_color("", arena_printf(&test_arena, "%s %s", m, bodies[i]), 1, 2, 3, 4);
}

TEST(rounding_keeps_the_sign)
{
    assert_color("",
                 "color = vec4(trunc(-x - .9), roundEven(x + .5), round(-x - .6), trunc(x + .9));",
                 -2, 2, -3, 2);
    assert_color("", "color.xy = modf(vec2(x + .25, -x - 1.5), color.wz);", 0.25F, -0.5F, -3, 2);
    assert_color("", "for (int i = 0; i < n; i++) { color.y += color.x; modf(x + 3.5, color.x); }",
                 5, 5, 0, 0);
}

TEST(integer_built_ins_know_their_sign)
{
    assert_color("", "color = vec4(abs(-n), sign(-n), min(n, -5), clamp(-n, -1, 1));", 2, -1, -5,
                 -1);
    assert_color("",
                 "uint big = uint(-n); color = vec4(min(big, 5u), max(big, 5u) == big,"
                 "clamp(big, 1u, 9u), lessThan(uvec2(1), uvec2(big)).x);",
                 5, 1, 9, 1);
    assert_color("",
                 "color = vec4(float(uint(-n)) / 4294967296., uint(x * 2e9) == 4000000000u,"
                 "uint(x + .9), int(uint(-n)));",
                 1, 1, 2, -2);
}

TEST(floats_and_their_bits)
{
    assert_color("",
                 "float nan = intBitsToFloat(0x7fc00000 + n); color = vec4(isnan(nan), isinf(nan),"
                 "isinf(-1. / (x - 2.)), mix(nan, x, floatBitsToUint(x) == 0x40000000u));",
                 1, 0, 1, 2);
    assert_color("",
                 "color = vec4(packSnorm2x16(vec2(-x, x / 8.)) == 0x20008001u,"
                 "packUnorm2x16(vec2(x / 8., x)) == 0xffff4000u,"
                 "packHalf2x16(vec2(-x, .5)) == 0x3800c000u, 0);",
                 1, 1, 1, 0);
    assert_color("",
                 "uint zero = uint(n - 2); color = vec4(unpackSnorm2x16(zero + 0x7fff8000u),"
                 "unpackUnorm2x16(zero + 0x3333ffffu));",
                 -1, 1, 1, 0.2F);
    assert_color("", "color.xy = unpackHalf2x16(0xc0003800u + uint(n - 2));", 0.5F, -2, 0, 0);
}

TEST(arrays_are_values)
{
    assert_color("float[3] turn(float[3] a) { return float[](a[1], a[2], a[0]); }",
                 "float[3] a = float[](1., x, 3.), b = turn(a); a[0] = 9.;"
                 "color = vec4(b[n], turn(b)[n - 2], a == b, turn(turn(turn(a))) == a);",
                 1, 3, 0, 1);
}

TEST(constant_arrays_take_computed_indices)
{
    const char *tables =
        "const vec2 a[5] = vec2[](vec2(0, 1), vec2(2, 3), vec2(4, 5), vec2(6, 7), vec2(8, 9));"
        "uniform float zero, one; int b[6] = int[](10, 11, 12, 13, 14, 15), c[5] = int[](1, 2, 3, "
        "4, 5);";

    assert_color(tables,
                 "c[n] += 5; color = vec4(a[n][n - 1], a[n * 99].x, b[int(zero + one)], c[n]);", 5,
                 8, 11, 8);
}

TEST(constant_expressions_fold)
{
    assert_color("const vec2 c = normalize(vec2(3, 4)); const int size = int(exp2(3.)) - 6;",
                 "float a[size]; a[n] = 7.; color = vec4(c, a[1], size);", 0.6F, 0.8F, 7, 2);
}

TEST(the_budget_counts_each_lanes_turns_in_all_loops)
{
    const char *source = "int f(int n) { int i = 0;"
                         "while (i < n) i++;"
                         "while (i < 15) i++;"
                         "return i; }";

    assert_true(run_function(source, 15).finished);
    assert_false(run_function(source, 14).finished);
}

TEST(an_endless_loop_faults_only_if_a_lane_reaches_it)
{
    assert_false(run_function("int f(int n) { if (n == 9) for (;;); return 0; }", 0).finished);
    assert_true(run_function("int f(int n) { if (n == 99) for (;;); return 0; }", 0).finished);
}

TEST(a_discarded_lane_stops_looping_and_feeds_derivatives)
{
    fragments result = run_fragments(link_fragment("void main() { float x = gl_FragCoord.x;"
                                                   "while (x == 1.) discard;"
                                                   "gl_FragColor = vec4(dFdx(3. * x)); }"),
                                     NULL);

    assert_true(result.finished);
    for (int lane = 0; lane < TEST_LANES; lane++)
        assert_int_equal(result.discarded[lane], lane == 1);
    assert_true(result.colors[0][0] == 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IR_TEST(lanes_leave_nested_loops_at_different_times),
        IR_TEST(a_break_keeps_the_counter_whether_or_not_it_is_unrolled),
        IR_TEST(continue_runs_the_condition_of_a_do_while),
        IR_TEST(operands_that_are_skipped_have_no_effect),
        IR_TEST(small_and_large_arrays_take_computed_indices),
        IR_TEST(cases_run_on_until_they_break),
        IR_TEST(a_switch_takes_a_break_and_passes_on_a_continue),
        IR_TEST(unsigned_numbers_use_all_their_bits),
        IR_TEST(a_long_run_of_returns_keeps_its_variables),
        IR_TEST(arguments_are_copied_in_and_out),
        IR_TEST(indices_are_clamped),
        IR_TEST(variables_start_at_zero_every_time),
        IR_TEST(matrices_multiply_by_columns),
        IR_TEST(built_ins_follow_their_formulas),
        IR_TEST(matrices_need_not_be_square),
        IR_TEST(an_inverse_undoes_its_matrix),
        IR_TEST(rounding_keeps_the_sign),
        IR_TEST(integer_built_ins_know_their_sign),
        IR_TEST(floats_and_their_bits),
        IR_TEST(arrays_are_values),
        IR_TEST(constant_arrays_take_computed_indices),
        IR_TEST(constant_expressions_fold),
        IR_TEST(the_budget_counts_each_lanes_turns_in_all_loops),
        IR_TEST(an_endless_loop_faults_only_if_a_lane_reaches_it),
        IR_TEST(a_discarded_lane_stops_looping_and_feeds_derivatives),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
