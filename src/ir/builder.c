#include "ir/builder.h"

#include "ir/ops.h"
#include "ir/passes.h"

enum { FIRST_CAPACITY = 64, TABLE_ENTRIES_PER_INST = 2 };

/* ---- Value numbering ---- */

static bool is_reusable(ir_op op)
{
    return ir_is_arithmetic(op) || op == IR_CONST || op == IR_LOAD_ROW ||
           ir_reads_uniform_memory(op) || op == IR_FETCH || op == IR_FETCH_NEXT ||
           ir_is_part_of_call(op);
}

static bool same_operation(const ir_inst *x, const ir_inst *y)
{
    return x->op == y->op && x->type == y->type && x->imm == y->imm &&
           memcmp(x->args, y->args, sizeof x->args) == 0;
}

/* The table's entry for the operation; it holds 0 if there has been none like it. */
static ir_value *find_entry(const ir_builder *b, const ir_inst *inst)
{
    const uint64_t golden_ratio = 0x9e3779b97f4a7c15U;
    uint32_t mask = b->capacity * TABLE_ENTRIES_PER_INST - 1;
    uint64_t hash = ((uint64_t)inst->imm << 16 | inst->type << 8 | inst->op) * golden_ratio;

    for (int i = 0; i < 3; i++)
        hash = (hash ^ hash >> 32 ^ inst->args[i]) * golden_ratio;
    for (uint32_t at = hash >> 32;; at++) {
        ir_value *entry = &b->numbered[at & mask];
        if (!*entry || same_operation(ir_inst_of(b, *entry), inst))
            return entry;
    }
}

static void *enlarge(arena *a, const void *items, size_t count, size_t capacity, size_t item_size)
{
    void *larger = arena_alloc_raw(a, capacity * item_size, _Alignof(ir_inst));

    return count ? memcpy(larger, items, count * item_size) : larger;
}

static void grow(ir_builder *b)
{
    ir_func *func = b->func;

    b->capacity = MAX(4 * b->capacity, FIRST_CAPACITY);
    func->insts = enlarge(func->arena, func->insts, func->count, b->capacity, sizeof(ir_inst));
    b->region_of = enlarge(func->arena, b->region_of, func->count, b->capacity, sizeof(uint32_t));
    b->numbered = ARENA_ARRAY(func->arena, ir_value, b->capacity * TABLE_ENTRIES_PER_INST);
    for (ir_value value = 1; value < func->count; value++)
        if (is_reusable(func->insts[value].op))
            *find_entry(b, &func->insts[value]) = value;
}

static ir_value append(ir_builder *b, ir_inst inst)
{
    ir_value value = b->func->count++;

    inst.origin = b->origin;
    b->func->insts[value] = inst;
    b->region_of[value] = inst.op == IR_CONST ? 0 : b->region;
    if (b->func->count == b->capacity)
        grow(b);
    return value;
}

static ir_value reuse_or_append(ir_builder *b, const ir_inst *inst)
{
    ir_value *entry = find_entry(b, inst);

    if (*entry && ir_is_visible(b, *entry))
        return *entry;
    *entry = b->func->count;
    return append(b, *inst);
}

bool ir_is_visible(const ir_builder *b, ir_value value)
{
    return !b->regions[b->region_of[value]].closed;
}

/* ---- Instructions ---- */

static bool is_commutative(ir_op op)
{
    return op == IR_FADD || op == IR_FMUL || op == IR_FMA || op == IR_FEQ || op == IR_FNE ||
           op == IR_IADD || op == IR_IMUL || op == IR_IMIN || op == IR_IMAX || op == IR_IEQ ||
           op == IR_AND || op == IR_OR || op == IR_XOR;
}

/* Puts a constant second, and otherwise the earlier value first. */
static void order_operands(const ir_builder *b, ir_inst *inst)
{
    ir_value x = inst->args[0], y = inst->args[1];

    if (!ir_is_const(b, y) && (ir_is_const(b, x) || y < x)) {
        inst->args[0] = y;
        inst->args[1] = x;
    }
}

static ir_value fold(ir_builder *b, const ir_inst *inst)
{
    uint32_t operands[3] = {0};

    for (int i = 0; i < 3 && inst->args[i]; i++) {
        if (!ir_is_const(b, inst->args[i]))
            return 0;
        operands[i] = ir_inst_of(b, inst->args[i])->imm;
    }
    return ir_const(b, inst->type, ir_fold(inst->op, inst->type, operands));
}

