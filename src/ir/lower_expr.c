/* lower_expr.c: expressions, with their operands evaluated from left to right. */
#include "ir/lowering.h"
#include "ir/place.h"

static const ir_value *lower_constant(lowering *l, const glsl_expr *expr)
{
    const uint8_t *bases = lowering_bases(l, expr->type);
    ir_value *values = lowering_new_values(l, expr->type->components);

    for (int i = 0; i < expr->type->components; i++)
        values[i] = ir_const(&l->builder, ir_type_for(bases[i]), expr->value[i]);
    return values;
}

static const ir_value *lower_unary(lowering *l, const glsl_expr *expr)
{
    bool is_post = expr->op == GLSL_OP_POST_INCREMENT || expr->op == GLSL_OP_POST_DECREMENT;
    bool is_pre = expr->op == GLSL_OP_PRE_INCREMENT || expr->op == GLSL_OP_PRE_DECREMENT;
    place p = place_of_expr(l, expr->args[0]);
    operand x = place_load(l, &p);
    ir_value *values = lowering_new_values(l, expr->type->components);

    for (int i = 0; i < expr->type->components; i++)
        values[i] = ir_scalar_operator(&l->builder, expr->op, x.type->base, x.values[i], 0);
    if (is_pre || is_post)
        place_store(l, &p, values);
    return is_post ? x.values : values;
}

/* ---- Arithmetic ---- */

/* One side of an operator. A product in a sum is kept as its two factors, to be fused.
 *
 * Only a product written inside the sum is: one that is stored or subtracted is often meant to
 * cancel against another copy of itself, which it does only if both are rounded. */
typedef struct term {
    operand value, factor; /* the factor's type is NULL if there is none */
} term;

static term lower_term(lowering *l, glsl_op op, const glsl_expr *expr)
{
    bool fuses = op == GLSL_OP_ADD && !expr->is_constant && expr->type->base == GLSL_FLOAT &&
                 expr->kind == GLSL_EXPR_BINARY && expr->op == GLSL_OP_MULTIPLY &&
                 !ir_is_matrix_product(expr->args[0]->type, expr->args[1]->type);
    term result = {.value = lower_expr(l, fuses ? expr->args[0] : expr)};

    if (fuses)
        result.factor = lower_expr(l, expr->args[1]);
    return result;
}

static ir_value add_to_product(ir_builder *b, term product, term other, int i)
{
    ir_value addend = operand_component(other.value, i);

    if (other.factor.type)
        addend = ir_fmul(b, addend, operand_component(other.factor, i));
    return ir_fma(b, operand_component(product.value, i), operand_component(product.factor, i),
                  addend);
}

static const ir_value *combine(lowering *l, const glsl_expr *expr, term x, term y)
{
    ir_builder *b = &l->builder;
    ir_value *values = lowering_new_values(l, expr->type->components);

    if (!x.factor.type && !y.factor.type) {
        ir_binary_operator(b, expr->op, x.value, y.value, values);
        return values;
    }
    for (int i = 0; i < expr->type->components; i++)
        values[i] = y.factor.type ? add_to_product(b, y, x, i) : add_to_product(b, x, y, i);
    return values;
}

static const ir_value *lower_assignment(lowering *l, const glsl_expr *expr)
{
    const glsl_variable *outer = l->assigned;
    place target = place_of_expr(l, expr->args[0]);

    l->assigned = target.variable;
    lowering_enter_span(l, expr->span);

    term source = lower_term(l, expr->op, expr->args[1]);
    const ir_value *values = source.value.values;
    if (expr->op != GLSL_OP_ASSIGN)
        values = combine(l, expr, (term){.value = place_load(l, &target)}, source);
    place_store(l, &target, values);
    l->assigned = outer;
    return values;
}

/* ---- Operands that may not be evaluated ---- */

/* Evaluates one of two expressions. A missing one stands for the condition's own value. */
static const ir_value *lower_choice(lowering *l, const glsl_expr *expr, const glsl_expr *if_true,
                                    const glsl_expr *if_false)
{
    operand test = lower_expr(l, expr->args[0]);
    ir_value condition = test.values[0];

    if (ir_is_const(&l->builder, condition)) {
        const glsl_expr *chosen = ir_has_bits(&l->builder, condition, true) ? if_true : if_false;
        return chosen ? lower_expr(l, chosen).values : test.values;
    }

    slot_id result = lowering_add_slots(l, expr->type);
    slot_if branch = slots_begin_if(&l->slots, condition);
    lowering_set_slots(l, result, if_true ? lower_expr(l, if_true) : test);
    slots_begin_else(&l->slots, &branch);
    lowering_set_slots(l, result, if_false ? lower_expr(l, if_false) : test);
    slots_end_if(&l->slots, &branch);
    return lowering_get_slots(l, result, expr->type);
}

