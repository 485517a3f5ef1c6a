/* Occlusion queries, syncs, primitive restart, and what a context says of its version. */
#include <string.h>

#include "gles/harness.h"

static GLuint result_of(GLuint query)
{
    GLuint result = 2;

    glGetQueryObjectuiv(query, GL_QUERY_RESULT, &result);
    return result;
}

static void draw_in_query(GLuint query)
{
    glBeginQuery(GL_ANY_SAMPLES_PASSED, query);
    draw_quad();
    glEndQuery(GL_ANY_SAMPLES_PASSED);
}

TEST(a_query_sees_only_its_own_draws)
{
    GLuint queries[3];

    use_flat_color();
    glGenQueries(3, queries);
    glClear(GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    draw_in_query(queries[0]);
    draw_in_query(queries[1]);
    glDisable(GL_DEPTH_TEST);
    draw_in_query(queries[2]);
    use_fragment_shader("void main() { discard; }");
    draw_in_query(queries[2]);
    assert_int_equal(result_of(queries[0]), GL_TRUE);
    assert_int_equal(result_of(queries[1]), GL_FALSE);
    assert_int_equal(result_of(queries[2]), GL_FALSE);
}

TEST(an_active_query_outlives_its_name)
{
    GLuint query;

    use_flat_color();
    glGenQueries(1, &query);
    assert_false(glIsQuery(query));
    glBeginQuery(GL_ANY_SAMPLES_PASSED, query);
    assert_raises(GL_INVALID_OPERATION, result_of(query));
    assert_raises(GL_INVALID_OPERATION, glBeginQuery(GL_ANY_SAMPLES_PASSED_CONSERVATIVE, query));
    glDeleteQueries(1, &query);
    draw_quad();
    assert_raises(GL_NO_ERROR, glEndQuery(GL_ANY_SAMPLES_PASSED));
    assert_raises(GL_INVALID_OPERATION, glBeginQuery(GL_ANY_SAMPLES_PASSED, query));
    glFinish();
}

TEST(a_fence_is_signalled_until_it_is_deleted)
{
    GLsync fence = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
    GLint status = 0;

    glGetSynciv(fence, GL_SYNC_STATUS, 1, NULL, &status);
    assert_int_equal(status, GL_SIGNALED);
    assert_int_equal(glClientWaitSync(fence, 0, 0), GL_ALREADY_SIGNALED);
    glDeleteSync(fence);
    assert_false(glIsSync(fence));
    assert_raises(GL_INVALID_VALUE, glWaitSync(fence, 0, GL_TIMEOUT_IGNORED));
    assert_raises(GL_INVALID_VALUE, glDeleteSync((GLsync)&status));
}

TEST(the_restart_index_is_no_vertex_of_a_client_array)
{
    static const float halves[][2] = {{-1, -1}, {-0.5F, -1}, {-1, 3}, {1, -1}, {0.5F, -1}, {1, 3}};
    static const GLuint indices[] = {0, 1, 2, UINT32_MAX, 3, 4, 5};

    use_flat_color();
    set_color(1, 1, 1, 1);
    glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 0, halves);
    glEnableVertexAttribArray(0);
    glEnable(GL_PRIMITIVE_RESTART_FIXED_INDEX);
    glDrawElements(GL_TRIANGLE_STRIP, 1, GL_UNSIGNED_INT, &indices[3]);
    glDrawRangeElements(GL_TRIANGLE_STRIP, 0, 5, COUNT_OF(indices), GL_UNSIGNED_INT, indices);
    assert_pixel(0, 0, 255, 255, 255, 255);
    assert_pixel(SIZE / 2, 0, 0, 0, 0, 0);
    assert_pixel(SIZE - 1, 0, 255, 255, 255, 255);
}

TEST(a_request_for_version_2_gets_3)
{
    assert_memory_equal(glGetString(GL_VERSION), "OpenGL ES 3.0 ", 14);
    assert_int_equal(get_integer(GL_MAJOR_VERSION), 3);
    assert_ptr_equal(find_function("glBindVertexArrayOES"), find_function("glBindVertexArray"));
}

TEST(both_lists_of_extensions_agree)
{
    const char *rest = (const char *)glGetString(GL_EXTENSIONS);
    int count = get_integer(GL_NUM_EXTENSIONS);

    for (int i = 0; i < count; i++) {
        const char *name = (const char *)glGetStringi(GL_EXTENSIONS, i);

        assert_memory_equal(rest, name, strlen(name));
        rest += strlen(name);
        assert_int_equal(*rest++, i + 1 < count ? ' ' : '\0');
    }
    assert_raises(GL_INVALID_VALUE, glGetStringi(GL_EXTENSIONS, count));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GL_TEST(a_query_sees_only_its_own_draws),
        GL_TEST(an_active_query_outlives_its_name),
        GL_TEST(a_fence_is_signalled_until_it_is_deleted),
        GL_TEST(the_restart_index_is_no_vertex_of_a_client_array),
        GL_TEST(a_request_for_version_2_gets_3),
        GL_TEST(both_lists_of_extensions_agree),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
