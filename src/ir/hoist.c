/* hoist.c: moves the work that is the same for a whole draw into the prologue.
 *
 * Arithmetic on uniforms is lifted out of any if or loop, and a phi of such values becomes a
 * select. An if or a loop that holds nothing else moves as it is. The kernel reads whichever of
 * the results it needs from the constants block. */
#include "ir/copy.h"
#include "ir/ops.h"
#include "ir/passes.h"

typedef struct hoister {
    ir_func *kernel;
    ir_prologue *prologue;
    ir_copier copier; /* into the prologue */
    bool *hoisted;
    ir_value obstacle; /* what last kept an if or loop from moving, and so all that hold it */
} hoister;

uint32_t ir_prologue_store(ir_prologue *prologue, ir_value value)
{
    uint32_t word = prologue->first_word + prologue->word_count;

    ir_store_uniform(&prologue->builder, word, value);
    ARENA_PUSH(prologue->builder.func->arena, prologue->stored, prologue->word_count, value);
    return word;
}

static bool is_movable_value(ir_op op)
{
    return ir_is_arithmetic(op) || op == IR_CONST || ir_reads_uniform_memory(op);
}

static bool is_control_flow(ir_op op)
{
    return op >= IR_IF && op <= IR_RESULT;
}

/* Whether those of its operands that are defined before `limit` are in the prologue. */
static bool has_hoisted_operands(const hoister *h, ir_value at, ir_value limit)
{
    const ir_value *args = h->kernel->insts[at].args;

    for (int i = 0; i < 3 && args[i]; i++)
        if (args[i] < limit && !h->hoisted[args[i]])
            return false;
    return true;
}

static bool can_move_whole(hoister *h, ir_value start)
{
    const ir_nest *nest = &h->copier.nests[start];
    /* The prologue always runs, so it may spend the budget only where the kernel surely would. */
    bool may_fault = !nest->owner;

    if (h->obstacle > start && h->obstacle < nest->after)
        return false;
    for (ir_value at = start; at < nest->after; at++) {
        ir_op op = h->kernel->insts[at].op;
        bool movable = is_movable_value(op) || is_control_flow(op) || (op == IR_FAULT && may_fault);
        if (!movable || !has_hoisted_operands(h, at, start)) {
            h->obstacle = at;
            return false;
        }
    }
    return true;
}

/* A word that an earlier stage hoisted is a value that the prologue has in hand. */
static void recall_stored_values(hoister *h)
{
    for (ir_value at = 1; at < h->kernel->count; at++) {
        const ir_inst *inst = &h->kernel->insts[at];
        if (inst->op == IR_UNIFORM && inst->imm >= h->prologue->first_word)
            h->copier.copies[at] = h->prologue->stored[inst->imm - h->prologue->first_word];
    }
}

/* Returns whether it could. */
static bool move_value(hoister *h, ir_value at)
{
    const ir_inst *inst = &h->kernel->insts[at];
    ir_copier *c = &h->copier;

    if (!has_hoisted_operands(h, at, at))
        return false;
    if (inst->op == IR_RESULT || ir_is_idle_carry(h->kernel, at)) {
        c->copies[at] = ir_copy_of(c, inst->args[0]);
    } else if (inst->op == IR_PHI) {
        ir_value condition = h->kernel->insts[c->nests[at].owner].args[0];
        if (!h->hoisted[condition])
            return false;
        ir_value test = ir_copy_of(c, condition), if_true = ir_copy_of(c, inst->args[0]);
        c->copies[at] = ir_select(c->to, test, if_true, ir_copy_of(c, inst->args[1]));
    } else if (is_movable_value(inst->op)) {
        ir_copy_range(c, at, at + 1);
    } else {
        return false;
    }
    return true;
}

static void move_to_prologue(hoister *h)
{
    for (ir_value at = 1; at < h->kernel->count;) {
        ir_value after = h->copier.nests[at].after;
        if (after && can_move_whole(h, at)) {
            ir_copy_range(&h->copier, at, after);
            while (at < after)
                h->hoisted[at++] = true;
        } else {
            h->hoisted[at] = move_value(h, at);
            at++;
        }
    }
}

static const bool *find_needed(const hoister *h)
{
    bool *needed = ARENA_ARRAY(h->kernel->arena, bool, h->kernel->count);

    for (ir_value at = 1; at < h->kernel->count; at++)
        for (int i = 0; i < 3 && !h->hoisted[at]; i++)
            needed[h->kernel->insts[at].args[i]] = true;
    return needed;
}

/* Turns each hoisted instruction into a read of its result, or into nothing. */
static void replace_hoisted(hoister *h)
{
    const bool *needed = find_needed(h);
    /* For each value of the prologue, its word plus one. */
    uint32_t *words = ARENA_ARRAY(h->kernel->arena, uint32_t, h->copier.to->func->count);

    for (ir_value at = 1; at < h->kernel->count; at++) {
        ir_inst *inst = &h->kernel->insts[at];
        ir_value value = h->copier.copies[at];
        if (!h->hoisted[at] || inst->op == IR_CONST || (needed[at] && inst->op == IR_UNIFORM))
            continue;
        if (!needed[at]) {
            *inst = (ir_inst){.op = IR_NOP};
            continue;
        }
        if (ir_is_const(h->copier.to, value)) {
            *inst = *ir_inst_of(h->copier.to, value);
            continue;
        }
        if (!words[value])
            words[value] = ir_prologue_store(h->prologue, value) + 1;
        *inst = (ir_inst){
            .op = IR_UNIFORM, .type = inst->type, .imm = words[value] - 1, .origin = inst->origin};
    }
}

ir_func *ir_hoist(ir_func *kernel, ir_prologue *prologue)
{
    hoister h = {.kernel = kernel,
                 .prologue = prologue,
                 .copier = ir_start_copy(kernel, &prologue->builder),
                 .hoisted = ARENA_ARRAY(kernel->arena, bool, kernel->count)};

    recall_stored_values(&h);
    move_to_prologue(&h);
    replace_hoisted(&h);
    return ir_flatten(kernel); /* which also closes the gaps among its phis and results */
}
