/* The calls on programs that OpenGL ES 3.0 adds. */
#include <string.h>

#include "harness.h"

#define ES_300 "#version 300 es\nprecision highp float;"
#define VERTEX ES_300 "in vec4 position; out vec2 pair[2]; void main() { gl_Position = position; }"

static GLint get_program(GLuint program, GLenum name)
{
    GLint value = -1;

    glGetProgramiv(program, name, &value);
    return value;
}

static GLint get_uniform_property(GLuint program, const char *name, GLenum property)
{
    GLuint index;
    GLint value = -2;

    glGetUniformIndices(program, 1, &name, &index);
    glGetActiveUniformsiv(program, 1, &index, property, &value);
    return value;
}

static GLuint use_block_shader(void)
{
    return use_shaders(VERTEX,
                       ES_300 "uniform float gain; uniform Tint { float pad; vec2 rg[2]; } tint[2];"
                              "layout(location = 0) out vec4 color;"
                              "void main() { color = vec4(tint[1].rg[1] * gain, 0, 1); }");
}

typedef struct binary {
    char bytes[1024];
    GLsizei size;
    GLenum format;
} binary;

/* Of a program whose shader has a continued line, and which draws its __LINE__ as red. */
static binary save_program(void)
{
    GLuint program = use_shaders(VERTEX, ES_300 "out vec4 color; void main() {\\\n"
                                                "color = vec4(__LINE__, 0, 0, 255) / 255.0; }");
    binary saved;

    glTransformFeedbackVaryings(program, 1, (const char *[]){"pair"}, GL_SEPARATE_ATTRIBS);
    glLinkProgram(program);
    assert_raises(GL_INVALID_OPERATION, glGetProgramBinary(program, 8, NULL, NULL, saved.bytes));
    glGetProgramBinary(program, sizeof saved.bytes, &saved.size, &saved.format, saved.bytes);
    assert_int_equal(saved.size, get_program(program, GL_PROGRAM_BINARY_LENGTH));
    assert_int_equal(saved.format, get_integer(GL_PROGRAM_BINARY_FORMATS));
    return saved;
}

TEST(uniforms_may_be_unsigned_or_given_by_rows)
{
    GLuint program =
        use_shaders(VERTEX, ES_300 "uniform highp uvec2 bits; uniform mat2x3 m; out vec4 color;"
                                   "void main() { color = vec4(m[1], bits.y >> 24) / 255.0; }");
    GLuint bits[2];

    glUniform2ui(uniform("bits"), 1, 0xF0000001);
    glUniformMatrix2x3fv(uniform("m"), 1, GL_TRUE, (float[]){1, 2, 3, 4, 5, 6});
    draw_quad();
    assert_pixel(0, 0, 2, 4, 6, 0xF0);
    glGetUniformuiv(program, uniform("bits"), bits);
    assert_int_equal(bits[1], 0xF0000001);
    assert_raises(GL_INVALID_OPERATION, glUniform2i(uniform("bits"), 0, 0));
    assert_raises(GL_INVALID_OPERATION,
                  glUniformMatrix3x2fv(uniform("m"), 1, GL_FALSE, (float[6]){0}));
}

TEST(a_computed_nan_has_one_pattern_and_a_moved_one_keeps_its_own)
{
    const GLuint bits[] = {0xFFC00123, 5};
    GLuint seen[4];
    float u[2];

    use_shaders(ES_300 "in vec4 position; uniform vec2 u; flat out vec2 v;"
                       "void main() { gl_Position = position; v = vec2(u.x * position.x, u.x); }",
                ES_300
                "precision highp float; uniform vec2 u; flat in vec2 v; out highp uvec4 bits;"
                "void main() { float x = gl_FragCoord.x;"
                "    bits = floatBitsToUint(vec4(v, u.x + x, x < 1.0 ? u.y : 0.0)); }");
    memcpy(u, bits, sizeof u);
    glUniform2fv(uniform("u"), 1, u);
    make_framebuffer(make_storage(GL_RGBA32UI, SIZE, SIZE));
    draw_quad();
    glReadPixels(0, 0, 1, 1, GL_RGBA_INTEGER, GL_UNSIGNED_INT, seen);
    assert_memory_equal(seen, ((GLuint[]){0x7FC00000, bits[0], 0x7FC00000, bits[1]}), sizeof seen);
}

