/* The rules of GLSL ES 1.00, and the shape of the tree. */
#include "support.h"

static void accepted(const char *text)
{
    assert_accepted(GLSL_FRAGMENT, text);
}

static void refused(const char *text, const char *message)
{
    assert_refused(GLSL_FRAGMENT, text, message);
}

TEST(constant_expressions_fold)
{
    assert_int_equal(constant_result("const int result = 2 + 3 * 4 - 10 / 3;"), 11);
    assert_int_equal(constant_result("const int result = int(dot(vec2(1, 2).yx, vec2(3, 4)));"),
                     10);
    assert_int_equal(
        constant_result("struct S { bool b; ivec2 v; }; const S s = S(true, ivec2(5, 6));"
                        "const int result = s.b ? s.v[1] : 0;"),
        6);
    assert_int_equal(constant_result("const int result = gl_MaxVertexAttribs;"), 8);
    refused("int f() { return 1; } const int n = f();",
            "the value of 'n' is not a constant expression");
    refused("void f(const int n) { int a[n]; }", "an array's size must be a constant expression");
    refused("int a[2 - 2];", "an array's size must be at least 1, not 0");
    refused(MAIN("float a[3]; a[1 + 2] = 1.0;"), "the index 3 is out of range for float[3]");
}

TEST(operators_check_their_types)
{
    accepted(MAIN("mat3 m; vec3 v = m * vec3(1) * m / 2.0; v *= m; m += 1.0; v.zx++;"
                  "bool b = v == v ^^ !(1 < 2);"));
    refused(MAIN("float f; f *= vec2(1);"), "cannot apply '*=' to float and vec2");
    refused(MAIN("vec2 v = mat3(1) * vec2(1);"), "cannot apply '*' to mat3 and vec2");
    refused(MAIN("bool b = vec2(1) < vec2(2);"), "cannot apply '<' to vec2 and vec2");
    refused(MAIN("bool b = -true;"), "cannot apply '-' to bool");
    refused(MAIN("int i; i <<= 1;"), "GLSL ES 1.00 has no '<<=' operator");
    refused(MAIN("float f = true ? 1 : 2.0;"), "the choices of '?:' are int and float");
}

TEST(constructors_count_components)
{
    accepted(MAIN("vec3 v = vec3(vec2(1), mat2(1)); mat4 m = mat4(mat2(v, 1)); int i = int(v);"));
    refused(MAIN("vec4 v = vec4(vec2(1), 1);"), "vec4 needs 4 components, but is given 3");
    refused(MAIN("vec2 v = vec2(1, 2, 3);"), "vec2 has only 2 components; this argument is unused");
    refused(MAIN("mat3 m = mat3(mat2(1), vec4(1), 1);"),
            "a matrix made from a matrix takes nothing else");
    refused("struct S { int a; }; S s = S(true);", "argument 1 of 'S' must be int, not bool");
}

TEST(only_variables_can_change)
{
    refused(MAIN("vec2 v; v.xx = v;"), "cannot change a swizzle that repeats a component");
    refused(MAIN("gl_FragCoord.x++;"), "cannot change the input 'gl_FragCoord'");
    refused("void f(const int n) { n = 1; }", "cannot change the const parameter 'n'");
    refused("void f(out int n) {} void main() { f(1); }",
            "only a variable, or a part of one, can be changed");
}

TEST(arrays_and_samplers_are_not_values)
{
    accepted(PRECISION "struct S { sampler2D t[2]; }; uniform S s;"
                       "vec4 f(sampler2D t[2]) { return texture2D(t[1], vec2(0), 1.0); }"
                       "void main() { gl_FragData[0] = f(s.t); }");
    refused(MAIN("int a[2], b[2]; a = b;"), "cannot assign an array");
    refused(MAIN("struct S { int a[2]; } s; bool b = s == s;"),
            "cannot compare a structure that holds an array");
    refused(MAIN("int a[2][2];"), "GLSL ES has no arrays of arrays");
    refused(MAIN("sampler2D s;"), "a sampler must be a uniform or a parameter");
    refused("void f(out sampler2D s) {}", "a sampler cannot be 'out'");
}

TEST(names_have_scopes)
{
    accepted("struct S { int a; }; int f(int f) { S S = S(f); { int f = f; } return S.a; }");
    refused(MAIN("for (int i = 0; i < 2; i++) { int i; }"), "'i' is already declared");
    refused(MAIN("if (true) int i; i = 1;"), "unknown name 'i'");
    refused(MAIN("float length = 1.0; length = length(2.0);"),
            "'length' is a variable, not a function");
    refused("int gl_mine;", "names that start with 'gl_' are reserved");
    refused("void f() { precision highp float; float a; } float b;",
            "a fragment shader has no default precision for float");
}

