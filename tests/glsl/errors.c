/* What people see when they make the usual mistakes. */
#include "support.h"

static void assert_fragment_log(const char *text, const char *expected)
{
    glsl_shader *shader = compile(GLSL_FRAGMENT, text);

    assert_log(&shader->log, expected);
    glsl_shader_release(shader);
}

TEST(an_error_shows_its_line_and_a_hint)
{
    assert_fragment_log(MAIN("    vec3 c = vec3(1.0) * 2;"),
                        "test.frag:2:24: error: cannot apply '*' to vec3 and int\n"
                        "    2 |     vec3 c = vec3(1.0) * 2;\n"
                        "      |                        ^\n"
                        "help: GLSL ES keeps int and float apart; write 2.0\n");
}

TEST(the_caret_allows_for_tabs_accents_and_stray_bytes)
{
    assert_fragment_log("\t/* \xC3\xA9 \xE9 \x1B */ int n = true;\r\n",
                        "test.frag:1:22: error: cannot initialize int 'n' with bool\n"
                        "    1 | \t/* \xC3\xA9 ? ? */ int n = true;\n"
                        "      | \t                    ^\n"
                        "help: convert it with int(true)\n");
}

TEST(a_note_shows_the_other_place)
{
    assert_fragment_log("int n;\nbool n;", "test.frag:2:6: error: 'n' is already declared\n"
                                           "    2 | bool n;\n"
                                           "      |      ^\n"
                                           "test.frag:1:5: note: it was declared here\n"
                                           "    1 | int n;\n"
                                           "      |     ^\n");
}

TEST(a_missing_semicolon_is_shown_where_it_belongs)
{
    assert_fragment_log(MAIN("float a = 1.0\ngl_FragColor = vec4(a);"),
                        "test.frag:2:14: error: missing ';' at the end of the statement\n"
                        "    2 | float a = 1.0\n"
                        "      |              ^\n");
}

TEST(a_warning_does_not_fail_the_shader)
{
    glsl_shader *shader = compile(GLSL_FRAGMENT, MAIN("int n; n == 1;"));

    assert_true(shader->compiled);
    assert_log(&shader->log, "test.frag:2:8: warning: the result of this expression is not used\n"
                             "    2 | int n; n == 1;\n"
                             "      |        ^\n");
    glsl_shader_release(shader);
}

TEST(missing_precision_is_reported_once_or_assumed)
{
    const char *text = "varying vec2 uv;\nvoid main() { float a = uv.x; }";
    glsl_options options = test_options();

    assert_hint(text, "a fragment shader has no default precision for float",
                "add 'precision mediump float;' at the top");
    options.assume_float_precision = true;
    glsl_shader *shader = compile_with(GLSL_FRAGMENT, text, options);
    assert_true(shader->compiled);
    assert_log(&shader->log, "test.frag:1:9: warning: a browser needs 'precision mediump float;' "
                             "at the top of this shader\n");
    glsl_shader_release(shader);
}

TEST(conversions_are_spelt_out)
{
    assert_hint(MAIN("float x = pow(2.0, -3);"), "'pow' does not take (float, int)",
                "GLSL ES keeps int and float apart; write -3.0");
    assert_hint(MAIN("int i; float x = (i + 1) / 2.0;"), "cannot apply '/' to int and float",
                "GLSL ES keeps int and float apart; write float((i + 1))");
    assert_hint(MAIN("vec3 c; gl_FragColor = c;"), "cannot assign vec3 to vec4",
                "add what is missing, as in vec4(c, 1.0)");
    assert_hint(MAIN("vec2 uv = gl_FragCoord / vec2(9);"), "cannot apply '/' to vec4 and vec2",
                "pick components with a swizzle, such as .xy");
    assert_hint(MAIN("vec2 v = step(vec2(1), 0.5);"), "'step' does not take (vec2, float)",
                "it takes (T, T) or (float, T), where T is float, vec2, vec3 or vec4");
}

TEST(misspellings_get_a_suggestion)
{
    assert_hint(MAIN("gl_fragColour = vec4(1);"), "unknown name 'gl_fragColour'",
                "did you mean 'gl_FragColor'?");
    assert_hint(MAIN("float x = lenght(1.0);"), "unknown function 'lenght'",
                "did you mean 'length'?");
    assert_hint(MAIN("Vec3 v; v.x = 1.0;"), "unknown type 'Vec3'", "did you mean 'vec3'?");
    assert_hint("int f(int n) { retrun n; }", "unknown type 'retrun'", "did you mean 'return'?");
    assert_hint("precison highp float; float x;", "unknown type 'precison'",
                "did you mean 'precision'?");
    assert_hint(MAIN("float x = gl_DepthRange.neat;"),
                "gl_DepthRangeParameters has no field 'neat'", "did you mean 'near'?");
}

