/* The order in which a sketch runs, and the world that it finds. */
#include "fixture.h"

static char *checkout;

static void fail_on_warning(void *user, const char *text)
{
    (void)user;
    fail_msg("%s", text);
}

TEST(stages_run_in_order_and_draw_runs_once)
{
    assert_runs("console.log('top', {a: [1]});"
                "async function preload() { await 0; print('preload'); }"
                "function setup() { createCanvas(48, 48, WEBGL); noLoop(); print(frameCount); }"
                "function draw() { print(frameCount, millis(), deltaTime.toFixed(2)); }");
    assert_string_equal(last.output->str, "top {\"a\":[1]}\npreload\n0\n1 0 16.67\n");
}

TEST(frames_follow_the_clock_until_the_loop_stops)
{
    script_desc desc = {.path = "a.js", .on_warning = fail_on_warning};
    char *error = NULL;

    write_file("a.js", "function setup() { createCanvas(1, 1, WEBGL); }"
                       "function draw() { background(frameCount, millis(), mouseX);"
                       "if (frameCount === 3) noLoop(); }");
    script *first = script_open(&desc, &error), *second = script_open(&desc, &error);
    for (int frame = 1; frame <= 5; frame++) {
        assert_int_equal(script_is_looping(first), frame <= 3);
        assert_true(script_draw(first, &(script_frame){.rate = 25, .mouse_x = 7}, &error));
    }
    assert_true(script_draw(second, &(script_frame){.rate = 25}, &error));

    assert_true(sheen_read_pixels(script_canvas(first), last.pixels, NULL));
    assert_memory_equal(last.pixels, ((uint8_t[]){3, 80, 7}), 3);
    assert_true(sheen_read_pixels(script_canvas(second), last.pixels, NULL));
    assert_memory_equal(last.pixels, ((uint8_t[]){1, 0, 0}), 3);
    script_close(first);
    script_close(second);
}

TEST(draw_starts_without_the_lights_and_transform_of_setup)
{
    assert_runs("function setup() { createCanvas(48, 48, WEBGL); noStroke(); fill(9, 8, 7);"
                "ambientLight(0); translate(500, 0); } function draw() { plane(); }");
    assert_centre(9, 8, 7);
}

TEST(a_second_canvas_replaces_the_first_and_keeps_shaders)
{
    assert_runs(
        "function setup() { createCanvas(5, 5, WEBGL);"
        "const s = createShader('" FLAT_VERTEX "', '" FLAT_FRAGMENT "'); shader(s);"
        "createCanvas(48, 48, WEBGL); shader(s); s.setUniform('paint', [0, 1, 0]); box(); }");
    assert_centre(0, 255, 0);
}

TEST(sketches_may_reuse_p5s_names)
{
    assert_runs(SETUP
                "let scale = 2, text = 3; const sin = 4; var size = 5, image = 6, color;"
                "function draw() { color = 7; print(scale, text, sin, size, image, color); }");
    assert_string_equal(last.output->str, "2 3 4 5 6 7\n");
    assert_string_equal(last.warnings->str, "");

    assert_runs(SETUP "function sq() { return 0; } function draw() { print(sq(3)); }");
    assert_string_equal(last.output->str, "9\n");
    assert_contains(last.warnings->str, "p5's sq replaces the sketch's own");

    assert_runs(SETUP "function Draw() {}");
    assert_contains(last.warnings->str, "never Draw()");

    assert_runs("new p5(); print(floor(PI));" SETUP);
    assert_string_equal(last.output->str, "3\n");
}

TEST(values_are_those_of_real_p5)
{
    g_autofree char *path = g_build_filename(checkout, "tests/script/values.js", NULL);

    run_desc((script_desc){.path = path});
    if (last.error)
        fail_msg("%s", last.error);
    assert_centre(0, 128, 0);
}

TEST(examples_run_without_warnings)
{
    g_autofree char *folder = g_build_filename(checkout, "examples/sketches", NULL);
    g_autoptr(GDir) examples = g_dir_open(folder, 0, NULL);

    assert_non_null(examples);
    for (const char *name; (name = g_dir_read_name(examples));) {
        g_autofree char *path = g_build_filename(folder, name, "sketch.js", NULL);
        char *error = NULL;
        script *s =
            script_open(&(script_desc){.path = path, .on_warning = fail_on_warning}, &error);
        if (!s || !script_draw(s, &(script_frame){.rate = 60}, &error))
            fail_msg("%s", error);
        script_close(s);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stages_run_in_order_and_draw_runs_once),
        cmocka_unit_test(frames_follow_the_clock_until_the_loop_stops),
        cmocka_unit_test(draw_starts_without_the_lights_and_transform_of_setup),
        cmocka_unit_test(a_second_canvas_replaces_the_first_and_keeps_shaders),
        cmocka_unit_test(sketches_may_reuse_p5s_names),
        cmocka_unit_test(values_are_those_of_real_p5),
        cmocka_unit_test(examples_run_without_warnings),
    };
    checkout = g_get_current_dir();
    return cmocka_run_group_tests(tests, enter_folder, leave_folder);
}
