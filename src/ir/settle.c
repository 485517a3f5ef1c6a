/* settle.c: which NaN an operation gives depends on the CPU, and so does whether it passes a
 * denormal on. So a computed float is settled wherever its bits can be seen. One that was only
 * moved keeps them all, since programs carry packed integers in floats. */
#include "ir/format_code.h"
#include "ir/lowering.h"

/* How many selects and phis are looked through. */
enum { MAX_CHOICES = 4 };

static bool is_interpolated(const lowering *l, int row)
{
    for (int i = 0; l->stage == GLSL_FRAGMENT && i < l->program->varying_count; i++) {
        const glsl_varying *varying = &l->program->varyings[i];
        int first = ROW_VARYINGS + varying->offset;

        if (row >= first && row < first + varying->type->components)
            return !varying->flat;
    }
    return false;
}

static bool is_only_moved(lowering *l, ir_value x, int choices)
{
    const ir_inst *inst = ir_inst_of(&l->builder, x);
    const ir_value *arms = inst->args + (inst->op == IR_SELECT);

    switch (inst->op) {
    case IR_CONST:
    case IR_UNIFORM:
    case IR_UNIFORM_AT:
    case IR_TABLE_AT:
    case IR_BLOCK_AT:
    case IR_BITCAST:
    case IR_RETURNED: /* a texel */
        return true;
    case IR_LOAD_ROW:
        return !is_interpolated(l, (int)inst->imm);
    case IR_SELECT:
    case IR_PHI:
        return choices < MAX_CHOICES && is_only_moved(l, arms[0], choices + 1) &&
               is_only_moved(l, arms[1], choices + 1);
    default:
        return false;
    }
}

const ir_value *lowering_settle(lowering *l, const ir_value *values, int count)
{
    ir_builder *b = &l->builder;
    ir_value *settled = lowering_new_values(l, count);

    for (int i = 0; i < count; i++) {
        bool is_settled =
            ir_inst_of(b, values[i])->type != IR_FLOAT || is_only_moved(l, values[i], 0);

        settled[i] = is_settled ? values[i] : ir_bitcast(b, ir_float_to_word(b, values[i]));
    }
    return settled;
}
