/* Transform feedback, and the vertex inputs that it lets us see exactly. */
#include "gles/harness.h"

static GLuint capture(GLenum mode, int count, const char *const *names)
{
    GLuint program =
        use_shaders("#version 300 es\n in vec4 position; layout(location = 1) in ivec2 whole;"
                    "out vec4 real; flat out ivec2 ids, integers; void main() {"
                    "    gl_Position = real = position; integers = whole;"
                    "    ids = ivec2(gl_VertexID, gl_InstanceID); gl_PointSize = 1.0; }",
                    "#version 300 es\n out highp vec4 color; void main() { color = vec4(1.0); }");

    glTransformFeedbackVaryings(program, count, names, mode);
    glLinkProgram(program);
    return program;
}

static GLuint capture_into_new_buffer(const char *name, size_t size)
{
    GLuint buffer = make_buffer(GL_TRANSFORM_FEEDBACK_BUFFER, size, NULL);

    capture(GL_INTERLEAVED_ATTRIBS, 1, &name);
    glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, buffer);
    return buffer;
}

static void check_bytes(const void *expected, size_t size)
{
    const void *bytes =
        glMapBufferRange(GL_TRANSFORM_FEEDBACK_BUFFER, 0, (GLsizeiptr)size, GL_MAP_READ_BIT);

    assert_non_null(bytes);
    assert_memory_equal(bytes, expected, size);
    glUnmapBuffer(GL_TRANSFORM_FEEDBACK_BUFFER);
}

#define assert_captured(type, ...) check_bytes((type[]){__VA_ARGS__}, sizeof((type[]){__VA_ARGS__}))

TEST(whole_primitives_of_each_instance_are_appended_and_counted)
{
    GLuint query, written;

    capture_into_new_buffer("ids", sizeof(GLint[7][2]));
    glGenQueries(1, &query);
    glBeginQuery(GL_TRANSFORM_FEEDBACK_PRIMITIVES_WRITTEN, query);
    glBeginTransformFeedback(GL_LINES);
    glDrawArraysInstanced(GL_LINES, 5, 3, 2);
    glPauseTransformFeedback();
    glDrawArrays(GL_LINES, 20, 2);
    glResumeTransformFeedback();
    glDrawArrays(GL_LINES, 8, 2);
    assert_raises(GL_INVALID_OPERATION, glDrawArrays(GL_LINES, 30, 2));
    glEndTransformFeedback();
    glEndQuery(GL_TRANSFORM_FEEDBACK_PRIMITIVES_WRITTEN);
    glGetQueryObjectuiv(query, GL_QUERY_RESULT, &written);
    assert_int_equal(written, 3);
    assert_captured(GLint, 5, 0, 6, 0, 5, 1, 6, 1, 8, 0, 9, 0, 0, 0);
}

TEST(a_strip_is_recorded_as_separate_primitives)
{
    capture_into_new_buffer("ids", sizeof(GLint[4][2]));
    glBeginTransformFeedback(GL_LINES);
    glDrawArrays(GL_LINE_STRIP, 1, 3);
    glEndTransformFeedback();
    assert_captured(GLint, 1, 0, 2, 0, 2, 0, 3, 0);
}

TEST(a_computed_nan_is_recorded_as_one_pattern)
{
    GLuint program = use_shaders("#version 300 es\n out float nan; void main() {"
                                 "    nan = float(gl_VertexID) / float(gl_InstanceID); }",
                                 "#version 300 es\n void main() {}");

    glTransformFeedbackVaryings(program, 1, (const char *[]){"nan"}, GL_INTERLEAVED_ATTRIBS);
    glLinkProgram(program);
    glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0,
                     make_buffer(GL_TRANSFORM_FEEDBACK_BUFFER, sizeof(float), NULL));
    glBeginTransformFeedback(GL_POINTS);
    glDrawArrays(GL_POINTS, 0, 1);
    glEndTransformFeedback();
    assert_captured(GLuint, 0x7FC00000);
}

TEST(separate_outputs_go_to_their_own_ranges)
{
    GLuint buffer = make_buffer(GL_TRANSFORM_FEEDBACK_BUFFER, sizeof(GLint[8]), NULL);

    capture(GL_SEPARATE_ATTRIBS, 2, (const char *[]){"integers", "ids"});
    glBindBufferRange(GL_TRANSFORM_FEEDBACK_BUFFER, 0, buffer, 16, 16);
    assert_raises(GL_INVALID_OPERATION, glBeginTransformFeedback(GL_POINTS));
    glBindBufferRange(GL_TRANSFORM_FEEDBACK_BUFFER, 1, buffer, 0, 16);
    glVertexAttribIPointer(1, 2, GL_SHORT, 0, (GLshort[]){0, 0, -1, 2, -32768, 4});
    glEnableVertexAttribArray(1);
    glBeginTransformFeedback(GL_POINTS);
    glDrawArrays(GL_POINTS, 1, 2);
    glEndTransformFeedback();
    assert_captured(GLint, 1, 0, 2, 0, -1, 2, -32768, 4);
}

