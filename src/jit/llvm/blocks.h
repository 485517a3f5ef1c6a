/* blocks.h: LLVM's basic blocks, and the phis at their heads. */
#pragma once

#include "jit/llvm/emit.h"

static inline LLVMBasicBlockRef new_block(emitter *e)
{
    return LLVMAppendBasicBlockInContext(e->context, e->function, "");
}

static inline LLVMBasicBlockRef current_block(const emitter *e)
{
    return LLVMGetInsertBlock(e->builder);
}

static inline void enter(emitter *e, LLVMBasicBlockRef block)
{
    LLVMMoveBasicBlockAfter(block, current_block(e));
    LLVMPositionBuilderAtEnd(e->builder, block);
}

static inline void jump_into(emitter *e, LLVMBasicBlockRef block)
{
    LLVMBuildBr(e->builder, block);
    enter(e, block);
}

/* Goes to `target` if the condition holds, and otherwise on to a new block. */
static inline void branch_if(emitter *e, LLVMValueRef condition, LLVMBasicBlockRef target)
{
    LLVMBasicBlockRef next = new_block(e);

    LLVMBuildCondBr(e->builder, condition, target, next);
    enter(e, next);
}

static inline void add_incoming(emitter *e, LLVMValueRef phi, LLVMValueRef value)
{
    LLVMBasicBlockRef from = current_block(e);

    LLVMAddIncoming(phi, &value, &from, 1);
}

/* A phi in a block that has no other instructions yet. */
static inline LLVMValueRef add_phi(emitter *e, LLVMBasicBlockRef block, LLVMTypeRef type)
{
    LLVMBasicBlockRef here = current_block(e);

    LLVMPositionBuilderAtEnd(e->builder, block);
    LLVMValueRef phi = LLVMBuildPhi(e->builder, type, "");
    LLVMPositionBuilderAtEnd(e->builder, here);
    return phi;
}

/* The same, with `value` coming from the current block. */
static inline LLVMValueRef start_phi(emitter *e, LLVMBasicBlockRef block, LLVMValueRef value)
{
    LLVMValueRef phi = add_phi(e, block, LLVMTypeOf(value));

    add_incoming(e, phi, value);
    return phi;
}
