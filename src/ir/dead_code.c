/* dead_code.c: keeps what the stores and faults depend on.
 *
 * An instruction needs its operands and the if or loop that it belongs to; those need their else
 * and their end. */
#include "ir/nesting.h"
#include "ir/ops.h"
#include "ir/passes.h"

typedef struct marker {
    bool *live;
    ir_value *pending;
    uint32_t pending_count;
} marker;

static void mark(marker *m, ir_value value)
{
    if (!m->live[value]) {
        m->live[value] = true;
        m->pending[m->pending_count++] = value;
    }
}

static bool *find_live(const ir_func *func)
{
    const ir_nest *nests = ir_find_nesting(func);
    marker m = {.live = ARENA_ARRAY(func->arena, bool, func->count),
                .pending = ARENA_ARRAY(func->arena, ir_value, func->count)};

    m.live[0] = true;
    for (ir_value at = 1; at < func->count; at++)
        if (ir_has_effect(func->insts[at].op))
            mark(&m, at);
    while (m.pending_count) {
        ir_value at = m.pending[--m.pending_count];
        if (func->insts[at].op == IR_CONST)
            continue;
        for (int i = 0; i < 3; i++)
            mark(&m, func->insts[at].args[i]);
        mark(&m, nests[at].owner);
        mark(&m, nests[at].middle);
        mark(&m, nests[at].end);
    }
    return m.live;
}

void ir_remove_dead_code(ir_func *func)
{
    const bool *live = find_live(func);
    ir_value *renumbered = ARENA_ARRAY(func->arena, ir_value, func->count);
    uint32_t kept = 0;

    for (ir_value at = 0; at < func->count; at++) {
        if (live[at]) {
            renumbered[at] = kept;
            func->insts[kept++] = func->insts[at];
        }
    }
    func->count = kept;
    for (ir_value at = 0; at < kept; at++)
        for (int i = 0; i < 3; i++)
            func->insts[at].args[i] = renumbered[func->insts[at].args[i]];
}

void ir_trim_subroutines(ir_func *func)
{
    uint8_t *results_used = ARENA_ARRAY(func->arena, uint8_t, func->subroutine_count); /* as bits */

    for (const ir_inst *inst = func->insts; inst < func->insts + func->count; inst++)
        if (inst->op == IR_RETURNED)
            results_used[func->insts[inst->args[0]].imm] |= 1U << inst->imm;
    for (uint32_t i = 0; i < func->subroutine_count; i++) {
        ir_func *subroutine = func->subroutines[i];
        for (ir_inst *inst = subroutine->insts; inst < subroutine->insts + subroutine->count;
             inst++)
            if (inst->op == IR_STORE_ROW && !(results_used[i] >> inst->imm & 1))
                *inst = (ir_inst){.op = IR_NOP};
        ir_remove_dead_code(subroutine);
        ir_find_rates(subroutine);
    }
}
