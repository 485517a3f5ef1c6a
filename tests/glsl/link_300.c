/* Linking GLSL ES 3.00: uniform blocks, locations and transform feedback. */
#include "glsl/block_layout.h"
#include "support.h"

static glsl_program *capture(const char *const *names, int count, bool separate)
{
    return link_with(ES_300 "struct S { int i; vec2 v; }; out float list[3]; flat out S s; out "
                            "mat3 m; out vec2 uv;"
                            "void main() { uv = s.v; }",
                     ES_300 "in vec2 uv; out vec2 color; void main() { color = uv; }",
                     (glsl_link_options){
                         .captures = names, .capture_count = count, .separate_captures = separate});
}

typedef struct placement {
    const char *name;
    int offset, array_stride, matrix_stride;
} placement;

static void assert_layout(const char *vertex, const placement *expected, size_t count, int bytes)
{
    glsl_program *program = link_pair(vertex, ES_300 EMPTY);

    assert_int_equal(program->member_count, count);
    for (size_t i = 0; i < count; i++) {
        assert_string_equal(program->members[i].name, expected[i].name);
        assert_int_equal(program->members[i].offset, expected[i].offset);
        assert_int_equal(program->members[i].array_stride, expected[i].array_stride);
        assert_int_equal(program->members[i].matrix_stride, expected[i].matrix_stride);
    }
    assert_int_equal(program->block_count, 2);
    assert_string_equal(program->blocks[1].name, "B[1]");
    assert_int_equal(program->blocks[1].bytes, bytes);
    glsl_program_release(program);
}

TEST(blocks_are_laid_out_by_std140)
{
    static const placement expected[] = {
        {"B.a", 0, 0, 0},         {"B.b", 8, 0, 0},         {"B.c", 16, 0, 0},
        {"B.d", 28, 0, 0},        {"B.list", 32, 16, 0},    {"B.columns", 64, 0, 16},
        {"B.s[0].m", 96, 0, 16},  {"B.s[0].on", 144, 0, 0}, {"B.s[1].m", 160, 0, 16},
        {"B.s[1].on", 208, 0, 0}, {"B.last", 224, 0, 0},
    };

    assert_layout(ES_300 "struct S { mat2x3 m; bool on; };"
                         "layout(std140) uniform B { float a; vec2 b; vec3 c; int d; float list[2];"
                         "    mat2x3 columns; layout(row_major) S s[2]; uint last; } b[2];" EMPTY,
                  expected, COUNT_OF(expected), 240);
}

/* The figures are llvmpipe's. */
TEST(shared_blocks_are_laid_out_by_std430)
{
    static const placement expected[] = {
        {"B.a", 0, 0, 0},       {"B.b", 4, 4, 0},       {"B.m", 16, 0, 8},
        {"B.c", 32, 0, 0},      {"B.s[0].x", 36, 0, 0}, {"B.s[1].x", 40, 0, 0},
        {"B.t[0].v", 48, 0, 0}, {"B.t[0].f", 56, 0, 0}, {"B.t[1].v", 64, 0, 0},
        {"B.t[1].f", 72, 0, 0}, {"B.v", 80, 16, 0},     {"B.d", 112, 0, 0},
        {"B.r", 120, 24, 8},    {"B.e", 168, 8, 0},     {"B.q", 192, 0, 16},
        {"B.z", 240, 0, 0},
    };

    assert_layout(ES_300
                  "struct S { float x; }; struct T { vec2 v; float f; };"
                  "uniform B { float a, b[3]; mat2 m; float c; S s[2]; T t[2]; vec3 v[2]; float d;"
                  "    layout(row_major) mat2x3 r[2]; vec2 e[2]; mat3 q; float z; } b[2];" EMPTY,
                  expected, COUNT_OF(expected), 256);
}

TEST(a_row_major_matrix_is_read_by_columns)
{
    int offsets[6];

    glsl_component_offsets(glsl_keyword_type("mat2x3"), (glsl_layout_rules){.row_major = true}, 32,
                           offsets);
    assert_memory_equal(offsets, ((int[]){32, 48, 64, 36, 52, 68}), sizeof offsets);
}

TEST(only_a_packed_block_is_dropped_when_unused)
{
    glsl_program *program = link_pair(
        ES_300 "layout(packed) uniform A { float a; }; uniform B { float b; }; uniform C { float "
               "c; } v;" EMPTY,
        ES_300 "uniform C { lowp float c; } f; out float color; void main() { color = f.c; }");

    assert_int_equal(program->block_count, 2);
    assert_int_equal(slot(program, GLSL_FRAGMENT, "f"), 1);
    assert_false(program->blocks[1].active_in[GLSL_VERTEX]);
    assert_true(program->blocks[1].active_in[GLSL_FRAGMENT]);
    glsl_program_release(program);
}

