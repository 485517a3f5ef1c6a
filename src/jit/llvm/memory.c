/* memory.c: loads and stores of rows, constants, tables, locals and buffers. All of them are words.
 */
#include <string.h>

#include <llvm/Config/llvm-config.h>

#include "base/macros.h"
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

/* LLVM writes a gather out, lane by lane, where the CPU has none. */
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

static LLVMValueRef table(emitter *e)
{
    if (!e->table) {
        LLVMValueRef bytes = LLVMConstStringInContext(e->context, (const char *)e->func->table,
                                                      e->func->table_words * WORD_BYTES, true);

        e->table = aligned(LLVMAddGlobal(e->module, LLVMTypeOf(bytes), ""), WORD_BYTES);
        LLVMSetInitializer(e->table, bytes);
        LLVMSetGlobalConstant(e->table, true);
        LLVMSetLinkage(e->table, LLVMPrivateLinkage);
    }
    return e->table;
}

static LLVMValueRef load_indexed(emitter *e, LLVMValueRef base, ir_value v)
{
    const ir_inst *inst = &e->insts[v];
    LLVMValueRef first = word_at(e, base, int32(e, inst->imm));

    return load_value(e, inst->type, word_at(e, first, use(e, inst->args[0], is_vector(e, v))));
}

/* A table of sixteen words fits in one or two registers. */
static LLVMValueRef permute_table(emitter *e, uint32_t word, LLVMValueRef index)
{
    const char *name =
        e->isa == CPU_AVX512 ? "llvm.x86.avx512.permvar.si.512" : "llvm.x86.avx2.permd";
    LLVMValueRef args[] = {load_constant(e, LLVMTypeOf(index), word), index};
    LLVMValueRef low = call_intrinsic(e, name, NULL, 0, args, 2);

    if (e->isa == CPU_AVX512)
        return low;
    args[0] = load_constant(e, LLVMTypeOf(index), word + 8);
    LLVMValueRef is_low = LLVMBuildICmp(e->builder, LLVMIntSLT, index, int_like(index, 8), "");
    return LLVMBuildSelect(e->builder, is_low, low, call_intrinsic(e, name, NULL, 0, args, 2), "");
}

static LLVMValueRef look_up(emitter *e, ir_value v)
{
    const ir_inst *inst = &e->insts[v];
    LLVMValueRef parts[MAX_REGISTERS];

    if (!is_vector(e, v) || e->isa == CPU_BASELINE)
        return load_indexed(e, e->constants, v);
    for (unsigned i = 0; i < register_count(e); i++)
        parts[i] = permute_table(e, inst->imm, register_of(e, use(e, inst->args[0], true), i));
    return join_registers(e, parts);
}

/* Whether it is a fetch, and the next instruction reads the next word. */
static bool starts_pair(const emitter *e, ir_value v)
{
    const ir_inst *first = &e->insts[v], *second = first + 1;

    return first->op == IR_FETCH && v + 1 < e->count && second->op == IR_FETCH_NEXT &&
           second->args[0] == first->args[0] && second->imm == first->imm;
}

static LLVMValueRef scratch(emitter *e)
{
    if (!e->scratch) {
        LLVMBasicBlockRef here = LLVMGetInsertBlock(e->builder);

        LLVMPositionBuilderBefore(e->builder,
                                  LLVMGetFirstInstruction(LLVMGetEntryBasicBlock(e->function)));
        e->scratch = aligned(LLVMBuildAlloca(e->builder, type_of(e, IR_INT, true), ""),
                             e->register_lanes * WORD_BYTES);
        LLVMPositionBuilderAtEnd(e->builder, here);
    }
    return e->scratch;
}

/* Two words for each lane, which is much of a texture lookup's time. A load for each lane is as
 * fast as a gather on Zen 5, and does not depend on a CPU having good gathers. The indices go
 * through memory, which is quicker than extracting them; volatile stops LLVM from undoing that. */
static LLVMValueRef load_pairs(emitter *e, LLVMValueRef base, LLVMValueRef indices)
{
    LLVMBuilderRef b = e->builder;
    LLVMValueRef pairs = LLVMGetPoison(LLVMVectorType(e->i64, e->lanes));

    LLVMSetVolatile(aligned(LLVMBuildStore(b, indices, scratch(e)), e->register_lanes * WORD_BYTES),
                    true);
    for (unsigned lane = 0; lane < e->lanes; lane++) {
        LLVMValueRef index = LLVMBuildLoad2(b, e->i32, word_at(e, e->scratch, int32(e, lane)), "");
        LLVMValueRef address = word_at(e, base, LLVMBuildZExt(b, index, e->i64, ""));

        pairs = LLVMBuildInsertElement(b, pairs, load_each(e, e->i64, address), int32(e, lane), "");
    }
    return LLVMBuildBitCast(b, pairs, LLVMVectorType(e->i32, 2 * e->lanes), "");
}

static void fetch(emitter *e, ir_value v)
{
    const ir_inst *inst = &e->insts[v];
    LLVMValueRef base = load_constant(e, e->pointer, inst->imm);
    LLVMValueRef index = use(e, inst->args[0], is_vector(e, v));

    if (is_vector(e, v) && starts_pair(e, v)) {
        LLVMValueRef words = load_pairs(e, base, index);

        for (unsigned i = 0; i < 2; i++)
            e->slots[v + i].value = LLVMBuildBitCast(e->builder, pick(e, words, i, 2, e->lanes),
                                                     type_of_value(e, v + i), "");
        return;
    }
    if (inst->op == IR_FETCH_NEXT)
        base = word_at(e, base, int32(e, 1));
    e->slots[v].value = load_value(e, inst->type, word_at(e, base, index));
}

