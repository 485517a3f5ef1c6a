/* What linking lays out, and what it refuses. */
#include "support.h"

TEST(uniforms_are_flattened_into_one_block)
{
    static const struct {
        const char *name, *type;
        int array_length, offset;
    } expected[] = {
        {"gl_DepthRange.near", "float", 0, 0},
        {"gl_DepthRange.far", "float", 0, 1},
        {"gl_DepthRange.diff", "float", 0, 2},
        {"m", "mat3", 0, 3},
        {"s[0].a", "vec2", 0, 12},
        {"s[0].b", "int", 3, 14},
        {"s[1].a", "vec2", 0, 17},
        {"s[1].b", "int", 3, 19},
        {"image", "sampler2D", 0, 22},
    };
    glsl_program *program = link_pair(
        "uniform mat3 m; uniform float idle; struct S { vec2 a; int b[3]; }; uniform S s[2];"
        "void uncalled() { idle; } void called() { s[1].a; } void main() { m; called(); }",
        "uniform sampler2D image; uniform highp mat3 m; void main() { image; m; gl_DepthRange; }");

    assert_int_equal(program->uniform_count, COUNT_OF(expected));
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        assert_string_equal(program->uniforms[i].name, expected[i].name);
        assert_string_equal(program->uniforms[i].type->name, expected[i].type);
        assert_int_equal(program->uniforms[i].array_length, expected[i].array_length);
        assert_int_equal(program->uniforms[i].offset, expected[i].offset);
        assert_int_equal(program->uniforms[i].builtin, i < 3);
    }
    assert_int_equal(program->uniform_words, 23);
    assert_int_equal(program->depth_range_offset, 0);
    assert_int_equal(slot(program, GLSL_VERTEX, "m"), 3);
    assert_int_equal(slot(program, GLSL_FRAGMENT, "m"), 3);
    assert_int_equal(slot(program, GLSL_VERTEX, "idle"), -1);
    glsl_program_release(program);
}

TEST(attributes_fit_around_their_bindings)
{
    const char *vertex = "attribute vec2 a, idle, b; attribute mat3 m; void main() { a; b; m; }";
    glsl_program *program =
        link_with(vertex, EMPTY,
                  (glsl_link_options){.bindings = (glsl_binding[]){{"b", 5}, {"idle", 0}, {"b", 1}},
                                      .binding_count = 3});

    assert_int_equal(program->attribute_count, 3);
    assert_int_equal(slot(program, GLSL_VERTEX, "a"), 0);
    assert_int_equal(slot(program, GLSL_VERTEX, "b"), 1);
    assert_string_equal(program->attributes[2].name, "m");
    assert_int_equal(program->attributes[2].location, 2);
    glsl_program_release(program);

    program =
        link_with(vertex, EMPTY,
                  (glsl_link_options){.bindings = &(glsl_binding){"m", 6}, .binding_count = 1});
    assert_false(program->linked);
    glsl_program_release(program);
}

TEST(varyings_match_by_name)
{
    glsl_program *program = link_pair(
        "varying vec3 a; varying float unread; varying vec2 b[2];"
        "void main() { a = vec3(1); unread = 1.0; b[0] = a.xy; }",
        "varying vec2 b[2]; varying float unread, absent; varying vec3 a; void main() { a; b; }");

    assert_log(&program->log, "");
    assert_int_equal(program->varying_count, 2);
    assert_int_equal(program->varying_components, 7);
    assert_int_equal(slot(program, GLSL_VERTEX, "a"), 4);
    assert_int_equal(slot(program, GLSL_FRAGMENT, "a"), 4);
    assert_int_equal(slot(program, GLSL_VERTEX, "unread"), -1);
    glsl_program_release(program);
}

TEST(a_disagreement_names_both_places)
{
    glsl_program *program =
        link_pair("varying vec2 uv;\n" EMPTY, PRECISION "varying vec3 uv;\n" EMPTY);

    assert_log(
        &program->log,
        "test.frag:2:14: error: the varying 'uv' is vec3 here, but vec2 in the vertex shader\n"
        "    2 | varying vec3 uv;\n"
        "      |              ^\n"
        "test.vert:1:14: note: the vertex shader declares it here\n"
        "    1 | varying vec2 uv;\n"
        "      |              ^\n");
    glsl_program_release(program);
}

TEST(stated_precisions_must_agree_where_both_stages_use_a_uniform)
{
    const char *vertex = "struct S { float a; }; uniform S s; void main() { s; }";

    assert_link_error(vertex, PRECISION "struct S { float a; }; uniform S s; void main() { s; }",
                      "the uniform 's.a' is mediump here, but highp in the vertex shader");
    assert_links(vertex, "struct S { float a; }; uniform S s; void main() { s; }");
    assert_links(vertex, PRECISION "struct S { float a; }; uniform S s;" EMPTY);
}

TEST(other_mismatches_are_refused)
{
    assert_link_error("uniform bool a[2];" EMPTY, "uniform bool a[3];" EMPTY,
                      "the uniform 'a' is bool[3] here, but bool[2] in the vertex shader");
    assert_link_error("struct S { bool a; }; uniform S s;" EMPTY,
                      "struct S { bool b; }; uniform S s;" EMPTY,
                      "the uniform 's' is S here, but has other fields in the vertex shader");
    assert_link_error(EMPTY, "varying float v; void main() { v; }",
                      "the vertex shader has no varying 'v'");
    assert_link_error("varying float v;" EMPTY, "invariant varying float v;" EMPTY,
                      "the varying 'v' is invariant here, but not in the vertex shader");
    assert_links("#pragma STDGL invariant(all)\nvarying float v;" EMPTY,
                 "invariant varying float v;" EMPTY);
    assert_link_error(EMPTY, "invariant gl_FragCoord;" EMPTY,
                      "gl_FragCoord can be invariant only if gl_Position is");
}

TEST(what_runs_must_be_defined)
{
    assert_link_error("", EMPTY, "there is no 'void main()'");
    assert_link_error("void main();", EMPTY, "there is no 'void main()'");
    assert_link_error("void f(); void main() { f(); }", EMPTY, "'f' is called, but never defined");
    assert_links("void f(); void uncalled() { f(); }" EMPTY, EMPTY);
}

TEST(limits_come_from_the_options)
{
    assert_links(EMPTY, "uniform vec4 a[16]; uniform sampler2D s[8]; void main() { a; s; }");
    assert_link_error(EMPTY, "uniform vec4 a[17]; void main() { a; }",
                      "the uniforms take too many vectors (the limit is 16)");
    assert_link_error("uniform sampler2D s; void main() { s; }", EMPTY,
                      "the shader uses too many samplers (the limit is 0)");
    assert_link_error("varying vec4 v[9]; void main() { v; }",
                      "varying vec4 v[9]; void main() { v; }",
                      "the varyings take too many vectors (the limit is 8)");
    assert_link_error("attribute mat4 a, b; attribute float c; void main() { a; b; c; }", EMPTY,
                      "there are not enough locations for this attribute (the limit is 8)");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(uniforms_are_flattened_into_one_block),
        cmocka_unit_test(attributes_fit_around_their_bindings),
        cmocka_unit_test(varyings_match_by_name),
        cmocka_unit_test(a_disagreement_names_both_places),
        cmocka_unit_test(stated_precisions_must_agree_where_both_stages_use_a_uniform),
        cmocka_unit_test(other_mismatches_are_refused),
        cmocka_unit_test(what_runs_must_be_defined),
        cmocka_unit_test(limits_come_from_the_options),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
