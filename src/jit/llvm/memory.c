/* memory.c: loads and stores of rows, constants, locals and texels. All of them are words. */
#include <string.h>

#include <llvm/Config/llvm-config.h>

#include "jit/llvm/emit.h"

enum { WORD_BYTES = sizeof(uint32_t) };

static LLVMValueRef int32(const emitter *e, uint32_t value)
{
    return LLVMConstInt(e->i32, value, false);
}

/* A vector of indices gives a vector of addresses. */
static LLVMValueRef word_at(emitter *e, LLVMValueRef base, LLVMValueRef index)
{
    return LLVMBuildGEP2(e->builder, e->i32, base, &index, 1, "");
}

static LLVMValueRef aligned(LLVMValueRef access, unsigned bytes)
{
    LLVMSetAlignment(access, bytes);
    return access;
}

static LLVMTypeRef stored_type(const emitter *e, ir_type type, bool vector)
{
    return type_of(e, type == IR_BOOL ? IR_INT : type, vector);
}

static LLVMValueRef from_stored(emitter *e, ir_type type, LLVMValueRef stored)
{
    if (type != IR_BOOL)
        return stored;
    return to_boolean(e, LLVMBuildICmp(e->builder, LLVMIntNE, stored, int_like(stored, 0), ""));
}

static LLVMValueRef to_stored(emitter *e, ir_value v, bool vector)
{
    LLVMValueRef value = use(e, v, vector);

    if (e->insts[v].type != IR_BOOL)
        return value;
    return LLVMBuildZExt(e->builder, to_condition(e, value), type_of(e, IR_INT, vector), "");
}

/* Measured on Zen 5, a gather takes as long as a load and an insert for each lane, and it compiles
 * far sooner. LLVM writes those out where the CPU has no gather. */
static LLVMValueRef load_each(emitter *e, LLVMTypeRef element, LLVMValueRef addresses)
{
    LLVMTypeRef type = shaped_like(element, addresses);

    if (type == element)
        return aligned(LLVMBuildLoad2(e->builder, type, addresses, ""), WORD_BYTES);
    LLVMValueRef args[] = {addresses, int32(e, WORD_BYTES),
                           LLVMConstAllOnes(shaped_like(e->i1, addresses)), LLVMGetPoison(type)};
#if LLVM_VERSION_MAJOR >= 22 /* the alignment is no longer an operand */
    args[1] = args[2];
    args[2] = args[3];
    unsigned count = 3;
#else
    unsigned count = 4;
#endif
    return call_intrinsic(e, "llvm.masked.gather", (LLVMTypeRef[]){type, LLVMTypeOf(addresses)}, 2,
                          args, count);
}

static LLVMValueRef load_value(emitter *e, ir_type type, LLVMValueRef addresses)
{
    return from_stored(e, type, load_each(e, stored_type(e, type, false), addresses));
}

/* A load from a kernel's constants is marked as such, so that it is repeated and never spilled. */
static LLVMValueRef load_constant(emitter *e, LLVMTypeRef type, uint32_t word)
{
    static const char invariant[] = "invariant.load";
    LLVMValueRef load = aligned(
        LLVMBuildLoad2(e->builder, type, word_at(e, e->constants, int32(e, word)), ""), WORD_BYTES);

    if (e->lanes > 1)
        LLVMSetMetadata(load, LLVMGetMDKindIDInContext(e->context, invariant, strlen(invariant)),
                        LLVMMetadataAsValue(e->context, LLVMMDNodeInContext2(e->context, NULL, 0)));
    return load;
}

LLVMValueRef load_uniform(emitter *e, ir_type type, uint32_t word)
{
    return from_stored(e, type, load_constant(e, stored_type(e, type, false), word));
}

static LLVMValueRef load_uniform_at(emitter *e, ir_value v)
{
    const ir_inst *inst = &e->insts[v];
    LLVMValueRef first = word_at(e, e->constants, int32(e, inst->imm));

    return load_value(e, inst->type, word_at(e, first, use(e, inst->args[0], is_vector(e, v))));
}

static LLVMValueRef permute_constants(emitter *e, uint32_t word, LLVMValueRef index)
{
    const char *name =
        e->isa == CPU_AVX512 ? "llvm.x86.avx512.permvar.si.512" : "llvm.x86.avx2.permd";

    return call_intrinsic(e, name, NULL, 0,
                          (LLVMValueRef[]){load_constant(e, LLVMTypeOf(index), word), index}, 2);
}

/* A table of sixteen words fits in one or two registers. */
static LLVMValueRef look_up(emitter *e, ir_value v)
{
    const ir_inst *inst = &e->insts[v];

    if (!is_vector(e, v) || e->isa == CPU_BASELINE)
        return load_uniform_at(e, v);
    LLVMValueRef index = use(e, inst->args[0], true), low = permute_constants(e, inst->imm, index);
    if (e->isa == CPU_AVX512)
        return low;
    LLVMValueRef is_low = LLVMBuildICmp(e->builder, LLVMIntSLT, index, int_like(index, 8), "");
    return LLVMBuildSelect(e->builder, is_low, low, permute_constants(e, inst->imm + 8, index), "");
}

/* The fetch_next that directly follows a fetch and reads the word after it, or 0. */
static ir_value pair_of(const emitter *e, ir_value v)
{
    const ir_inst *first = &e->insts[v], *second = first + 1;

    if (first->op != IR_FETCH || v + 1 == e->count || second->op != IR_FETCH_NEXT)
        return 0;
    return second->args[0] == first->args[0] && second->imm == first->imm ? v + 1 : 0;
}

