/* ops.h: facts about single instructions, for the builder and the passes. */
#pragma once

#include "ir/builder.h"

/* Whether it matters even if nothing uses its value. */
static inline bool ir_has_effect(ir_op op)
{
    return op == IR_STORE_ROW || op == IR_STORE_UNIFORM || op == IR_STORE_LOCAL || op == IR_FAULT;
}

/* Whether its value depends on its operands alone. */
static inline bool ir_is_arithmetic(ir_op op)
{
    return op >= IR_SELECT;
}

/* Whether it reads what is there before the prologue runs, and then stays the same. */
static inline bool ir_reads_uniform_memory(ir_op op)
{
    return op >= IR_UNIFORM && op <= IR_BLOCK_AT;
}

static inline bool ir_is_part_of_call(ir_op op)
{
    return op >= IR_CALL && op <= IR_PAIR;
}

/* Whether it is a carry that keeps its first value. */
static inline bool ir_is_idle_carry(const ir_func *func, ir_value at)
{
    const ir_inst *inst = &func->insts[at];

    return inst->op == IR_CARRY && (inst->args[1] == at || inst->args[1] == inst->args[0]);
}

/* The type of an arithmetic operation, from those of its first two operands. */
ir_type ir_result_type(ir_op op, ir_type first, ir_type second);

/* The bits that an arithmetic operation gives; `type` is its result's. */
uint32_t ir_fold(ir_op op, ir_type type, const uint32_t operands[3]);

/* A simpler value that equals the instruction, or 0. A constant operand of a commutative operation
 * comes second. */
ir_value ir_simplify(ir_builder *b, const ir_inst *inst);
