/* Blend kernels against the specification's formulas, in double precision. */
#include <math.h>

#include "ir/blend.h"
#include "jit/harness.h"

enum { BLEND_COLOR = 5, FACTORS = BLEND_SRC_ALPHA_SATURATE + 1, EQUATIONS = BLEND_MAX + 1 };

static kernel_data data;

static void run(blend_state state)
{
    begin_function();
    kernels k = compile_for_each_isa(ir_blend_kernel(test_arena(), &state, BLEND_COLOR));

    assert_true(run_kernels(&k, &data));
    release_kernels(&k);
}

static void read_pixel(const kernel_data *from, pixel_format format, int lane, double rgba[4])
{
    uint32_t words[PIXEL_MAX_WORDS];

    for (int i = 0; i < PIXEL_MAX_WORDS; i++)
        words[i] = from->rows[TARGET_ROW_PIXEL + i][lane];
    decode_pixel(format, words, rgba);
}

static double factor_of(blend_factor factor, const double s[4], const double d[4],
                        const double c[4], int i)
{
    const double factors[FACTORS] = {
        0,        1,        s[i],     1 - s[i], s[3],
        1 - s[3], d[i],     1 - d[i], d[3],     1 - d[3],
        c[i],     1 - c[i], c[3],     1 - c[3], i == 3 ? 1 : fmin(s[3], 1 - d[3]),
    };
    return factors[factor];
}

static double blended(blend_function f, const double s[4], const double d[4], const double c[4],
                      int i)
{
    double x = s[i] * factor_of(f.source, s, d, c, i),
           y = d[i] * factor_of(f.destination, s, d, c, i);
    const double results[EQUATIONS] = {x + y, x - y, y - x, fmin(s[i], d[i]), fmax(s[i], d[i])};

    return results[f.equation];
}

static double in_range(pixel_format format, double x)
{
    return pixel_layout_of(format).encoding == PIXEL_UNORM8 ? fmin(fmax(x, 0), 1) : x;
}

static void check_lane(const blend_state *state, const kernel_data *before, int lane)
{
    pixel_layout layout = pixel_layout_of(state->format);
    double s[4], d[4], c[4], got[4];

    read_pixel(before, state->format, lane, d);
    read_pixel(&data, state->format, lane, got);
    for (int i = 0; i < 4; i++) {
        s[i] = in_range(state->format, float_at(before, TARGET_ROW_COLOR + i, lane));
        c[i] = in_range(state->format, bits_to_float(before->constants[BLEND_COLOR + i]));
    }
    for (int i = 0; i < layout.channels; i++) {
        double wanted =
            state->enabled ? blended(i == 3 ? state->alpha : state->color, s, d, c, i) : s[i];
        const double half_steps[] = {
            [PIXEL_UNORM8] = 0.5 / 255, [PIXEL_HALF] = fabs(wanted) * 0x1p-11, [PIXEL_FLOAT] = 0};

        if (state->write_mask >> i & 1)
            assert_near(got[i], in_range(state->format, wanted),
                        half_steps[layout.encoding] + 1e-6);
        else
            assert_near(got[i], d[i], 0);
    }
}

static void fill(pixel_format format, bool opaque)
{
    for (int i = 0; i < 4; i++)
        data.constants[BLEND_COLOR + i] = float_to_bits((float)random_between(-0.2, 1.2));
    for (int lane = 0; lane < LANES; lane++) {
        uint32_t words[PIXEL_MAX_WORDS] = {0};

        random_pixel(format, words);
        for (int i = 0; i < 4; i++) {
            set_float(&data, TARGET_ROW_COLOR + i, lane,
                      opaque && i == 3 ? 1 : random_between(-0.2, 1.2));
            data.rows[TARGET_ROW_PIXEL + i][lane] = words[i];
        }
    }
}

/* The kernel is made from the simplified state, and judged by the original. */
static void check_state(blend_state state, bool opaque)
{
    blend_state simple = blend_simplify(state, opaque);

    fill(state.format, opaque);
    const kernel_data before = data;
    if (!blend_reads_pixel(&simple))
        memset(data.rows[TARGET_ROW_PIXEL], 0xff, PIXEL_MAX_WORDS * sizeof(kernel_row));
    run(simple);
    for (int lane = 0; lane < LANES; lane++)
        check_lane(&state, &before, lane);
}

