/* values.c: how the IR's types and values look in LLVM. */
#include <string.h>

#include "jit/llvm/emit.h"

static bool is_vector_value(LLVMValueRef value)
{
    return LLVMGetTypeKind(LLVMTypeOf(value)) == LLVMVectorTypeKind;
}

static bool has_mask_registers(const emitter *e)
{
    return e->isa == CPU_AVX512;
}

bool is_vector(const emitter *e, ir_value v)
{
    return e->lanes > 1 && e->insts[v].rate == IR_RATE_VARYING;
}

LLVMTypeRef type_of(const emitter *e, ir_type type, bool vector)
{
    LLVMTypeRef element = type == IR_FLOAT ? e->f32 : e->i32;

    if (type == IR_BOOL && (!vector || has_mask_registers(e)))
        element = e->i1;
    return vector ? LLVMVectorType(element, e->lanes) : element;
}

LLVMTypeRef type_of_value(const emitter *e, ir_value v)
{
    return type_of(e, e->insts[v].type, is_vector(e, v));
}

LLVMTypeRef shaped_like(LLVMTypeRef element, LLVMValueRef shape)
{
    if (!is_vector_value(shape))
        return element;
    return LLVMVectorType(element, LLVMGetVectorSize(LLVMTypeOf(shape)));
}

static LLVMTypeRef element_type(LLVMValueRef value)
{
    return is_vector_value(value) ? LLVMGetElementType(LLVMTypeOf(value)) : LLVMTypeOf(value);
}

static LLVMValueRef constant_like(LLVMValueRef like, LLVMValueRef element)
{
    LLVMValueRef elements[2 * MAX_LANES];

    if (!is_vector_value(like))
        return element;
    unsigned count = LLVMGetVectorSize(LLVMTypeOf(like));
    for (unsigned i = 0; i < count; i++)
        elements[i] = element;
    return LLVMConstVector(elements, count);
}

LLVMValueRef int_like(LLVMValueRef like, int64_t value)
{
    return constant_like(like, LLVMConstInt(element_type(like), value, true));
}

LLVMValueRef float_like(LLVMValueRef like, double value)
{
    return constant_like(like, LLVMConstReal(element_type(like), value));
}

LLVMValueRef broadcast(emitter *e, LLVMValueRef scalar, unsigned lanes)
{
    LLVMValueRef empty = LLVMGetPoison(LLVMVectorType(LLVMTypeOf(scalar), lanes));
    LLVMValueRef first =
        LLVMBuildInsertElement(e->builder, empty, scalar, LLVMConstNull(e->i32), "");

    return LLVMBuildShuffleVector(e->builder, first, empty,
                                  LLVMConstNull(LLVMVectorType(e->i32, lanes)), "");
}

LLVMValueRef series(const emitter *e, unsigned first, unsigned step, unsigned count)
{
    LLVMValueRef elements[MAX_LANES];

    for (unsigned i = 0; i < count; i++)
        elements[i] = LLVMConstInt(e->i32, first + i * step, false);
    return LLVMConstVector(elements, count);
}

LLVMValueRef pick(emitter *e, LLVMValueRef vector, unsigned first, unsigned step, unsigned count)
{
    return LLVMBuildShuffleVector(e->builder, vector, vector, series(e, first, step, count), "");
}

unsigned register_count(const emitter *e)
{
    return e->lanes / e->register_lanes;
}

LLVMValueRef register_of(emitter *e, LLVMValueRef vector, unsigned index)
{
    if (register_count(e) == 1)
        return vector;
    return pick(e, vector, index * e->register_lanes, 1, e->register_lanes);
}

LLVMValueRef join_registers(emitter *e, const LLVMValueRef parts[MAX_REGISTERS])
{
    LLVMValueRef joined[MAX_REGISTERS];

    memcpy(joined, parts, register_count(e) * sizeof(LLVMValueRef));
    for (unsigned count = register_count(e) / 2; count; count /= 2)
        for (unsigned i = 0; i < count; i++)
            joined[i] = LLVMBuildShuffleVector(e->builder, joined[2 * i], joined[2 * i + 1],
                                               series(e, 0, 1, e->lanes / count), "");
    return joined[0];
}

bool is_made_at_use(const emitter *e, ir_value v)
{
    return e->insts[v].op == IR_CONST || (e->insts[v].op == IR_UNIFORM && e->lanes > 1);
}

static LLVMValueRef use_as_it_is(emitter *e, ir_value v)
{
    const ir_inst *inst = &e->insts[v];

    if (!is_made_at_use(e, v))
        return e->slots[v].value;
    if (inst->op == IR_UNIFORM)
        return load_uniform(e, inst->type, inst->imm);
    if (inst->type == IR_BOOL)
        return LLVMConstInt(e->i1, inst->imm != 0, false);
    return LLVMConstBitCast(LLVMConstInt(e->i32, inst->imm, false), type_of(e, inst->type, false));
}

LLVMValueRef use(emitter *e, ir_value v, bool vector)
{
    slot *s = &e->slots[v];
    LLVMBasicBlockRef block = LLVMGetInsertBlock(e->builder);

    if (!vector || is_vector(e, v))
        return use_as_it_is(e, v);
    if (s->broadcast_block != block) {
        LLVMValueRef scalar = use_as_it_is(e, v);

        if (e->insts[v].type == IR_BOOL && !has_mask_registers(e))
            scalar = LLVMBuildSExt(e->builder, scalar, e->i32, "");
        s->broadcast = broadcast(e, scalar, e->lanes);
        s->broadcast_block = block;
    }
    return s->broadcast;
}

LLVMValueRef to_boolean(emitter *e, LLVMValueRef condition)
{
    return LLVMBuildSExtOrBitCast(e->builder, condition,
                                  type_of(e, IR_BOOL, is_vector_value(condition)), "");
}

LLVMValueRef to_condition(emitter *e, LLVMValueRef boolean)
{
    if (element_type(boolean) == e->i1)
        return boolean;
    return LLVMBuildICmp(e->builder, LLVMIntSLT, boolean, int_like(boolean, 0), "");
}

LLVMValueRef choose(emitter *e, LLVMValueRef boolean, LLVMValueRef a, LLVMValueRef b)
{
    return LLVMBuildSelect(e->builder, to_condition(e, boolean), a, b, "");
}

LLVMValueRef call_intrinsic(emitter *e, const char *name, LLVMTypeRef *overloads,
                            unsigned overload_count, LLVMValueRef *args, unsigned arg_count)
{
    unsigned id = LLVMLookupIntrinsicID(name, strlen(name));
    LLVMValueRef function = LLVMGetIntrinsicDeclaration(e->module, id, overloads, overload_count);

    return LLVMBuildCall2(e->builder, LLVMGlobalGetValueType(function), function, args, arg_count,
                          "");
}

void add_attribute(LLVMValueRef function, LLVMAttributeIndex index, const char *name,
                   uint64_t value)
{
    LLVMContextRef context = LLVMGetTypeContext(LLVMTypeOf(function));
    unsigned kind = LLVMGetEnumAttributeKindForName(name, strlen(name));

    LLVMAddAttributeAtIndex(function, index, LLVMCreateEnumAttribute(context, kind, value));
}
