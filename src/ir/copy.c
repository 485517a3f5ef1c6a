#include "ir/copy.h"

#include "ir/ops.h"

ir_copier ir_start_copy(const ir_func *from, ir_builder *to)
{
    return (ir_copier){.from = from,
                       .to = to,
                       .nests = ir_find_nesting(from),
                       .copies = ARENA_ARRAY(from->arena, ir_value, from->count)};
}

/* Constants are copied on demand, since one may sit in a branch that is dropped. */
ir_value ir_copy_of(ir_copier *c, ir_value value)
{
    if (!c->copies[value] && c->from->insts[value].op == IR_CONST)
        c->copies[value] = ir_emit(c->to, c->from->insts[value]);
    return c->copies[value];
}

static ir_value copy_of_operand(ir_copier *c, ir_value at, int operand)
{
    return ir_copy_of(c, c->from->insts[at].args[operand]);
}

static void copy_inst(ir_copier *c, ir_value at)
{
    ir_inst inst = c->from->insts[at];

    if (c->copies[at])
        return;
    for (int i = 0; i < 3 && inst.args[i]; i++)
        inst.args[i] = ir_copy_of(c, inst.args[i]);
    if (inst.op == IR_QUAD && inst.rate != IR_RATE_VARYING)
        c->copies[at] = inst.args[0];
    else
        c->copies[at] = ir_emit(c->to, inst);
}

/* The instructions with that op between `first` and `end`. */
typedef struct inst_list {
    ir_value *items;
    uint32_t count;
} inst_list;

static inst_list list_op(const ir_func *func, ir_op op, ir_value first, ir_value end)
{
    inst_list list = {ARENA_ARRAY(func->arena, ir_value, end - first), 0};

    for (ir_value at = first; at < end; at++)
        if (func->insts[at].op == op)
            list.items[list.count++] = at;
    return list;
}

static void copy_if_as_selects(ir_copier *c, ir_value at, inst_list phis)
{
    const ir_nest *nest = &c->nests[at];
    ir_value condition = copy_of_operand(c, at, 0);
    bool may_hold = !ir_has_bits(c->to, condition, false);
    bool may_fail = !ir_has_bits(c->to, condition, true);

    if (may_hold)
        ir_copy_range(c, at + 1, nest->middle);
    if (may_fail)
        ir_copy_range(c, nest->middle + 1, nest->end);
    for (uint32_t i = 0; i < phis.count; i++) {
        ir_value if_true = copy_of_operand(c, phis.items[i], may_hold ? 0 : 1);
        ir_value if_false = copy_of_operand(c, phis.items[i], may_fail ? 1 : 0);
        c->copies[phis.items[i]] = ir_select(c->to, condition, if_true, if_false);
    }
}

static void copy_if(ir_copier *c, ir_value at)
{
    const ir_nest *nest = &c->nests[at];
    inst_list phis = list_op(c->from, IR_PHI, nest->end, nest->after);
    ir_value condition = copy_of_operand(c, at, 0);

    if (ir_is_const(c->to, condition) || (c->flattened && c->flattened[at])) {
        copy_if_as_selects(c, at, phis);
        return;
    }

    ir_merge *merges = ARENA_ARRAY(c->from->arena, ir_merge, phis.count);
    ir_begin_if(c->to, condition);
    ir_copy_range(c, at + 1, nest->middle);
    for (uint32_t i = 0; i < phis.count; i++)
        merges[i].if_true = copy_of_operand(c, phis.items[i], 0);
    ir_begin_else(c->to);
    ir_copy_range(c, nest->middle + 1, nest->end);
    for (uint32_t i = 0; i < phis.count; i++)
        merges[i].if_false = copy_of_operand(c, phis.items[i], 1);
    c->to->origin = c->from->insts[at].origin;
    ir_end_if(c->to, merges, phis.count);
    for (uint32_t i = 0; i < phis.count; i++)
        c->copies[phis.items[i]] = merges[i].merged;
}

/* Gives each carry of the loop its first value, and lists those that may then change. */
static inst_list start_carries(ir_copier *c, ir_value loop)
{
    inst_list changing = {0};

    for (ir_value at = loop + 1; at < c->nests[loop].end && c->nests[at].owner == loop; at++) {
        if (c->from->insts[at].op != IR_CARRY)
            continue;
        c->copies[at] = copy_of_operand(c, at, 0);
        if (!ir_is_idle_carry(c->from, at))
            ARENA_PUSH(c->from->arena, changing.items, changing.count, at);
    }
    return changing;
}

static void copy_loop(ir_copier *c, ir_value at)
{
    const ir_nest *nest = &c->nests[at];
    inst_list carries = start_carries(c, at);
    inst_list results = list_op(c->from, IR_RESULT, nest->end, nest->after);
    ir_carried *carried = ARENA_ARRAY(c->from->arena, ir_carried, carries.count);
    ir_value *values = ARENA_ARRAY(c->from->arena, ir_value, results.count);

    for (uint32_t i = 0; i < carries.count; i++)
        carried[i].first = c->copies[carries.items[i]];
    ir_begin_loop(c->to, carried, carries.count);
    for (uint32_t i = 0; i < carries.count; i++)
        c->copies[carries.items[i]] = carried[i].current;
    ir_copy_range(c, at + 1, nest->end);

    for (uint32_t i = 0; i < carries.count; i++)
        carried[i].next = copy_of_operand(c, carries.items[i], 1);
    for (uint32_t i = 0; i < results.count; i++)
        values[i] = copy_of_operand(c, results.items[i], 0);
    c->to->origin = c->from->insts[at].origin;
    ir_end_loop(c->to, copy_of_operand(c, nest->end, 0), carried, values, results.count);
    for (uint32_t i = 0; i < results.count; i++)
        c->copies[results.items[i]] = values[i];
}

void ir_copy_range(ir_copier *c, ir_value first, ir_value end)
{
    for (ir_value at = first; at < end; at++) {
        c->to->origin = c->from->insts[at].origin;
        switch (c->from->insts[at].op) {
        case IR_IF:
            copy_if(c, at);
            at = c->nests[at].end;
            break;
        case IR_LOOP:
            copy_loop(c, at);
            at = c->nests[at].end;
            break;
        case IR_NOP:
        case IR_CONST:
        case IR_PHI: /* these three are copied with their if or loop */
        case IR_CARRY:
        case IR_RESULT:
            break;
        default:
            copy_inst(c, at);
        }
    }
}
