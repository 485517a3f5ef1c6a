/* What GLSL ES 3.00 adds to the language, and what it takes away. */
#include "support.h"

TEST(the_version_is_taken_only_when_it_is_on_offer)
{
    glsl_options options = test_options();

    options.offer_es_300 = false;
    glsl_shader *shader = compile_with(GLSL_VERTEX, ES_300, options);
    assert_false(shader->compiled);
    assert_string_equal(shader->log.entries[0].message, "#version 300 es is not supported");
    glsl_shader_release(shader);
    assert_int_equal(constant_result(ES_300 "const int result = __VERSION__;"), 300);
    assert_refused(GLSL_VERTEX, "#version 300\n", "#version 300 is not supported");
    assert_refused(GLSL_VERTEX, "#define A\n" ES_300 "in vec4 a;",
                   "#version must come first in the shader");
    assert_accepted(GLSL_FRAGMENT, ES_300 "\n#ifdef GL_OES_standard_derivatives\n#error\n#endif");
}

TEST(old_words_get_their_new_spelling)
{
    assert_hint(ES_300 "varying vec2 uv;", "'varying' is a reserved word",
                "that is GLSL ES 1.00; in 3.00, write 'out' in the vertex shader and 'in' in the "
                "fragment shader");
    assert_hint(MAIN_300("gl_FragColor = vec4(1);"), "unknown name 'gl_FragColor'",
                "that is GLSL ES 1.00; in 3.00, declare 'out vec4 color;' and assign to that");
    assert_hint(ES_300 "uniform sampler2D s; vec4 f() { return texture2D(s, vec2(0)); }",
                "unknown function 'texture2D'", "that is GLSL ES 1.00; in 3.00, call texture");
    assert_accepted(GLSL_VERTEX, "int uint, layout, smooth, uvec2, sample, texture;");
}

TEST(integers_have_bit_operations)
{
    assert_int_equal(
        constant_result(ES_300 "const int result = (0xF0 >> 4u | 1 << 8) ^ ~-2 & 7 % 4;"), 0x10E);
    assert_int_equal(
        constant_result(ES_300 "const int result = int(0xFFFFFFFFu >> 31) + int(2.5f * 2.F);"), 6);
    assert_accepted(GLSL_FRAGMENT, MAIN_300("uvec2 u; u <<= ivec2(1); u %= 3u; u = 1u & ~u;"));
    assert_refused(GLSL_FRAGMENT, MAIN_300("int i; i << ivec2(1);"),
                   "cannot apply '<<' to int and ivec2");
    assert_hint(MAIN_300("uint u = 2u * 3;"), "cannot apply '*' to uint and int",
                "GLSL ES keeps int and uint apart; write 3u");
    assert_hint(MAIN_300("float x = 5.0 % 2.0;"), "cannot apply '%' to float and float",
                "use mod(x, y), which takes floats");
    assert_hint(MAIN_300("float x = 1f;"), "'1f' is not a valid number",
                "a float needs a point; write 1.0");
    assert_refused(GLSL_FRAGMENT, ES_300 "precision highp uint;",
                   "'precision' takes float, int or a sampler type, not uint");
}

TEST(matrices_need_not_be_square)
{
    assert_accepted(GLSL_FRAGMENT,
                    MAIN_300("mat2x3 m; vec3 a = m * vec2(1); vec2 b = a * m; mat3x2 t = "
                             "transpose(m); mat3x3 p = m * t; m = outerProduct(a, b);"));
    assert_refused(GLSL_FRAGMENT, MAIN_300("mat2x3 m; m = m * m;"),
                   "cannot apply '*' to mat2x3 and mat2x3");
    assert_refused(GLSL_FRAGMENT, MAIN_300("inverse(mat2x3(1));"),
                   "'inverse' does not take (mat2x3)");
}

TEST(arrays_are_values)
{
    assert_int_equal(constant_result(ES_300 "const int[] a = int[](4, 5, 6), b = int[1](7); const "
                                            "int result = a[2u] * a.length() + b.length();"),
                     19);
    assert_accepted(GLSL_FRAGMENT, ES_300 "struct S { int n; }; S[2] f(S a[2]) { S b[] = a; "
                                          "S[1](b[0]); return a == b ? a : S[](S(1), S(2)); }");
    assert_refused(GLSL_FRAGMENT, ES_300 "float a[];", "an array needs a size");
    assert_refused(GLSL_FRAGMENT, ES_300 "void f(float a[]);", "an array needs a size");
    assert_refused(GLSL_FRAGMENT, ES_300 "float a[] = 1.0;",
                   "cannot initialize float[] 'a' with float");
    assert_refused(GLSL_FRAGMENT, ES_300 "int a[2] = int[2](1);",
                   "'int[2]' takes 2 arguments, not 1");
    assert_hint(ES_300 "int a[2] = {1, 2};", "expected an expression, not '{'",
                "GLSL ES has no lists in braces; use a constructor");
    assert_refused(GLSL_FRAGMENT, ES_300 "int[1] f(); const int n = f().length();",
                   "the value of 'n' is not a constant expression");
    assert_refused(GLSL_FRAGMENT, ES_300 "int a[(1, 2)];",
                   "an array's size must be a constant expression");
}

