/* Shaders, programs and uniforms. */
#include <string.h>

#include "gles/harness.h"

static GLint get_program(GLuint program, GLenum name)
{
    GLint value = -1;

    glGetProgramiv(program, name, &value);
    return value;
}

TEST(source_is_joined_from_pieces)
{
    GLuint shader = glCreateShader(GL_VERTEX_SHADER);
    char source[16];
    GLsizei length;

    glShaderSource(shader, 3, (const char *[]){"one", "two", "six"}, (GLint[]){2, 4, -1});
    glGetShaderSource(shader, sizeof source, &length, source);
    assert_string_equal(source, "ontwosix");
    glGetShaderSource(shader, 4, &length, source);
    assert_string_equal(source, "ont");
    assert_int_equal(length, 3);
}

TEST(a_missing_precision_is_refused_unless_it_may_be_assumed)
{
    LOAD(PFNGLSHADEROPTIONSSHEENPROC, glShaderOptionsSHEEN);
    GLuint shader =
        compile_shader(GL_FRAGMENT_SHADER, "\nuniform vec4 c; void main() { gl_FragColor = c; }");
    char log[1024];
    GLint compiled;

    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    assert_false(compiled);
    glShaderOptionsSHEEN(shader, "flat.frag", GL_ASSUME_FLOAT_PRECISION_BIT_SHEEN);
    glCompileShader(shader);
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    assert_true(compiled);
    glGetShaderInfoLog(shader, sizeof log, NULL, log);
    assert_non_null(strstr(log, "flat.frag:2:"));
}

TEST(deleting_waits_until_an_object_is_out_of_use)
{
    GLuint program = use_flat_color(), shaders[2];

    glGetAttachedShaders(program, 2, NULL, shaders);
    glDeleteProgram(program);
    assert_true(get_program(program, GL_DELETE_STATUS) && glIsShader(shaders[1]));
    set_color(1, 0, 1, 1);
    draw_quad();
    glUseProgram(0);
    assert_false(glIsProgram(program) || glIsShader(shaders[0]) || glIsShader(shaders[1]));
    assert_pixel(0, 0, 255, 0, 255, 255);
}

TEST(draws_go_on_with_the_last_link_that_worked)
{
    GLuint program = use_flat_color(), shaders[2];

    set_color(0, 1, 0, 1);
    draw_pixel(0, 0);
    glLinkProgram(program); /* which zeroes the uniforms */
    draw_pixel(1, 0);
    set_color(0, 0, 1, 1);
    glGetAttachedShaders(program, 2, NULL, shaders);
    glDetachShader(program, shaders[0]);
    glLinkProgram(program);
    assert_false(get_program(program, GL_LINK_STATUS));
    assert_true(get_program(program, GL_INFO_LOG_LENGTH) > 1);
    draw_pixel(2, 0);
    assert_raises(GL_INVALID_OPERATION, glUseProgram(program));
    assert_pixel(0, 0, 0, 255, 0, 255);
    assert_pixel(1, 0, 0, 0, 0, 0);
    assert_pixel(2, 0, 0, 0, 255, 255);
}

TEST(each_queued_draw_keeps_its_uniforms)
{
    use_flat_color();
    for (int i = 0; i < SIZE * SIZE; i++) {
        set_color((float)i / 255, 0, 0, 1);
        draw_pixel(i % SIZE, i / SIZE);
    }
    for (int i = 0; i < SIZE * SIZE; i++)
        assert_pixel(i % SIZE, i / SIZE, i, 0, 0, 255);
}

static GLuint use_many_uniforms(void)
{
    return use_fragment_shader(
        "struct Light { bvec2 on; float power[2]; }; uniform Light lights[2];"
        "uniform mat2 turn; uniform int pick;"
        "void main() { gl_FragColor = vec4(lights[1].power[pick], lights[1].on, turn[1].x); }");
}

TEST(uniforms_are_found_inside_arrays_and_structures)
{
    GLuint program = use_many_uniforms();
    const char *const absent[] = {"lights",
                                  "lights[1].power[2]",
                                  "lights[1].power[-0]",
                                  "lights[1].power[1",
                                  "turn[0]",
                                  "tur",
                                  "turns"};
    GLint on[2];

    glUniform1fv(uniform("lights[1].power[1]"), 3, (float[]){0.2F, 9, 9}); /* two are ignored */
    glUniform2f(uniform("lights[1].on"), -0.0F, 0.1F);
    glUniformMatrix2fv(uniform("turn"), 1, GL_FALSE, (float[]){0, 0, 0.4F, 0});
    glUniform1i(uniform("pick"), 1);
    draw_quad();
    assert_pixel(0, 0, 51, 0, 255, 102);

    glGetUniformiv(program, uniform("lights[1].on"), on);
    assert_true(on[0] == 0 && on[1] == 1);
    assert_int_equal(uniform("lights[1].power"), uniform("lights[1].power[0]"));
    for (size_t i = 0; i < COUNT_OF(absent); i++)
        assert_int_equal(glGetUniformLocation(program, absent[i]), -1);
}