static const ir_value *lower_binary(lowering *l, const glsl_expr *expr)
{
    if (expr->op == GLSL_OP_AND)
        return lower_choice(l, expr, expr->args[1], NULL);
    if (expr->op == GLSL_OP_OR)
        return lower_choice(l, expr, NULL, expr->args[1]);

    term x = lower_term(l, expr->op, expr->args[0]);
    term y = lower_term(l, expr->op, expr->args[1]);
    return expr->op == GLSL_OP_COMMA ? y.value.values : combine(l, expr, x, y);
}

/* ---- Calls ---- */

static const ir_value *lower_call(lowering *l, const glsl_expr *expr)
{
    glsl_variable *const *params = expr->function->params;
    place *places = ARENA_ARRAY(l->arena, place, expr->arg_count);
    operand *args = ARENA_ARRAY(l->arena, operand, expr->arg_count);
    uint32_t local_words = l->local_words;

    /* An argument may call the same function, so no parameter is declared until all are known. */
    for (int i = 0; i < expr->arg_count; i++) {
        if (params[i]->storage == GLSL_STORAGE_PARAM_IN) {
            args[i] = lower_expr_for(l, expr->args[i], params[i]);
            continue;
        }
        places[i] = place_of_expr(l, expr->args[i]);
        if (params[i]->storage == GLSL_STORAGE_PARAM_INOUT)
            args[i] = place_load(l, &places[i]);
    }
    for (int i = 0; i < expr->arg_count; i++)
        place_declare(l, params[i], args[i].values);

    operand result = lower_body(l, expr->function);
    for (int i = 0; i < expr->arg_count; i++) {
        if (params[i]->storage != GLSL_STORAGE_PARAM_IN) {
            place param = place_of_variable(l, params[i]);
            place_store(l, &places[i], place_load(l, &param).values);
        }
    }
    l->local_words = local_words;
    return result.values;
}

static const ir_value *lower_modf(lowering *l, const glsl_expr *expr)
{
    operand x = lower_expr(l, expr->args[0]);
    place whole_part = place_of_expr(l, expr->args[1]);
    ir_value *values = lowering_new_values(l, x.type->components);

    ir_builtin(&l->builder, GLSL_FN_TRUNC, x.type, &x, 1, values);
    place_store(l, &whole_part, values);
    ir_binary_operator(&l->builder, GLSL_OP_SUBTRACT, x, (operand){x.type, values}, values);
    return values;
}

static bool shows_bits(const glsl_expr *call)
{
    return call->kind != GLSL_EXPR_CONSTRUCT && (call->builtin == GLSL_FN_FLOAT_BITS_TO_INT ||
                                                 call->builtin == GLSL_FN_FLOAT_BITS_TO_UINT);
}

static const ir_value *lower_builtin_or_constructor(lowering *l, const glsl_expr *expr)
{
    operand *args = ARENA_ARRAY(l->arena, operand, expr->arg_count);
    ir_value *values = lowering_new_values(l, expr->type->components);

    for (int i = 0; i < expr->arg_count; i++)
        args[i] = lower_expr(l, expr->args[i]);
    if (shows_bits(expr))
        args[0].values = lowering_settle(l, args[0].values, args[0].type->components);
    if (expr->kind == GLSL_EXPR_CONSTRUCT)
        ir_construct(&l->builder, expr->type, args, expr->arg_count, values);
    else if (expr->args[0]->type->base == GLSL_SAMPLER)
        lower_lookup(l, expr, args, values);
    else
        ir_builtin(&l->builder, expr->builtin, expr->type, args, expr->arg_count, values);
    return values;
}

static const ir_value *lower_by_kind(lowering *l, const glsl_expr *expr)
{
    switch (expr->kind) {
    case GLSL_EXPR_UNARY:
        return lower_unary(l, expr);
    case GLSL_EXPR_BINARY:
        return lower_binary(l, expr);
    case GLSL_EXPR_ASSIGN:
        return lower_assignment(l, expr);
    case GLSL_EXPR_CONDITIONAL:
        return lower_choice(l, expr, expr->args[1], expr->args[2]);
    case GLSL_EXPR_CALL:
        return lower_call(l, expr);
    case GLSL_EXPR_BUILTIN:
        return expr->builtin == GLSL_FN_MODF ? lower_modf(l, expr)
                                             : lower_builtin_or_constructor(l, expr);
    case GLSL_EXPR_CONSTRUCT:
        return lower_builtin_or_constructor(l, expr);
    default: {
        place p = place_of_expr(l, expr);
        return place_load(l, &p).values;
    }
    }
}

operand lower_expr(lowering *l, const glsl_expr *expr)
{
    if (expr->value)
        return (operand){expr->type, lower_constant(l, expr)};

    uint32_t outer = lowering_enter_span(l, expr->span);
    operand result = {expr->type, lower_by_kind(l, expr)};
    l->builder.origin = outer;
    return result;
}

operand lower_expr_for(lowering *l, const glsl_expr *expr, const glsl_variable *variable)
{
    const glsl_variable *outer = l->assigned;

    l->assigned = variable;
    operand result = lower_expr(l, expr);
    l->assigned = outer;
    return result;
}
