/* lower_stmt.c: statements, except loops. */
#include "ir/lowering.h"
#include "ir/place.h"

/* Guards nest, so that a variable declared under one needs no phi to be read under the next. But
 * each level costs a phi for all that is assigned below it, so a long run starts again at times. */
enum { MAX_NESTED_GUARDS = 8 };

typedef enum jump { JUMP_NONE, JUMP_CONTINUE, JUMP_BREAK, JUMP_RETURN } jump;

static void set_flags(lowering *l, jump taken)
{
    slots_set(&l->slots, l->frame.skipping, ir_bool(&l->builder, taken != JUMP_NONE));
    slots_set(&l->slots, l->frame.continued, ir_bool(&l->builder, taken == JUMP_CONTINUE));
    slots_set(&l->slots, l->frame.leaving, ir_bool(&l->builder, taken >= JUMP_BREAK));
    slots_set(&l->slots, l->frame.returned, ir_bool(&l->builder, taken == JUMP_RETURN));
}

void lower_end_of_break(lowering *l)
{
    ir_value returned = slots_get(&l->slots, l->frame.returned);
    ir_value continued = slots_get(&l->slots, l->frame.continued);

    slots_set(&l->slots, l->frame.skipping, ir_or(&l->builder, returned, continued));
    slots_set(&l->slots, l->frame.leaving, returned);
}

slot_if lower_begin_guard(lowering *l)
{
    ir_value running = ir_not(&l->builder, slots_get(&l->slots, l->frame.skipping));
    slot_if guard = slots_begin_if(&l->slots, running);

    set_flags(l, JUMP_NONE);
    return guard;
}

static void end_guards(lowering *l, slot_if *guards, int count, slot_id first_private)
{
    while (count--) {
        guards[count].mark.first_private = first_private;
        slots_end_if_without_else(&l->slots, &guards[count]);
    }
}

static void lower_block(lowering *l, const glsl_stmt *block)
{
    slot_id first_slot = l->slots.count;
    uint32_t local_words = l->local_words;
    slot_if guards[MAX_NESTED_GUARDS];
    int guard_count = 0;

    for (const glsl_stmt *stmt = block->body; stmt; stmt = stmt->next) {
        if (lowering_is_always(l, l->frame.skipping, true))
            break;
        if (!lowering_is_always(l, l->frame.skipping, false)) {
            if (guard_count == MAX_NESTED_GUARDS) {
                end_guards(l, guards, guard_count, l->slots.count);
                guard_count = 0;
            }
            guards[guard_count++] = lower_begin_guard(l);
        }
        lower_stmt(l, stmt);
    }
    end_guards(l, guards, guard_count, first_slot);
    l->local_words = local_words;
}

static void lower_if(lowering *l, const glsl_stmt *stmt)
{
    ir_value condition = lower_expr(l, stmt->expr).values[0];

    if (ir_is_const(&l->builder, condition)) {
        lower_stmt(l, ir_has_bits(&l->builder, condition, true) ? stmt->body : stmt->otherwise);
        return;
    }

    slot_if branch = slots_begin_if(&l->slots, condition);
    lower_stmt(l, stmt->body);
    slots_begin_else(&l->slots, &branch);
    lower_stmt(l, stmt->otherwise);
    slots_end_if(&l->slots, &branch);
}

/* Whether the selector picks the case. */
static ir_value is_chosen(lowering *l, const glsl_stmt *cases, const glsl_stmt *label,
                          ir_value selector)
{
    ir_builder *b = &l->builder;
    ir_value is_listed = ir_bool(b, false);

    if (label->expr)
        return ir_ieq(b, selector, ir_int(b, label->expr->value[0]));
    for (const glsl_stmt *other = cases; other; other = other->next)
        if (other->expr)
            is_listed = ir_or(b, is_listed, is_chosen(l, cases, other, selector));
    return ir_not(b, is_listed);
}