ir_value ir_emit(ir_builder *b, ir_inst inst)
{
    if (inst.op == IR_FAULT && ir_has_bits(b, inst.args[0], false))
        return 0;
    if (!is_reusable(inst.op))
        return append(b, inst);
    if (is_commutative(inst.op))
        order_operands(b, &inst);

    ir_value value = ir_is_arithmetic(inst.op) ? fold(b, &inst) : 0;
    if (!value)
        value = ir_simplify(b, &inst);
    return value ? value : reuse_or_append(b, &inst);
}

ir_value ir_apply(ir_builder *b, ir_op op, ir_value x, ir_value y, ir_value z)
{
    ir_type type = ir_result_type(op, ir_type_of(b, x), ir_type_of(b, y));

    return ir_emit(b, (ir_inst){.op = op, .type = type, .args = {x, y, z}});
}

/* ---- Control flow ---- */

static void open_region(ir_builder *b, ir_value start)
{
    ARENA_PUSH(b->func->arena, b->regions, b->region_count,
               (ir_region){.start = start, .outer = b->region});
    b->region = b->region_count - 1;
}

/* Returns the region's if or loop. */
static ir_value close_region(ir_builder *b)
{
    ir_region *region = &b->regions[b->region];

    region->closed = true;
    b->region = region->outer;
    return region->start;
}

static ir_value append_joining(ir_builder *b, ir_op op, ir_value x, ir_value y)
{
    return append(b, (ir_inst){.op = op, .type = ir_type_of(b, x), .args = {x, y}});
}

void ir_begin_if(ir_builder *b, ir_value condition)
{
    open_region(b, append(b, (ir_inst){.op = IR_IF, .args = {condition}}));
}

void ir_begin_else(ir_builder *b)
{
    open_region(b, close_region(b));
    append(b, (ir_inst){.op = IR_ELSE});
}

void ir_end_if(ir_builder *b, ir_merge *merges, size_t count)
{
    ir_value condition = ir_inst_of(b, close_region(b))->args[0];

    append(b, (ir_inst){.op = IR_END_IF});
    for (size_t i = 0; i < count; i++) {
        ir_merge *m = &merges[i];
        bool from_outside = ir_is_visible(b, m->if_true) && ir_is_visible(b, m->if_false);
        m->merged = from_outside ? 0 : append_joining(b, IR_PHI, m->if_true, m->if_false);
    }
    for (size_t i = 0; i < count; i++)
        if (!merges[i].merged)
            merges[i].merged = ir_select(b, condition, merges[i].if_true, merges[i].if_false);
}

void ir_begin_loop(ir_builder *b, ir_carried *carried, size_t count)
{
    open_region(b, append(b, (ir_inst){.op = IR_LOOP}));
    for (size_t i = 0; i < count; i++)
        carried[i].current = append_joining(b, IR_CARRY, carried[i].first, 0);
}

void ir_end_loop(ir_builder *b, ir_value again, const ir_carried *carried, ir_value *results,
                 size_t result_count)
{
    ir_value loop = close_region(b);

    append(b, (ir_inst){.op = IR_END_LOOP, .args = {again}});
    for (ir_inst *carry = &b->func->insts[loop + 1]; carry->op == IR_CARRY; carry++)
        carry->args[1] = carried++->next;
    for (size_t i = 0; i < result_count; i++)
        if (!ir_is_visible(b, results[i]))
            results[i] = append_joining(b, IR_RESULT, results[i], 0);
}

/* ---- Functions ---- */

void ir_builder_init(ir_builder *b, arena *a)
{
    *b = (ir_builder){.func = ARENA_NEW(a, ir_func)};
    b->func->arena = a;
    grow(b);
    open_region(b, 0);
    append(b, (ir_inst){.op = IR_NOP});
}

uint32_t ir_add_subroutine(ir_builder *b, ir_func *subroutine)
{
    ARENA_PUSH(b->func->arena, b->func->subroutines, b->func->subroutine_count, subroutine);
    return b->func->subroutine_count - 1;
}

ir_value ir_call(ir_builder *b, uint32_t subroutine, const ir_value *args, size_t count)
{
    ir_value list = args[0];

    for (size_t i = 1; i < count; i++)
        list = ir_emit(b, (ir_inst){.op = IR_PAIR, .type = IR_LIST, .args = {list, args[i]}});
    return ir_emit(b, (ir_inst){.op = IR_CALL, .type = IR_LIST, .args = {list}, .imm = subroutine});
}

ir_func *ir_finish(ir_builder *b)
{
    ir_remove_dead_code(b->func);
    ir_find_rates(b->func);
    return b->func;
}