/* Words `parity`, `parity` + 2 and so on. */
static LLVMValueRef alternate_words(emitter *e, LLVMValueRef words, unsigned parity)
{
    LLVMValueRef sources[KERNEL_GROUP];

    for (unsigned lane = 0; lane < e->lanes; lane++)
        sources[lane] = int32(e, 2 * lane + parity);
    return LLVMBuildShuffleVector(e->builder, words, words, LLVMConstVector(sources, e->lanes), "");
}

static void fetch(emitter *e, ir_value v)
{
    const ir_inst *inst = &e->insts[v];
    LLVMValueRef base = load_constant(e, e->pointer, inst->imm);

    if (inst->op == IR_FETCH_NEXT)
        base = word_at(e, base, int32(e, 1));
    LLVMValueRef addresses = word_at(e, base, use(e, inst->args[0], is_vector(e, v)));

    if (!is_vector(e, v) || !pair_of(e, v)) {
        e->slots[v].value = load_value(e, inst->type, addresses);
        return;
    }
    LLVMValueRef words = LLVMBuildBitCast(e->builder, load_each(e, e->i64, addresses),
                                          LLVMVectorType(e->i32, 2 * e->lanes), "");
    for (unsigned i = 0; i < 2; i++)
        e->slots[v + i].value =
            LLVMBuildBitCast(e->builder, alternate_words(e, words, i), type_of_value(e, v + i), "");
}

/* Rows and locals keep a word for each lane side by side. */
static LLVMValueRef load_lanes(emitter *e, LLVMTypeRef type, LLVMValueRef address)
{
    return aligned(LLVMBuildLoad2(e->builder, type, address, ""), e->lanes * WORD_BYTES);
}

static void store_lanes(emitter *e, LLVMValueRef value, LLVMValueRef address)
{
    aligned(LLVMBuildStore(e->builder, value, address), e->lanes * WORD_BYTES);
}

static LLVMValueRef load_lanes_value(emitter *e, ir_type type, LLVMValueRef address)
{
    return from_stored(e, type, load_lanes(e, stored_type(e, type, e->lanes > 1), address));
}

static LLVMValueRef row_address(emitter *e, uint32_t row)
{
    return word_at(e, e->rows, int32(e, row * KERNEL_ROW_WORDS));
}

/* The address of all lanes' words if they share an index, and otherwise of each lane's word. */
static LLVMValueRef local_address(emitter *e, const ir_inst *inst)
{
    bool vector = is_vector(e, inst->args[0]);
    LLVMValueRef index = use(e, inst->args[0], vector);
    LLVMValueRef word = LLVMBuildMul(e->builder, index, int_like(index, e->lanes), "");

    if (vector) {
        LLVMValueRef lanes[KERNEL_GROUP];

        for (unsigned lane = 0; lane < e->lanes; lane++)
            lanes[lane] = int32(e, lane);
        word = LLVMBuildAdd(e->builder, word, LLVMConstVector(lanes, e->lanes), "");
    }
    return word_at(e, word_at(e, e->locals, int32(e, inst->imm * e->lanes)), word);
}

static LLVMValueRef load_local(emitter *e, const ir_inst *inst)
{
    if (is_vector(e, inst->args[0]))
        return load_value(e, inst->type, local_address(e, inst));
    return load_lanes_value(e, inst->type, local_address(e, inst));
}

/* Lanes that are not running write back what they had. */
static void store_local(emitter *e, const ir_inst *inst)
{
    LLVMValueRef address = local_address(e, inst);
    LLVMValueRef value = to_stored(e, inst->args[1], e->lanes > 1);
    LLVMTypeRef type = LLVMTypeOf(value);

    if (!is_vector(e, inst->args[0])) {
        store_lanes(e, e->mask ? choose(e, e->mask, value, load_lanes(e, type, address)) : value,
                    address);
        return;
    }
    if (e->mask)
        value = choose(e, e->mask, value, load_each(e, LLVMGetElementType(type), address));
    for (unsigned lane = 0; lane < e->lanes; lane++)
        LLVMBuildStore(e->builder, LLVMBuildExtractElement(e->builder, value, int32(e, lane), ""),
                       LLVMBuildExtractElement(e->builder, address, int32(e, lane), ""));
}

bool emit_memory_access(emitter *e, ir_value v)
{
    const ir_inst *inst = &e->insts[v];
    LLVMValueRef *result = &e->slots[v].value;

    switch (inst->op) {
    case IR_LOAD_ROW:
        *result = load_lanes_value(e, inst->type, row_address(e, inst->imm));
        break;
    case IR_UNIFORM:
        *result = load_uniform(e, inst->type, inst->imm);
        break;
    case IR_UNIFORM_AT:
        *result = load_uniform_at(e, v);
        break;
    case IR_LOOKUP:
        *result = look_up(e, v);
        break;
    case IR_LOAD_LOCAL:
        *result = load_local(e, inst);
        break;
    case IR_STORE_LOCAL:
        store_local(e, inst);
        break;
    case IR_STORE_ROW:
        store_lanes(e, to_stored(e, inst->args[0], true), row_address(e, inst->imm));
        break;
    case IR_STORE_UNIFORM:
        LLVMBuildStore(e->builder, to_stored(e, inst->args[0], false),
                       word_at(e, e->constants, int32(e, inst->imm)));
        break;
    case IR_FETCH:
    case IR_FETCH_NEXT:
        if (!*result) /* the second of a pair has come with the first */
            fetch(e, v);
        break;
    default:
        return false;
    }
    return true;
}