TEST(a_switch_has_constant_and_distinct_labels)
{
    assert_accepted(
        GLSL_FRAGMENT,
        MAIN_300(
            "int i; switch (i) {} switch (i) { case 1: case 2: int j = 1; default: j++; break; }"));
    assert_refused(GLSL_FRAGMENT, MAIN_300("switch (1.0) {}"),
                   "the value of a switch must be an int or a uint, not float");
    assert_refused(GLSL_FRAGMENT, MAIN_300("switch (1u) { case 1: break; }"),
                   "the switch is on uint, but this label is int");
    assert_refused(GLSL_FRAGMENT, MAIN_300("int i; switch (i) { case i: break; }"),
                   "a case's label must be a constant expression");
    assert_refused(GLSL_FRAGMENT, MAIN_300("switch (1) { case 2: case 0: case 1 + 1: break; }"),
                   "the switch already has this label");
    assert_refused(GLSL_FRAGMENT, MAIN_300("switch (1) { default: default: break; }"),
                   "the switch already has this label");
    assert_refused(GLSL_FRAGMENT, MAIN_300("switch (1) { int i; default: break; }"),
                   "a switch must start with 'case' or 'default'");
    assert_refused(GLSL_FRAGMENT, MAIN_300("switch (1) { case 1: }"),
                   "the last label needs a statement, such as 'break;'");
    assert_refused(GLSL_FRAGMENT, MAIN_300("switch (1) { case 1: if (true) { case 2: break; } }"),
                   "a label must be directly inside a switch");
    assert_refused(GLSL_FRAGMENT, MAIN_300("switch (1) { case 1: continue; }"),
                   "'continue' must be inside a loop");
}

TEST(inputs_and_outputs_take_only_some_types)
{
    assert_accepted(GLSL_VERTEX, ES_300 "layout(location = 1) in uvec2 a; struct S { int i; mat2 "
                                        "m; }; invariant flat centroid out S s;");
    assert_refused(GLSL_VERTEX, ES_300 "in bool b;",
                   "an attribute must be a number, vector or matrix, not bool");
    assert_refused(GLSL_FRAGMENT, ES_300 "out mat2 m;",
                   "an output must be a number or vector, or an array of them, not mat2");
    assert_refused(
        GLSL_FRAGMENT, ES_300 "struct S { float a[2]; }; in S s;",
        "a varying must be a number, vector or matrix, or an array or structure of them, not S");
    assert_hint(ES_300 "in int n;", "integers cannot be interpolated",
                "declare 'n' flat, in both shaders");
}

TEST(qualifiers_keep_to_their_places)
{
    assert_refused(GLSL_FRAGMENT, ES_300 "flat out vec4 c;",
                   "only a vertex shader's output or a fragment shader's input can be 'flat'");
    assert_refused(GLSL_FRAGMENT, ES_300 "in flat int n;", "'flat' must come before 'in'");
    assert_refused(GLSL_FRAGMENT, ES_300 "invariant in float x;",
                   "only an output can be invariant");
    assert_refused(GLSL_FRAGMENT, ES_300 "layout(location = 0) uniform float x;",
                   "only a vertex shader's input or a fragment shader's output has a location");
    assert_refused(GLSL_FRAGMENT, ES_300 "layout(binding = 0) uniform sampler2D s;",
                   "unknown layout qualifier 'binding'");
    assert_refused(GLSL_FRAGMENT, ES_300 "layout(std140) uniform mat2 m;",
                   "a variable cannot have 'std140'");
    assert_refused(GLSL_FRAGMENT, MAIN_300("in float x;"),
                   "only a parameter or a global can be 'in'");
    assert_refused(GLSL_FRAGMENT, ES_300 "\n#pragma STDGL invariant(all)",
                   "only a vertex shader can make all outputs invariant");
}

