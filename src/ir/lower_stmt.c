/* lower_stmt.c: statements, except loops. */
#include "ir/lowering.h"
#include "ir/place.h"

/* Guards nest, so that a variable declared under one needs no phi to be read under the next. But
 * each level costs a phi for all that is assigned below it, so a long run starts again at times. */
enum { MAX_NESTED_GUARDS = 8 };

static void set_flags(lowering *l, bool skipping, bool leaving, bool returned)
{
    slots_set(&l->slots, l->frame.skipping, ir_bool(&l->builder, skipping));
    slots_set(&l->slots, l->frame.leaving, ir_bool(&l->builder, leaving));
    slots_set(&l->slots, l->frame.returned, ir_bool(&l->builder, returned));
}

slot_if lower_begin_guard(lowering *l)
{
    ir_value running = ir_not(&l->builder, slots_get(&l->slots, l->frame.skipping));
    slot_if guard = slots_begin_if(&l->slots, running);

    set_flags(l, false, false, false);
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
    case GLSL_STMT_RETURN:
        if (stmt->expr)
            lowering_set_slots(l, l->frame.result, lower_expr(l, stmt->expr));
        set_flags(l, true, true, true);
        break;
    case GLSL_STMT_BREAK:
        set_flags(l, true, true, false);
        break;
    case GLSL_STMT_CONTINUE:
        set_flags(l, true, false, false);
        break;
    case GLSL_STMT_DISCARD: /* the lane runs on, for its neighbours' derivatives */
        slots_set(&l->slots, l->discarded, ir_bool(&l->builder, true));
        break;
    default:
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
    l->frame.leaving = slots_add(&l->slots, IR_BOOL);
    l->frame.returned = slots_add(&l->slots, IR_BOOL);
    l->frame.result = lowering_add_slots(l, function->return_type);
    lower_stmt(l, function->body);

    const ir_value *values = lowering_get_slots(l, l->frame.result, function->return_type);
    l->frame = caller;
    l->assigned = assigned;
    return (operand){function->return_type, values};
}
