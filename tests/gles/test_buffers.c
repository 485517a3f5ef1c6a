/* Mapping, copying and binding buffers, and uniform blocks that read them. */
#include <string.h>

#include "gles/harness.h"

static void use_block(void)
{
    use_shaders("#version 300 es\n in vec4 position; void main() { gl_Position = position; }",
                "#version 300 es\n precision highp float; out vec4 color;"
                "layout(std140) uniform Palette { vec4 colors[2]; };"
                "void main() { color = colors[int(gl_FragCoord.y)]; }");
}

static const float palette[][4] = {{1, 0, 0, 1}, {0, 1, 0, 1}, {0, 0, 1, 1}};

TEST(a_copy_is_seen_through_a_mapping)
{
    make_buffer(GL_COPY_READ_BUFFER, 8, "abcdefgh");
    make_buffer(GL_COPY_WRITE_BUFFER, 6, "123456");
    glCopyBufferSubData(GL_COPY_READ_BUFFER, GL_COPY_WRITE_BUFFER, 4, 2, 3);
    assert_memory_equal(glMapBufferRange(GL_COPY_WRITE_BUFFER, 1, 5, GL_MAP_READ_BIT), "2efg6", 5);
    assert_raises(GL_INVALID_OPERATION,
                  glCopyBufferSubData(GL_COPY_READ_BUFFER, GL_COPY_WRITE_BUFFER, 0, 0, 1));
    assert_true(glUnmapBuffer(GL_COPY_WRITE_BUFFER));
    assert_raises(GL_INVALID_VALUE,
                  glCopyBufferSubData(GL_COPY_READ_BUFFER, GL_COPY_READ_BUFFER, 0, 2, 3));
    assert_raises(GL_INVALID_VALUE,
                  glCopyBufferSubData(GL_COPY_READ_BUFFER, GL_COPY_WRITE_BUFFER, 0, INTPTR_MAX, 2));
}

TEST(a_mapping_is_checked_and_can_be_asked_about)
{
    const GLenum target = GL_PIXEL_PACK_BUFFER;
    GLint64 offset;

    make_buffer(target, 8, NULL);
    assert_raises(GL_INVALID_VALUE, glMapBufferRange(target, 4, 5, GL_MAP_READ_BIT));
    assert_raises(GL_INVALID_OPERATION, glMapBufferRange(target, 0, 0, GL_MAP_READ_BIT));
    assert_raises(GL_INVALID_OPERATION,
                  glMapBufferRange(target, 0, 8, GL_MAP_READ_BIT | GL_MAP_UNSYNCHRONIZED_BIT));
    assert_non_null(glMapBufferRange(target, 3, 4, GL_MAP_WRITE_BIT | GL_MAP_FLUSH_EXPLICIT_BIT));
    glGetBufferParameteri64v(target, GL_BUFFER_MAP_OFFSET, &offset);
    assert_int_equal(offset, 3);
    assert_raises(GL_NO_ERROR, glFlushMappedBufferRange(target, 1, 3));
    assert_raises(GL_INVALID_VALUE, glFlushMappedBufferRange(target, 2, 3));
}

TEST(queued_draws_keep_the_block_that_they_were_given)
{
    GLuint buffer = make_buffer(GL_UNIFORM_BUFFER, sizeof palette, palette);

    use_block();
    glUniformBlockBinding(get_integer(GL_CURRENT_PROGRAM), 0, 5);
    glBindBufferRange(GL_UNIFORM_BUFFER, 5, buffer, sizeof palette[0], 2 * sizeof palette[0]);
    draw_pixel(0, 1);
    memcpy(glMapBufferRange(GL_UNIFORM_BUFFER, 32, 16, GL_MAP_WRITE_BIT), palette[0], 16);
    assert_raises(GL_INVALID_OPERATION, draw_pixel(1, 1));
    glUnmapBuffer(GL_UNIFORM_BUFFER);
    draw_pixel(1, 1);
    draw_pixel(1, 0);
    glDeleteBuffers(1, &buffer);
    assert_pixel(0, 1, 0, 0, 255, 255);
    assert_pixel(1, 1, 255, 0, 0, 255);
    assert_pixel(1, 0, 0, 255, 0, 255);
}

