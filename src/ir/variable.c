/* variable.c: where each kind of variable lives. */
#include "ir/place.h"

enum { MAX_ARRAY_SLOTS = 64 };

bool place_is_in_locals(const glsl_variable *variable)
{
    glsl_storage storage = variable->storage;
    bool is_private = storage != GLSL_STORAGE_CONST && storage != GLSL_STORAGE_UNIFORM &&
                      storage != GLSL_STORAGE_BLOCK && storage != GLSL_STORAGE_INPUT &&
                      storage != GLSL_STORAGE_OUTPUT;

    return is_private && variable->type->has_array && variable->type->components > MAX_ARRAY_SLOTS;
}

static uint32_t add_locals(lowering *l, const glsl_variable *variable)
{
    uint32_t words = variable->type->components;

    _Static_assert(IR_MAX_LOCAL_WORDS == 16384, "the message gives the limit");
    l->local_words += words;
    if (l->local_words > IR_MAX_LOCAL_WORDS)
        lowering_fail(l, variable->span,
                      "with this one, the arrays in scope hold more than 16384 numbers");
    l->builder.func->local_words = MAX(l->builder.func->local_words, l->local_words);
    return l->local_words - words;
}

static void clear_locals(ir_builder *b, uint32_t start, uint32_t words)
{
    ir_carried index = {.first = ir_int(b, 0)};

    ir_begin_loop(b, &index, 1);
    ir_store_local(b, start, index.current, ir_int(b, 0));
    index.next = ir_iadd(b, index.current, ir_int(b, 1));
    ir_end_loop(b, ir_ilt(b, index.next, ir_int(b, words)), &index, NULL, 0);
}

void place_declare(lowering *l, const glsl_variable *variable, const ir_value *values)
{
    uint32_t words = variable->type->components;
    bool in_locals = place_is_in_locals(variable);
    binding *bound = &l->bindings[variable->id];

    /* People often leave `const` off a table. */
    bound->constant = values && !bound->is_assigned
                          ? lowering_as_table(l, (operand){variable->type, values})
                          : NULL;
    if (bound->constant)
        return;
    bound->start = in_locals ? add_locals(l, variable) : lowering_add_slots(l, variable->type);

    place whole = place_of_variable(l, variable);
    if (values)
        place_store(l, &whole, values);
    else if (in_locals)
        clear_locals(&l->builder, whole.start, words);
}

static int input_row(const lowering *l, const glsl_variable *variable, int component)
{
    int linked = glsl_program_slot(l->program, l->stage, variable), rows = variable->type->rows;

    switch (variable->builtin) {
    case GLSL_VAR_VERTEX_ID:
        return ROW_VERTEX_ID;
    case GLSL_VAR_INSTANCE_ID:
        return ROW_INSTANCE_ID;
    case GLSL_VAR_FRAG_COORD:
        return ROW_POSITION + component;
    case GLSL_VAR_FRONT_FACING:
        return ROW_FRONT_FACING;
    case GLSL_VAR_POINT_COORD:
        return ROW_POINT_COORD + component;
    default:
        if (l->stage == GLSL_FRAGMENT)
            return ROW_VARYINGS + linked + component;
        return ROW_ATTRIBUTES + 4 * (linked + component / rows) + component % rows;
    }
}

/* Inputs are loaded where they are used, so that they hold no register until then. */
static const ir_value *load_input(lowering *l, const glsl_variable *variable)
{
    const uint8_t *bases = lowering_bases(l, variable->type);
    ir_value *values = lowering_new_values(l, variable->type->components);

    for (int i = 0; i < variable->type->components; i++)
        values[i] = ir_load_row(&l->builder, ir_type_for(bases[i]), input_row(l, variable, i));
    return values;
}

place place_of_variable(lowering *l, const glsl_variable *variable)
{
    place p = {.type = variable->type, .variable = variable, .index = ir_int(&l->builder, 0)};

    if (variable->storage == GLSL_STORAGE_INPUT) {
        p.kind = PLACE_VALUES;
        p.values = load_input(l, variable);
    } else if (variable->storage == GLSL_STORAGE_UNIFORM) {
        p.kind = PLACE_UNIFORMS;
        p.start = variable->builtin == GLSL_VAR_DEPTH_RANGE
                      ? l->program->depth_range_offset
                      : glsl_program_slot(l->program, l->stage, variable);
    } else if (variable->storage == GLSL_STORAGE_BLOCK) {
        p.kind = PLACE_BLOCK;
        p.rules = glsl_block_rules(variable->packing);
        p.block = glsl_program_slot(l->program, l->stage, variable);
    } else if (l->bindings[variable->id].constant) {
        p.kind = PLACE_CONSTANT;
        p.constant = (constant_words){l->bindings[variable->id].constant, p.type->components};
    } else {
        p.kind = place_is_in_locals(variable) ? PLACE_LOCALS : PLACE_SLOTS;
        p.start = l->bindings[variable->id].start;
    }
    return p;
}