TEST(the_stages_must_agree)
{
    assert_link_error(ES_300 "uniform B { vec2 x; };" EMPTY, ES_300 "uniform B { vec3 x; };" EMPTY,
                      "the uniform block 'B.x' is vec3 here, but vec2 in the vertex shader");
    assert_link_error(ES_300 "layout(std140) uniform B { int x; };" EMPTY,
                      ES_300 "uniform B { int x; };" EMPTY,
                      "the uniform block 'B' is shared here, but std140 in the vertex shader");
    assert_link_error(
        ES_300 "layout(row_major) uniform; uniform B { mat2 x; };" EMPTY,
        ES_300 "uniform B { mat2 x; };" EMPTY,
        "the uniform block 'B.x' is column_major here, but row_major in the vertex shader");
    assert_link_error(ES_300 "uniform B { int x; };" EMPTY, ES_300 "uniform int x;" EMPTY,
                      "the uniform 'x' is in no block here, but is in the vertex shader");
    assert_link_error(ES_300 "flat out float v;" EMPTY, ES_300 "in float v;" EMPTY,
                      "the varying 'v' is smooth here, but flat in the vertex shader");
    assert_link_error(ES_300 "struct S { float a; }; out S v;" EMPTY,
                      ES_300 "struct S { vec2 a; }; in S v;" EMPTY,
                      "the varying 'v.a' is vec2 here, but float in the vertex shader");
    assert_link_error(ES_300 "uniform int n;" EMPTY, ES_300 "uniform int n;" EMPTY,
                      "the uniform 'n' is mediump here, but highp in the vertex shader");
    assert_link_error(ES_300 EMPTY, EMPTY, "this shader is GLSL ES 1.00, but the other is 3.00");
    assert_links(ES_300 "invariant out float v;" EMPTY, ES_300 "centroid in float v;" EMPTY);
}

TEST(blocks_have_limits)
{
    assert_link_error(ES_300 "uniform B { int x; } b[13];" EMPTY, ES_300 EMPTY,
                      "the shader has too many uniform blocks (the limit is 12)");
    assert_link_error(ES_300 "uniform B { int x[4097]; };" EMPTY, ES_300 EMPTY,
                      "the uniform block has too many bytes (the limit is 16384)");
}

TEST(a_layout_location_wins_and_is_not_shared)
{
    const char *vertex = ES_300 "layout(location = 2) in mat2 a; in vec2 b;"
                                "void main() { gl_Position.xy = a[gl_VertexID] + b; }";
    glsl_program *program =
        link_with(vertex, ES_300 EMPTY,
                  (glsl_link_options){.bindings = &(glsl_binding){"a", 5}, .binding_count = 1});

    assert_int_equal(program->attribute_count, 2);
    assert_int_equal(slot(program, GLSL_VERTEX, "a"), 2);
    glsl_program_release(program);
    assert_not_linked(
        link_with(vertex, ES_300 EMPTY,
                  (glsl_link_options){.bindings = &(glsl_binding){"b", 3}, .binding_count = 1}),
        "'b' shares a location with 'a'");
    assert_link_error(ES_300 "layout(location = 1) in float a, idle;" EMPTY, ES_300 EMPTY,
                      "'idle' shares a location with 'a'");
}

TEST(several_outputs_need_locations_of_their_own)
{
    assert_link_error(ES_300 EMPTY, ES_300 "layout(location = 0) out vec4 a; out vec4 b;" EMPTY,
                      "'b' needs a location, as the shader has several outputs");
    assert_link_error(ES_300 EMPTY,
                      ES_300
                      "layout(location = 0) out vec4 a[2]; layout(location = 1) out int b;" EMPTY,
                      "'b' shares a location with 'a'");
    assert_link_error(ES_300 EMPTY, ES_300 "layout(location = 3) out vec4 a[2];" EMPTY,
                      "there are not enough locations for this output (the limit is 4)");
}

TEST(captured_outputs_follow_the_varyings)
{
    glsl_program *program =
        capture((const char *[]){"list[2]", "uv", "gl_Position", "s.v"}, 4, false);

    assert_true(program->linked);
    assert_int_equal(program->varying_components, 2);
    assert_int_equal(program->vertex_output_components, 2 + 3 + 3);
    assert_int_equal(program->captures[0].offset, 2 + 2);
    assert_int_equal(program->captures[1].offset, 0);
    assert_int_equal(program->captures[2].builtin, GLSL_VAR_POSITION);
    assert_int_equal(program->captures[3].offset, 2 + 3 + 1);
    glsl_program_release(program);
}

TEST(a_capture_names_one_output_once)
{
    assert_not_linked(
        capture((const char *[]){"list[3]"}, 1, false),
        "transform feedback is asked for 'list[3]', which is no output that it can record");
    assert_not_linked(capture((const char *[]){"list", "list[1]"}, 2, false),
                      "transform feedback is asked for 'list[1]' twice");
    assert_not_linked(capture((const char *[]){"m"}, 1, true),
                      "transform feedback is asked for too many components (the limit is 4)");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blocks_are_laid_out_by_std140),
        cmocka_unit_test(shared_blocks_are_laid_out_by_std430),
        cmocka_unit_test(a_row_major_matrix_is_read_by_columns),
        cmocka_unit_test(only_a_packed_block_is_dropped_when_unused),
        cmocka_unit_test(the_stages_must_agree),
        cmocka_unit_test(blocks_have_limits),
        cmocka_unit_test(a_layout_location_wins_and_is_not_shared),
        cmocka_unit_test(several_outputs_need_locations_of_their_own),
        cmocka_unit_test(captured_outputs_follow_the_varyings),
        cmocka_unit_test(a_capture_names_one_output_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
