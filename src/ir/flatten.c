/* flatten.c: replaces tiny ifs with selects.
 *
 * Running both branches is cheaper than a jump, or than testing a mask, and leaves LLVM fewer
 * blocks. No arithmetic changes, so results keep their bits. */
#include "ir/copy.h"
#include "ir/ops.h"
#include "ir/passes.h"

/* A uniform branch is well predicted, so it is worth keeping for less work. */
enum { MAX_UNIFORM_COST = 4, MAX_VARYING_COST = 16, TOO_COSTLY = MAX_VARYING_COST + 1 };

static uint32_t cost_of(ir_op op)
{
    switch (op) {
    case IR_NOP:
    case IR_CONST:
    case IR_UNIFORM:
    case IR_LOAD_ROW:
    case IR_ELSE:
    case IR_END_IF:
        return 0;
    case IR_PHI:
        return 1;
    case IR_FDIV:
    case IR_FSQRT:
    case IR_IDIV:
    case IR_UDIV:
        return 8;
    default:
        return ir_is_arithmetic(op) ? 1 : TOO_COSTLY;
    }
}

/* Goes backwards, so that an if's contents are added up before it is met. */
static const bool *choose_ifs(const ir_func *func, const ir_nest *nests)
{
    bool *chosen = ARENA_ARRAY(func->arena, bool, func->count);
    uint32_t *costs = ARENA_ARRAY(func->arena, uint32_t, func->count);

    for (ir_value at = func->count - 1; at > 0; at--) {
        const ir_inst *inst = &func->insts[at];
        uint32_t limit = inst->rate == IR_RATE_VARYING ? MAX_VARYING_COST : MAX_UNIFORM_COST;
        chosen[at] = inst->op == IR_IF && costs[at] <= limit;
        costs[nests[at].owner] += chosen[at] ? costs[at] : cost_of(inst->op);
    }
    return chosen;
}

ir_func *ir_flatten(const ir_func *func)
{
    ir_builder builder;

    ir_builder_init(&builder, func->arena);
    ir_copier copier = ir_start_copy(func, &builder);
    copier.flattened = choose_ifs(func, copier.nests);
    ir_copy_range(&copier, 1, func->count);
    builder.func->local_words = func->local_words;
    builder.func->subroutines = func->subroutines;
    builder.func->subroutine_count = func->subroutine_count;
    return ir_finish(&builder);
}