TEST(half_and_packed_attributes_are_converted)
{
    capture_into_new_buffer("real", sizeof(float[2][4]));
    glEnableVertexAttribArray(0);
    glBeginTransformFeedback(GL_POINTS);
    glVertexAttribPointer(0, 2, GL_HALF_FLOAT, GL_FALSE, 0, (GLushort[]){0x3E00, 0xC000});
    glDrawArrays(GL_POINTS, 0, 1);
    glVertexAttribPointer(0, 4, GL_INT_2_10_10_10_REV, GL_FALSE, 0,
                          (GLuint[]){3 | 1023 << 10 | 511 << 20 | 2U << 30});
    glDrawArrays(GL_POINTS, 0, 1);
    glEndTransformFeedback();
    assert_captured(float, 1.5F, -2, 0, 1, 3, -1, 511, -2);
}

TEST(a_constant_integer_attribute_keeps_all_its_bits)
{
    capture_into_new_buffer("integers", sizeof(GLint[2]));
    glVertexAttribI4i(1, 1, INT32_MAX, 0, 0);
    glBeginTransformFeedback(GL_POINTS);
    glDrawArrays(GL_POINTS, 0, 1);
    glEndTransformFeedback();
    assert_captured(GLint, 1, INT32_MAX);
}

TEST(what_was_recorded_without_drawing_can_be_drawn)
{
    GLuint buffer = capture_into_new_buffer("gl_Position", sizeof(float[4]));

    glVertexAttrib2f(0, 1.0F / SIZE, 1.0F / SIZE);
    glEnable(GL_RASTERIZER_DISCARD);
    glBeginTransformFeedback(GL_POINTS);
    glDrawArrays(GL_POINTS, 0, 1);
    glEndTransformFeedback();
    assert_pixel(SIZE / 2, SIZE / 2, 0, 0, 0, 0);

    glDisable(GL_RASTERIZER_DISCARD);
    glVertexAttrib2f(0, 0, -1);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glVertexAttribPointer(0, 4, GL_FLOAT, GL_FALSE, 0, NULL);
    glEnableVertexAttribArray(0);
    glDrawArrays(GL_POINTS, 0, 1);
    assert_pixel(SIZE / 2, SIZE / 2, 255, 255, 255, 255);

    glBeginTransformFeedback(GL_POINTS);
    assert_raises(GL_INVALID_OPERATION, glDrawArrays(GL_POINTS, 0, 1));
}

TEST(an_active_object_guards_its_program_and_buffers)
{
    GLuint buffer = capture_into_new_buffer("ids", 64), program = get_integer(GL_CURRENT_PROGRAM);

    glBeginTransformFeedback(GL_POINTS);
    assert_raises(GL_INVALID_OPERATION, glUseProgram(0));
    assert_raises(GL_INVALID_OPERATION, glDrawArrays(GL_LINES, 0, 2));
    assert_raises(GL_INVALID_OPERATION, glDrawElements(GL_POINTS, 1, GL_UNSIGNED_BYTE, ""));
    assert_raises(GL_INVALID_OPERATION, glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, 0));
    glDeleteBuffers(1, &buffer);
    assert_raises(GL_INVALID_OPERATION, glDrawArrays(GL_POINTS, 0, 1));
    glPauseTransformFeedback();
    assert_raises(GL_INVALID_OPERATION, glLinkProgram(program));
    glUseProgram(0);
    glDeleteProgram(program);
    assert_raises(GL_INVALID_OPERATION, glResumeTransformFeedback());
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GL_TEST(whole_primitives_of_each_instance_are_appended_and_counted),
        GL_TEST(a_strip_is_recorded_as_separate_primitives),
        GL_TEST(a_computed_nan_is_recorded_as_one_pattern),
        GL_TEST(separate_outputs_go_to_their_own_ranges),
        GL_TEST(half_and_packed_attributes_are_converted),
        GL_TEST(a_constant_integer_attribute_keeps_all_its_bits),
        GL_TEST(what_was_recorded_without_drawing_can_be_drawn),
        GL_TEST(an_active_object_guards_its_program_and_buffers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
