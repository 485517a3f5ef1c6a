/* varyings.c: leaves the rasterizer as few values to interpolate as it can. */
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

/* For each row, whether it is a varying's and the fragment kernel reads it. */
static const bool *find_rows_read(const ir_func *fragment)
{
    bool *is_read = ARENA_ARRAY(fragment->arena, bool, ROW_COUNT);

    for (ir_value at = 1; at < fragment->count; at++)
        if (accesses_varying(&fragment->insts[at]))
            is_read[fragment->insts[at].imm] = true;
    return is_read;
}

void ir_drop_unread_varyings(ir_func *vertex, const ir_func *fragment)
{
    const bool *is_read = find_rows_read(fragment);

    for (ir_value at = 1; at < vertex->count; at++)
        if (accesses_varying(&vertex->insts[at]) && !is_read[vertex->insts[at].imm])
            vertex->insts[at] = (ir_inst){.op = IR_NOP};
    ir_remove_dead_code(vertex);
}

/* In the order that their rows take. */
typedef enum interpolation { SMOOTH, CENTROID, FLAT, INTERPOLATION_COUNT } interpolation;

static interpolation interpolation_of(const glsl_varying *varying)
{
    return varying->flat ? FLAT : varying->centroid ? CENTROID : SMOOTH;
}

static void move_rows(ir_func *func, const uint32_t *new_rows)
{
    for (ir_value at = 1; at < func->count; at++)
        if (accesses_varying(&func->insts[at]))
            func->insts[at].imm = new_rows[func->insts[at].imm];
}

void ir_pack_varyings(const glsl_program *program, ir_func *vertex, ir_func *fragment,
                      kernel_interface *interface)
{
    const bool *is_read = find_rows_read(fragment);
    uint32_t new_rows[ROW_COUNT] = {0};

    for (interpolation kind = SMOOTH; kind < INTERPOLATION_COUNT; kind++) {
        for (int i = 0; i < program->varying_count; i++) {
            const glsl_varying *varying = &program->varyings[i];
            int first = ROW_VARYINGS + varying->offset;
            for (int row = first; row < first + varying->type->components; row++) {
                if (!is_read[row] || interpolation_of(varying) != kind)
                    continue;
                new_rows[row] = ROW_VARYINGS + interface->varying_count++;
                interface->centroid_count += kind == CENTROID;
                interface->flat_count += kind == FLAT;
            }
        }
    }
    move_rows(vertex, new_rows);
    move_rows(fragment, new_rows);
}
