#include "ir/place.h"

/* Choosing among a few constants is quicker than loading one for each lane. */
enum { MAX_CHOSEN_CONSTANTS = 4 };

enum { WORD_BYTES = sizeof(uint32_t) };

/* ---- Parts ---- */

static uint32_t component_offset(const place *p, int component)
{
    return p->offsets ? p->offsets[component] : component;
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

static bool takes_index(const place *p, int length)
{
    if (p->kind == PLACE_VALUES || p->kind == PLACE_SLOTS || p->offsets)
        return false;
    return p->kind != PLACE_CONSTANT || length > MAX_CHOSEN_CONSTANTS;
}

static const int *list_block_offsets(lowering *l, const place *p)
{
    int *offsets = ARENA_ARRAY(l->arena, int, p->type->components);

    glsl_component_offsets(p->type, p->rules, 0, offsets);
    for (int i = 0; i < p->type->components; i++)
        offsets[i] /= WORD_BYTES;
    return offsets;
}

static void take_element(lowering *l, place *p, ir_value index, const glsl_type *element)
{
    ir_builder *b = &l->builder;
    int length = p->type->components / element->components, stride = element->components;

    if (p->kind == PLACE_BLOCK)
        stride = glsl_index_stride(p->type, p->rules) / WORD_BYTES;
    index = ir_imax(b, index, ir_int(b, 0));
    index = ir_imin(b, index, ir_int(b, length - 1));
    if (p->kind == PLACE_BLOCK && p->type == p->variable->type)
        p->block += ir_inst_of(b, index)->imm; /* an array of blocks takes only constants */
    else if (ir_is_const(b, index))
        p->start += component_offset(p, (int)ir_inst_of(b, index)->imm) * stride;
    else if (takes_index(p, length))
        p->index = ir_iadd(b, p->index, ir_imul(b, index, ir_int(b, stride)));
    else
        choose_element(l, p, index, length, stride);
    /* A row-major matrix's columns are all spread out as its first is. */
    p->offsets = p->rules.row_major && glsl_is_matrix(p->type) ? list_block_offsets(l, p) : NULL;
    ;
}

static void take_field(place *p, const glsl_field *field)
{
    if (p->kind == PLACE_BLOCK) {
        p->start += glsl_field_offset(p->type, field, p->rules) / WORD_BYTES;
        p->rules = glsl_field_rules(p->rules, field);
    } else {
        p->start += field->offset;
    }
}

static void take_swizzle(lowering *l, place *p, const uint8_t *swizzle, int count)
{
    int *composed = ARENA_ARRAY(l->arena, int, count);

    for (int i = 0; i < count; i++)
        composed[i] = (int)component_offset(p, swizzle[i]);
    p->offsets = composed;
}

static bool is_part(const glsl_expr *expr)
{
    return expr->kind == GLSL_EXPR_INDEX || expr->kind == GLSL_EXPR_FIELD ||
           expr->kind == GLSL_EXPR_SWIZZLE;
}

static place place_of_constant(lowering *l, const glsl_type *type, const uint32_t *words)
{
    return (place){PLACE_CONSTANT, type, .constant = {words, type->components},
                   .index = ir_int(&l->builder, 0)};
}

static place place_of_value(lowering *l, operand value)
{
    const uint32_t *words = lowering_as_table(l, value);

    return words ? place_of_constant(l, value.type, words)
                 : (place){PLACE_VALUES, value.type, .values = value.values};
}

place place_of_expr(lowering *l, const glsl_expr *expr)
{
    if (expr->value)
        return place_of_constant(l, expr->type, expr->value);
    if (expr->kind == GLSL_EXPR_VARIABLE)
        return place_of_variable(l, expr->variable);
    if (!is_part(expr))
        return place_of_value(l, lower_expr(l, expr));

    place p = place_of_expr(l, expr->args[0]);
    if (expr->kind == GLSL_EXPR_INDEX)
        take_element(l, &p, lower_expr(l, expr->args[1]).values[0], expr->type);
    else if (expr->kind == GLSL_EXPR_FIELD)
        take_field(&p, expr->field);
    else
        take_swizzle(l, &p, expr->swizzle, expr->type->components);
    p.type = expr->type;
    return p;
}

/* ---- Reading and writing ---- */

static ir_value load_constant(lowering *l, const place *p, uint32_t word, ir_type type)
{
    if (ir_has_bits(&l->builder, p->index, 0))
        return ir_const(&l->builder, type, p->constant.words[word]);

    uint32_t start = lowering_add_table(l, p->constant.words, p->constant.count);
    return ir_table_at(&l->builder, type, start + word, p->index);
}

static ir_value load_from_block(lowering *l, const place *p, uint32_t word, ir_type type)
{
    ir_builder *b = &l->builder;
    uint32_t range = l->layout.blocks + p->block * IR_BLOCK_RANGE_WORDS;
    ir_value last = ir_uniform(b, IR_INT, range + offsetof(ir_block_range, last_word) / WORD_BYTES);

    return ir_block_at(b, type, range, ir_imin(b, ir_iadd(b, p->index, ir_int(b, word)), last));
}

static ir_value load_word(lowering *l, const place *p, uint32_t word, glsl_base base)
{
    ir_builder *b = &l->builder;

    switch (p->kind) {
    case PLACE_VALUES:
        return p->values[word];
    case PLACE_CONSTANT:
        return load_constant(l, p, word, ir_type_for(base));
    case PLACE_BLOCK:
        return load_from_block(l, p, word, ir_type_for(base));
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
    if (p->kind == PLACE_BLOCK && !p->offsets) {
        place laid_out = *p;
        laid_out.offsets = list_block_offsets(l, p);
        return place_load(l, &laid_out);
    }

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
