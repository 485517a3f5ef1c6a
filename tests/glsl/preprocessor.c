/* Source text, numbers, macros and directives. */
#include <fenv.h>

#include "support.h"

#define RESULT(expression) "const int result = " expression ";"
#define IF(condition) "#if " condition "\n" RESULT("1") "\n#else\n" RESULT("0") "\n#endif"

static void refused(const char *text, const char *message)
{
    assert_refused(GLSL_VERTEX, text, message);
}

TEST(every_line_ending_counts_once)
{
    assert_int_equal(constant_result("\n// a\n" RESULT("__LINE__")), 3);
    assert_int_equal(constant_result("\r\n// a\r\n" RESULT("__LINE__")), 3);
    assert_int_equal(constant_result("\r// a\r" RESULT("__LINE__")), 3);
    assert_int_equal(constant_result("#define A 1 \\\r\n + 1\r\n" RESULT("A * __LINE__")), 4);
}

TEST(byte_order_mark_and_bytes_in_comments_are_ignored)
{
    static const char text[] =
        "\xEF\xBB\xBF#version 100\n/* \0\xFF */ void main() {} // \xC3\xA9\0";
    glsl_options options = test_options();
    glsl_shader *shader = glsl_compile(GLSL_VERTEX, text, sizeof text - 1, &options);

    assert_log(&shader->log, "");
    assert_non_null(shader->main);
    glsl_shader_release(shader);
}

TEST(integers_have_three_bases)
{
    assert_int_equal(constant_result(RESULT("10 + 010 + 0x1e+1")), 10 + 8 + 30 + 1);
    refused(RESULT("09"), "'09' is not a valid number");
    refused(RESULT("4294967296"), "4294967296 is too large for an int");
    refused("float x = 1e;", "'1e' is not a valid number");
}

TEST(floats_round_to_nearest_whatever_the_host_does)
{
    const float expected[] = {0.1F, .5F, 2.F, 1e-3F};

    fesetround(FE_DOWNWARD);
    glsl_shader *shader = compile(GLSL_VERTEX, "const vec4 v = vec4(0.1, .5, 2., 1E-3);");
    fesetround(FE_TONEAREST);
    assert_memory_equal(find_variable(shader, "v")->value, expected, sizeof expected);
    glsl_shader_release(shader);
}

TEST(macros_expand_as_in_c)
{
    assert_int_equal(constant_result("#define SUM 1 + 2\n" RESULT("SUM * 3")), 7);
    assert_int_equal(constant_result("#define F(a, b) (a - b)\n" RESULT("F(F(9, 2),\n(1, 3))")), 4);
    assert_int_equal(constant_result("#define F(x) x * 2\n#define G F\n" RESULT("G(4)")), 8);
    assert_int_equal(constant_result("#define F() 5\n#define NONE\n" RESULT("F() NONE")), 5);
    assert_int_equal(constant_result("const int F = 3;\n#define F(x) x\n" RESULT("F + F(1)")), 4);
    assert_int_equal(
        constant_result("const int a = 3;\n#define a a + 1\n#define I(x) x\n" RESULT("I(a)")), 4);
    assert_int_equal(
        constant_result("#define A 1\n#define A 1\n#undef A\n#define A 2\n" RESULT("A")), 2);
}

TEST(bad_macros_are_refused)
{
    refused("#define A 1\n#define A 2", "the macro 'A' already has another definition");
    refused("#define GL_MINE 1", "the macro name 'GL_MINE' is reserved");
    refused("#undef __LINE__", "cannot change the predefined macro '__LINE__'");
    refused("#define F(a, a) a\nint x = F(1, 2);", "expected the name of a new parameter");
    refused("#define F(a) a\nint x = F(1, 2);", "the macro 'F' takes 1 argument, not 2");
    refused("#define F(a) a\nint x = F(1;", "the arguments of 'F' have no closing ')'");
}

TEST(conditions_follow_c)
{
    assert_true(constant_result(IF("1 + 2 * 3 == 7 && (1 << 4 | 3) == 19 && -7 / 2 == -3")));
    assert_true(constant_result(IF("defined GL_ES && !defined(OTHER) && __VERSION__ == 100")));
    assert_true(constant_result(IF("GL_FRAGMENT_PRECISION_HIGH || UNKNOWN / 0")));
    assert_true(constant_result(IF("(-2147483647 - 1) / -1 < 0")));
    assert_false(constant_result(IF("0 && UNKNOWN")));
    assert_int_equal(constant_result("#if 0\n#if $\n#bad\n#endif\n#elif 1\n" RESULT(
                         "2") "\n#elif 1 / 0\n#endif"),
                     2);
}

TEST(bad_directives_are_refused)
{
    refused("#if UNKNOWN\n#endif", "'UNKNOWN' is not a macro");
    refused("#if 1 / 0\n#endif", "division by zero");
    refused("#if 1.5\n#endif", "expected an integer");
    refused("#ifdef A\nvoid main() {", "this #ifdef has no #endif");
    refused("#endif", "#endif without #if");
    refused("#if 1\n#else\n#elif 1\n#endif", "#elif after #else");
    refused("#error needs WebGL 2.0!", "#error needs WebGL 2.0!");
    refused("#defin A", "unknown directive #defin");
    refused("#include \"noise.glsl\"\nfloat x = snoise(1.0);", "GLSL ES has no #include");
    refused("int x;\n#version 100", "#version must come first in the shader");
    refused("void main() { /* ", "this comment has no closing '*/'");
}

TEST(line_renumbers_what_follows)
{
    glsl_shader *shader = compile(GLSL_VERTEX, "#line 40\n\nint x = y;");

    assert_int_equal(shader->log.entries[0].location.line, 41);
    glsl_shader_release(shader);
    assert_int_equal(constant_result("#line 10 3\n" RESULT("__LINE__ * __FILE__")), 30);
}

TEST(extensions_must_be_offered_and_enabled)
{
    const char *text = "#extension GL_EXT_frag_depth : require\n" MAIN("gl_FragDepthEXT = 0.5;");
    glsl_options none = test_options();

    assert_true(constant_result(IF("GL_OES_standard_derivatives")));
    assert_accepted(GLSL_FRAGMENT, text);
    assert_refused(GLSL_FRAGMENT, MAIN("gl_FragDepthEXT = 0.5;"),
                   "'gl_FragDepthEXT' needs an extension");
    assert_accepted(GLSL_FRAGMENT, PRECISION "float fwidth(float x) { return x; }");
    refused("#extension all : enable", "'all' takes only warn or disable");

    none.extensions = 0;
    glsl_shader *shader = compile_with(GLSL_FRAGMENT, text, none);
    assert_string_equal(shader->log.entries[0].message,
                        "the extension GL_EXT_frag_depth is not supported");
    assert_false(shader->compiled);
    glsl_shader_release(shader);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_line_ending_counts_once),
        cmocka_unit_test(byte_order_mark_and_bytes_in_comments_are_ignored),
        cmocka_unit_test(integers_have_three_bases),
        cmocka_unit_test(floats_round_to_nearest_whatever_the_host_does),
        cmocka_unit_test(macros_expand_as_in_c),
        cmocka_unit_test(bad_macros_are_refused),
        cmocka_unit_test(conditions_follow_c),
        cmocka_unit_test(bad_directives_are_refused),
        cmocka_unit_test(line_renumbers_what_follows),
        cmocka_unit_test(extensions_must_be_offered_and_enabled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
