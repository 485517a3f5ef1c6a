/* link_uniforms.c: matches the stages' uniforms, and lays the active ones out in one block. */
#include <string.h>

#include "glsl/linker.h"

/* One stage's view of a uniform, or of a part of one. */
typedef struct part {
    const glsl_type *type;
    glsl_precision precision;
} part;

static bool same_outline(const glsl_type *a, const glsl_type *b)
{
    if (a->base == GLSL_ARRAY && b->base == GLSL_ARRAY)
        return a->length == b->length && same_outline(a->element, b->element);
    if (a->base != GLSL_STRUCT || b->base != GLSL_STRUCT)
        return a == b;
    return !strcmp(a->name, b->name);
}

static bool same_field_names(const glsl_type *a, const glsl_type *b)
{
    bool same = a->field_count == b->field_count;

    for (int i = 0; same && i < a->field_count; i++)
        same = !strcmp(a->fields[i].name, b->fields[i].name);
    return same;
}

/* Finds the first difference, and leaves in `about->name` the path from here down to it. */
static bool differ(glsl_linker *ln, part v, part f, bool precisions, glsl_disagreement *about)
{
    const glsl_type *a = v.type->element ? v.type->element : v.type;
    const glsl_type *b = f.type->element ? f.type->element : f.type;

    if (!same_outline(v.type, f.type)) {
        about->vertex_says = v.type->name;
        about->fragment_says = f.type->name;
        return true;
    }
    if (!same_field_names(a, b)) {
        about->vertex_says = "has other fields";
        about->fragment_says = f.type->name;
        return true;
    }
    if (precisions && glsl_precisions_differ(v.precision, f.precision)) {
        about->vertex_says = glsl_precision_name(v.precision);
        about->fragment_says = glsl_precision_name(f.precision);
        about->help = "give it the same precision in both, as in 'uniform highp ...'";
        return true;
    }
    for (int i = 0; i < a->field_count; i++) {
        const glsl_field *x = &a->fields[i], *y = &b->fields[i];

        if (differ(ln, (part){x->type, x->precision}, (part){y->type, y->precision}, precisions,
                   about)) {
            about->name = arena_printf(ln->memory, ".%s%s", x->name, about->name);
            return true;
        }
    }
    return false;
}

/* As in browsers, precisions must match only where both stages use the uniform. */
static void check_match(glsl_linker *ln, const glsl_variable *v, const glsl_variable *f)
{
    glsl_disagreement about = {.name = ""};

    if (differ(ln, (part){v->type, v->precision}, (part){f->type, f->precision}, v->used && f->used,
               &about)) {
        about.name = arena_printf(ln->memory, "%s%s", f->name, about.name);
        glsl_report_disagreement(ln, v, f, about);
    }
}

static void flatten(glsl_linker *ln, glsl_uniform uniform)
{
    glsl_program *program = ln->program;
    const glsl_type *type = uniform.type;
    glsl_uniform inner = uniform;

    if (type->base == GLSL_STRUCT) {
        for (int i = 0; i < type->field_count; i++) {
            inner.name = arena_printf(ln->memory, "%s.%s", uniform.name, type->fields[i].name);
            inner.type = type->fields[i].type;
            inner.offset = uniform.offset + type->fields[i].offset;
            flatten(ln, inner);
        }
    } else if (type->element && type->element->base == GLSL_STRUCT) {
        for (int i = 0; i < type->length; i++) {
            inner.name = arena_printf(ln->memory, "%s[%d]", uniform.name, i);
            inner.type = type->element;
            inner.offset = uniform.offset + i * type->element->components;
            flatten(ln, inner);
        }
    } else {
        inner.type = type->element ? type->element : type;
        inner.array_length = type->length;
        ARENA_PUSH(ln->memory, program->uniforms, program->uniform_count, inner);
    }
}

/* Either stage's variable may be NULL, but not both. */
static void lay_out(glsl_linker *ln, const glsl_variable *const in_stage[GLSL_STAGE_COUNT])
{
    glsl_program *program = ln->program;
    glsl_uniform whole = {.offset = program->uniform_words};

    for (int stage = 0; stage < GLSL_STAGE_COUNT; stage++) {
        const glsl_variable *variable = in_stage[stage];

        if (variable && variable->active) {
            program->slots[stage][variable->id] = whole.offset;
            whole.name = variable->name;
            whole.type = variable->type;
            whole.builtin = variable->builtin == GLSL_VAR_DEPTH_RANGE;
            whole.active_in[stage] = true;
        }
    }
    if (!whole.type)
        return;
    if (whole.builtin)
        program->depth_range_offset = whole.offset;
    program->uniform_words += whole.type->components;
    flatten(ln, whole);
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
static int check_limits(glsl_linker *ln, glsl_stage stage, glsl_variables uniforms)
{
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
    glsl_variables vertex = glsl_variables_of(ln, GLSL_VERTEX, GLSL_STORAGE_UNIFORM);
    glsl_variables fragment = glsl_variables_of(ln, GLSL_FRAGMENT, GLSL_STORAGE_UNIFORM);
    glsl_variables sorted_vertex = glsl_sort_variables(ln, vertex);
    glsl_variables sorted_fragment = glsl_sort_variables(ln, fragment);
    int samplers = check_limits(ln, GLSL_VERTEX, vertex);

    samplers += check_limits(ln, GLSL_FRAGMENT, fragment);
    glsl_check_limit(&ln->diags[GLSL_FRAGMENT], GLSL_NOWHERE, samplers,
                     ln->limits->max_combined_texture_image_units,
                     "the two shaders together use too many samplers");
    for (int i = 0; i < vertex.count; i++) {
        const glsl_variable *v = vertex.items[i], *f = glsl_find_variable(sorted_fragment, v->name);

        if (f)
            check_match(ln, v, f);
        lay_out(ln, (const glsl_variable *[]){v, f});
    }
    for (int i = 0; i < fragment.count; i++) {
        if (!glsl_find_variable(sorted_vertex, fragment.items[i]->name))
            lay_out(ln, (const glsl_variable *[]){NULL, fragment.items[i]});
    }
}
