/* validate.c: checks a function's structure, types and rates. */
#include "ir/nesting.h"
#include "ir/ops.h"

static bool is_balanced(const ir_func *func)
{
    uint8_t *open = ARENA_ARRAY(func->arena, uint8_t, func->count); /* if, else or loop */
    uint32_t depth = 0;

    for (ir_value at = 1; at < func->count; at++) {
        ir_op op = func->insts[at].op;
        if ((op == IR_ELSE && open[depth--] != IR_IF) ||
            (op == IR_END_IF && open[depth--] != IR_ELSE) ||
            (op == IR_END_LOOP && open[depth--] != IR_LOOP))
            return false;
        if (op == IR_IF || op == IR_ELSE || op == IR_LOOP)
            open[++depth] = op;
    }
    return depth == 0;
}

static bool is_in_place(const ir_func *func, const ir_nest *nests, ir_value at)
{
    ir_op op = func->insts[at].op, before = func->insts[at - 1].op;

    switch (op) {
    case IR_PHI:
        return before == op || before == IR_END_IF;
    case IR_CARRY:
        return before == op || before == IR_LOOP;
    case IR_RESULT:
        return before == op || before == IR_END_LOOP;
    case IR_STORE_ROW:
        return !nests[at].owner;
    default:
        return true;
    }
}

/* The instruction just before which an operand is read. */
static ir_value place_of_use(const ir_func *func, const ir_nest *nests, ir_value at, int operand)
{
    ir_value owner = nests[at].owner;

    switch (func->insts[at].op) {
    case IR_PHI:
        return operand == 0 ? nests[owner].middle : nests[owner].end;
    case IR_CARRY:
        return operand == 0 ? owner : nests[owner].end;
    case IR_RESULT:
        return nests[owner].end;
    default:
        return at;
    }
}

static bool is_visible_at(const ir_func *func, const ir_nest *nests, ir_value value, ir_value place)
{
    if (!value || value >= place)
        return false;

    ir_op op = func->insts[value].op;
    ir_value owner = nests[value].owner;
    if (op == IR_PHI || op == IR_RESULT)
        owner = nests[owner].owner;
    if (op == IR_CONST || !owner)
        return true;
    return place <= (value < nests[owner].middle ? nests[owner].middle : nests[owner].end);
}

static bool has_right_types(const ir_func *func, const ir_inst *inst)
{
    ir_type x = func->insts[inst->args[0]].type, y = func->insts[inst->args[1]].type;
    ir_type z = func->insts[inst->args[2]].type;
    ir_op op = inst->op;

    if (op == IR_IF || op == IR_END_LOOP || op == IR_FAULT)
        return x == IR_BOOL;
    if (op >= IR_UNIFORM_AT && op <= IR_STORE_LOCAL && op != IR_STORE_UNIFORM)
        return x == IR_INT;
    if (op == IR_RETURNED)
        return func->insts[inst->args[0]].op == IR_CALL;
    if (op == IR_SELECT)
        return x == IR_BOOL && y == inst->type && z == inst->type;
    if (!ir_is_arithmetic(op) && op != IR_PHI && op != IR_CARRY && op != IR_RESULT)
        return true;
    if (inst->type != ir_result_type(op, x, y) || (y && y != x) || (z && z != x))
        return false;
    if ((op >= IR_FADD && op <= IR_FLE) || op == IR_TO_INT)
        return x == IR_FLOAT;
    if ((op >= IR_IADD && op <= IR_ULT) || op == IR_TO_FLOAT || op == IR_UINT_TO_FLOAT)
        return x == IR_INT;
    return op < IR_AND || op > IR_NOT || x != IR_FLOAT;
}

static const char *find_fault(const ir_func *func, const ir_nest *nests, ir_value at)
{
    const ir_inst *inst = &func->insts[at];

    if (!is_in_place(func, nests, at))
        return "is out of place";
    for (int i = 0; i < 3; i++) {
        ir_value operand = inst->args[i];
        if (i >= ir_operand_count(inst->op)) {
            if (operand)
                return "has too many operands";
        } else if (!is_visible_at(func, nests, operand, place_of_use(func, nests, at, i))) {
            return "uses a value that it cannot see";
        } else if (func->insts[operand].rate > inst->rate) {
            return "varies less than its operand";
        }
    }
    return has_right_types(func, inst) ? NULL : "has the wrong types";
}

const char *ir_validate(const ir_func *func)
{
    if (!is_balanced(func))
        return "the ifs and loops do not nest";

    const ir_nest *nests = ir_find_nesting(func);
    for (ir_value at = 1; at < func->count; at++) {
        const char *fault = find_fault(func, nests, at);
        if (fault)
            return arena_printf(func->arena, "%s %u %s", ir_op_text(func->insts[at].op), at, fault);
    }
    return NULL;
}