TEST(uniform_blocks_are_read_by_member)
{
    assert_accepted(GLSL_FRAGMENT,
                    ES_300 "layout(std140) uniform; uniform A { layout(row_major) mat2 m; }; "
                           "uniform B { float m; } b[2]; mat2 f() { return m * b[1].m; }");
    assert_refused(GLSL_FRAGMENT, ES_300 "uniform A { float x; }; void f() { x = 1.0; }",
                   "cannot change the uniform block 'A'");
    assert_refused(GLSL_FRAGMENT, ES_300 "uniform A { float x; } a; float f() { return A.x; }",
                   "'A' names a uniform block, not an instance of it");
    assert_refused(GLSL_FRAGMENT, ES_300 "uniform A { float x; } a; bool f() { return a == a; }",
                   "cannot compare a uniform block");
    assert_refused(GLSL_FRAGMENT, ES_300 "float x; uniform A { float x; };",
                   "'x' is already declared");
    assert_refused(GLSL_FRAGMENT, ES_300 "uniform A { sampler2D s; };",
                   "a uniform block cannot hold a sampler");
    assert_refused(GLSL_FRAGMENT, ES_300 "in A { float x; };",
                   "only uniforms can be put in a block");
}

TEST(some_arrays_take_only_constant_indices)
{
    assert_refused(GLSL_FRAGMENT,
                   ES_300 "uniform A { float x; } a[2]; float f(int i) { return a[i].x; }",
                   "only a constant can index an array of uniform blocks");
    assert_refused(GLSL_FRAGMENT,
                   ES_300
                   "uniform sampler2D s[2]; vec4 f(int i) { return texture(s[i], vec2(0)); }",
                   "only a constant can index an array of samplers");
    assert_refused(GLSL_FRAGMENT, ES_300 "out vec4 c[2]; void f(int i) { c[i] = vec4(0); }",
                   "only a constant can index an array of fragment outputs");
}

TEST(lookups_follow_their_sampler)
{
    assert_accepted(GLSL_FRAGMENT,
                    ES_300 "uniform highp usampler3D u; uniform lowp sampler2DArrayShadow s; void "
                           "f() { uvec4 a = texelFetchOffset(u, textureSize(u, 0), 0, ivec3(-8, 0, "
                           "7)); float b = texture(s, vec4(a)); }");
    assert_hint(ES_300 "uniform sampler3D s;", "sampler3D has no default precision",
                "add 'precision highp sampler3D;' at the top");
    assert_hint(ES_300 "uniform samplerCube s; void f() { texture(s, vec2(0)); }",
                "'texture' does not take (samplerCube, vec2)",
                "it takes (samplerCube, vec3) or (samplerCube, vec3, float)");
    assert_refused(GLSL_FRAGMENT,
                   ES_300
                   "uniform sampler2D s; void f() { textureOffset(s, vec2(0), ivec2(0, 8)); }",
                   "a lookup's offset must be from -8 to 7, not 8");
    assert_refused(GLSL_FRAGMENT,
                   ES_300 "uniform sampler2D s; void f(ivec2 o) { textureOffset(s, vec2(0), o); }",
                   "a lookup's offset must be a constant expression");
    assert_refused(GLSL_VERTEX,
                   ES_300 "uniform sampler2D s; void f() { texture(s, vec2(0), 1.0); }",
                   "'texture' cannot be used this way in a vertex shader");
    assert_refused(GLSL_FRAGMENT, MAIN_300("modf(1.5, 1.0);"),
                   "only a variable, or a part of one, can be changed");
}

TEST(functions_have_stricter_scopes)
{
    assert_accepted(GLSL_FRAGMENT, ES_300 "void f(); void f(); void f() {}");
    assert_refused(GLSL_FRAGMENT, ES_300 "void f(int a) { int a; }", "'a' is already declared");
    assert_refused(GLSL_FRAGMENT, ES_300 "int sin(int a);", "'sin' is a built-in function");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_version_is_taken_only_when_it_is_on_offer),
        cmocka_unit_test(old_words_get_their_new_spelling),
        cmocka_unit_test(integers_have_bit_operations),
        cmocka_unit_test(matrices_need_not_be_square),
        cmocka_unit_test(arrays_are_values),
        cmocka_unit_test(a_switch_has_constant_and_distinct_labels),
        cmocka_unit_test(inputs_and_outputs_take_only_some_types),
        cmocka_unit_test(qualifiers_keep_to_their_places),
        cmocka_unit_test(uniform_blocks_are_read_by_member),
        cmocka_unit_test(some_arrays_take_only_constant_indices),
        cmocka_unit_test(lookups_follow_their_sampler),
        cmocka_unit_test(functions_have_stricter_scopes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
