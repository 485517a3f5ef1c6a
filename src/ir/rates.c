/* rates.c: finds the values that differ between lanes, by ir.h's rule.
 *
 * Everything starts uniform, and variation spreads from a lane's own memory to each value's users.
 * A work list makes that linear however many turns of a loop it takes to get round. */
#include "ir/nesting.h"
#include "ir/passes.h"

enum { MAX_SOURCES = 4 };

/* A link in the list of the instructions that vary if some value does. */
typedef struct use {
    ir_value user;
    uint32_t next;
} use;

typedef struct use_lists {
    uint32_t *first; /* for each value; 0 ends a list */
    use *uses;
    uint32_t count;
} use_lists;

static void add_use(use_lists *lists, ir_value source, ir_value user)
{
    if (source) {
        lists->uses[++lists->count] = (use){user, lists->first[source]};
        lists->first[source] = lists->count;
    }
}

static use_lists find_uses(const ir_func *func)
{
    const ir_nest *nests = ir_find_nesting(func);
    use_lists lists = {
        .first = ARENA_ARRAY(func->arena, uint32_t, func->count),
        .uses = arena_alloc_raw(func->arena, sizeof(use) * MAX_SOURCES * func->count, sizeof(use)),
    };

    for (ir_value at = 1; at < func->count; at++) {
        const ir_inst *inst = &func->insts[at];
        for (int i = 0; i < 3; i++)
            add_use(&lists, inst->args[i], at);
        if (inst->op == IR_PHI || inst->op == IR_RESULT)
            add_use(&lists, nests[at].owner, at);
        else if (inst->op == IR_LOOP)
            add_use(&lists, nests[at].end, at);
    }
    return lists;
}

void ir_find_rates(ir_func *func)
{
    use_lists lists = find_uses(func);
    ir_value *pending = ARENA_ARRAY(func->arena, ir_value, func->count);
    uint32_t pending_count = 0;

    for (ir_value at = 1; at < func->count; at++) {
        ir_inst *inst = &func->insts[at];
        inst->rate = inst->op == IR_CONST ? IR_RATE_CONSTANT : IR_RATE_UNIFORM;
        if (inst->op == IR_LOAD_ROW || inst->op == IR_LOAD_LOCAL || inst->op == IR_CALL) {
            inst->rate = IR_RATE_VARYING;
            pending[pending_count++] = at;
        }
    }
    while (pending_count) {
        for (uint32_t i = lists.first[pending[--pending_count]]; i; i = lists.uses[i].next) {
            ir_value user = lists.uses[i].user;
            if (func->insts[user].rate != IR_RATE_VARYING) {
                func->insts[user].rate = IR_RATE_VARYING;
                pending[pending_count++] = user;
            }
        }
    }
}