static blend_function random_function(void)
{
    return (blend_function){random_word() % EQUATIONS, random_word() % FACTORS,
                            random_word() % FACTORS};
}

TEST(every_factor_on_either_side)
{
    for (int factor = 0; factor < FACTORS; factor++) {
        blend_function first = {BLEND_ADD, factor, BLEND_ZERO},
                       second = {BLEND_ADD, BLEND_ZERO, factor};

        check_state((blend_state){PIXEL_RGBA8, 0xf, true, first, first}, false);
        check_state((blend_state){PIXEL_RGBA8, 0xf, true, second, second}, false);
    }
}

TEST(random_states_in_every_format)
{
    for (int i = 0; i < TESTED_FORMAT_COUNT; i++)
        for (int n = 0; n < 20; n++) {
            blend_state state = {.format = tested_formats[i], .enabled = n >= 2};

            state.write_mask = n % 3 ? 0xf : random_word() % 16;
            state.color = random_function();
            state.alpha = random_function();
            check_state(state, n % 4 == 0);
        }
}

TEST(an_opaque_source_makes_ordinary_blending_opaque)
{
    const blend_function over = {BLEND_ADD, BLEND_SRC_ALPHA, BLEND_ONE_MINUS_SRC_ALPHA};
    const blend_state usual = {PIXEL_RGBA8, 0xf, true, over, over};
    blend_state opaque = blend_simplify(usual, true), translucent = blend_simplify(usual, false);
    blend_state off =
        blend_simplify((blend_state){.format = PIXEL_RGBA8, .write_mask = 0xf}, false);

    assert_memory_equal(&opaque, &off, sizeof off);
    assert_false(blend_reads_pixel(&opaque));
    assert_true(blend_reads_pixel(&translucent));
}

static uint32_t first_word_of(pixel_format format, float r, float g, float b, float a)
{
    const float rgba[] = {r, g, b, a};

    for (int i = 0; i < 4; i++)
        data.rows[TARGET_ROW_COLOR + i][0] = float_to_bits(rgba[i]);
    run((blend_state){.format = format, .write_mask = 0xf});
    return data.rows[TARGET_ROW_PIXEL][0];
}

TEST(odd_values_pack_alike_everywhere)
{
    assert_int_equal(first_word_of(PIXEL_RGBA8, NAN, INFINITY, -INFINITY, 0.5F), 0x8000ff00);
    assert_int_equal(first_word_of(PIXEL_RGBX8, 1, 0, 0, 0), 0xff0000ff);
    assert_int_equal(first_word_of(PIXEL_RGBA16F, -NAN, -65520, 0, 0), 0xfc007e00);
    assert_int_equal(first_word_of(PIXEL_RGBA16F, 65519, 0x1.8p-24F, 0, 0), 0x00027bff);
    assert_int_equal(first_word_of(PIXEL_RGBA16F, 0x1.002p0F, 0x1.006p0F, 0, 0), 0x3c023c00);
    assert_int_equal(first_word_of(PIXEL_RGBA32F, -NAN, 0, 0, 0), 0x7fc00000);
    assert_int_equal(first_word_of(PIXEL_RGBA32F, 1e-40F, 0, 0, 0), 0);
}

TEST(every_half_survives_being_kept)
{
    const blend_function keep = {BLEND_ADD, BLEND_ZERO, BLEND_ONE};
    const blend_state keeping = {PIXEL_RGBA16F, 0xf, true, keep, keep};
    kernels k = compile_for_each_isa(ir_blend_kernel(test_arena(), &keeping, BLEND_COLOR));

    for (uint32_t first = 0; first <= UINT16_MAX; first += LANES) {
        for (int lane = 0; lane < LANES; lane++)
            data.rows[TARGET_ROW_PIXEL][lane] = (uint16_t)(first + lane);
        assert_true(run_kernels(&k, &data));
        for (int lane = 0; lane < LANES; lane++)
            assert_int_equal(data.rows[TARGET_ROW_PIXEL][lane],
                             isnan(half_value(first + lane)) ? 0x7e00 : (uint16_t)(first + lane));
    }
    release_kernels(&k);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_factor_on_either_side),
        cmocka_unit_test(random_states_in_every_format),
        cmocka_unit_test(an_opaque_source_makes_ordinary_blending_opaque),
        cmocka_unit_test(odd_values_pack_alike_everywhere),
        cmocka_unit_test(every_half_survives_being_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
