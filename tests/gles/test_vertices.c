/* Buffers, attributes and indices, and the snapshots that queued draws take of them. */
#include <string.h>

#include "gles/harness.h"

enum { TINT = 1 }; /* the location of the attribute that is drawn as the colour */

static void use_tint(void)
{
    GLuint program =
        use_shaders("attribute vec4 position, tint; varying vec4 color;"
                    "void main() { color = tint; gl_Position = position; gl_PointSize = 1.0; }",
                    "varying highp vec4 color; void main() { gl_FragColor = color; }");

    glBindAttribLocation(program, TINT, "tint");
    glLinkProgram(program);
    glEnableVertexAttribArray(TINT);
}

/* Draws one vertex as a point on a pixel of the bottom row. */
static void draw_vertex(int x, int vertex)
{
    glViewport(x, 0, 1, 1);
    glDrawArrays(GL_POINTS, vertex, 1);
}

static void draw_index(int x, GLenum type, const void *index)
{
    glViewport(x, 0, 1, 1);
    glDrawElements(GL_POINTS, 1, type, index);
}

TEST(every_attribute_type_is_converted)
{
    const struct {
        GLenum type;
        GLboolean normalized;
        const void *data;
    } cases[] = {
        {GL_FLOAT, GL_FALSE, (float[]){0.2F, 1}},
        {GL_FIXED, GL_FALSE, (int32_t[]){13107, 65536}},
        {GL_UNSIGNED_BYTE, GL_TRUE, (uint8_t[]){51, 255}},
        {GL_UNSIGNED_SHORT, GL_TRUE, (uint16_t[]){13107, 65535}},
        {GL_SHORT, GL_TRUE, (int16_t[]){6553, 32767}},
        {GL_BYTE, GL_TRUE, (int8_t[]){25, 127}},
    };

    use_tint();
    for (int i = 0; i < (int)COUNT_OF(cases); i++) {
        glVertexAttribPointer(TINT, 2, cases[i].type, cases[i].normalized, 0, cases[i].data);
        draw_vertex(i, 0);
        assert_pixel_near(i, 0, 51, 255, 0, 255);
    }
}

TEST(a_draw_copies_client_arrays_and_constants)
{
    uint8_t tints[3][6] = {{1}, {2}, {3}};
    uint16_t index = 2;

    use_tint();
    glVertexAttribPointer(TINT, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof tints[0], tints);
    draw_vertex(0, 1);
    draw_index(1, GL_UNSIGNED_SHORT, &index);
    memset(tints, 99, sizeof tints);
    index = 0;
    glDisableVertexAttribArray(TINT);
    glVertexAttrib2f(TINT, 0.2F, 0.4F);
    draw_vertex(2, 0);
    glVertexAttrib1f(TINT, 1);
    assert_pixel(0, 0, 2, 0, 0, 0);
    assert_pixel(1, 0, 3, 0, 0, 0);
    assert_pixel(2, 0, 51, 102, 0, 255);
}

static void change_buffer_between_draws(size_t size)
{
    LOAD(PFNGLMAPBUFFEROESPROC, glMapBufferOES);
    LOAD(PFNGLUNMAPBUFFEROESPROC, glUnmapBufferOES);
    GLuint buffer = make_buffer(GL_ARRAY_BUFFER, size, NULL);

    glVertexAttribPointer(TINT, 4, GL_UNSIGNED_BYTE, GL_TRUE, 0, NULL);
    draw_vertex(0, 0);
    glBufferSubData(GL_ARRAY_BUFFER, 1, 1, (uint8_t[]){10});
    draw_vertex(1, 0);
    *(uint8_t *)glMapBufferOES(GL_ARRAY_BUFFER, GL_WRITE_ONLY_OES) = 20;
    assert_raises(GL_INVALID_OPERATION, draw_vertex(2, 0));
    assert_true(glUnmapBufferOES(GL_ARRAY_BUFFER));
    draw_vertex(2, 0);
    glBufferData(GL_ARRAY_BUFFER, 4, (uint8_t[]){1, 2, 3, 4}, GL_STREAM_DRAW);
    draw_vertex(3, 0);
    glDeleteBuffers(1, &buffer);
    assert_pixel(0, 0, 0, 0, 0, 0);
    assert_pixel(1, 0, 0, 10, 0, 0);
    assert_pixel(2, 0, 20, 10, 0, 0);
    assert_pixel(3, 0, 1, 2, 3, 4);
}

