/* lower_loop.c: loops, unrolled where they are short, and under the budget where they may not end.
 *
 * The budget is a count of turns that each lane carries with it, so whether it runs out does not
 * depend on which lanes share a vector. */
#include "ir/lowering.h"
#include "ir/survey.h"

enum {
    MAX_COUNTED_TURNS = 256,
    MAX_COUNTED_TURNS_IN_ALL = 1 << 14, /* counting takes time, and is never needed */
    MAX_FREE_REPEATS = 1 << 16,         /* loops that are known to run no more spend no budget */
    MAX_UNROLLED_TURNS = 32,
    /* Code takes time to compile, and unrolling pays best where it makes indices constant: the
     * arrays become registers, and the work on uniform arrays is hoisted. */
    MAX_UNROLLED_COST = 256,
    MAX_UNROLLED_COST_WITH_INDICES = 768,
    MAX_INSTS_TO_UNROLL = IR_MAX_INSTS / 16,
};

static const uint32_t UNKNOWN = UINT32_MAX;

static ir_value lower_condition(lowering *l, const glsl_stmt *loop)
{
    return loop->expr ? lower_expr(l, loop->expr).values[0] : ir_bool(&l->builder, true);
}

static void lower_step(lowering *l, const glsl_stmt *loop)
{
    if (loop->step)
        lower_expr(l, loop->step);
}

/* After the body, the lanes that met a continue run again. */
static void lower_turn(lowering *l, const glsl_stmt *loop)
{
    lower_stmt(l, loop->body);
    slots_set(&l->slots, l->frame.skipping, slots_get(&l->slots, l->frame.leaving));
    slots_set(&l->slots, l->frame.continued, ir_bool(&l->builder, false));
}

/* The most turns that the loop takes, found by running its header alone on constants. */
static uint32_t count_turns(lowering *l, const glsl_stmt *loop, const loop_survey *survey)
{
    if (loop->kind != GLSL_STMT_LOOP || !loop->expr || !loop->step || !survey->header_is_plain ||
        !survey->header_is_independent || l->turns_counted > MAX_COUNTED_TURNS_IN_ALL)
        return UNKNOWN;

    slot_mark mark = slots_mark(&l->slots);
    ir_value condition = lower_condition(l, loop);
    uint32_t turns = 0;
    for (; turns < MAX_COUNTED_TURNS && ir_has_bits(&l->builder, condition, true); turns++) {
        lower_step(l, loop);
        condition = lower_condition(l, loop);
    }
    slots_rewind(&l->slots, mark);
    l->turns_counted += turns;
    return ir_has_bits(&l->builder, condition, false) ? turns : UNKNOWN;
}

/* ---- Unrolled ---- */

static bool should_unroll(const lowering *l, const loop_survey *survey, uint32_t turns)
{
    uint64_t limit = survey->computes_index ? MAX_UNROLLED_COST_WITH_INDICES : MAX_UNROLLED_COST;

    return turns <= MAX_UNROLLED_TURNS && (uint64_t)survey->cost * turns * l->copies <= limit &&
           l->builder.func->count <= MAX_INSTS_TO_UNROLL;
}

/* The guards nest, so that the counter stays a constant in spite of any break. */
static void unroll(lowering *l, const glsl_stmt *loop, uint32_t turns)
{
    slot_if *guards = ARENA_ARRAY(l->arena, slot_if, turns);
    uint32_t guard_count = 0, copies = l->copies;

    l->copies *= turns;
    lower_condition(l, loop);
    for (uint32_t turn = 0; turn < turns; turn++) {
        lower_turn(l, loop);
        if (lowering_is_always(l, l->frame.skipping, true))
            break;
        if (!lowering_is_always(l, l->frame.skipping, false))
            guards[guard_count++] = lower_begin_guard(l);
        lower_step(l, loop);
        lower_condition(l, loop);
    }
    while (guard_count)
        slots_end_if_without_else(&l->slots, &guards[--guard_count]);
    l->copies = copies;
}

