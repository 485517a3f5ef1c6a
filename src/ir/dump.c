/* dump.c: a function as text.
 *
 *     v1 = load_row.f [104]
 *     u2 = uniform.f [3]
 *     v4 = fma.f v1 u2 0.5
 *
 * A name's letter is its rate, uniform or varying. Constants appear where they are used. */
#include <stdio.h>

#include "ir/ops.h"

enum { MAX_INDENT = 32, MAX_LINE = 160 };

static int print_operand(char *text, const ir_func *func, ir_value value)
{
    const ir_inst *inst = &func->insts[value];

    if (inst->op != IR_CONST)
        return sprintf(text, "%c%u", inst->rate == IR_RATE_VARYING ? 'v' : 'u', value);
    if (inst->type == IR_FLOAT)
        return sprintf(text, "%.9g", bits_to_float(inst->imm));
    if (inst->type == IR_INT)
        return sprintf(text, "%d", (int32_t)inst->imm);
    return sprintf(text, "%s", inst->imm ? "true" : "false");
}

static bool has_imm(ir_op op)
{
    return (op >= IR_LOAD_ROW && op <= IR_RETURNED) || op == IR_QUAD;
}

static char *print_inst(char *text, const ir_func *func, ir_value at)
{
    const ir_inst *inst = &func->insts[at];

    if (inst->type == IR_VOID) {
        text += sprintf(text, "%s", ir_op_text(inst->op));
    } else {
        text += print_operand(text, func, at);
        text += sprintf(text, " = %s.%c", ir_op_text(inst->op), "?fibl"[inst->type]);
    }
    if (has_imm(inst->op))
        text += sprintf(text, " [%u]", inst->imm);
    for (int i = 0; i < ir_operand_count(inst->op); i++) {
        *text++ = ' ';
        text += print_operand(text, func, inst->args[i]);
    }
    *text++ = '\n';
    return text;
}

char *ir_dump(const ir_func *func)
{
    char *text = ARENA_ARRAY(func->arena, char, (size_t)func->count *MAX_LINE), *end = text;
    int depth = 0;

    for (ir_value at = 1; at < func->count; at++) {
        ir_op op = func->insts[at].op;
        if (op == IR_CONST)
            continue;
        depth -= op == IR_ELSE || op == IR_END_IF || op == IR_END_LOOP;
        end += sprintf(end, "%*s", MIN(2 * depth, MAX_INDENT), "");
        end = print_inst(end, func, at);
        depth += op == IR_IF || op == IR_ELSE || op == IR_LOOP;
    }
    return text;
}
