/* KHR_debug, and how a shader that never ends or a lack of memory is reported. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "gles/harness.h"

static char heard[1024]; /* the last message */

static void hear(GLenum source, GLenum type, GLuint id, GLenum severity, GLsizei length,
                 const GLchar *message, const void *data)
{
    (void)source, (void)type, (void)id, (void)severity, (void)data;
    snprintf(heard, sizeof heard, "%.*s", length, message);
}

static void listen_to_messages(void)
{
    LOAD(PFNGLDEBUGMESSAGECALLBACKKHRPROC, glDebugMessageCallbackKHR);

    heard[0] = '\0';
    glEnable(GL_DEBUG_OUTPUT_KHR);
    glDebugMessageCallbackKHR(hear, NULL);
}

#define assert_contains(text, part) assert_non_null(strstr(text, part))

TEST(errors_name_their_call_and_cause)
{
    listen_to_messages();
    use_flat_color();
    assert_raises(GL_INVALID_OPERATION, glUniform3f(uniform("color"), 0, 0, 0));
    assert_string_equal(heard, "glUniform3f: this call cannot set 'color', a vec4");
}

TEST(a_texture_that_lacks_mipmaps_is_explained)
{
    listen_to_messages();
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 2, 2, 0, GL_RGB, GL_UNSIGNED_BYTE, NULL);
    use_texture_shader();
    draw_quad();
    assert_contains(heard, "glGenerateMipmap");
}

TEST(filters_end_with_their_group)
{
    LOAD(PFNGLPUSHDEBUGGROUPKHRPROC, glPushDebugGroupKHR);
    LOAD(PFNGLPOPDEBUGGROUPKHRPROC, glPopDebugGroupKHR);
    LOAD(PFNGLDEBUGMESSAGECONTROLKHRPROC, glDebugMessageControlKHR);
    LOAD(PFNGLGETDEBUGMESSAGELOGKHRPROC, glGetDebugMessageLogKHR);
    const GLenum expected[] = {GL_DEBUG_TYPE_PUSH_GROUP_KHR, GL_DEBUG_TYPE_POP_GROUP_KHR,
                               GL_DEBUG_TYPE_ERROR_KHR};
    GLenum types[4];
    char text[256];

    glEnable(GL_DEBUG_OUTPUT_KHR);
    glPushDebugGroupKHR(GL_DEBUG_SOURCE_APPLICATION_KHR, 1, 3, "shadows");
    glDebugMessageControlKHR(GL_DONT_CARE, GL_DONT_CARE, GL_DONT_CARE, 0, NULL, GL_FALSE);
    assert_raises(GL_INVALID_ENUM, glEnable(0));
    glPopDebugGroupKHR();
    assert_raises(GL_STACK_UNDERFLOW_KHR, glPopDebugGroupKHR());
    assert_int_equal(glGetDebugMessageLogKHR(4, sizeof text, NULL, types, NULL, NULL, NULL, text),
                     3);
    assert_memory_equal(types, expected, sizeof expected);
    assert_memory_equal(text, "sha\0sha\0glPop", 13);
    assert_int_equal(get_integer(GL_DEBUG_LOGGED_MESSAGES_KHR), 0);
}

TEST(objects_keep_labels)
{
    LOAD(PFNGLOBJECTLABELKHRPROC, glObjectLabelKHR);
    LOAD(PFNGLGETOBJECTLABELKHRPROC, glGetObjectLabelKHR);
    GLuint program = glCreateProgram();
    char label[16];

    glObjectLabelKHR(GL_PROGRAM_KHR, program, -1, "water");
    glGetObjectLabelKHR(GL_PROGRAM_KHR, program, sizeof label, NULL, label);
    assert_string_equal(label, "water");
    assert_raises(GL_INVALID_VALUE, glObjectLabelKHR(GL_SHADER_KHR, program, -1, "water"));
}

/* It counts to its uniform `turns`, or for ever if that is negative. */
static GLuint use_counting_shader(float turns)
{
    GLuint program =
        use_fragment_shader("uniform float turns; void main() { float n = floor(uv.x);"
                            "    while (n != turns) n += 1.0; gl_FragColor = vec4(n / turns); }");

    glUniform1f(uniform("turns"), turns);
    return program;
}