/* ---- Rolled ---- */

static void spend_turn(lowering *l)
{
    ir_builder *b = &l->builder;
    ir_value taken = slots_get(&l->slots, l->turns_taken);
    uint32_t budget = l->options->loop_budget ? l->options->loop_budget : IR_DEFAULT_LOOP_BUDGET;

    ir_fault(b, ir_ieq(b, taken, ir_int(b, budget)));
    slots_set(&l->slots, l->turns_taken, ir_iadd(b, taken, ir_int(b, 1)));
}

/* Runs the header in every lane, which keeps a counter uniform however lanes leave, and then takes
 * its changes back from those that are leaving. Returns whether a lane goes round again. */
static ir_value advance_all_lanes(lowering *l, const glsl_stmt *loop, const slot_loop *carried)
{
    ir_builder *b = &l->builder;
    ir_value leaving = slots_get(&l->slots, l->frame.leaving);
    slot_mark mark = slots_mark(&l->slots);

    lower_step(l, loop);
    ir_value condition = lower_condition(l, loop);
    slots_pass_on(&l->slots, carried);

    slot_values changes = slots_rewind(&l->slots, mark);
    for (uint32_t i = 0; i < changes.count; i++) {
        slot_value change = changes.items[i];
        ir_value before = slots_get(&l->slots, change.id);
        slots_set(&l->slots, change.id, ir_select(b, leaving, before, change.value));
    }
    return ir_and(b, condition, ir_not(b, leaving));
}

static ir_value advance_staying_lanes(lowering *l, const glsl_stmt *loop, const slot_loop *carried)
{
    slot_id again = slots_add(&l->slots, IR_BOOL);
    slot_if guard = lower_begin_guard(l);

    lower_step(l, loop);
    slots_set(&l->slots, again, lower_condition(l, loop));
    slots_end_if_without_else(&l->slots, &guard);
    slots_pass_on(&l->slots, carried);
    return slots_get(&l->slots, again);
}

/* The loop from the start of its first turn. */
static void lower_turns(lowering *l, const glsl_stmt *loop, const loop_survey *survey)
{
    ir_builder *b = &l->builder;
    bool is_free = l->repeats <= MAX_FREE_REPEATS;
    slot_loop carried = slots_begin_loop(&l->slots, survey->assigned, survey->assigned_count);

    if (!is_free)
        spend_turn(l);
    lower_turn(l, loop);

    ir_value again = survey->header_is_plain ? advance_all_lanes(l, loop, &carried)
                                             : advance_staying_lanes(l, loop, &carried);
    if (!is_free) /* the discard may be the loop's only way out */
        again = ir_and(b, again, ir_not(b, slots_get(&l->slots, l->discarded)));
    slots_end_loop(&l->slots, &carried, again);
}

static void lower_rolled(lowering *l, const glsl_stmt *loop, const loop_survey *survey)
{
    ir_builder *b = &l->builder;
    ir_value enters = loop->kind == GLSL_STMT_LOOP ? lower_condition(l, loop) : ir_bool(b, true);

    if (ir_has_bits(b, enters, true)) {
        lower_turns(l, loop, survey);
    } else if (!ir_has_bits(b, enters, false)) {
        slot_if branch = slots_begin_if(&l->slots, enters);
        lower_turns(l, loop, survey);
        slots_end_if_without_else(&l->slots, &branch);
    }
}

void lower_loop(lowering *l, const glsl_stmt *loop)
{
    loop_survey survey = survey_loop(l, loop);
    uint32_t turns = count_turns(l, loop, &survey), repeats = l->repeats;

    l->repeats = MIN((uint64_t)repeats * turns, UNKNOWN);
    if (should_unroll(l, &survey, turns))
        unroll(l, loop, turns);
    else
        lower_rolled(l, loop, &survey);
    l->repeats = repeats;
    lower_end_of_break(l);
}