TEST(active_uniforms_are_described)
{
    GLuint program =
        use_fragment_shader("uniform ivec3 a[5]; void main() { gl_FragColor.rgb = vec3(a[4]); }");
    char name[8];
    GLint size;
    GLenum type;

    assert_int_equal(get_program(program, GL_ACTIVE_UNIFORMS), 1);
    assert_int_equal(get_program(program, GL_ACTIVE_UNIFORM_MAX_LENGTH), sizeof "a[0]");
    glGetActiveUniform(program, 0, sizeof name, NULL, &size, &type, name);
    assert_string_equal(name, "a[0]");
    assert_true(size == 5 && type == GL_INT_VEC3);
    assert_raises(GL_INVALID_VALUE, glGetActiveUniform(program, 1, 0, NULL, &size, &type, name));
}

TEST(a_subscript_out_of_range_stays_inside_its_array)
{
    use_many_uniforms();
    glUniform1fv(uniform("lights[1].power"), 2, (float[]){0.2F, 0.4F});
    glUniform1i(uniform("pick"), INT32_MAX);
    draw_pixel(0, 0);
    glUniform1i(uniform("pick"), -7);
    draw_pixel(1, 0);
    assert_pixel(0, 0, 102, 0, 0, 0);
    assert_pixel(1, 0, 51, 0, 0, 0);
}

TEST(a_uniform_takes_only_its_own_type)
{
    assert_raises(GL_INVALID_OPERATION, glUniform1f(-1, 0));
    GLuint program = use_many_uniforms();

    assert_raises(GL_NO_ERROR, glUniform1f(-1, 0));
    assert_raises(GL_INVALID_OPERATION, glUniform1f(1000, 0));
    assert_raises(GL_INVALID_OPERATION, glUniform1f(uniform("pick"), 0));
    assert_raises(GL_INVALID_OPERATION, glUniform4f(uniform("turn"), 0, 0, 0, 0));
    assert_raises(GL_INVALID_OPERATION, glUniform1iv(uniform("pick"), 2, (GLint[]){0, 0}));
    assert_raises(GL_INVALID_OPERATION, glCompileShader(program));
    assert_raises(GL_INVALID_VALUE, glLinkProgram(1000));
}

TEST(samplers_of_two_kinds_cannot_share_a_unit)
{
    GLuint program = use_fragment_shader(
        "uniform sampler2D flat_one; uniform samplerCube cube; void main() {"
        "    gl_FragColor = texture2D(flat_one, uv) + textureCube(cube, uv.xyy); }");

    glValidateProgram(program);
    assert_false(get_program(program, GL_VALIDATE_STATUS));
    assert_raises(GL_INVALID_OPERATION, draw_quad());
    assert_raises(GL_INVALID_VALUE, glUniform1i(uniform("cube"), 32));
    glUniform1i(uniform("cube"), 31);
    glValidateProgram(program);
    assert_true(get_program(program, GL_VALIDATE_STATUS));
}

TEST(shaders_take_derivatives_and_write_depth)
{
    use_fragment_shader("void main() { gl_FragColor = vec4(dFdx(uv), dFdy(uv));"
                        "              gl_FragDepthEXT = uv.x; }");
    glEnable(GL_DEPTH_TEST);
    glClearDepthf(0.5F);
    glClear(GL_DEPTH_BUFFER_BIT);
    draw_quad();
    assert_pixel(3, 0, 255.0 / SIZE, 0, 0, 255.0 / SIZE);
    assert_pixel(4, 0, 0, 0, 0, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GL_TEST(source_is_joined_from_pieces),
        GL_TEST(a_missing_precision_is_refused_unless_it_may_be_assumed),
        GL_TEST(deleting_waits_until_an_object_is_out_of_use),
        GL_TEST(draws_go_on_with_the_last_link_that_worked),
        GL_TEST(each_queued_draw_keeps_its_uniforms),
        GL_TEST(uniforms_are_found_inside_arrays_and_structures),
        GL_TEST(active_uniforms_are_described),
        GL_TEST(a_subscript_out_of_range_stays_inside_its_array),
        GL_TEST(a_uniform_takes_only_its_own_type),
        GL_TEST(samplers_of_two_kinds_cannot_share_a_unit),
        GL_TEST(shaders_take_derivatives_and_write_depth),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
