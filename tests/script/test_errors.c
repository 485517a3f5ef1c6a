/* What a sketch's author is told when something is wrong. */
#include "fixture.h"

TEST(runtime_error_shows_line_and_stack)
{
    run_source(SETUP "\n"
                     "function helper() {\n"
                     "\tbxo(10);\n"
                     "}\n"
                     "function draw() { helper(); }\n");
    assert_string_equal(last.error,
                        "sketch.js:3:5: error: ReferenceError: Can't find variable: bxo\n"
                        "    3 | \tbxo(10);\n"
                        "      | \t   ^\n"
                        "    at helper (sketch.js:3:5)\n"
                        "    at draw (sketch.js:5:25)");
}

TEST(syntax_error_shows_line)
{
    assert_fails_with(SETUP "\n\nlet x = (1 + ;\n", "sketch.js:3: error: SyntaxError: ");
    assert_contains(last.error, "    3 | let x = (1 + ;");
    assert_fails_with("\x1b[32mlet x;", "    1 | ?[32mlet x;");
}

TEST(asynchronous_errors_are_not_lost)
{
    assert_fails_with(SETUP "async function draw() {\nawait 0;\nnull.x; }", "sketch.js:3:");
    assert_fails_with(SETUP "\nPromise.resolve().then(() => { throw new Error('late'); });",
                      "error: late");
    assert_fails_with(SETUP "async function draw() { await new Promise(() => {}); }",
                      "draw() waits for a promise that nothing will settle");
    assert_runs(SETUP "Promise.reject(1).catch(() => {});");
}

TEST(thrown_values_need_not_be_errors)
{
    assert_fails_with("throw 'oops'", "sketch.js: error: the sketch threw oops");
    assert_fails_with("async function setup() { throw undefined; }", "the sketch threw undefined");
}

TEST(missing_p5_names_say_so)
{
    assert_fails_with(SETUP "function draw() {\nstroke(0); }",
                      "sketch.js:2:7: error: sheen does not support p5's stroke yet");
    assert_fails_with(SETUP "function draw() { pixels[0]; }", "does not support p5's pixels yet");
    assert_fails_with(SETUP "function draw() { new p5.Geometry(); }", "support p5.Geometry yet");
    assert_fails_with(SETUP "function draw() { createShader('', '').modify(); }",
                      "support p5.Shader.modify yet");
    assert_fails_with("function setup() { createCanvas(9, 9); }", "support 2D canvases yet");
    assert_fails_with("new p5(p => {});", "support p5's instance mode yet");
    assert_fails_with("const angle = PI;", "p5's PI does not exist yet at the top level");
}

TEST(bad_arguments_name_the_function)
{
    assert_fails_with(SETUP "function draw() { box('big'); }",
                      "box(): argument 1 should be a number, but is \"big\"");
    assert_fails_with(SETUP "function draw() { translate(1); }",
                      "translate(): argument 2 should be a number, but is missing");
    assert_fails_with(SETUP "function draw() { fill(undefined); }", "fill() needs a colour");
    assert_fails_with(SETUP "function draw() { shader(); }", "shader(): argument 1 should be");
    assert_fails_with("function setup() {\ncreateCanvas(1e12, -1, WEBGL); }", "sketch.js:2:");
}

TEST(a_canvas_is_required)
{
    assert_fails_with("", "the sketch has no canvas");
    assert_fails_with("function draw() { box(); }", "there is no canvas to draw on");
}

TEST(shader_errors_name_their_source)
{
    write_file("flat.vert", FLAT_VERTEX);
    write_file("bad.frag", "precision highp float;\nvoid main() {\ngl_FragColor = nothing; }");
    assert_fails_with(SETUP "function draw() { shader(loadShader('flat.vert', 'bad.frag')); }",
                      "bad.frag:3:");
    assert_contains(last.error, "at draw (sketch.js:1:");

    assert_fails_with(SETUP "function draw() {\nshader(createShader('" FLAT_VERTEX "', '\\n?')); }",
                      "<fragment shader created at sketch.js:2>:2:");
}

TEST(uniforms_must_fit)
{
#define USE_FLAT                                                                                   \
    SETUP "function draw() { const s = createShader('" FLAT_VERTEX "', '" FLAT_FRAGMENT "');"      \
          "shader(s);"
    assert_fails_with(USE_FLAT "s.setUniform('paint', [1, 0]); }", "paint");
    assert_fails_with(USE_FLAT "s.setUniform('paint', {}); }", "argument 2 should be a number");
    assert_runs(USE_FLAT "s.setUniform('unused', {}); s.setUniform('paint', []); }");
}

TEST(strokes_warn_once_where_p5_would_draw_them)
{
    assert_runs("function setup() { createCanvas(48, 48, WEBGL); sphere(5, 48, 32);\n"
                "push(); noStroke(); box(); pop();\n"
                "cone(); box(); }");
    assert_string_equal(
        last.warnings->str,
        "sketch.js:3: warning: sheen does not draw strokes yet, so cone() lacks the "
        "outlines that p5 gives it; call noStroke() for the same picture in both\n");

    assert_runs("function setup() { createCanvas(48, 48, WEBGL); normalMaterial(); box(); }");
    assert_string_equal(last.warnings->str, "");
}

TEST(what_p5_lets_pass_only_warns)
{
    assert_runs(SETUP "function draw() { background('gren'); translate(0 / 0, 0); box(); }");
    assert_centre(255, 255, 255);
    assert_contains(last.warnings->str, "background(): \"gren\" is not a colour");
    assert_contains(last.warnings->str, "translate(): argument 1 is NaN");

    assert_runs(SETUP "function draw() {\npop(); }");
    assert_contains(last.warnings->str, "sketch.js:2: warning: ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(runtime_error_shows_line_and_stack),
        cmocka_unit_test(syntax_error_shows_line),
        cmocka_unit_test(asynchronous_errors_are_not_lost),
        cmocka_unit_test(thrown_values_need_not_be_errors),
        cmocka_unit_test(missing_p5_names_say_so),
        cmocka_unit_test(bad_arguments_name_the_function),
        cmocka_unit_test(a_canvas_is_required),
        cmocka_unit_test(shader_errors_name_their_source),
        cmocka_unit_test(uniforms_must_fit),
        cmocka_unit_test(strokes_warn_once_where_p5_would_draw_them),
        cmocka_unit_test(what_p5_lets_pass_only_warns),
    };
    return cmocka_run_group_tests(tests, enter_folder, leave_folder);
}
