/* varyings.c: leaves the rasterizer as few values to interpolate as it can. */
#include "base/kernel.h"
#include "ir/passes.h"

static bool accesses_varying(const ir_inst *inst)
{
    return (inst->op == IR_LOAD_ROW || inst->op == IR_STORE_ROW) && inst->imm >= ROW_VARYINGS;
}

void ir_forward_varyings(const ir_func *vertex, ir_func *fragment)
{
    ir_value written[ROW_COUNT] = {0};

    for (ir_value at = 1; at < vertex->count; at++)
        if (accesses_varying(&vertex->insts[at]))
            written[vertex->insts[at].imm] = vertex->insts[at].args[0];
    for (ir_value at = 1; at < fragment->count; at++) {
        ir_inst *load = &fragment->insts[at];
        const ir_inst *source = &vertex->insts[accesses_varying(load) ? written[load->imm] : 0];
        if (source->op == IR_CONST || source->op == IR_UNIFORM) {
            load->op = source->op;
            load->imm = source->imm;
        }
    }
    ir_find_rates(fragment);
}

int ir_pack_varyings(ir_func *vertex, ir_func *fragment)
{
    uint32_t new_rows[ROW_COUNT] = {0};
    int count = 0;

    for (ir_value at = 1; at < fragment->count; at++) {
        ir_inst *load = &fragment->insts[at];
        if (!accesses_varying(load))
            continue;
        if (!new_rows[load->imm])
            new_rows[load->imm] = ROW_VARYINGS + count++;
        load->imm = new_rows[load->imm];
    }
    for (ir_value at = 1; at < vertex->count; at++) {
        ir_inst *store = &vertex->insts[at];
        if (!accesses_varying(store))
            continue;
        store->imm = new_rows[store->imm];
        if (!store->imm)
            *store = (ir_inst){.op = IR_NOP};
    }
    ir_remove_dead_code(vertex);
    return count;
}