TEST(block_members_are_listed_after_the_other_uniforms)
{
    GLuint program = use_block_shader();
    GLint indices[2];
    char name[16];

    assert_int_equal(get_program(program, GL_ACTIVE_UNIFORMS), 3);
    assert_int_equal(get_uniform_property(program, "gain", GL_UNIFORM_OFFSET), -1);
    assert_int_equal(get_uniform_property(program, "Tint.rg", GL_UNIFORM_OFFSET), 8);
    assert_int_equal(get_uniform_property(program, "Tint.rg[0]", GL_UNIFORM_TYPE), GL_FLOAT_VEC2);
    assert_int_equal(glGetUniformLocation(program, "Tint.pad"), -1);
    glGetActiveUniformBlockiv(program, 1, GL_UNIFORM_BLOCK_ACTIVE_UNIFORM_INDICES, indices);
    glGetActiveUniform(program, indices[1], sizeof name, NULL, NULL, NULL, name);
    assert_string_equal(name, "Tint.rg[0]");
    assert_raises(GL_INVALID_VALUE, get_uniform_property(program, "Tint.rg[1]", GL_UNIFORM_SIZE));
    assert_int_equal(glGetFragDataLocation(program, "color"), 0);
}

TEST(a_block_reads_the_buffer_at_its_binding)
{
    GLuint program = use_block_shader(), buffer;
    const float data[8] = {[4] = 0.1F, [5] = 0.2F};

    glGenBuffers(1, &buffer);
    glBindBufferBase(GL_UNIFORM_BUFFER, 5, buffer);
    glBufferData(GL_UNIFORM_BUFFER, sizeof data, data, GL_STATIC_DRAW);
    glUniformBlockBinding(program, glGetUniformBlockIndex(program, "Tint[0]"), 5);
    glUniformBlockBinding(program, glGetUniformBlockIndex(program, "Tint[1]"), 5);
    glUniform1f(uniform("gain"), 2);
    draw_quad();
    assert_pixel(0, 0, 51, 102, 0, 255);
    assert_raises(GL_INVALID_VALUE, glUniformBlockBinding(program, 2, 0));
    assert_raises(GL_INVALID_VALUE, glUniformBlockBinding(program, 0, 1000));
}

TEST(a_binary_gives_the_same_program)
{
    binary saved = save_program();
    GLuint program = glCreateProgram();
    GLsizei size;

    glProgramBinary(program, saved.format, saved.bytes, saved.size);
    glUseProgram(program);
    draw_quad();
    assert_pixel(0, 0, 3, 0, 0, 255);
    glGetTransformFeedbackVarying(program, 0, 0, NULL, &size, NULL, NULL);
    assert_int_equal(size, 2);
    assert_int_equal(get_program(program, GL_TRANSFORM_FEEDBACK_BUFFER_MODE), GL_SEPARATE_ATTRIBS);
}

TEST(a_damaged_binary_does_not_link)
{
    binary saved = save_program();
    GLuint program = glCreateProgram();

    for (GLsizei i = 0; i < saved.size; i++) {
        binary damaged = saved;

        damaged.bytes[i] ^= 1;
        glProgramBinary(program, saved.format, damaged.bytes, saved.size);
        assert_false(get_program(program, GL_LINK_STATUS));
        glProgramBinary(program, saved.format, saved.bytes, i);
        assert_false(get_program(program, GL_LINK_STATUS));
    }
    assert_raises(GL_INVALID_ENUM, glProgramBinary(program, 0, saved.bytes, saved.size));
}

TEST(gl_frag_color_goes_to_every_buffer_with_the_extension)
{
    make_framebuffer(make_texture(SIZE, SIZE, GL_RGBA, GL_UNSIGNED_BYTE, NULL));
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT1, GL_TEXTURE_2D,
                           make_texture(SIZE, SIZE, GL_RGBA, GL_UNSIGNED_BYTE, NULL), 0);
    glDrawBuffers(2, (GLenum[]){GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1});
    use_shaders("attribute vec4 position; void main() { gl_Position = position; }",
                "#extension GL_EXT_draw_buffers : require\n"
                "void main() { gl_FragColor = vec4(0.2); }");
    draw_quad();
    glReadBuffer(GL_COLOR_ATTACHMENT1);
    assert_pixel(0, 0, 51, 51, 51, 51);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GL_TEST(uniforms_may_be_unsigned_or_given_by_rows),
        GL_TEST(a_computed_nan_has_one_pattern_and_a_moved_one_keeps_its_own),
        GL_TEST(block_members_are_listed_after_the_other_uniforms),
        GL_TEST(a_block_reads_the_buffer_at_its_binding),
        GL_TEST(a_binary_gives_the_same_program),
        GL_TEST(a_damaged_binary_does_not_link),
        GL_TEST(gl_frag_color_goes_to_every_buffer_with_the_extension),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
