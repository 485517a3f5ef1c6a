/* control.c: a function's branches and loops.
 *
 * A uniform condition is a branch. Under a varying one both sides run, each with a mask of its
 * lanes, and a costly side is jumped over when that mask is empty. No lane's values, even those of
 * a lane that is not running, depend on whether that happens, because derivatives can read them. */
#include "jit/llvm/blocks.h"
#include "jit/llvm/emit.h"

/* In simple instructions: about what a test and a mispredicted jump cost. */
enum { COST_WORTH_SKIPPING = 20 };

enum { MAX_BLOCK_LENGTH = 600 };

static uint32_t cost_of(const emitter *e, ir_value v)
{
    switch (e->insts[v].op) {
    case IR_LOOP: /* one that no lane has entered might never end */
    case IR_CALL:
    case IR_FETCH:
    case IR_FETCH_NEXT:
        return COST_WORTH_SKIPPING;
    case IR_FDIV:
    case IR_FSQRT:
    case IR_IDIV:
    case IR_UDIV:
    case IR_UNIFORM_AT:
    case IR_TABLE_AT:
    case IR_BLOCK_AT:
        return COST_WORTH_SKIPPING / 4;
    case IR_NOP:
    case IR_PAIR:
        return 0;
    default:
        return is_made_at_use(e, v) ? 0 : 1;
    }
}

/* Fills in each slot's closer and cost. An open body's closer links to the body around it. */
void survey_control_flow(emitter *e)
{
    ir_value open = 0;
    uint32_t cost = 0;

    for (ir_value v = 0; v < e->count; v++) {
        ir_op op = e->insts[v].op;

        e->slots[v].cost_before = cost;
        cost += cost_of(e, v);
        if (op == IR_ELSE || op == IR_END_IF || op == IR_END_LOOP) {
            slot *closed = &e->slots[open];

            open = closed->closer;
            closed->closer = v;
        }
        if (op == IR_IF || op == IR_ELSE || op == IR_LOOP) {
            e->slots[v].closer = open;
            open = v;
        }
    }
}

static bool has_op(const emitter *e, ir_value v, ir_op op)
{
    return v < e->count && e->insts[v].op == op;
}

static LLVMValueRef any_lane(emitter *e, LLVMValueRef mask)
{
    LLVMValueRef bits = LLVMBuildBitCast(e->builder, to_condition(e, mask),
                                         LLVMIntTypeInContext(e->context, e->lanes), "");

    return LLVMBuildIsNotNull(e->builder, bits, "");
}

static LLVMValueRef running_and(emitter *e, LLVMValueRef boolean)
{
    return e->mask ? LLVMBuildAnd(e->builder, e->mask, boolean, "") : boolean;
}

/* An operand of a phi, carry or result, in that value's shape. */
static LLVMValueRef use_operand(emitter *e, ir_value v, int index)
{
    return use(e, e->insts[v].args[index], is_vector(e, v));
}

/* The body of an if, an else or a loop. */
static void emit_body(emitter *e, ir_value opener, LLVMValueRef mask)
{
    LLVMValueRef outer = e->mask;

    e->mask = mask;
    emit_range(e, opener + 1, e->slots[opener].closer);
    e->mask = outer;
}

static void emit_uniform_if(emitter *e, const ir_value sides[2], ir_value end)
{
    LLVMBasicBlockRef blocks[] = {new_block(e), new_block(e)}, join = new_block(e);

    LLVMBuildCondBr(e->builder, use(e, e->insts[sides[0]].args[0], false), blocks[0], blocks[1]);
    for (ir_value phi = end + 1; has_op(e, phi, IR_PHI); phi++)
        e->slots[phi].value = add_phi(e, join, type_of_value(e, phi));
    for (int side = 0; side < 2; side++) {
        enter(e, blocks[side]);
        emit_body(e, sides[side], e->mask);
        for (ir_value phi = end + 1; has_op(e, phi, IR_PHI); phi++)
            add_incoming(e, e->slots[phi].value, use_operand(e, phi, side));
        LLVMBuildBr(e->builder, join);
    }
    enter(e, join);
}

static bool is_worth_skipping(const emitter *e, ir_value opener)
{
    const slot *first = &e->slots[opener + 1], *end = &e->slots[e->slots[opener].closer];

    return end->cost_before - first->cost_before >= COST_WORTH_SKIPPING;
}

/* Runs one side of a varying if, and merges its operand of each phi into the lanes that took it. A
 * phi that has no value yet takes it in all lanes, if the side is sure to run. */
static void emit_side(emitter *e, ir_value opener, int side, ir_value end, LLVMValueRef taken)
{
    LLVMValueRef mask = running_and(e, taken);

    if (!is_worth_skipping(e, opener)) {
        emit_body(e, opener, mask);
        for (ir_value phi = end + 1; has_op(e, phi, IR_PHI); phi++) {
            LLVMValueRef *value = &e->slots[phi].value, own = use_operand(e, phi, side);

            *value = *value ? choose(e, taken, own, *value) : own;
        }
        return;
    }

    LLVMValueRef skip = LLVMBuildNot(e->builder, any_lane(e, mask), "");
    LLVMBasicBlockRef before = current_block(e), join = new_block(e);

    branch_if(e, skip, join);
    emit_body(e, opener, mask);
    for (ir_value phi = end + 1; has_op(e, phi, IR_PHI); phi++) {
        LLVMValueRef *value = &e->slots[phi].value;
        LLVMValueRef earlier = *value ? *value : LLVMConstNull(type_of_value(e, phi));

        *value = start_phi(e, join, choose(e, mask, use_operand(e, phi, side), earlier));
        LLVMAddIncoming(*value, &earlier, &before, 1);
    }
    jump_into(e, join);
}

