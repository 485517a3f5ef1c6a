/* link.c: joins a vertex shader and a fragment shader into a program. */
#include <stdlib.h>
#include <string.h>

#include "glsl/linker.h"

glsl_variables glsl_variables_of(glsl_linker *ln, glsl_stage stage, glsl_storage storage)
{
    const glsl_shader *shader = ln->program->shaders[stage];
    glsl_variables list = {0};

    for (int i = 0; i < shader->variable_count; i++) {
        if (shader->variables[i]->storage == storage)
            ARENA_PUSH(ln->memory, list.items, list.count, shader->variables[i]);
    }
    return list;
}

static int compare_names(const void *a, const void *b)
{
    return strcmp((*(const glsl_variable *const *)a)->name,
                  (*(const glsl_variable *const *)b)->name);
}

glsl_variables glsl_sort_variables(glsl_linker *ln, glsl_variables list)
{
    glsl_variables sorted = {ARENA_ARRAY(ln->memory, const glsl_variable *, list.count),
                             list.count};

    for (int i = 0; i < list.count; i++)
        sorted.items[i] = list.items[i];
    qsort(sorted.items, (size_t)sorted.count, sizeof(const glsl_variable *), compare_names);
    return sorted;
}

const glsl_variable *glsl_find_variable(glsl_variables sorted, const char *name)
{
    const glsl_variable *key = &(glsl_variable){.name = name};
    const glsl_variable **found = bsearch(&key, sorted.items, (size_t)sorted.count,
                                          sizeof(const glsl_variable *), compare_names);

    return found ? *found : NULL;
}

void glsl_report_disagreement(glsl_linker *ln, const glsl_variable *in_vertex,
                              const glsl_variable *in_fragment, glsl_disagreement about)
{
    glsl_diags *diags = &ln->diags[GLSL_FRAGMENT];
    glsl_diagnostic *d =
        glsl_error(diags, in_fragment->span, "the %s '%s' is %s here, but %s in the vertex shader",
                   glsl_describe_variable(GLSL_FRAGMENT, in_fragment), about.name,
                   about.fragment_says, about.vertex_says);

    d->help = about.help;
    glsl_note(&ln->diags[GLSL_VERTEX], in_vertex->span, "the vertex shader declares it here");
}

static void start_stage(glsl_linker *ln, glsl_stage stage)
{
    glsl_program *program = ln->program;
    const glsl_shader *shader = program->shaders[stage];
    glsl_diags *diags = &ln->diags[stage];

    *diags = (glsl_diags){ln->memory, &program->log, &shader->source, .stage = stage};
    program->slots[stage] = ARENA_ARRAY(ln->memory, int, shader->variable_count);
    for (int i = 0; i < shader->variable_count; i++)
        program->slots[stage][i] = -1;

    if (!shader->main)
        glsl_error(diags, GLSL_NOWHERE, "there is no 'void main()'");
    if (shader->undefined_call) {
        const glsl_function *function = shader->undefined_call->function;

        glsl_error(diags, shader->undefined_call->span, "'%s' is called, but never defined",
                   function->name);
        glsl_note(diags, function->span, "its prototype is here");
    }
}

static void link_program(void *context)
{
    glsl_linker *ln = context;

    start_stage(ln, GLSL_VERTEX);
    start_stage(ln, GLSL_FRAGMENT);
    glsl_link_attributes(ln);
    glsl_link_varyings(ln);
    glsl_link_uniforms(ln);
    ln->program->linked = !ln->program->log.error_count;
}

glsl_program *glsl_link(glsl_shader *vertex, glsl_shader *fragment,
                        const glsl_link_options *options)
{
    glsl_program *program = malloc(sizeof *program);

    if (!program)
        return NULL;
    *program = (glsl_program){
        .shaders = {glsl_shader_retain(vertex), glsl_shader_retain(fragment)},
        .depth_range_offset = -1,
        .references = 1,
    };
    glsl_linker ln = {
        .program = program,
        .memory = &program->memory,
        .limits = &vertex->limits,
        .options = options,
    };
    if (glsl_run_guarded(&program->memory, link_program, &ln))
        return program;
    glsl_program_release(program);
    return NULL;
}

glsl_program *glsl_program_retain(glsl_program *program)
{
    atomic_fetch_add(&program->references, 1);
    return program;
}

void glsl_program_release(glsl_program *program)
{
    if (program && atomic_fetch_sub(&program->references, 1) == 1) {
        for (int stage = 0; stage < GLSL_STAGE_COUNT; stage++)
            glsl_shader_release(program->shaders[stage]);
        arena_free(&program->memory);
        free(program);
    }
}
