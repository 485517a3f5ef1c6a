/* What GLSL ES 3.00's kernels take and give: blocks, integers, varyings, outputs and captures. */
#include "fixture.h"

enum { BUFFER_WORDS = 128 };

static uint32_t *new_constants(const ir_program *p)
{
    return ARENA_ARRAY(&test_arena, uint32_t, p->constant_words);
}

static uint32_t output_word(int target, int channel)
{
    return test_rows[ROW_TARGETS + target * TARGET_ROW_COUNT + TARGET_ROW_COLOR + channel][0];
}

/* Word w of block k's buffer holds the float 1000 k + w, and `n` is 1 but not known to be. */
static ir_program assert_read(const char *blocks, const char *color, uint32_t last_word,
                              const float expected[4])
{
    const glsl_program *program = link_es3_fragment(arena_printf(
        &test_arena, "%s out vec4 color; void main() { int n = int(gl_FragCoord.x); color = %s; }",
        blocks, color));
    ir_program p = compile_linked(program, NULL);
    uint32_t *constants = new_constants(&p);
    ir_block_range *ranges = (ir_block_range *)(constants + ir_find_layout(program).blocks);

    for (int k = 0; k < program->block_count; k++) {
        float *buffer = ARENA_ARRAY(&test_arena, float, BUFFER_WORDS);
        for (int w = 0; w < BUFFER_WORDS; w++)
            buffer[w] = (float)(1000 * k + w);
        memcpy(ranges[k].address, (void *)&buffer, sizeof buffer);
        ranges[k].last_word = last_word;
    }
    for (int lane = 0; lane < TEST_LANES; lane++)
        test_rows[ROW_POSITION][lane] = float_to_bits(1);
    assert_true(run_kernel(&p, p.fragment, constants));
    for (int i = 0; i < 4; i++)
        assert_float_equal(bits_to_float(output_word(0, i)), expected[i], 0);
    return p;
}

#define ASSERT_READ(blocks, color, ...)                                                            \
    assert_read(blocks, color, BUFFER_WORDS - 1, (float[]){__VA_ARGS__})

TEST(blocks_are_read_as_std140_lays_them_out)
{
    const char *block = "struct S { float f; vec2 v; mat2 m; };"
                        "layout(std140) uniform B { bool no; vec3 v; float a[3]; S s[2]; };";

    ASSERT_READ(block, "vec4(no, v.z, a[n], a[2])", 0, 6, 12, 16);
    ASSERT_READ(block, "vec4(s[n].v, s[n].m[n].yx)", 34, 35, 41, 40);
    ASSERT_READ(block, "vec4((n > 0 ? s[1] : s[0]).m)", 36, 37, 40, 41);
}

TEST(a_row_major_matrix_has_its_columns_spread_out)
{
    const char *block = "layout(std140, row_major) uniform B { mat2x3 m[2]; };";

    ASSERT_READ(block, "vec4(m[n][n], m[0][1][n])", 13, 17, 21, 5);
    ASSERT_READ(block, "vec4(m[1][0].zx, mat2(m[n])[1])", 20, 12, 13, 17);
}

TEST(a_shared_block_is_read_without_padding)
{
    const char *block = "uniform B { float a[3]; mat2 m; layout(row_major) mat2x3 r[2]; };";

    ASSERT_READ(block, "vec4(a[n], a[2], m[n])", 1, 2, 6, 7);
    ASSERT_READ(block, "vec4(r[n][n], r[0][1][n])", 15, 17, 19, 11);
}

TEST(a_read_past_a_buffer_gives_its_last_word)
{
    assert_read("uniform B { vec4 a[8]; };", "vec4(a[n].xw, a[7].x, a[n * 999].y)", 5,
                (float[]){4, 5, 5, 5});
}