TEST(a_shader_that_never_ends_is_stopped_and_named)
{
    LOAD(PFNGLSHADEROPTIONSSHEENPROC, glShaderOptionsSHEEN);
    LOAD(PFNGLGETFAULTSHEENPROC, glGetFaultSHEEN);
    GLuint program = use_counting_shader(0), shaders[2];

    glGetAttachedShaders(program, 2, NULL, shaders);
    glShaderOptionsSHEEN(shaders[1], "count.frag", 0);
    glLinkProgram(program);
    glUniform1f(uniform("turns"), -1);
    draw_quad();

    const char *fault = glGetFaultSHEEN();

    assert_non_null(fault);
    assert_memory_equal(fault, "count.frag: ", 12);
    assert_contains(fault, "SHEEN_LOOP_BUDGET");
    assert_int_equal(glGetError(), GL_OUT_OF_MEMORY);

    glUniform1f(uniform("turns"), 100000);
    draw_quad();
    assert_null(glGetFaultSHEEN());
    assert_pixel(0, 0, 255, 255, 255, 255);
}

TEST(an_endless_loop_on_uniforms_is_stopped_too)
{
    listen_to_messages();
    use_shaders("uniform float end; void main() { float n = 1.0;"
                "    while (n != end) n += 1.0; gl_Position = vec4(n); }",
                "void main() { gl_FragColor = vec4(1); }");
    draw_quad();
    assert_raises(GL_OUT_OF_MEMORY, glFinish());
    assert_contains(heard, "the vertex shader of program");
}

static GLenum count_with_budget(const char *budget, float turns)
{
    setenv("SHEEN_LOOP_BUDGET", budget, 1);
    canvas c = canvas_open(EGL_NO_CONTEXT, 0);

    unsetenv("SHEEN_LOOP_BUDGET");
    listen_to_messages();
    use_counting_shader(turns);
    draw_pixel(0, 0);
    glFinish();

    GLenum error = glGetError();

    canvas_close(c);
    return error;
}

TEST(the_environment_sets_the_loop_budget)
{
    assert_int_equal(count_with_budget("", 3e6F), GL_OUT_OF_MEMORY);
    assert_int_equal(count_with_budget("4000000", 3e6F), GL_NO_ERROR);
}

TEST(a_fault_that_nobody_hears_is_printed_once)
{
    FILE *capture = tmpfile();
    int real_stderr = dup(STDERR_FILENO);
    char printed[1024] = "";

    use_counting_shader(-1);
    dup2(fileno(capture), STDERR_FILENO);
    for (int frame = 0; frame < 2; frame++) {
        draw_quad();
        glFinish();
    }
    dup2(real_stderr, STDERR_FILENO);
    close(real_stderr);
    assert_true(pread(fileno(capture), printed, sizeof printed - 1, 0) > 0);
    fclose(capture);
    assert_int_equal(glGetError(), GL_OUT_OF_MEMORY);
    assert_contains(printed, "sheen: the fragment shader of program");
    assert_string_equal(strchr(printed, '\n'), "\n");
}

TEST(a_buffer_too_large_for_memory_keeps_its_old_bytes)
{
    GLint size;

    listen_to_messages();
    glBindBuffer(GL_ARRAY_BUFFER, 1);
    glBufferData(GL_ARRAY_BUFFER, 4, NULL, GL_STATIC_DRAW);
    assert_raises(GL_OUT_OF_MEMORY,
                  glBufferData(GL_ARRAY_BUFFER, INTPTR_MAX, NULL, GL_STATIC_DRAW));
    assert_contains(heard, "glBufferData: out of memory");
    glGetBufferParameteriv(GL_ARRAY_BUFFER, GL_BUFFER_SIZE, &size);
    assert_int_equal(size, 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GL_TEST(errors_name_their_call_and_cause),
        GL_TEST(a_texture_that_lacks_mipmaps_is_explained),
        GL_TEST(filters_end_with_their_group),
        GL_TEST(objects_keep_labels),
        GL_TEST(a_shader_that_never_ends_is_stopped_and_named),
        GL_TEST(an_endless_loop_on_uniforms_is_stopped_too),
        cmocka_unit_test(the_environment_sets_the_loop_budget),
        GL_TEST(a_fault_that_nobody_hears_is_printed_once),
        GL_TEST(a_buffer_too_large_for_memory_keeps_its_old_bytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
