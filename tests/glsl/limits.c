/* Shaders that are large, deep or damaged get a verdict, never a crash. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support.h"

/* Each piece may hold two %d: its index plus one, then its index. The caller frees the result. */
static char *repeat(const char *before, const char *piece, int count, const char *after)
{
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);

    assert_non_null(out);
    fputs(before, out);
    for (int i = 0; i < count; i++)
        fprintf(out, piece, i + 1, i);
    fputs(after, out);
    fclose(out);
    return text;
}

static void accepted(char *text)
{
    assert_accepted(GLSL_VERTEX, text);
    free(text);
}

static void refused(char *text, const char *message)
{
    assert_refused(GLSL_VERTEX, text, message);
    free(text);
}

TEST(large_shaders_compile)
{
    accepted(repeat("int a0; void main() {", "int a%d = a%d + 1;\n", 50000, "}"));
    accepted(repeat("void main() { int a = 0", " + 1", 1000, "; }"));
    accepted(repeat("void main() { int a;", "if (a == %d) a = %d; else ", 1000, "; }"));
}

TEST(nesting_is_limited)
{
    const char *message = "brackets and statements nest too deeply (the limit is 256)";

    refused(repeat("int a = ", "(", 100000, ""), message);
    refused(repeat("int a = ", "- ", 100000, ""), message);
    refused(repeat("void main() ", "{", 100000, ""), message);
    refused(repeat("void main() { int a; ", "a = ", 100000, ""), message);
    refused(repeat("", "#if 1\n", 100000, ""), "#if nests too deeply (the limit is 256)");
    refused(repeat("#if ", "(", 100000, ""), "the expression nests too deeply (the limit is 256)");
}

TEST(depth_is_limited_through_chains_and_calls)
{
    const char *message = "calls, statements and operations nest too deeply (the limit is 1024)";

    refused(repeat("int a = 0", " + 1", 100000, ";"),
            "the expression chains too many operations (the limit is 1024)");
    refused(repeat("void main() {", "if (true); else ", 50000, "; }"), message);
    refused(repeat("void f0() {}", "void f%d() { f%d(); }", 30000, "void main() { f30000(); }"),
            message);
    refused(repeat("void f0() {}", "void f%d() { f%d(); }", 30000, ""), message);
}

TEST(macros_are_limited)
{
    refused(repeat("#define A0\n", "#define A%1$d A%2$d A%2$d\n", 64, "A64"),
            "macros expand to too many tokens (the limit is 1048576)");
    refused(repeat("", "#define A%d A%d\n", 1000, "A1000"),
            "macros nest too deeply (the limit is 256)");
}

TEST(sizes_are_limited)
{
    refused(repeat("", " ", GLSL_MAX_SOURCE_BYTES + 1, ""),
            "the shader has too many bytes (the limit is 2097152)");
    refused(repeat("int ", "a", 1025, ";"),
            "too many characters in a name or number (the limit is 1024)");
    refused(strdup("mat4 a[2147483647];"),
            "the array has too many components (the limit is 65536)");
    refused(repeat("", "int a%d[65536];", 17, ""),
            "the shader's variables have too many components (the limit is 1048576)");
    refused(repeat("struct S0 { int a; };", "struct S%d { S%d a; };", 16, ""),
            "structures nest too deeply (the limit is 16)");
}

TEST(the_log_is_limited)
{
    char *text = repeat("", "int a%d = true;", 10000, "");
    glsl_shader *shader = compile(GLSL_VERTEX, text);
    char *log = log_text(&shader->log);

    assert_int_equal(shader->log.count, GLSL_MAX_DIAGNOSTICS + 1);
    assert_non_null(strstr(log, "\ntest.vert: error: too many errors; stopping here\n"));
    assert_in_range(strlen(log), 1, GLSL_MAX_DIAGNOSTICS * 600); /* the one long line is cut */
    free(log);
    free(text);
    glsl_shader_release(shader);
}

static bool fail_to_fold(const glsl_expr *expr, uint32_t *components)
{
    (void)expr;
    (void)components;
    return false;
}

TEST(running_out_of_memory_gives_no_shader)
{
    const char *text = "const int a = 1 + 1;";
    glsl_options options = test_options();

    options.fold = fail_to_fold;
    assert_null(glsl_compile(GLSL_VERTEX, text, strlen(text), &options));
}

TEST(any_cut_gives_a_tree_or_a_reason)
{
    static const char whole[] =
        "#define TWICE(x) (x + x)\n#if defined(GL_ES) /* yes */\nprecision highp float;\n#endif\n"
        "struct S { vec2 a[2]; }; uniform S s; const int n = TWICE(1); invariant gl_Position;\n"
        "float f(const in float x, out int y[n]); void main(void) { int y[2];\n"
        "for (int i = 0; bool b = i < n; ++i) if (b) continue; else { do break; while (true); }\n"
        "gl_Position.xy = s.a[1] * (n > 1 ? f(.5e1, y) : -1.0), y[0]--; return; }";
    enum { LONGEST_CUT = 12 };

    assert_accepted(GLSL_VERTEX, whole);
    for (int start = 0; whole[start]; start++) {
        for (int length = 1; length <= LONGEST_CUT; length++) {
            const char *rest =
                length < LONGEST_CUT ? whole + start + strnlen(whole + start, length) : "";
            char text[sizeof whole];

            snprintf(text, sizeof text, "%.*s%s", start, whole, rest);
            glsl_shader *shader = compile(GLSL_VERTEX, text);
            assert_true(shader->compiled ? shader->globals != NULL : shader->log.error_count > 0);
            glsl_shader_release(shader);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(large_shaders_compile),
        cmocka_unit_test(nesting_is_limited),
        cmocka_unit_test(depth_is_limited_through_chains_and_calls),
        cmocka_unit_test(macros_are_limited),
        cmocka_unit_test(sizes_are_limited),
        cmocka_unit_test(the_log_is_limited),
        cmocka_unit_test(running_out_of_memory_gives_no_shader),
        cmocka_unit_test(any_cut_gives_a_tree_or_a_reason),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