TEST(only_a_block_with_a_varying_index_is_left_for_the_kernel)
{
    ir_program p = ASSERT_READ("layout(std140) uniform B { vec4 a[2]; } b[3];",
                               "vec4(b[0].a[1].x, b[1].a[n].y, b[2].a[0].zw)", 4, 1005, 2002, 2003);

    assert_int_equal(p.blocks_read, 2);
}

TEST(each_output_goes_to_its_target_with_its_type)
{
    ir_program p = compile_linked(
        link_es3_fragment("layout(location = 1) out ivec2 a[2]; layout(location = 3) out float f;"
                          "void main() { a[0] = ivec2(-1, 2); a[1].y = 3; f = 4.; }"),
        NULL);

    assert_true(run_kernel(&p, p.fragment, new_constants(&p)));
    assert_int_equal(p.targets_written, 0xe);
    assert_true(p.target_bases[2] == GLSL_INT && p.target_bases[3] == GLSL_FLOAT);
    assert_int_equal(output_word(1, 0), UINT32_MAX);
    assert_int_equal(output_word(2, 1), 3);
    assert_int_equal(output_word(2, 3), 1);
    assert_int_equal(output_word(3, 0), float_to_bits(4));
    assert_int_equal(output_word(3, 3), float_to_bits(1));
}

TEST(flat_varyings_come_last_and_centroid_ones_before_them)
{
    ir_program p = compile_linked(
        link_es3_shaders("flat out int a; centroid out vec2 b; out float c;"
                         "void main() { a = gl_InstanceID; b = vec2(gl_VertexID, a); c = -b.x; }",
                         "flat in int a; centroid in vec2 b; in float c; out vec4 color;"
                         "void main() { color = vec4(a, b, c); }",
                         NULL),
        NULL);
    const uint32_t expected[] = {float_to_bits(-5), float_to_bits(5), float_to_bits(7), 7};

    test_rows[ROW_VERTEX_ID][0] = 5;
    test_rows[ROW_INSTANCE_ID][0] = 7;
    assert_true(run_kernel(&p, p.vertex, new_constants(&p)));
    assert_true(p.interface.reads_ids && !p.attributes_read);
    assert_int_equal(p.interface.varying_count, 4);
    assert_int_equal(p.interface.centroid_count, 2);
    assert_int_equal(p.interface.flat_count, 1);
    for (int i = 0; i < 4; i++)
        assert_int_equal(test_rows[ROW_VARYINGS + i][0], expected[i]);
}

TEST(captured_values_are_stored_in_the_order_asked_for)
{
    const char *const names[] = {"b[1]", "gl_PointSize", "a"};
    const glsl_link_options options = {.captures = names, .capture_count = COUNT_OF(names)};
    ir_program p = compile_linked(
        link_es3_shaders("layout(location = 2) in uint u; flat out uvec2 a; out float b[2];"
                         "void main() { a = uvec2(u, ~u); b[1] = 3.; gl_PointSize = 2.; }",
                         "void main() {}", &options),
        NULL);
    const uint32_t expected[] = {float_to_bits(3), float_to_bits(2), 1, ~1U};

    test_rows[ROW_ATTRIBUTES + 4 * 2][0] = 1;
    assert_true(run_kernel(&p, p.vertex, new_constants(&p)));
    assert_int_equal(p.interface.varying_count, 0);
    for (int i = 0; i < 4; i++)
        assert_int_equal(test_rows[ROW_CAPTURED + i][0], expected[i]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IR_TEST(blocks_are_read_as_std140_lays_them_out),
        IR_TEST(a_shared_block_is_read_without_padding),
        IR_TEST(a_row_major_matrix_has_its_columns_spread_out),
        IR_TEST(a_read_past_a_buffer_gives_its_last_word),
        IR_TEST(only_a_block_with_a_varying_index_is_left_for_the_kernel),
        IR_TEST(each_output_goes_to_its_target_with_its_type),
        IR_TEST(flat_varyings_come_last_and_centroid_ones_before_them),
        IR_TEST(captured_values_are_stored_in_the_order_asked_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