TEST(queued_draws_keep_the_bytes_that_their_buffers_had)
{
    use_tint();
    change_buffer_between_draws(4);
    change_buffer_between_draws(4 << 20);
}

TEST(indices_of_every_size_may_be_unaligned)
{
    use_tint();
    make_buffer(GL_ARRAY_BUFFER, 4, (uint8_t[]){10, 20, 30, 40});
    glVertexAttribPointer(TINT, 1, GL_UNSIGNED_BYTE, GL_TRUE, 0, NULL);
    make_buffer(GL_ELEMENT_ARRAY_BUFFER, 7, (uint8_t[]){1, 2, 0, 3, 0, 0, 0});
    draw_index(0, GL_UNSIGNED_BYTE, NULL);
    draw_index(1, GL_UNSIGNED_SHORT, (void *)1);
    draw_index(2, GL_UNSIGNED_INT, (void *)3);
    for (int x = 0; x < 3; x++)
        assert_pixel(x, 0, 20 + 10 * x, 0, 0, 255);
}

TEST(draws_read_nothing_outside_their_buffers)
{
    use_tint();
    GLuint buffer = make_buffer(GL_ARRAY_BUFFER, 2, (uint8_t[]){10, 20});

    glVertexAttribPointer(TINT, 1, GL_UNSIGNED_BYTE, GL_TRUE, 0, NULL);
    draw_index(0, GL_UNSIGNED_INT, (uint32_t[]){UINT32_MAX});
    draw_vertex(1, INT32_MAX);
    glVertexAttribPointer(TINT, 1, GL_UNSIGNED_BYTE, GL_TRUE, 0, (void *)UINTPTR_MAX);
    draw_vertex(2, 1);
    assert_pixel(0, 0, 20, 0, 0, 255);
    assert_pixel(1, 0, 0, 0, 0, 255);
    assert_pixel(2, 0, 0, 0, 0, 255);

    make_buffer(GL_ELEMENT_ARRAY_BUFFER, 3, NULL);
    assert_raises(GL_INVALID_OPERATION, draw_index(0, GL_UNSIGNED_SHORT, (void *)2));
    glDeleteBuffers(1, &buffer);
    assert_raises(GL_INVALID_OPERATION, draw_vertex(0, 0));
}

TEST(instances_step_through_attributes_by_their_divisors)
{
    LOAD(PFNGLVERTEXATTRIBDIVISORANGLEPROC, glVertexAttribDivisorANGLE);
    LOAD(PFNGLDRAWARRAYSINSTANCEDEXTPROC, glDrawArraysInstancedEXT);
    const float places[] = {-0.75F, -0.25F, 0.25F, 0.75F};
    const uint8_t tints[] = {10, 20};

    use_tint();
    glVertexAttribPointer(0, 1, GL_FLOAT, GL_FALSE, 0, places);
    glEnableVertexAttribArray(0);
    glVertexAttribDivisorANGLE(0, 1);
    glVertexAttribPointer(TINT, 1, GL_UNSIGNED_BYTE, GL_TRUE, 0, tints);
    glVertexAttribDivisorANGLE(TINT, 3);
    glViewport(0, 0, 4, 1);
    glDrawArraysInstancedEXT(GL_POINTS, 5, 1, 4);
    for (int x = 0; x < 4; x++)
        assert_pixel(x, 0, x < 3 ? 10 : 20, 0, 0, 255);
}

