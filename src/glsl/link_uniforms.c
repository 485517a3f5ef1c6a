/* link_uniforms.c: matches the stages' uniforms, and lays the active ones out in one block. */
#include "glsl/linker.h"

static void lay_out(glsl_linker *ln, glsl_pair pair)
{
    glsl_program *program = ln->program;
    const glsl_variable *variable = glsl_either(pair);
    glsl_leaf whole = {variable->name, variable->type, .offset = program->uniform_words};
    glsl_uniform uniform = {.builtin = variable->builtin == GLSL_VAR_DEPTH_RANGE};

    if (!glsl_give_slots(ln, pair, whole.offset, uniform.active_in))
        return;
    if (uniform.builtin)
        program->depth_range_offset = whole.offset;
    program->uniform_words += whole.type->components;

    glsl_leaves leaves = glsl_take_apart(ln, whole);
    for (const glsl_leaf *leaf = leaves.items; leaf < leaves.items + leaves.count; leaf++) {
        uniform.name = leaf->name;
        uniform.type = glsl_without_array(leaf->type);
        uniform.array_length = leaf->type->length;
        uniform.offset = leaf->offset;
        ARENA_PUSH(ln->memory, program->uniforms, program->uniform_count, uniform);
    }
}

static int count_samplers(const glsl_type *type)
{
    int count = type->base == GLSL_SAMPLER;

    if (type->element)
        return type->length * count_samplers(type->element);
    for (int i = 0; type->has_sampler && i < type->field_count; i++)
        count += count_samplers(type->fields[i].type);
    return count;
}

/* Returns the number of samplers. Uniforms are packed by the component, as varyings are. */
static int check_limits(glsl_linker *ln, glsl_stage stage)
{
    glsl_variables uniforms = glsl_variables_of(ln, stage, GLSL_STORAGE_UNIFORM);
    const glsl_limits *limits = ln->limits;
    bool vertex = stage == GLSL_VERTEX;
    int components = 0, samplers = 0;

    for (int i = 0; i < uniforms.count; i++) {
        const glsl_variable *uniform = uniforms.items[i];

        if (!uniform->active || uniform->builtin != GLSL_VAR_USER)
            continue;
        components += uniform->type->components;
        samplers += count_samplers(uniform->type);
        glsl_check_limit(&ln->diags[stage], uniform->span, DIVIDE_UP(components - samplers, 4),
                         vertex ? limits->max_vertex_uniform_vectors
                                : limits->max_fragment_uniform_vectors,
                         "the uniforms take too many vectors");
        glsl_check_limit(&ln->diags[stage], uniform->span, samplers,
                         vertex ? limits->max_vertex_texture_image_units
                                : limits->max_texture_image_units,
                         "the shader uses too many samplers");
    }
    return samplers;
}

void glsl_link_uniforms(glsl_linker *ln)
{
    glsl_pairs pairs = glsl_pair_variables(ln, GLSL_STORAGE_UNIFORM);
    int samplers = check_limits(ln, GLSL_VERTEX);

    samplers += check_limits(ln, GLSL_FRAGMENT);
    glsl_check_limit(&ln->diags[GLSL_FRAGMENT], GLSL_NOWHERE, samplers,
                     ln->limits->max_combined_texture_image_units,
                     "the two shaders together use too many samplers");
    for (int i = 0; i < pairs.count; i++) {
        const glsl_variable *v = pairs.items[i].in[GLSL_VERTEX],
                            *f = pairs.items[i].in[GLSL_FRAGMENT];

        /* As in browsers, GLSL ES 1.00's precisions must match only where both stages use it. */
        if (v && f)
            glsl_check_same_type(ln, v, f, ln->version >= GLSL_ES_300 || (v->used && f->used));
        lay_out(ln, pairs.items[i]);
    }
}