TEST(functions_overload_and_are_defined_once)
{
    accepted(PRECISION "int abs(int); int abs(int i) { return int(abs(float(i))); }");
    refused(PRECISION "float abs(float x) { return x; }", "'abs' is a built-in function");
    refused("void f() {} void f() {}", "'f' is already defined");
    refused("void f(); int f() { return 1; }", "'f' was declared with another return type");
    refused("int f(); highp int f() { return 1; }",
            "'f' was declared with another precision for its result");
    refused("int f() {}", "'f' must return int, but has no 'return'");
    refused("int main() {}", "main must be 'void main()'");
    refused("void g(); void f() { g(); } void g() { f(); }", "this call of 'g' is recursive");
}

TEST(each_stage_has_its_own)
{
    const char *lookup = "uniform sampler2D s; void main() { texture2DLod(s, vec2(0), 0.0); }";

    assert_accepted(GLSL_VERTEX, lookup);
    refused(lookup, "'texture2DLod' cannot be used this way in a fragment shader");
    refused(MAIN("gl_Position = vec4(0);"), "'gl_Position' cannot be used in a fragment shader");
    refused(MAIN("gl_FragColor = gl_FragData[0];"),
            "a shader cannot use both gl_FragColor and gl_FragData");
    refused("attribute lowp vec2 a;", "a fragment shader cannot have attributes");
    assert_refused(GLSL_VERTEX, MAIN("discard;"), "only a fragment shader can discard");
}

TEST(qualifiers_have_an_order_and_a_place)
{
    accepted("invariant varying lowp vec2 a[2]; varying lowp float b; invariant b, gl_FragColor;");
    refused("lowp uniform int a;", "'uniform' must come before 'lowp'");
    refused("varying int a;",
            "a varying must be a float, vec or mat, or an array of them, not int");
    refused("uniform int a = 1;", "the uniform 'a' cannot have an initial value");
    refused("lowp bool a;", "bool cannot have a precision");
    refused("invariant gl_FrontFacing;", "'gl_FrontFacing' cannot be invariant");
    refused(MAIN("uniform int a;"), "uniforms must be declared outside functions");
}

TEST(browsers_habits_are_optional)
{
    const char *text = PRECISION "#extension GL_OES_standard_derivatives : enable\n"
                                 "uniform float time; float slow = time / 2.0;"
                                 "void main() { gl_FragColor = vec4(dFdx(slow)); }";
    glsl_options options = test_options();
    glsl_shader *strict = compile_with(GLSL_FRAGMENT, text, options);

    options.allow_webgl_habits = true;
    glsl_shader *lenient = compile_with(GLSL_FRAGMENT, text, options);
    assert_int_equal(strict->log.error_count, 2);
    assert_int_equal(lenient->log.warning_count, 2);
    assert_true(lenient->compiled);
    assert_true(find_variable(lenient, "time")->active);
    glsl_shader_release(strict);
    glsl_shader_release(lenient);
}

TEST(a_declaring_loop_becomes_a_block)
{
    glsl_shader *shader = compile(GLSL_FRAGMENT, MAIN("for (int i = 0; bool b = i < 2; i++) ;"));
    const glsl_stmt *counter = shader->main->body->body->body, *flag = counter->next,
                    *loop = flag->next;

    assert_ptr_equal(counter->variable, find_variable(shader, "i"));
    assert_int_equal(flag->kind, GLSL_STMT_DECLARE);
    assert_null(flag->expr);
    assert_int_equal(loop->kind, GLSL_STMT_LOOP);
    assert_int_equal(loop->expr->kind, GLSL_EXPR_ASSIGN);
    assert_ptr_equal(loop->expr->args[0]->variable, flag->variable);
    assert_int_equal(loop->step->op, GLSL_OP_POST_INCREMENT);

    glsl_location test = glsl_locate(&shader->source, loop->expr->args[1]->span);
    assert_int_equal(test.line, 2);
    assert_int_equal(test.column, 26);
    assert_int_equal(loop->expr->args[1]->span.length, 5);
    glsl_shader_release(shader);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(constant_expressions_fold),
        cmocka_unit_test(operators_check_their_types),
        cmocka_unit_test(constructors_count_components),
        cmocka_unit_test(only_variables_can_change),
        cmocka_unit_test(arrays_and_samplers_are_not_values),
        cmocka_unit_test(names_have_scopes),
        cmocka_unit_test(functions_overload_and_are_defined_once),
        cmocka_unit_test(each_stage_has_its_own),
        cmocka_unit_test(qualifiers_have_an_order_and_a_place),
        cmocka_unit_test(browsers_habits_are_optional),
        cmocka_unit_test(a_declaring_loop_becomes_a_block),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
