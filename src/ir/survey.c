#include "ir/survey.h"

#include "ir/place.h"

/* Instructions for each component of a result. Costs stop growing at the greatest. */
enum { SIMPLE_COST = 1, BUILTIN_COST = 3, ELEMENTARY_COST = 24, LOOKUP_COST = 32 };
enum { MAX_COST = 1 << 24 };

static uint32_t survey_stmt(lowering *l, loop_survey *s, const glsl_stmt *stmt);

static void note_slot(lowering *l, loop_survey *s, slot_id id)
{
    ARENA_PUSH(l->arena, s->assigned, s->assigned_count, id);
}

/* Returns whether that is news. */
static bool note_change(lowering *l, const glsl_variable *variable)
{
    bool is_new = l->bindings[variable->id].changed_in != l->survey_count;

    l->bindings[variable->id].changed_in = l->survey_count;
    return is_new;
}

/* A variable that belongs to the loop was noted at its declaration, and so is left out. */
static void note_assignment(lowering *l, loop_survey *s, const glsl_expr *target)
{
    while (target->kind != GLSL_EXPR_VARIABLE)
        target = target->args[0];

    const glsl_variable *variable = target->variable;
    l->bindings[variable->id].is_assigned = true;
    if (!note_change(l, variable) || place_is_in_locals(variable))
        return;
    lowering_spend(l, variable->type->components);
    for (int i = 0; i < variable->type->components; i++)
        note_slot(l, s, l->bindings[variable->id].start + i);
}

static uint32_t survey_call(lowering *l, loop_survey *s, const glsl_expr *call)
{
    const glsl_function *function = call->function;
    function_survey *known = &l->functions[function->id];

    for (int i = 0; i < call->arg_count; i++) {
        note_change(l, function->params[i]);
        if (function->params[i]->storage != GLSL_STORAGE_PARAM_IN)
            note_assignment(l, s, call->args[i]);
    }
    if (known->seen_in != l->survey_count) {
        known->seen_in = l->survey_count;
        known->cost = survey_stmt(l, s, function->body);
    }
    return known->cost;
}

static uint32_t builtin_cost(glsl_builtin function)
{
    if (function >= GLSL_FN_TEXTURE)
        return LOOKUP_COST;
    return function >= GLSL_FN_SIN && function <= GLSL_FN_LOG2 ? ELEMENTARY_COST : BUILTIN_COST;
}

static uint32_t survey_operation(lowering *l, loop_survey *s, const glsl_expr *expr)
{
    uint32_t components = expr->type->components;

    switch (expr->kind) {
    case GLSL_EXPR_UNARY:
        if (expr->op >= GLSL_OP_PRE_INCREMENT && expr->op <= GLSL_OP_POST_DECREMENT)
            note_assignment(l, s, expr->args[0]);
        return SIMPLE_COST * components;
    case GLSL_EXPR_ASSIGN:
        note_assignment(l, s, expr->args[0]);
        return expr->op == GLSL_OP_ASSIGN ? 0 : SIMPLE_COST * components;
    case GLSL_EXPR_BINARY:
    case GLSL_EXPR_CONDITIONAL:
        return SIMPLE_COST * components;
    case GLSL_EXPR_CALL:
        return survey_call(l, s, expr);
    case GLSL_EXPR_BUILTIN:
        if (expr->builtin == GLSL_FN_MODF)
            note_assignment(l, s, expr->args[1]);
        return builtin_cost(expr->builtin) * components;
    case GLSL_EXPR_INDEX:
        s->computes_index |= !expr->args[1]->is_constant;
        return 0;
    default:
        return 0;
    }
}

static uint32_t survey_expr(lowering *l, loop_survey *s, const glsl_expr *expr)
{
    if (!expr || expr->is_constant)
        return 0;

    uint64_t cost = survey_operation(l, s, expr);
    lowering_spend(l, 1);
    for (int i = 0; i < expr->arg_count; i++)
        cost += survey_expr(l, s, expr->args[i]);
    return MIN(cost, MAX_COST);
}

/* A statement and those after it in its block. */
static uint32_t survey_stmt(lowering *l, loop_survey *s, const glsl_stmt *stmt)
{
    uint64_t cost = 0;

    for (; stmt; stmt = stmt->next) {
        lowering_spend(l, 1);
        if (stmt->kind == GLSL_STMT_DECLARE)
            note_change(l, stmt->variable);
        cost += survey_expr(l, s, stmt->expr);
        cost += survey_expr(l, s, stmt->step);
        cost += survey_stmt(l, s, stmt->body);
        cost += survey_stmt(l, s, stmt->otherwise);
    }
    return MIN(cost, MAX_COST);
}

/* Call it when only the body has been surveyed. */
static void check_header(const lowering *l, loop_survey *s, const glsl_expr *expr)
{
    if (!expr || expr->is_constant)
        return;
    if (expr->kind == GLSL_EXPR_VARIABLE) {
        s->header_is_plain &= !place_is_in_locals(expr->variable);
        s->header_is_independent &= l->bindings[expr->variable->id].changed_in != l->survey_count;
    }
    s->header_is_plain &= expr->kind != GLSL_EXPR_CALL;
    for (int i = 0; i < expr->arg_count; i++)
        check_header(l, s, expr->args[i]);
}

void survey_assignments(lowering *l, const glsl_shader *shader)
{
    loop_survey unwanted = {0};

    l->survey_count++;
    survey_stmt(l, &unwanted, shader->globals);
    survey_stmt(l, &unwanted, shader->main->body);
}

loop_survey survey_loop(lowering *l, const glsl_stmt *loop)
{
    loop_survey s = {.header_is_plain = true, .header_is_independent = true};

    l->survey_count++;
    note_slot(l, &s, l->discarded);
    note_slot(l, &s, l->turns_taken);

    uint32_t cost = survey_stmt(l, &s, loop->body);
    check_header(l, &s, loop->expr);
    check_header(l, &s, loop->step);
    cost += survey_expr(l, &s, loop->expr);
    cost += survey_expr(l, &s, loop->step);
    s.cost = cost;
    return s;
}
