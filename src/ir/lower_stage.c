/* lower_stage.c: a whole shader: its globals, main, and the rows that it writes. */
#include <assert.h>

#include "ir/lowering.h"
#include "ir/place.h"
#include "ir/survey.h"

static operand load_variable(lowering *l, const glsl_variable *variable)
{
    place whole = place_of_variable(l, variable);

    return place_load(l, &whole);
}

static void store_rows(lowering *l, uint32_t first_row, const ir_value *values, int count)
{
    for (int i = 0; i < count; i++)
        ir_store_row(&l->builder, first_row + i, values[i]);
}

static bool is_active(const glsl_variable *builtin)
{
    return builtin && builtin->active;
}

/* Where the linker put an output of the user's, or -1. */
static int output_slot(const lowering *l, const glsl_variable *variable)
{
    bool is_users = variable->storage == GLSL_STORAGE_OUTPUT && variable->builtin == GLSL_VAR_USER;

    return is_users ? glsl_program_slot(l->program, l->stage, variable) : -1;
}

/* By their linked offsets. */
static const ir_value *load_varyings(lowering *l, const glsl_shader *shader)
{
    int count = l->program->vertex_output_components;
    ir_value *values = lowering_new_values(l, count);

    for (int i = 0; i < count; i++)
        values[i] = ir_float(&l->builder, 0);
    for (int i = 0; i < shader->variable_count; i++) {
        const glsl_variable *variable = shader->variables[i];
        int offset = output_slot(l, variable);
        if (offset < 0)
            continue;

        int components = variable->type->components;
        const ir_value *own = load_variable(l, variable).values;
        memcpy(values + offset, variable->flat ? lowering_settle(l, own, components) : own,
               components * sizeof *values);
    }
    return values;
}

static void store_captures(lowering *l, const glsl_shader *shader, const ir_value *varyings)
{
    uint32_t row = ROW_CAPTURED;

    for (int i = 0; i < l->program->capture_count; i++) {
        const glsl_capture *capture = &l->program->captures[i];
        const ir_value *values = capture->builtin == GLSL_VAR_USER
                                     ? varyings + capture->offset
                                     : load_variable(l, shader->builtins[capture->builtin]).values;
        store_rows(l, row, lowering_settle(l, values, capture->components), capture->components);
        row += capture->components;
    }
    assert(row <= ROW_CAPTURED + KERNEL_MAX_CAPTURED);
}

static void store_vertex_outputs(lowering *l, const glsl_shader *shader)
{
    const glsl_variable *point_size = shader->builtins[GLSL_VAR_POINT_SIZE];
    const ir_value *varyings = load_varyings(l, shader);

    store_rows(l, ROW_POSITION, load_variable(l, shader->builtins[GLSL_VAR_POSITION]).values, 4);
    if (is_active(point_size))
        store_rows(l, ROW_POINT_SIZE, load_variable(l, point_size).values, 1);
    store_rows(l, ROW_VARYINGS, varyings, l->program->varying_components);
    store_captures(l, shader, varyings);
}

/* Each element of an array goes to the next target. Missing channels are those of opaque black. */
static void store_colors(lowering *l, const glsl_variable *output, int target)
{
    ir_builder *b = &l->builder;
    const glsl_type *type = glsl_without_array(output->type);
    const ir_value *values = load_variable(l, output).values;
    ir_value zero = ir_const(b, ir_type_for(type->base), 0);
    ir_value color[] = {zero, zero, zero, type->base == GLSL_FLOAT ? ir_float(b, 1) : ir_int(b, 1)};

    for (int i = 0; i < output->type->components; i += type->components, target++) {
        memcpy(color, values + i, type->components * sizeof *values);
        store_rows(l, ROW_TARGETS + target * TARGET_ROW_COUNT + TARGET_ROW_COLOR, color, 4);
        l->result->target_bases[target] = type->base;
    }
}

static void store_fragment_outputs(lowering *l, const glsl_shader *shader)
{
    const glsl_variable *data = shader->builtins[GLSL_VAR_FRAG_DATA];
    const glsl_variable *depth = shader->builtins[GLSL_VAR_FRAG_DEPTH];

    if (is_active(data))
        store_colors(l, data, 0);
    else if (shader->version == GLSL_ES_100)
        for (int target = 0; target < shader->frag_color_targets; target++)
            store_colors(l, shader->builtins[GLSL_VAR_FRAG_COLOR], target);
    for (int i = 0; i < shader->variable_count; i++)
        if (output_slot(l, shader->variables[i]) >= 0)
            store_colors(l, shader->variables[i], output_slot(l, shader->variables[i]));
    if (is_active(depth))
        store_rows(l, ROW_DEPTH, load_variable(l, depth).values, 1);
    if (!lowering_is_always(l, l->discarded, false))
        ir_store_row(&l->builder, ROW_DISCARD, slots_get(&l->slots, l->discarded));
}

ir_func *lower_stage(lowering *l)
{
    const glsl_shader *shader = l->program->shaders[l->stage];

    lowering_start(l);
    l->bindings = ARENA_ARRAY(l->arena, binding, shader->variable_count);
    l->functions = ARENA_ARRAY(l->arena, function_survey, shader->function_count);
    l->discarded = slots_add(&l->slots, IR_BOOL);
    l->turns_taken = slots_add(&l->slots, IR_INT);
    survey_assignments(l, shader);

    for (int i = 0; i < shader->variable_count; i++)
        if (shader->variables[i]->storage == GLSL_STORAGE_OUTPUT)
            place_declare(l, shader->variables[i], NULL);
    for (const glsl_stmt *global = shader->globals->body; global; global = global->next)
        if (global->variable->used || global->expr)
            lower_stmt(l, global);
    lower_body(l, shader->main);

    if (l->stage == GLSL_VERTEX)
        store_vertex_outputs(l, shader);
    else
        store_fragment_outputs(l, shader);
    return l->builder.func;
}