TEST(a_vertex_array_keeps_its_own_state_and_buffers)
{
    LOAD(PFNGLGENVERTEXARRAYSOESPROC, glGenVertexArraysOES);
    LOAD(PFNGLBINDVERTEXARRAYOESPROC, glBindVertexArrayOES);
    LOAD(PFNGLDELETEVERTEXARRAYSOESPROC, glDeleteVertexArraysOES);
    GLuint array;
    GLint enabled;

    glGenVertexArraysOES(1, &array);
    glBindVertexArrayOES(array);
    use_tint();
    GLuint buffer = make_buffer(GL_ARRAY_BUFFER, 1, (uint8_t[]){70});

    glVertexAttribPointer(TINT, 1, GL_UNSIGNED_BYTE, GL_TRUE, 0, NULL);
    glBindVertexArrayOES(0);
    glGetVertexAttribiv(TINT, GL_VERTEX_ATTRIB_ARRAY_ENABLED, &enabled);
    assert_false(enabled);
    glDeleteBuffers(1, &buffer);
    glBindVertexArrayOES(array);
    draw_vertex(0, 0);
    assert_pixel(0, 0, 70, 0, 0, 255);

    glDeleteVertexArraysOES(1, &array);
    assert_int_equal(get_integer(GL_VERTEX_ARRAY_BINDING_OES), 0);
    assert_raises(GL_INVALID_OPERATION, glBindVertexArrayOES(array));
}

TEST(any_name_can_be_bound_and_none_is_generated_twice)
{
    enum { COUNT = 1000 };
    GLuint names[COUNT];

    glBindBuffer(GL_ARRAY_BUFFER, 500);
    glBindBuffer(GL_ARRAY_BUFFER, UINT32_MAX);
    glGenBuffers(COUNT, names);
    for (int i = 0; i < COUNT; i++) {
        assert_false(glIsBuffer(names[i]));
        glBindBuffer(GL_ARRAY_BUFFER, names[i]);
    }
    glDeleteBuffers(COUNT, names);
    assert_true(glIsBuffer(500) && glIsBuffer(UINT32_MAX) && !glIsBuffer(names[7]));
    assert_int_equal(get_integer(GL_ARRAY_BUFFER_BINDING), 0);
}

TEST(bad_buffer_and_draw_calls_raise_errors)
{
    assert_raises(GL_INVALID_OPERATION, glBufferData(GL_ARRAY_BUFFER, 4, NULL, GL_STATIC_DRAW));
    make_buffer(GL_ARRAY_BUFFER, 4, NULL);
    assert_raises(GL_INVALID_ENUM, glBufferData(GL_ARRAY_BUFFER, 4, NULL, 0));
    assert_raises(GL_INVALID_VALUE, glBufferSubData(GL_ARRAY_BUFFER, 2, 3, "abc"));
    assert_raises(GL_INVALID_VALUE, glBufferSubData(GL_ARRAY_BUFFER, INTPTR_MAX, INTPTR_MAX, ""));
    assert_raises(GL_INVALID_VALUE, glVertexAttribPointer(0, 5, GL_FLOAT, GL_FALSE, 0, NULL));
    assert_raises(GL_INVALID_VALUE, glEnableVertexAttribArray(get_integer(GL_MAX_VERTEX_ATTRIBS)));
    assert_raises(GL_INVALID_ENUM, glDrawArrays(GL_TRIANGLE_FAN + 1, 0, 3));
    assert_raises(GL_INVALID_VALUE, glDrawArrays(GL_TRIANGLES, 0, -1));
    assert_raises(GL_INVALID_ENUM, glDrawElements(GL_TRIANGLES, 3, GL_FLOAT, NULL));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GL_TEST(every_attribute_type_is_converted),
        GL_TEST(a_draw_copies_client_arrays_and_constants),
        GL_TEST(queued_draws_keep_the_bytes_that_their_buffers_had),
        GL_TEST(indices_of_every_size_may_be_unaligned),
        GL_TEST(draws_read_nothing_outside_their_buffers),
        GL_TEST(instances_step_through_attributes_by_their_divisors),
        GL_TEST(a_vertex_array_keeps_its_own_state_and_buffers),
        GL_TEST(any_name_can_be_bound_and_none_is_generated_twice),
        GL_TEST(bad_buffer_and_draw_calls_raise_errors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