/* A cheap side goes first, which saves a select. Lanes share no memory, so the order is free. */
static void emit_varying_if(emitter *e, const ir_value sides[2], ir_value end)
{
    LLVMValueRef condition = use(e, e->insts[sides[0]].args[0], true);
    int first = is_worth_skipping(e, sides[0]);

    for (int i = 0; i < 2; i++) {
        int side = first ^ i;

        emit_side(e, sides[side], side, end,
                  side ? LLVMBuildNot(e->builder, condition, "") : condition);
    }
}

/* These two return the instruction that ends them. */
static ir_value emit_if(emitter *e, ir_value v)
{
    const ir_value sides[] = {v, e->slots[v].closer}, end = e->slots[sides[1]].closer;

    if (is_vector(e, e->insts[v].args[0]))
        emit_varying_if(e, sides, end);
    else
        emit_uniform_if(e, sides, end);
    return end;
}

/* The varying carry that passes a result's operand on to the next turn, or 0. */
static ir_value carry_of(const emitter *e, ir_value loop, ir_value result)
{
    for (ir_value carry = loop + 1; has_op(e, carry, IR_CARRY); carry++)
        if (e->insts[carry].args[1] == e->insts[result].args[0] && is_vector(e, carry))
            return carry;
    return 0;
}

/* Gives `phi` its value for the next turn, which lanes that have left the loop do not take. */
static LLVMValueRef pass_on(emitter *e, LLVMValueRef phi, LLVMValueRef next, LLVMValueRef running)
{
    LLVMValueRef value = running ? choose(e, running, next, phi) : next;

    add_incoming(e, phi, value);
    return value;
}

static LLVMValueRef passed_on(LLVMValueRef phi)
{
    return LLVMGetIncomingValue(phi, 1);
}

/* In a varying loop each result has to be kept from turn to turn; most already are, by a carry. */
static ir_value emit_loop(emitter *e, ir_value loop)
{
    ir_value end = e->slots[loop].closer, again = e->insts[end].args[0];
    LLVMBasicBlockRef top = new_block(e);
    LLVMValueRef running = NULL;

    for (ir_value carry = loop + 1; has_op(e, carry, IR_CARRY); carry++)
        e->slots[carry].value = start_phi(e, top, use_operand(e, carry, 0));
    if (is_vector(e, again)) {
        running = start_phi(e, top, e->mask ? e->mask : LLVMConstAllOnes(type_of_value(e, again)));
        for (ir_value result = end + 1; has_op(e, result, IR_RESULT); result++)
            if (is_vector(e, result) && !carry_of(e, loop, result))
                e->slots[result].value = start_phi(e, top, LLVMConstNull(type_of_value(e, result)));
    }
    jump_into(e, top);
    emit_body(e, loop, running ? running : e->mask);

    for (ir_value carry = loop + 1; has_op(e, carry, IR_CARRY); carry++)
        pass_on(e, e->slots[carry].value, use_operand(e, carry, 1),
                is_vector(e, carry) ? running : NULL);
    for (ir_value result = end + 1; has_op(e, result, IR_RESULT); result++) {
        LLVMValueRef *value = &e->slots[result].value;

        if (!running || !is_vector(e, result))
            *value = use_operand(e, result, 0);
        else if (*value)
            *value = pass_on(e, *value, use_operand(e, result, 0), running);
        else
            *value = passed_on(e->slots[carry_of(e, loop, result)].value);
    }

    LLVMValueRef condition = use(e, again, running);
    if (running) {
        add_incoming(e, running, LLVMBuildAnd(e->builder, running, condition, ""));
        condition = any_lane(e, passed_on(running));
    }
    branch_if(e, condition, top);
    return end;
}

static void emit_fault(emitter *e, ir_value condition)
{
    if (e->mask || is_vector(e, condition))
        branch_if(e, any_lane(e, running_and(e, use(e, condition, true))), e->fault_block);
    else
        branch_if(e, use(e, condition, false), e->fault_block);
}

/* Selecting and scheduling instructions take time that grows faster than a block's length. LLVM
 * joins blocks that follow one another, unless the second has had its address taken. */
static void limit_block_length(emitter *e)
{
    if (current_block(e) != e->counted_block) {
        e->counted_block = current_block(e);
        e->block_length = 0;
    }
    if (++e->block_length > MAX_BLOCK_LENGTH) {
        LLVMBasicBlockRef next = new_block(e);

        LLVMBlockAddress(e->function, next);
        jump_into(e, next);
    }
}

void emit_range(emitter *e, ir_value first, ir_value end)
{
    for (ir_value v = first; v < end; v++) {
        switch (e->insts[v].op) {
        case IR_NOP:
        case IR_PAIR:
        case IR_PHI:
        case IR_CARRY:
        case IR_RESULT:
            break;
        case IR_IF:
            v = emit_if(e, v);
            break;
        case IR_LOOP:
            v = emit_loop(e, v);
            break;
        case IR_FAULT:
            emit_fault(e, e->insts[v].args[0]);
            break;
        default:
            if (is_made_at_use(e, v))
                break;
            limit_block_length(e);
            if (!emit_memory_access(e, v))
                e->slots[v].value = emit_arithmetic(e, v);
        }
    }
}
