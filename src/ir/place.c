#include "ir/place.h"

enum { MAX_ARRAY_SLOTS = 64 };

/* ---- Variables ---- */

bool place_is_in_locals(const glsl_variable *variable)
{
    glsl_storage storage = variable->storage;
    bool is_private = storage != GLSL_STORAGE_CONST && storage != GLSL_STORAGE_UNIFORM &&
                      storage != GLSL_STORAGE_INPUT && storage != GLSL_STORAGE_OUTPUT;

    return is_private && variable->type->has_array && variable->type->components > MAX_ARRAY_SLOTS;
}

static uint32_t add_locals(lowering *l, uint32_t words)
{
    _Static_assert(IR_MAX_LOCAL_WORDS == 4096, "the message gives the limit");
    l->local_words += words;
    if (l->local_words > IR_MAX_LOCAL_WORDS)
        lowering_fail(l, "a shader's arrays hold more than 4096 numbers, not counting uniforms");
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

    l->bindings[variable->id].start =
        in_locals ? add_locals(l, words) : lowering_add_slots(l, variable->type);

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
    } else {
        p.kind = place_is_in_locals(variable) ? PLACE_LOCALS : PLACE_SLOTS;
        p.start = l->bindings[variable->id].start;
    }
    return p;
}

/* ---- Parts ---- */

static uint32_t component_offset(const place *p, int component)
{
    return p->swizzle ? p->swizzle[component] : component;
}

static int choice_count(const place *p)
{
    return MAX(p->choice_count, 1);
}

static place_choice choice_at(lowering *l, const place *p, int i)
{
    return p->choices ? p->choices[i] : (place_choice){ir_bool(&l->builder, true), 0};
}

static void choose_element(lowering *l, place *p, ir_value index, int length, int stride)
{
    ir_builder *b = &l->builder;
    int count = choice_count(p) * length;
    place_choice *choices = ARENA_ARRAY(l->arena, place_choice, count);

    lowering_spend(l, count);
    for (int i = 0; i < count; i++) {
        place_choice outer = choice_at(l, p, i / length);
        int element = i % length;
        choices[i].condition = ir_and(b, outer.condition, ir_ieq(b, index, ir_int(b, element)));
        choices[i].offset = outer.offset + component_offset(p, element) * stride;
    }
    p->choices = choices;
    p->choice_count = count;
}

static void take_element(lowering *l, place *p, ir_value index, int stride)
{
    ir_builder *b = &l->builder;
    int length = p->type->components / stride;
    bool in_memory = p->kind == PLACE_LOCALS || p->kind == PLACE_UNIFORMS;

    index = ir_imax(b, index, ir_int(b, 0));
    index = ir_imin(b, index, ir_int(b, length - 1));
    if (ir_is_const(b, index))
        p->start += component_offset(p, ir_inst_of(b, index)->imm) * stride;
    else if (in_memory && !p->swizzle)
        p->index = ir_iadd(b, p->index, ir_imul(b, index, ir_int(b, stride)));
    else
        choose_element(l, p, index, length, stride);
    p->swizzle = NULL;
}

static void take_swizzle(lowering *l, place *p, const uint8_t *swizzle, int count)
{
    uint8_t *composed = arena_alloc_raw(l->arena, count, 1);

    for (int i = 0; i < count; i++)
        composed[i] = component_offset(p, swizzle[i]);
    p->swizzle = composed;
}

static bool is_part(const glsl_expr *expr)
{
    return expr->kind == GLSL_EXPR_INDEX || expr->kind == GLSL_EXPR_FIELD ||
           expr->kind == GLSL_EXPR_SWIZZLE;
}

place place_of_expr(lowering *l, const glsl_expr *expr)
{
    if (expr->kind == GLSL_EXPR_VARIABLE && !expr->value)
        return place_of_variable(l, expr->variable);
    if (expr->value || !is_part(expr))
        return (place){PLACE_VALUES, expr->type, .values = lower_expr(l, expr).values};

    place p = place_of_expr(l, expr->args[0]);
    if (expr->kind == GLSL_EXPR_INDEX)
        take_element(l, &p, lower_expr(l, expr->args[1]).values[0], expr->type->components);
    else if (expr->kind == GLSL_EXPR_FIELD)
        p.start += expr->field->offset;
    else
        take_swizzle(l, &p, expr->swizzle, expr->type->components);
    p.type = expr->type;
    return p;
}

/* ---- Reading and writing ---- */

static ir_value load_word(lowering *l, const place *p, uint32_t word, glsl_base base)
{
    ir_builder *b = &l->builder;

    switch (p->kind) {
    case PLACE_VALUES:
        return p->values[word];
    case PLACE_SLOTS:
        return slots_get(&l->slots, word);
    case PLACE_LOCALS:
        return ir_load_local(b, ir_type_for(base), word, p->index);
    default:
        if (base == GLSL_SAMPLER)
            return ir_iadd(b, p->index, ir_int(b, word));
        return ir_uniform_at(b, ir_type_for(base), word, p->index);
    }
}

operand place_load(lowering *l, const place *p)
{
    const uint8_t *bases = lowering_bases(l, p->type);
    ir_value *values = lowering_new_values(l, p->type->components);

    lowering_spend(l, (uint64_t)p->choice_count * p->type->components);
    for (int c = 0; c < choice_count(p); c++) {
        place_choice choice = choice_at(l, p, c);
        for (int i = 0; i < p->type->components; i++) {
            ir_value x =
                load_word(l, p, p->start + choice.offset + component_offset(p, i), bases[i]);
            values[i] = c ? ir_select(&l->builder, choice.condition, x, values[i]) : x;
        }
    }
    return (operand){p->type, values};
}

void place_store(lowering *l, const place *p, const ir_value *values)
{
    const uint8_t *bases = lowering_bases(l, p->type);

    lowering_spend(l, (uint64_t)choice_count(p) * p->type->components);
    for (int c = 0; c < choice_count(p); c++) {
        place_choice choice = choice_at(l, p, c);
        for (int i = 0; i < p->type->components; i++) {
            uint32_t word = p->start + choice.offset + component_offset(p, i);
            ir_value x = values[i];
            if (p->choices)
                x = ir_select(&l->builder, choice.condition, x, load_word(l, p, word, bases[i]));
            if (p->kind == PLACE_SLOTS)
                slots_set(&l->slots, word, x);
            else
                ir_store_local(&l->builder, word, p->index, x);
        }
    }
}