TEST(an_unsynchronized_mapping_cannot_change_the_indices_of_a_queued_draw)
{
    const GLuint near[] = {0, 1, 2}, far[] = {0, 1 << 20, 1 << 24};
    const float corners[] = {-1, -1, 3, -1, -1, 3};

    use_flat_color();
    set_color(0, 1, 0, 1);
    make_buffer(GL_ELEMENT_ARRAY_BUFFER, sizeof near, near);
    glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 0, corners);
    glEnableVertexAttribArray(0);
    glDrawElements(GL_TRIANGLES, 3, GL_UNSIGNED_INT, NULL);
    memcpy(glMapBufferRange(GL_ELEMENT_ARRAY_BUFFER, 0, sizeof far,
                            GL_MAP_WRITE_BIT | GL_MAP_UNSYNCHRONIZED_BIT),
           far, sizeof far);
    glUnmapBuffer(GL_ELEMENT_ARRAY_BUFFER);
    assert_pixel(0, 0, 0, 255, 0, 255);
}

/* A buffer that a queued draw holds would be copied, and so move, at each write. */
TEST(a_buffer_that_is_rewritten_for_each_draw_stays_where_it_is)
{
    const void *address;

    use_flat_color();
    set_color(1, 1, 1, 1);
    make_buffer(GL_ARRAY_BUFFER, 4096, NULL);
    make_buffer(GL_ELEMENT_ARRAY_BUFFER, 3, "\1\2\3");
    glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 0, NULL);
    glEnableVertexAttribArray(0);
    address = glMapBufferRange(GL_ARRAY_BUFFER, 0, 1, GL_MAP_READ_BIT);
    glUnmapBuffer(GL_ARRAY_BUFFER);
    for (int right = 0; right < 2; right++) {
        float x = right ? 1 : -1, corners[] = {x, -1, x / 2, -1, x, 9};

        glBufferSubData(GL_ARRAY_BUFFER, 2 * sizeof(float), sizeof corners, corners);
        assert_ptr_equal(glMapBufferRange(GL_ARRAY_BUFFER, 0, 1, GL_MAP_READ_BIT), address);
        glUnmapBuffer(GL_ARRAY_BUFFER);
        if (right)
            glDrawArrays(GL_TRIANGLES, 1, 3);
        else
            glDrawElements(GL_TRIANGLES, 3, GL_UNSIGNED_BYTE, NULL);
    }
    glBufferSubData(GL_ARRAY_BUFFER, 0, sizeof palette, palette);
    assert_ptr_equal(glMapBufferRange(GL_ARRAY_BUFFER, 0, 1, GL_MAP_READ_BIT), address);
    assert_pixel(0, 0, 255, 255, 255, 255);
    assert_pixel(SIZE / 2, 0, 0, 0, 0, 0);
    assert_pixel(SIZE - 1, 0, 255, 255, 255, 255);
}

TEST(a_block_with_too_little_behind_it_is_harmless)
{
    GLuint buffer = make_buffer(GL_UNIFORM_BUFFER, sizeof palette, palette);

    use_block();
    glClearColor(1, 1, 1, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    draw_pixel(0, 1);
    glBindBufferRange(GL_UNIFORM_BUFFER, 0, buffer, 1 << 30, 32);
    draw_pixel(1, 1);
    assert_pixel(0, 1, 0, 0, 0, 0);
    assert_pixel(1, 1, 0, 0, 0, 0);
}

TEST(an_indexed_binding_lasts_until_its_buffer_is_deleted)
{
    const GLint64 far = 1LL << 40;
    GLuint buffer = make_buffer(GL_ARRAY_BUFFER, 0, NULL);
    GLint64 wide;
    GLint narrow;

    assert_raises(GL_INVALID_VALUE, glBindBufferRange(GL_UNIFORM_BUFFER, 1, buffer, 4, 16));
    glBindBufferRange(GL_UNIFORM_BUFFER, 1, buffer, far, 16);
    assert_int_equal(get_integer(GL_UNIFORM_BUFFER_BINDING), buffer);
    glGetInteger64i_v(GL_UNIFORM_BUFFER_START, 1, &wide);
    glGetIntegeri_v(GL_UNIFORM_BUFFER_START, 1, &narrow);
    assert_int_equal(wide, far);
    assert_int_equal(narrow, INT32_MAX);
    glDeleteBuffers(1, &buffer);
    glGetIntegeri_v(GL_UNIFORM_BUFFER_BINDING, 1, &narrow);
    assert_int_equal(narrow, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GL_TEST(a_copy_is_seen_through_a_mapping),
        GL_TEST(a_mapping_is_checked_and_can_be_asked_about),
        GL_TEST(queued_draws_keep_the_block_that_they_were_given),
        GL_TEST(an_unsynchronized_mapping_cannot_change_the_indices_of_a_queued_draw),
        GL_TEST(a_buffer_that_is_rewritten_for_each_draw_stays_where_it_is),
        GL_TEST(a_block_with_too_little_behind_it_is_harmless),
        GL_TEST(an_indexed_binding_lasts_until_its_buffer_is_deleted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
