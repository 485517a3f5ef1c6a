/* emit.h: the state of turning one function into LLVM's IR.
 *
 * A varying value is a vector with an element for each lane; any other is a scalar. A varying
 * boolean is a vector of i1 where the CPU has mask registers, and elsewhere a vector of words that
 * are all ones or all zeros, which LLVM would otherwise narrow and widen at every branch. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include <llvm-c/Core.h>

#include "base/cpu.h"
#include "ir/ir.h"
#include "jit/jit.h"

enum { MAX_REGISTERS = 4, MAX_LANES = MAX_REGISTERS * KERNEL_GROUP }; /* of one value */

/* What is known about one instruction. */
typedef struct slot {
    LLVMValueRef value;
    LLVMValueRef broadcast; /* of a scalar value; good only in broadcast_block */
    LLVMBasicBlockRef broadcast_block;
    ir_value closer;      /* of an if, else or loop: the instruction that ends its body */
    uint32_t cost_before; /* of all earlier instructions */
} slot;

typedef struct emitter {
    const ir_func *func;
    const ir_inst *insts; /* and count: the function's */
    uint32_t count;
    slot *slots;
    cpu_isa isa;
    unsigned lanes;          /* that run together; 1 in a prologue */
    unsigned register_lanes; /* those of them in one register */

    LLVMContextRef context;
    LLVMModuleRef module;
    LLVMBuilderRef builder;
    LLVMValueRef function;
    LLVMTypeRef i1, i32, i64, f32, f64, pointer;

    LLVMValueRef constants;
    LLVMValueRef rows[MAX_REGISTERS]; /* where the current lanes are in row 0 */
    unsigned row_words;               /* from one row to the next */
    LLVMValueRef scratch;             /* room for a vector of words, once it has been needed */
    LLVMValueRef table;               /* once it has been needed */
    LLVMValueRef *subroutines;        /* NULL for those that are empty */
    LLVMValueRef call_rows;           /* the rows of subroutines, one value after another */
    LLVMValueRef locals;              /* word w of lane l is at w * lanes + l */
    LLVMValueRef mask;                /* the lanes that run the current branch; NULL for all */
    LLVMBasicBlockRef fault_block;
    LLVMBasicBlockRef counted_block;
    int block_length; /* of counted_block, in our instructions */
} emitter;

/* ---- function.c ---- */

/* Adds the function to the module. Returns false when out of memory. */
bool emit_function(LLVMModuleRef module, const char *name, const jit_func *func, cpu_isa isa,
                   unsigned register_lanes);

/* ---- control.c ---- */

/* Call it first. */
void survey_control_flow(emitter *e);

/* The instructions from `first` up to `end`, among which every if and loop is whole. */
void emit_range(emitter *e, ir_value first, ir_value end);

/* ---- arithmetic.c and memory.c ---- */

/* An operation that touches no memory. */
LLVMValueRef emit_arithmetic(emitter *e, ir_value v);

/* Returns false if the instruction is no load, store or call. */
bool emit_memory_access(emitter *e, ir_value v);

LLVMValueRef load_uniform(emitter *e, ir_type type, uint32_t word);

/* ---- values.c ---- */

bool is_vector(const emitter *e, ir_value v);
LLVMTypeRef type_of(const emitter *e, ir_type type, bool vector);
LLVMTypeRef type_of_value(const emitter *e, ir_value v);

/* `element`, or a vector of it if `shape` is a vector. */
LLVMTypeRef shaped_like(LLVMTypeRef element, LLVMValueRef shape);
LLVMValueRef int_like(LLVMValueRef like, int64_t value);
LLVMValueRef float_like(LLVMValueRef like, double value);

/* Constants, and a kernel's uniforms, are made where they are used and not where they stand, so
 * that they become memory operands and hold no register in between. */
bool is_made_at_use(const emitter *e, ir_value v);

/* A value for use in the current block, broadcast if it is a scalar and `vector` is set. */
LLVMValueRef use(emitter *e, ir_value v, bool vector);
LLVMValueRef broadcast(emitter *e, LLVMValueRef scalar, unsigned lanes);

/* The constant vector `first`, `first` + `step` and so on, and those elements of a vector. */
LLVMValueRef series(const emitter *e, unsigned first, unsigned step, unsigned count);
LLVMValueRef pick(emitter *e, LLVMValueRef vector, unsigned first, unsigned step, unsigned count);

/* For what LLVM cannot spread over a value's registers by itself. */
unsigned register_count(const emitter *e);
LLVMValueRef register_of(emitter *e, LLVMValueRef vector, unsigned index);
LLVMValueRef join_registers(emitter *e, const LLVMValueRef parts[MAX_REGISTERS]);

/* Between LLVM's i1 conditions and our booleans. */
LLVMValueRef to_boolean(emitter *e, LLVMValueRef condition);
LLVMValueRef to_condition(emitter *e, LLVMValueRef boolean);
LLVMValueRef choose(emitter *e, LLVMValueRef boolean, LLVMValueRef a, LLVMValueRef b);

/* `overloads` are the types that complete the intrinsic's name. */
LLVMValueRef call_intrinsic(emitter *e, const char *name, LLVMTypeRef *overloads,
                            unsigned overload_count, LLVMValueRef *args, unsigned arg_count);
void add_attribute(LLVMValueRef function, LLVMAttributeIndex index, const char *name,
                   uint64_t value);
