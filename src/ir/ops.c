#include "ir/ops.h"

static const struct {
    const char *text;
    int operand_count;
} ops[IR_OP_COUNT] = {
#define X(name, text, operands) {text, operands},
    IR_OPS(X)
#undef X
};

const char *ir_op_text(ir_op op)
{
    return ops[op].text;
}

int ir_operand_count(ir_op op)
{
    return ops[op].operand_count;
}

ir_type ir_result_type(ir_op op, ir_type first, ir_type second)
{
    switch (op) {
    case IR_SELECT:
        return second;
    case IR_FEQ:
    case IR_FNE:
    case IR_FLT:
    case IR_FLE:
    case IR_IEQ:
    case IR_ILT:
    case IR_ULT:
        return IR_BOOL;
    case IR_TO_FLOAT:
    case IR_UINT_TO_FLOAT:
        return IR_FLOAT;
    case IR_TO_INT:
        return IR_INT;
    case IR_BITCAST:
        return first == IR_FLOAT ? IR_INT : IR_FLOAT;
    default:
        return first;
    }
}
