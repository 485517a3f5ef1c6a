/* function.c: a function's signature, its frame, and its loop over lanes. */
#include <stdlib.h>

#include "base/macros.h"
#include "jit/llvm/blocks.h"
#include "jit/llvm/emit.h"

/* Past these, two registers to a value would take too long to compile, or too much stack. */
enum { MAX_DOUBLED_INSTRUCTIONS = 1000, MAX_DOUBLED_LOCAL_WORDS = 256 };

/* Loops and texture lookups are long chains in which each step waits for the one before. Two
 * registers to a value give the CPU something to do meanwhile: on Zen 5 that makes ray marching
 * 1.6 times as fast, and trilinear filtering 1.3 times. */
static bool is_worth_doubling(const ir_func *ir, cpu_isa isa)
{
    if (isa == CPU_BASELINE || ir->count > MAX_DOUBLED_INSTRUCTIONS ||
        ir->local_words > MAX_DOUBLED_LOCAL_WORDS)
        return false;
    for (const ir_inst *inst = ir->insts; inst < ir->insts + ir->count; inst++)
        if (inst->op == IR_LOOP || inst->op == IR_FETCH)
            return true;
    return false;
}

/* A loop with a counter that starts at 0, and that runs at least once. */
typedef struct counted_loop {
    LLVMBasicBlockRef top;
    LLVMValueRef counter;
} counted_loop;

static counted_loop begin_counting(emitter *e)
{
    LLVMBasicBlockRef top = new_block(e);
    LLVMValueRef counter = start_phi(e, top, LLVMConstNull(e->i64));

    jump_into(e, top);
    return (counted_loop){top, counter};
}

/* Steps by the number of lanes. */
static void end_counting(emitter *e, counted_loop loop, LLVMValueRef limit)
{
    LLVMValueRef next =
        LLVMBuildAdd(e->builder, loop.counter, int_like(loop.counter, e->lanes), "");

    add_incoming(e, loop.counter, next);
    branch_if(e, LLVMBuildICmp(e->builder, LLVMIntULT, next, limit, ""), loop.top);
}

static void emit_lanes(emitter *e, uint32_t local_words)
{
    if (local_words) {
        counted_loop loop = begin_counting(e);

        LLVMBuildStore(e->builder, LLVMConstNull(type_of(e, IR_INT, e->lanes > 1)),
                       LLVMBuildGEP2(e->builder, e->i32, e->locals, &loop.counter, 1, ""));
        end_counting(e, loop, int_like(loop.counter, (int64_t)local_words * e->lanes));
    }
    emit_range(e, 0, e->count);
}

/* Where only one register's worth of lanes is left, the second register repeats the first. */
static void find_rows(emitter *e, LLVMValueRef first, LLVMValueRef lanes)
{
    LLVMBuilderRef b = e->builder;
    LLVMValueRef second = LLVMBuildAdd(b, first, int_like(first, e->register_lanes), "");
    LLVMValueRef has_second = LLVMBuildICmp(b, LLVMIntULT, second, lanes, "");
    LLVMValueRef starts[MAX_REGISTERS] = {first, LLVMBuildSelect(b, has_second, second, first, "")};

    for (int i = 0; i < MAX_REGISTERS; i++)
        e->rows[i] = LLVMBuildGEP2(b, e->i32, LLVMGetParam(e->function, 1), &starts[i], 1, "");
}

/* How much of the constants block is sure to be there. */
static uint64_t constant_bytes(const emitter *e)
{
    uint64_t words = 1;

    for (ir_value v = 0; v < e->count; v++)
        if (e->insts[v].op == IR_UNIFORM)
            words = MAX(words, e->insts[v].imm + 1);
    return words * sizeof(uint32_t);
}

static void declare(emitter *e, const char *name, jit_kind kind)
{
    enum { CONSTANTS_ATTRIBUTES = 1 };
    LLVMTypeRef params[] = {e->pointer, e->pointer, e->i32};
    LLVMTypeRef type = LLVMFunctionType(e->i32, params, kind == JIT_KERNEL ? 3 : 1, false);

    e->function = LLVMAddFunction(e->module, name, type);
    e->constants = LLVMGetParam(e->function, 0);
    add_attribute(e->function, CONSTANTS_ATTRIBUTES, "dereferenceable", constant_bytes(e));
}

static void define(emitter *e, const jit_func *func)
{
    LLVMBuilderRef b = e->builder;
    uint32_t local_words = func->ir->local_words;

    LLVMPositionBuilderAtEnd(b, new_block(e));
    e->fault_block = new_block(e);
    if (local_words)
        e->locals =
            LLVMBuildAlloca(b, LLVMArrayType2(type_of(e, IR_INT, e->lanes > 1), local_words), "");

    if (func->kind == JIT_KERNEL) {
        LLVMValueRef lanes = LLVMBuildZExt(b, LLVMGetParam(e->function, 2), e->i64, "");
        counted_loop loop = begin_counting(e);

        find_rows(e, loop.counter, lanes);
        emit_lanes(e, local_words);
        end_counting(e, loop, lanes);
    } else {
        emit_lanes(e, local_words);
    }
    LLVMBuildRet(b, LLVMConstInt(e->i32, true, false));
    enter(e, e->fault_block);
    LLVMBuildRet(b, LLVMConstInt(e->i32, false, false));
}

bool emit_function(LLVMModuleRef module, const char *name, const jit_func *func, cpu_isa isa,
                   unsigned register_lanes)
{
    LLVMContextRef context = LLVMGetModuleContext(module);
    emitter e = {
        .insts = func->ir->insts,
        .count = func->ir->count,
        .table_words = func->ir->table,
        .table_count = func->ir->table_words,
        .slots = calloc(func->ir->count, sizeof(slot)),
        .isa = isa,
        .lanes = 1,
        .register_lanes = 1,
        .context = context,
        .module = module,
        .i1 = LLVMInt1TypeInContext(context),
        .i32 = LLVMInt32TypeInContext(context),
        .i64 = LLVMInt64TypeInContext(context),
        .f32 = LLVMFloatTypeInContext(context),
        .f64 = LLVMDoubleTypeInContext(context),
        .pointer = LLVMPointerTypeInContext(context, 0),
    };

    if (!e.slots)
        return false;
    if (func->kind == JIT_KERNEL) {
        e.register_lanes = register_lanes;
        e.lanes = register_lanes * (is_worth_doubling(func->ir, isa) ? MAX_REGISTERS : 1);
    }
    e.builder = LLVMCreateBuilderInContext(context);
    survey_control_flow(&e);
    declare(&e, name, func->kind);
    define(&e, func);
    LLVMDisposeBuilder(e.builder);
    free(e.slots);
    return true;
}