/* Rows and locals keep a word for each lane side by side. */
static LLVMValueRef load_lanes(emitter *e, LLVMTypeRef type, LLVMValueRef address)
{
    return aligned(LLVMBuildLoad2(e->builder, type, address, ""), e->register_lanes * WORD_BYTES);
}

static void store_lanes(emitter *e, LLVMValueRef value, LLVMValueRef address)
{
    aligned(LLVMBuildStore(e->builder, value, address), e->register_lanes * WORD_BYTES);
}

static LLVMValueRef row_address(emitter *e, uint32_t row, unsigned register_index)
{
    return word_at(e, e->rows[register_index], int32(e, row * e->row_words));
}

static LLVMValueRef load_row(emitter *e, const ir_inst *inst)
{
    LLVMTypeRef type = LLVMVectorType(stored_type(e, inst->type, false), e->register_lanes);
    LLVMValueRef parts[MAX_REGISTERS];

    for (unsigned i = 0; i < register_count(e); i++)
        parts[i] = load_lanes(e, type, row_address(e, inst->imm, i));
    return from_stored(e, inst->type, join_registers(e, parts));
}

static void store_row(emitter *e, const ir_inst *inst)
{
    LLVMValueRef value = to_stored(e, inst->args[0], true);

    for (unsigned i = 0; i < register_count(e); i++)
        store_lanes(e, register_of(e, value, i), row_address(e, inst->imm, i));
}

/* The address of all lanes' words if they share an index, and otherwise of each lane's word. */
static LLVMValueRef local_address(emitter *e, const ir_inst *inst)
{
    bool vector = is_vector(e, inst->args[0]);
    LLVMValueRef index = use(e, inst->args[0], vector);
    LLVMValueRef word = LLVMBuildMul(e->builder, index, int_like(index, e->lanes), "");

    if (vector)
        word = LLVMBuildAdd(e->builder, word, series(e, 0, 1, e->lanes), "");
    return word_at(e, word_at(e, e->locals, int32(e, inst->imm * e->lanes)), word);
}

static LLVMValueRef load_local(emitter *e, const ir_inst *inst)
{
    LLVMValueRef address = local_address(e, inst);

    if (is_vector(e, inst->args[0]))
        return load_value(e, inst->type, address);
    return from_stored(e, inst->type,
                       load_lanes(e, stored_type(e, inst->type, e->lanes > 1), address));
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

static LLVMValueRef call_row(emitter *e, uint32_t row)
{
    return word_at(e, e->call_rows, int32(e, row * e->lanes));
}

/* Returns how many there are. */
static uint32_t store_arguments(emitter *e, ir_value list)
{
    const ir_inst *inst = &e->insts[list];
    bool is_pair = inst->op == IR_PAIR;
    uint32_t row = is_pair ? store_arguments(e, inst->args[0]) : 0;

    store_lanes(e, to_stored(e, is_pair ? inst->args[1] : list, true), call_row(e, row));
    return row + 1;
}

/* A call's own value is an array of its results, as ints. */
static LLVMValueRef call_subroutine(emitter *e, const ir_inst *inst)
{
    LLVMValueRef callee = e->subroutines[inst->imm], args[] = {e->constants, e->call_rows};
    LLVMTypeRef results = LLVMArrayType2(type_of(e, IR_INT, true), IR_MAX_RESULTS);

    store_arguments(e, inst->args[0]);
    LLVMBuildCall2(e->builder, LLVMGlobalGetValueType(callee), callee, args, COUNT_OF(args), "");
    return load_lanes(e, results, e->call_rows);
}

static LLVMValueRef take_returned(emitter *e, const ir_inst *inst)
{
    LLVMValueRef words =
        LLVMBuildExtractValue(e->builder, e->slots[inst->args[0]].value, inst->imm, "");

    return LLVMBuildBitCast(e->builder, words, type_of(e, inst->type, true), "");
}

bool emit_memory_access(emitter *e, ir_value v)
{
    const ir_inst *inst = &e->insts[v];
    LLVMValueRef *result = &e->slots[v].value;

    switch (inst->op) {
    case IR_LOAD_ROW:
        *result = load_row(e, inst);
        break;
    case IR_UNIFORM:
        *result = load_uniform(e, inst->type, inst->imm);
        break;
    case IR_UNIFORM_AT:
        *result = load_indexed(e, e->constants, v);
        break;
    case IR_TABLE_AT:
        *result = load_indexed(e, table(e), v);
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
    case IR_CALL:
        *result = call_subroutine(e, inst);
        break;
    case IR_RETURNED:
        *result = take_returned(e, inst);
        break;
    case IR_STORE_ROW:
        store_row(e, inst);
        break;
    case IR_STORE_UNIFORM:
        LLVMBuildStore(e->builder, to_stored(e, inst->args[0], false),
                       word_at(e, e->constants, int32(e, inst->imm)));
        break;
    case IR_BLOCK_AT:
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
