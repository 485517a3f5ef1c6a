#include "sketch/assemble.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "shader_files.h"

/* Lets canvas.vert go with a fragment shader of either version. */
static const char AS_ES_300[] = "#version 300 es\n#define attribute in\n#define varying out\n";

shader_text embedded_file(const char *name)
{
    size_t i = 0;

    while (strcmp(shader_files[i].name, name) != 0)
        i++;
    return (shader_text){shader_files[i].name, shader_files[i].text, shader_files[i].name};
}

static void append(source *s, shader_text file)
{
    if (file.text)
        source_append(s, file.file, 1, file.text, strlen(file.text));
}

static bool is_in_name(char c)
{
    return isalnum((unsigned char)c) || c == '_';
}

static bool has_word(const char *code, const char *word)
{
    for (const char *at = code; (at = strstr(at, word)); at++)
        if ((at == code || !is_in_name(at[-1])) && !is_in_name(at[strlen(word)]))
            return true;
    return false;
}

static bool is_shadertoy(const char *code)
{
    return has_word(code, "mainImage") && !has_word(code, "main");
}

static bool is_es_300(const char *code)
{
    int matched = 0;

    (void)sscanf(code, " # version 300%n", &matched);
    return matched > 0;
}

static void add_stage(source *s, const program_source *given, shader_text stage)
{
    append(s, (shader_text){.file = "<defines>", .text = given->defines});
    include_expand(s, stage, given->find, given->context);
}

static void assemble_for_canvas(const program_source *given, source *vertex, source *fragment)
{
    const char *code = include_blank_comments(fragment->memory, given->fragment.text);
    bool is_wrapped = is_shadertoy(code);
    shader_text cover = embedded_file("canvas.vert");

    vertex->name = cover.file;
    if (is_wrapped || is_es_300(code))
        append(vertex, (shader_text){.file = cover.file, .text = AS_ES_300});
    append(vertex, cover);

    if (is_wrapped)
        append(fragment, embedded_file("shadertoy_inputs.glsl"));
    add_stage(fragment, given, given->fragment);
    if (is_wrapped)
        append(fragment, embedded_file("shadertoy_main.glsl"));
}

void assemble_sources(const program_source *given, arena *memory, source *vertex, source *fragment)
{
    *vertex = (source){.memory = memory, .name = given->vertex.file};
    *fragment = (source){.memory = memory, .name = given->fragment.file};
    if (given->vertex.text) {
        add_stage(vertex, given, given->vertex);
        add_stage(fragment, given, given->fragment);
    } else {
        assemble_for_canvas(given, vertex, fragment);
    }
}