/* Runs a case where the condition holds. Returns where it runs on into the next. */
static ir_value lower_case(lowering *l, const glsl_stmt *block, ir_value runs)
{
    ir_builder *b = &l->builder;
    bool branches = !ir_is_const(b, runs);

    if (!block->body || ir_has_bits(b, runs, false))
        return runs;

    slot_if branch = branches ? slots_begin_if(&l->slots, runs) : (slot_if){0};
    set_flags(l, JUMP_NONE);
    lower_stmt(l, block);
    bool always_jumps = lowering_is_always(l, l->frame.skipping, true);
    if (branches)
        slots_end_if_without_else(&l->slots, &branch);
    if (always_jumps)
        return ir_bool(b, false);
    return ir_and(b, runs, ir_not(b, slots_get(&l->slots, l->frame.skipping)));
}

static void lower_switch(lowering *l, const glsl_stmt *stmt)
{
    ir_value selector = lower_expr(l, stmt->expr).values[0], runs_on = ir_bool(&l->builder, false);

    for (const glsl_stmt *label = stmt->body; label; label = label->next) {
        ir_value runs = ir_or(&l->builder, runs_on, is_chosen(l, stmt->body, label, selector));
        runs_on = lower_case(l, label->body, runs);
    }
    lower_end_of_break(l);
}

static void lower_declaration(lowering *l, const glsl_stmt *stmt)
{
    if (stmt->variable->storage != GLSL_STORAGE_CONST)
        place_declare(l, stmt->variable,
                      stmt->expr ? lower_expr_for(l, stmt->expr, stmt->variable).values : NULL);
}

void lower_stmt(lowering *l, const glsl_stmt *stmt)
{
    if (!stmt)
        return;

    uint32_t outer = lowering_enter_span(l, stmt->span);
    switch (stmt->kind) {
    case GLSL_STMT_BLOCK:
        lower_block(l, stmt);
        break;
    case GLSL_STMT_DECLARE:
        lower_declaration(l, stmt);
        break;
    case GLSL_STMT_EXPR:
        lower_expr(l, stmt->expr);
        break;
    case GLSL_STMT_IF:
        lower_if(l, stmt);
        break;
    case GLSL_STMT_LOOP:
    case GLSL_STMT_DO_WHILE:
        lower_loop(l, stmt);
        break;
    case GLSL_STMT_SWITCH:
        lower_switch(l, stmt);
        break;
    case GLSL_STMT_CASE: /* only a switch has them */
        break;
    case GLSL_STMT_RETURN:
        if (stmt->expr)
            lowering_set_slots(l, l->frame.result, lower_expr(l, stmt->expr));
        set_flags(l, JUMP_RETURN);
        break;
    case GLSL_STMT_BREAK:
        set_flags(l, JUMP_BREAK);
        break;
    case GLSL_STMT_CONTINUE:
        set_flags(l, JUMP_CONTINUE);
        break;
    case GLSL_STMT_DISCARD: /* the lane runs on, for its neighbours' derivatives */
        slots_set(&l->slots, l->discarded, ir_bool(&l->builder, true));
        break;
    }
    lowering_spend(l, 0); /* leaving an if or a loop makes code too */
    l->builder.origin = outer;
}

operand lower_body(lowering *l, const glsl_function *function)
{
    const glsl_variable *assigned = l->assigned;
    frame caller = l->frame;

    l->assigned = NULL;
    l->frame.origin = l->builder.origin;
    l->frame.skipping = slots_add(&l->slots, IR_BOOL);
    l->frame.continued = slots_add(&l->slots, IR_BOOL);
    l->frame.leaving = slots_add(&l->slots, IR_BOOL);
    l->frame.returned = slots_add(&l->slots, IR_BOOL);
    l->frame.result = lowering_add_slots(l, function->return_type);
    lower_stmt(l, function->body);

    const ir_value *values = lowering_get_slots(l, l->frame.result, function->return_type);
    l->frame = caller;
    l->assigned = assigned;
    return (operand){function->return_type, values};
}
