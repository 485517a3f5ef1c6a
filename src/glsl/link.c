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

glsl_variables glsl_own_variables_of(glsl_linker *ln, glsl_stage stage, glsl_storage storage)
{
    glsl_variables list = glsl_variables_of(ln, stage, storage);

    /* The built-ins were declared first. */
    for (; list.count && list.items[0]->builtin != GLSL_VAR_USER; list.count--)
        list.items++;
    return list;
}

const char *glsl_link_name(const glsl_variable *variable)
{
    return variable->storage == GLSL_STORAGE_BLOCK ? glsl_without_array(variable->type)->name
                                                   : variable->name;
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(glsl_link_name(*(const glsl_variable *const *)a),
                  glsl_link_name(*(const glsl_variable *const *)b));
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

glsl_pairs glsl_pair_variables(glsl_linker *ln, glsl_storage storage)
{
    glsl_variables vertex = glsl_variables_of(ln, GLSL_VERTEX, storage);
    glsl_variables fragment = glsl_variables_of(ln, GLSL_FRAGMENT, storage);
    glsl_variables sorted_vertex = glsl_sort_variables(ln, vertex);
    glsl_variables sorted_fragment = glsl_sort_variables(ln, fragment);
    glsl_pairs pairs = {ARENA_ARRAY(ln->memory, glsl_pair, vertex.count + fragment.count), 0};

    for (int i = 0; i < vertex.count; i++) {
        const glsl_variable *v = vertex.items[i];
        pairs.items[pairs.count++] =
            (glsl_pair){{v, glsl_find_variable(sorted_fragment, glsl_link_name(v))}};
    }
    for (int i = 0; i < fragment.count; i++) {
        if (!glsl_find_variable(sorted_vertex, glsl_link_name(fragment.items[i])))
            pairs.items[pairs.count++] = (glsl_pair){{NULL, fragment.items[i]}};
    }
    return pairs;
}

bool glsl_give_slots(glsl_linker *ln, glsl_pair pair, int slot, bool active_in[GLSL_STAGE_COUNT])
{
    for (int stage = 0; stage < GLSL_STAGE_COUNT; stage++) {
        active_in[stage] = pair.in[stage] && pair.in[stage]->active;
        if (active_in[stage])
            ln->program->slots[stage][pair.in[stage]->id] = slot;
    }
    return active_in[GLSL_VERTEX] || active_in[GLSL_FRAGMENT];
}

void glsl_claim_locations(glsl_linker *ln, glsl_stage stage, const glsl_variable *variable,
                          const glsl_variable **owners, int count)
{
    for (int i = 0; i < count; i++) {
        if (owners[i])
            glsl_error(&ln->diags[stage], variable->span, "'%s' shares a location with '%s'",
                       variable->name, owners[i]->name);
        owners[i] = variable;
    }
}

int glsl_find_element(const char *array, int length, const char *name)
{
    size_t start = strlen(array);
    char *end;

    if (strncmp(name, array, start) != 0)
        return -1;
    name += start;
    if (*name == '\0')
        return 0;
    if (name[0] != '[' || name[1] < '0' || name[1] > '9')
        return -1;
    long element = strtol(name + 1, &end, 10);
    return !strcmp(end, "]") && element < length ? (int)element : -1;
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

static void check_versions(glsl_linker *ln)
{
    glsl_stage older = ln->version == GLSL_ES_100 ? GLSL_VERTEX : GLSL_FRAGMENT;
    glsl_diags *diags = &ln->diags[older];

    if (ln->program->shaders[GLSL_FRAGMENT]->version == ln->version)
        return;
    glsl_diagnostic *d =
        glsl_error(diags, GLSL_NOWHERE, "this shader is GLSL ES 1.00, but the other is 3.00");
    glsl_help(diags, d, "start both with '#version 300 es', or neither");
    glsl_give_up(diags);
}

static void link_program(void *context)
{
    glsl_linker *ln = context;

    start_stage(ln, GLSL_VERTEX);
    start_stage(ln, GLSL_FRAGMENT);
    check_versions(ln);
    glsl_link_attributes(ln);
    glsl_link_varyings(ln);
    glsl_link_captures(ln);
    glsl_link_uniforms(ln);
    glsl_link_blocks(ln);
    glsl_link_outputs(ln);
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
        .version = vertex->version,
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
