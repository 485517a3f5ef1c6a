/* lower_stage.c: a whole shader: its globals, main, and the rows that it writes. */
#include "ir/lowering.h"
#include "ir/place.h"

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

static void store_varyings(lowering *l, const glsl_shader *shader)
{
    int count = l->program->varying_components;
    ir_value *values = lowering_new_values(l, count);

    for (int i = 0; i < count; i++)
        values[i] = ir_float(&l->builder, 0);
    for (int i = 0; i < shader->variable_count; i++) {
        const glsl_variable *variable = shader->variables[i];
        int offset = glsl_program_slot(l->program, GLSL_VERTEX, variable);
        if (variable->storage == GLSL_STORAGE_OUTPUT && offset >= 0)
            memcpy(values + offset, load_variable(l, variable).values,
                   variable->type->components * sizeof *values);
    }
    store_rows(l, ROW_VARYINGS, values, count);
}

static void store_vertex_outputs(lowering *l, const glsl_shader *shader)
{
    const glsl_variable *point_size = shader->builtins[GLSL_VAR_POINT_SIZE];

    store_rows(l, ROW_POSITION, load_variable(l, shader->builtins[GLSL_VAR_POSITION]).values, 4);
    if (is_active(point_size))
        store_rows(l, ROW_POINT_SIZE, load_variable(l, point_size).values, 1);
    store_varyings(l, shader);
}

static void store_fragment_outputs(lowering *l, const glsl_shader *shader)
{
    const glsl_variable *data = shader->builtins[GLSL_VAR_FRAG_DATA];
    const glsl_variable *depth = shader->builtins[GLSL_VAR_FRAG_DEPTH];
    operand colors =
        load_variable(l, is_active(data) ? data : shader->builtins[GLSL_VAR_FRAG_COLOR]);

    for (int target = 0; target < colors.type->components / 4; target++)
        store_rows(l, ROW_TARGETS + target * TARGET_ROW_COUNT + TARGET_ROW_COLOR,
                   colors.values + 4 * target, 4);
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