TEST(other_languages_are_recognised)
{
    assert_hint("#version 330\nout vec4 color;", "#version 330 is not supported",
                "write '#version 300 es' or '#version 100', as in WebGL 2 and 1");
    assert_hint("uniform sampler2D s;" MAIN("gl_FragColor = texture(s, vec2(0));"),
                "unknown function 'texture'",
                "that needs '#version 300 es'; in 1.00, call texture2D or textureCube");
    assert_hint(PRECISION "in vec2 uv;", "only a parameter can be 'in'",
                "that needs '#version 300 es'; in 1.00, write 'varying'");
    assert_hint(MAIN("float x = 2f;"), "'2f' is not a valid number",
                "GLSL ES 1.00 has no 'f' suffix; write 2.0");
    assert_hint(MAIN("float x = (float)2;"), "GLSL has no casts", "write float(x)");
    assert_hint(MAIN("float x = 5.0 % 2.0;"), "GLSL ES 1.00 has no '%' operator",
                "use mod(x, y), which takes floats");
}

TEST(slips_are_explained)
{
    assert_hint(MAIN("vec2 v; v.rgb;"), "vec2 has no component 'b'", "its components are rg");
    assert_hint(MAIN("int n; if (n = 1) {}"), "a condition must be a bool, not int",
                "'=' assigns; to compare, write '=='");
    assert_hint(MAIN("float half = 0.5; half *= 2.0;"), "'half' is a reserved word",
                "choose another name");
    assert_hint("#define TAU 6.28;\n" MAIN("float x = sin(TAU) + 1.0;"),
                "expected ',' or ')', not ';'", "that comes from this macro's definition");
    assert_hint("void f() {\nvoid main() {}", "a function cannot be declared inside another",
                "is the '}' at the end of 'f' missing?");
    assert_hint(MAIN("int n = 2 \xE2\x80\x9C 1;"), "GLSL has no use for the byte 0xE2",
                "only comments can hold more than ASCII; retype this character");
}

TEST(one_run_finds_each_mistake_once)
{
    static const char text[] = "precision mediump float;\n"
                               "struct Light { vec3 color; }\n"
                               "float f(float x { return x; }\n"
                               "void main() {\n"
                               "    float a = missing * 2.0, b = missing;\n"
                               "    float c = (a + ;\n"
                               "    for (int i = 0, i < 3; i++) {\n"
                               "        c += i;\n"
                               "    }\n"
                               "    if (c > f(b) {\n"
                               "        c = 1;\n"
                               "    } else c = Light(vec3(c)).color.x;\n"
                               "}\n";
    static const int lines[] = {2, 3, 5, 6, 7, 8, 10, 11};
    glsl_shader *shader = compile(GLSL_FRAGMENT, text);

    assert_int_equal(shader->log.count, COUNT_OF(lines));
    for (size_t i = 0; i < COUNT_OF(lines); i++)
        assert_int_equal(shader->log.entries[i].location.line, lines[i]);
    glsl_shader_release(shader);
}

TEST(a_character_that_looks_like_ascii_is_named)
{
    assert_hint("int\u00A0n;", "this is a no-break space, which GLSL has no use for",
                "replace it with an ordinary space");
    assert_hint("int n = \u20131;", "this is an en dash, which GLSL has no use for",
                "replace it with '-'");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_error_shows_its_line_and_a_hint),
        cmocka_unit_test(the_caret_allows_for_tabs_accents_and_stray_bytes),
        cmocka_unit_test(a_note_shows_the_other_place),
        cmocka_unit_test(a_missing_semicolon_is_shown_where_it_belongs),
        cmocka_unit_test(a_warning_does_not_fail_the_shader),
        cmocka_unit_test(missing_precision_is_reported_once_or_assumed),
        cmocka_unit_test(conversions_are_spelt_out),
        cmocka_unit_test(misspellings_get_a_suggestion),
        cmocka_unit_test(other_languages_are_recognised),
        cmocka_unit_test(slips_are_explained),
        cmocka_unit_test(one_run_finds_each_mistake_once),
        cmocka_unit_test(a_character_that_looks_like_ascii_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
