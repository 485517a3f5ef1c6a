/* function.c: a function's signature, its frame, and its loop over lanes. */
#include <stdlib.h>

#include "base/macros.h"
#include "jit/llvm/blocks.h"
#include "jit/llvm/emit.h"

/* Counted once for each register of a value. More would take too long to compile, or too much
 * stack. */
enum { MAX_WIDENED_INSTRUCTIONS = 2000, MAX_WIDENED_LOCAL_WORDS = 512 };

static bool has_long_chains(const ir_func *ir)
{
    for (const ir_inst *inst = ir->insts; inst < ir->insts + ir->count; inst++)
        if (inst->op == IR_LOOP || inst->op == IR_FETCH || inst->op == IR_CALL)
            return true;
    return false;
}

/* Loops and texture lookups are long chains in which each step waits for the one before. Several
 * registers to a value give the CPU something to do meanwhile: on Zen 5, four make ray marching 2.3
 * times as fast as one, and trilinear filtering 1.5 times. */
static unsigned registers_to_a_value(const ir_func *ir, cpu_isa isa)
{
    unsigned registers = isa != CPU_BASELINE && has_long_chains(ir) ? MAX_REGISTERS : 1;

    while (registers > 1 && (registers * ir->count > MAX_WIDENED_INSTRUCTIONS ||
                             registers * ir->local_words > MAX_WIDENED_LOCAL_WORDS))
        registers /= 2;
    return registers;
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

/* Registers for which no lanes are left repeat the first. */
static void find_rows(emitter *e, LLVMValueRef first, LLVMValueRef lanes)
{
    LLVMBuilderRef b = e->builder;

    for (unsigned i = 0; i < register_count(e); i++) {
        LLVMValueRef start = LLVMBuildAdd(b, first, int_like(first, i * e->register_lanes), "");

        if (i > 0)
            start = LLVMBuildSelect(b, LLVMBuildICmp(b, LLVMIntULT, start, lanes, ""), start, first,
                                    "");
        e->rows[i] = LLVMBuildGEP2(b, e->i32, LLVMGetParam(e->function, 1), &start, 1, "");
    }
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

static void declare(emitter *e, const char *name, LLVMTypeRef result, unsigned param_count)
{
    enum { CONSTANTS_ATTRIBUTES = 1 };
    LLVMTypeRef params[] = {e->pointer, e->pointer, e->i32};

    e->function =
        LLVMAddFunction(e->module, name, LLVMFunctionType(result, params, param_count, false));
    e->constants = LLVMGetParam(e->function, 0);
    add_attribute(e->function, CONSTANTS_ATTRIBUTES, "dereferenceable", constant_bytes(e));
    LLVMPositionBuilderAtEnd(e->builder, new_block(e));
}

/* Room for that many words in each lane, or NULL for none. */
static LLVMValueRef add_to_frame(emitter *e, uint32_t words)
{
    LLVMTypeRef type = LLVMArrayType2(type_of(e, IR_INT, e->lanes > 1), words);

    return words ? LLVMBuildAlloca(e->builder, type, "") : NULL;
}

/* Returns false when out of memory; otherwise free its slots. */
static bool take_function(emitter *e, const ir_func *func)
{
    e->func = func;
    e->insts = func->insts;
    e->count = func->count;
    e->slots = calloc(func->count, sizeof(slot));
    if (e->slots)
        survey_control_flow(e);
    return e->slots;
}

/* It runs as many lanes as its caller does, once. Returns NULL when out of memory. */
static LLVMValueRef emit_subroutine(emitter e, const ir_func *func)
{
    if (!take_function(&e, func))
        return NULL;
    declare(&e, "", LLVMVoidTypeInContext(e.context), 2);
    LLVMSetLinkage(e.function, LLVMInternalLinkage);
    e.row_words = e.lanes;
    find_rows(&e, LLVMConstNull(e.i64), LLVMConstInt(e.i64, e.lanes, false));
    emit_range(&e, 0, e.count);
    LLVMBuildRetVoid(e.builder);
    free(e.slots);
    return e.function;
}

static bool emit_subroutines(emitter *e, const ir_func *func)
{
    for (uint32_t i = 0; i < func->subroutine_count; i++) {
        bool is_empty = func->subroutines[i]->count == 1;

        e->subroutines[i] = is_empty ? NULL : emit_subroutine(*e, func->subroutines[i]);
        if (!is_empty && !e->subroutines[i])
            return false;
    }
    return true;
}

static void define(emitter *e, const char *name, const jit_func *func)
{
    LLVMBuilderRef b = e->builder;
    uint32_t local_words = func->ir->local_words;

    declare(e, name, e->i32, func->kind == JIT_KERNEL ? 3 : 1);
    e->fault_block = new_block(e);
    e->locals = add_to_frame(e, local_words);
    e->call_rows = add_to_frame(e, func->ir->subroutine_count ? IR_MAX_ARGUMENTS : 0);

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
        .isa = isa,
        .lanes = 1,
        .register_lanes = 1,
        .row_words = KERNEL_ROW_WORDS,
        .context = context,
        .module = module,
        .i1 = LLVMInt1TypeInContext(context),
        .i32 = LLVMInt32TypeInContext(context),
        .i64 = LLVMInt64TypeInContext(context),
        .f32 = LLVMFloatTypeInContext(context),
        .f64 = LLVMDoubleTypeInContext(context),
        .pointer = LLVMPointerTypeInContext(context, 0),
    };

    if (func->kind == JIT_KERNEL) {
        e.register_lanes = register_lanes;
        e.lanes = register_lanes * registers_to_a_value(func->ir, isa);
    }
    e.builder = LLVMCreateBuilderInContext(context);
    e.subroutines = (LLVMValueRef *)calloc(func->ir->subroutine_count + 1, sizeof(LLVMValueRef));

    bool done = e.subroutines && emit_subroutines(&e, func->ir) && take_function(&e, func->ir);
    if (done)
        define(&e, name, func);
    LLVMDisposeBuilder(e.builder);
    free((void *)e.subroutines);
    free(e.slots);
    return done;
}
