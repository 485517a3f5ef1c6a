#include "support.h"

#include <stdlib.h>
#include <string.h>

#include "ir/compile.h"

glsl_options test_options(void)
{
    return (glsl_options){
        .fold = ir_fold_expr,
        .limits =
            {
                .max_vertex_attribs = 8,
                .max_vertex_uniform_vectors = 128,
                .max_varying_vectors = 8,
                .max_combined_texture_image_units = 8,
                .max_texture_image_units = 8,
                .max_fragment_uniform_vectors = 16,
                .max_draw_buffers = 4,
                .min_texel_offset = -8,
                .max_texel_offset = 7,
                .max_stage_blocks = 12,
                .max_combined_blocks = 24,
                .max_block_bytes = 16384,
                .max_interleaved_components = 64,
                .max_separate_components = 4,
                .max_separate_captures = 4,
            },
        .offer_es_300 = true,
        .extensions =
            GLSL_OES_STANDARD_DERIVATIVES | GLSL_EXT_SHADER_TEXTURE_LOD | GLSL_EXT_FRAG_DEPTH,
    };
}

glsl_shader *compile_with(glsl_stage stage, const char *text, glsl_options options)
{
    glsl_shader *shader = glsl_compile(stage, text, strlen(text), &options);

    assert_non_null(shader);
    return shader;
}

glsl_shader *compile(glsl_stage stage, const char *text)
{
    return compile_with(stage, text, test_options());
}

char *log_text(const glsl_log *log)
{
    char *text = glsl_format_log(log, (const char *[]){"test.vert", "test.frag"});

    assert_non_null(text);
    return text;
}

void assert_log(const glsl_log *log, const char *expected)
{
    char *text = log_text(log);

    assert_string_equal(text, expected);
    free(text);
}

void assert_accepted(glsl_stage stage, const char *text)
{
    glsl_shader *shader = compile(stage, text);

    assert_log(&shader->log, "");
    assert_true(shader->compiled);
    glsl_shader_release(shader);
}

void assert_refused(glsl_stage stage, const char *text, const char *message)
{
    glsl_shader *shader = compile(stage, text);
    char *log = log_text(&shader->log);

    if (shader->log.error_count != 1)
        fail_msg("expected only \"%s\" from\n%.500s\nbut got\n%s", message, text, log);
    assert_string_equal(shader->log.entries[0].message, message);
    assert_false(shader->compiled);
    free(log);
    glsl_shader_release(shader);
}

void assert_hint(const char *text, const char *message, const char *help)
{
    glsl_shader *shader = compile(GLSL_FRAGMENT, text);

    assert_refused(GLSL_FRAGMENT, text, message);
    assert_non_null(shader->log.entries[0].help);
    assert_string_equal(shader->log.entries[0].help, help);
    glsl_shader_release(shader);
}

glsl_program *link_with(const char *vertex_text, const char *fragment_text,
                        glsl_link_options link_options)
{
    glsl_options options = test_options();

    options.assume_float_precision = true;
    glsl_shader *vertex = compile_with(GLSL_VERTEX, vertex_text, options);
    glsl_shader *fragment = compile_with(GLSL_FRAGMENT, fragment_text, options);
    assert_true(vertex->compiled && fragment->compiled);
    glsl_program *program = glsl_link(vertex, fragment, &link_options);
    assert_non_null(program);
    glsl_shader_release(vertex);
    glsl_shader_release(fragment);
    return program;
}

glsl_program *link_pair(const char *vertex, const char *fragment)
{
    return link_with(vertex, fragment, (glsl_link_options){0});
}

void assert_links(const char *vertex, const char *fragment)
{
    glsl_program *program = link_pair(vertex, fragment);

    assert_log(&program->log, "");
    assert_true(program->linked);
    glsl_program_release(program);
}

void assert_not_linked(glsl_program *program, const char *message)
{
    assert_false(program->linked);
    assert_int_equal(program->log.error_count, 1);
    assert_string_equal(program->log.entries[0].message, message);
    glsl_program_release(program);
}

void assert_link_error(const char *vertex, const char *fragment, const char *message)
{
    assert_not_linked(link_pair(vertex, fragment), message);
}

int slot(const glsl_program *program, glsl_stage stage, const char *name)
{
    return glsl_program_slot(program, stage, find_variable(program->shaders[stage], name));
}

const glsl_variable *find_variable(const glsl_shader *shader, const char *name)
{
    for (int i = shader->variable_count - 1; i >= 0; i--) {
        if (!strcmp(shader->variables[i]->name, name))
            return shader->variables[i];
    }
    fail_msg("no variable is named %s", name);
    abort();
}

int constant_result(const char *text)
{
    glsl_shader *shader = compile(GLSL_VERTEX, text);

    assert_log(&shader->log, "");
    int result = (int)*find_variable(shader, "result")->value;
    glsl_shader_release(shader);
    return result;
}
