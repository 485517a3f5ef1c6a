/* link_captures.c: finds the vertex outputs that transform feedback is asked to record. */
#include <string.h>

#include "glsl/linker.h"

/* What a name such as "v", "v[2]" or "s.field" picks out. */
typedef struct part {
    const glsl_variable *variable; /* NULL if it names nothing */
    const glsl_type *type;
    int offset; /* in the variable's components */
} part;

static part find_part(glsl_linker *ln, glsl_variables outputs, const char *name)
{
    const char *whole = arena_copy_text(ln->memory, name, strcspn(name, ".["));
    const glsl_variable *variable = glsl_find_variable(outputs, whole);

    if (!variable)
        return (part){0};
    glsl_leaves leaves = glsl_take_apart(ln, (glsl_leaf){whole, variable->type, .offset = 0});
    for (const glsl_leaf *leaf = leaves.items; leaf < leaves.items + leaves.count; leaf++) {
        int index = glsl_find_element(leaf->name, leaf->type->length, name);

        if (!strcmp(leaf->name, name))
            return (part){variable, leaf->type, leaf->offset};
        if (index >= 0)
            return (part){variable, leaf->type->element, index * leaf->type->element->components};
    }
    return (part){0};
}

static bool overlap(const glsl_capture *a, const glsl_capture *b)
{
    return a->builtin == b->builtin && a->offset < b->offset + b->components &&
           b->offset < a->offset + a->components;
}

static void add_capture(glsl_linker *ln, const char *name, part found)
{
    glsl_program *program = ln->program;
    glsl_capture capture = {
        .name = arena_copy_text(ln->memory, name, strlen(name)),
        .type = glsl_without_array(found.type),
        .array_length = found.type->length,
        .components = found.type->components,
        .builtin = found.variable->builtin,
    };

    if (capture.builtin == GLSL_VAR_USER)
        capture.offset = glsl_keep_vertex_output(ln, found.variable) + found.offset;
    for (int i = 0; i < program->capture_count; i++) {
        if (overlap(&program->captures[i], &capture))
            glsl_error(&ln->diags[GLSL_VERTEX], GLSL_NOWHERE,
                       "transform feedback is asked for '%s' twice", name);
    }
    ARENA_PUSH(ln->memory, program->captures, program->capture_count, capture);
}

void glsl_link_captures(glsl_linker *ln)
{
    const glsl_link_options *options = ln->options;
    const glsl_limits *limits = ln->limits;
    glsl_diags *diags = &ln->diags[GLSL_VERTEX];
    glsl_variables outputs =
        glsl_sort_variables(ln, glsl_variables_of(ln, GLSL_VERTEX, GLSL_STORAGE_OUTPUT));
    bool separate = ln->program->separate_captures = options->separate_captures;
    int components = 0;

    glsl_check_limit(diags, GLSL_NOWHERE, separate ? options->capture_count : 0,
                     limits->max_separate_captures, "transform feedback needs too many buffers");
    for (int i = 0; i < options->capture_count; i++) {
        part found = find_part(ln, outputs, options->captures[i]);

        if (!found.variable) {
            glsl_error(
                diags, GLSL_NOWHERE,
                "transform feedback is asked for '%s', which is no output that it can record",
                options->captures[i]);
            continue;
        }
        components = (separate ? 0 : components) + found.type->components;
        glsl_check_limit(diags, GLSL_NOWHERE, components,
                         separate ? limits->max_separate_components
                                  : limits->max_interleaved_components,
                         "transform feedback is asked for too many components");
        add_capture(ln, options->captures[i], found);
    }
}
