#include "ir/lowering.h"

/* Calls can multiply without making any code, so the walk has a limit of its own. */
enum { MAX_WORK = 8 * IR_MAX_INSTS, WORDS_COMPARED_AS_ONE = 256 };

void lowering_start(lowering *l)
{
    ir_builder_init(&l->builder, l->arena);
    l->slots.builder = &l->builder;
    l->copies = l->repeats = 1;
    if (!l->result->origin_count)
        ARENA_PUSH(l->arena, l->result->origins, l->result->origin_count, (ir_origin){0});
}

void lowering_fail(lowering *l, glsl_span span, const char *error)
{
    l->error_span = span;
    l->error = error;
    longjmp(*l->arena->on_failure, 1);
}

/* The place in main that the current code is for. */
static glsl_span outermost_span(const lowering *l)
{
    const ir_origin *origin = &l->result->origins[l->builder.origin];

    while (origin->call)
        origin = &l->result->origins[origin->call];
    return origin->span;
}

void lowering_spend(lowering *l, uint64_t work)
{
    /* Textures change what is constant, and so what is unrolled: a trial leaves room for that. */
    uint64_t room = l->is_trial ? 1 : 2;

    l->work += work;
    if (l->work + l->slots.undone > room * MAX_WORK || l->builder.func->count > room * IR_MAX_INSTS)
        lowering_fail(l, outermost_span(l), "the shader is too large once its calls are inlined");
}

ir_value *lowering_new_values(lowering *l, int count)
{
    lowering_spend(l, count);
    return arena_alloc_raw(l->arena, count * sizeof(ir_value), sizeof(ir_value));
}

static void list_bases(const glsl_type *type, uint8_t *bases)
{
    if (type->base == GLSL_ARRAY) {
        for (int i = 0; i < type->length; i++)
            list_bases(type->element, bases + i * type->element->components);
    } else if (type->base == GLSL_STRUCT) {
        for (int i = 0; i < type->field_count; i++)
            list_bases(type->fields[i].type, bases + type->fields[i].offset);
    } else {
        memset(bases, type->base, type->components);
    }
}

const uint8_t *lowering_bases(lowering *l, const glsl_type *type)
{
    uint8_t *bases = arena_alloc_raw(l->arena, type->components, 1);

    list_bases(type, bases);
    return bases;
}

slot_id lowering_add_slots(lowering *l, const glsl_type *type)
{
    const uint8_t *bases = lowering_bases(l, type);
    slot_id first = l->slots.count;

    lowering_spend(l, type->components);
    for (int i = 0; i < type->components; i++)
        slots_add(&l->slots, ir_type_for(bases[i]));
    return first;
}

const ir_value *lowering_get_slots(lowering *l, slot_id first, const glsl_type *type)
{
    ir_value *values = lowering_new_values(l, type->components);

    for (int i = 0; i < type->components; i++)
        values[i] = slots_get(&l->slots, first + i);
    return values;
}

void lowering_set_slots(lowering *l, slot_id first, operand value)
{
    for (int i = 0; i < value.type->components; i++)
        slots_set(&l->slots, first + i, value.values[i]);
}

const uint32_t *lowering_as_table(lowering *l, operand value)
{
    if (!value.type->has_array)
        return NULL;

    uint32_t *words = ARENA_ARRAY(l->arena, uint32_t, value.type->components);
    for (int i = 0; i < value.type->components; i++) {
        if (!ir_is_const(&l->builder, value.values[i]))
            return NULL;
        words[i] = ir_inst_of(&l->builder, value.values[i])->imm;
    }
    return words;
}

uint32_t lowering_add_table(lowering *l, const uint32_t *words, uint32_t count)
{
    constant_table *table = l->table;
    uint32_t start = table->word_count;

    lowering_spend(l, table->array_count + count / WORDS_COMPARED_AS_ONE);
    for (uint32_t i = 0; i < table->array_count; i++) {
        uint32_t known = table->starts[i];
        if (known + count <= start &&
            memcmp(table->words + known, words, count * sizeof *words) == 0)
            return known;
    }
    lowering_spend(l, count);
    ARENA_PUSH(l->arena, table->starts, table->array_count, start);
    for (uint32_t i = 0; i < count; i++)
        ARENA_PUSH(l->arena, table->words, table->word_count, words[i]);
    return start;
}

uint32_t lowering_enter_span(lowering *l, glsl_span span)
{
    uint32_t before = l->builder.origin;

    lowering_spend(l, 1);
    l->builder.origin = l->result->origin_count;
    ARENA_PUSH(l->arena, l->result->origins, l->result->origin_count,
               (ir_origin){span, l->stage, l->frame.origin, l->assigned});
    return before;
}
