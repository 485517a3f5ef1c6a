/* arithmetic.c: the IR's pure operations, each as ir.h defines it, for scalars and vectors. */
#include "base/macros.h"
#include "jit/llvm/emit.h"

/* Plain x86-64 can neither fuse nor round, and LLVM would call the C library for each lane. */
static bool is_sse2(const emitter *e)
{
#ifdef __x86_64__
    return e->isa == CPU_BASELINE;
#else
    (void)e;
    return false;
#endif
}

/* An intrinsic whose operands and result have one type. */
static LLVMValueRef apply(emitter *e, const char *name, LLVMValueRef *args, unsigned count)
{
    LLVMTypeRef type = LLVMTypeOf(args[0]);

    return call_intrinsic(e, name, &type, 1, args, count);
}

/* The product of two floats is exact as a double. Rounding the sum to odd keeps the evidence of
 * what was lost, so that rounding it again, to a float, is right (Boldo and Melquiond, 2008). */
static LLVMValueRef fma_in_doubles(emitter *e, LLVMValueRef *floats)
{
    LLVMBuilderRef b = e->builder;
    LLVMTypeRef doubles = shaped_like(e->f64, floats[0]), words = shaped_like(e->i64, floats[0]);
    LLVMValueRef x[3];

    for (int i = 0; i < 3; i++)
        x[i] = LLVMBuildFPExt(b, floats[i], doubles, "");
    LLVMValueRef product = LLVMBuildFMul(b, x[0], x[1], "");
    LLVMValueRef sum = LLVMBuildFAdd(b, product, x[2], "");
    LLVMValueRef kept_addend = LLVMBuildFSub(b, sum, product, "");
    LLVMValueRef kept_product = LLVMBuildFSub(b, sum, kept_addend, "");
    LLVMValueRef lost = LLVMBuildFAdd(b, LLVMBuildFSub(b, product, kept_product, ""),
                                      LLVMBuildFSub(b, x[2], kept_addend, ""), "");

    LLVMValueRef zero = float_like(sum, 0), direction = LLVMBuildFMul(b, lost, sum, "");
    LLVMValueRef overshot = LLVMBuildFCmp(b, LLVMRealOLT, direction, zero, "");
    LLVMValueRef inexact = LLVMBuildFCmp(b, LLVMRealONE, direction, zero, "");
    LLVMValueRef truncated = LLVMBuildAdd(b, LLVMBuildBitCast(b, sum, words, ""),
                                          LLVMBuildSExt(b, overshot, words, ""), "");
    LLVMValueRef odd = LLVMBuildOr(b, truncated, LLVMBuildZExt(b, inexact, words, ""), "");
    return LLVMBuildFPTrunc(b, LLVMBuildBitCast(b, odd, doubles, ""), LLVMTypeOf(floats[0]), "");
}

/* The module has one copy for each type, since shaders use it hundreds of times. */
static LLVMValueRef call_software_fma(emitter *e, LLVMValueRef *args)
{
    LLVMTypeRef type = LLVMTypeOf(args[0]);
    LLVMTypeRef signature = LLVMFunctionType(type, (LLVMTypeRef[]){type, type, type}, 3, false);
    const char *name = type == e->f32 ? "fma_scalar" : "fma_vector";
    LLVMValueRef function = LLVMGetNamedFunction(e->module, name);

    if (!function) {
        LLVMBasicBlockRef caller = LLVMGetInsertBlock(e->builder);
        LLVMValueRef params[3];

        function = LLVMAddFunction(e->module, name, signature);
        LLVMSetLinkage(function, LLVMInternalLinkage);
        LLVMGetParams(function, params);
        LLVMPositionBuilderAtEnd(e->builder,
                                 LLVMAppendBasicBlockInContext(e->context, function, ""));
        LLVMBuildRet(e->builder, fma_in_doubles(e, params));
        LLVMPositionBuilderAtEnd(e->builder, caller);
    }
    return LLVMBuildCall2(e->builder, signature, function, args, 3, "");
}

/* From 2^23 up floats are whole numbers, so adding it rounds. */
static LLVMValueRef round_by_adding(emitter *e, LLVMValueRef x)
{
    LLVMBuilderRef b = e->builder;
    LLVMValueRef size = apply(e, "llvm.fabs", &x, 1), whole = float_like(x, 0x1p23);
    LLVMValueRef rounded = LLVMBuildFSub(b, LLVMBuildFAdd(b, size, whole, ""), whole, "");

    return LLVMBuildSelect(b, LLVMBuildFCmp(b, LLVMRealOLT, size, whole, ""),
                           apply(e, "llvm.copysign", (LLVMValueRef[]){rounded, x}, 2), x, "");
}

static LLVMValueRef floor_by_adding(emitter *e, LLVMValueRef x)
{
    LLVMBuilderRef b = e->builder;
    LLVMValueRef rounded = round_by_adding(e, x);

    return LLVMBuildSelect(b, LLVMBuildFCmp(b, LLVMRealOGT, rounded, x, ""),
                           LLVMBuildFSub(b, rounded, float_like(x, 1), ""), rounded, "");
}

/* With a constant on either side this is one x86 instruction. */
static LLVMValueRef min_or_max(emitter *e, LLVMValueRef x, LLVMValueRef y, bool is_min)
{
    LLVMBuilderRef b = e->builder;

    if (LLVMIsConstant(x) && LLVMIsNull(LLVMBuildFCmp(b, LLVMRealUNO, x, x, "")))
        return LLVMBuildSelect(b, LLVMBuildFCmp(b, is_min ? LLVMRealULT : LLVMRealUGT, x, y, ""), x,
                               y, "");
    LLVMValueRef x_wins = LLVMBuildFCmp(b, is_min ? LLVMRealOLT : LLVMRealOGT, x, y, "");
    return LLVMBuildSelect(b, LLVMBuildFCmp(b, LLVMRealUNO, y, y, ""), x,
                           LLVMBuildSelect(b, x_wins, x, y, ""), "");
}

/* x86's own conversion is the IR's. */
static LLVMValueRef to_int_with_avx(emitter *e, LLVMValueRef x)
{
    enum { CURRENT_ROUNDING = 4 };
    LLVMValueRef args[] = {x, LLVMConstNull(shaped_like(e->i32, x)),
                           LLVMConstAllOnes(LLVMInt16TypeInContext(e->context)),
                           LLVMConstInt(e->i32, CURRENT_ROUNDING, false)};

    if (e->isa == CPU_AVX512)
        return call_intrinsic(e, "llvm.x86.avx512.mask.cvttps2dq.512", NULL, 0, args, 4);
    return call_intrinsic(e, "llvm.x86.avx.cvtt.ps2dq.256", NULL, 0, args, 1);
}

static LLVMValueRef to_int(emitter *e, LLVMValueRef x, bool vector)
{
    LLVMBuilderRef b = e->builder;

    if (vector && e->isa != CPU_BASELINE) {
        LLVMValueRef parts[MAX_REGISTERS];

        for (unsigned i = 0; i < register_count(e); i++)
            parts[i] = to_int_with_avx(e, register_of(e, x, i));
        return join_registers(e, parts);
    }
    LLVMValueRef fits =
        LLVMBuildFCmp(b, LLVMRealOLT, apply(e, "llvm.fabs", &x, 1), float_like(x, 0x1p31), "");
    return LLVMBuildFPToSI(b, LLVMBuildSelect(b, fits, x, float_like(x, -0x1p31), ""),
                           shaped_like(e->i32, x), "");
}

/* No vector unit divides integers, but doubles do so exactly. LLVM makes a constant a product. */
static LLVMValueRef quotient_of(emitter *e, LLVMValueRef x, LLVMValueRef y, bool is_signed)
{
    LLVMBuilderRef b = e->builder;
    LLVMTypeRef doubles = shaped_like(e->f64, x);
    LLVMOpcode widen = is_signed ? LLVMSIToFP : LLVMUIToFP;

    if (LLVMIsConstant(y))
        return LLVMBuildBinOp(b, is_signed ? LLVMSDiv : LLVMUDiv, x, y, "");
    LLVMValueRef dividend = LLVMBuildCast(b, widen, x, doubles, "");
    LLVMValueRef quotient = LLVMBuildFDiv(b, dividend, LLVMBuildCast(b, widen, y, doubles, ""), "");
    return LLVMBuildCast(b, is_signed ? LLVMFPToSI : LLVMFPToUI, quotient, LLVMTypeOf(x), "");
}

/* For a divisor of 0 or -1, which can overflow, the answer is the product. */
static LLVMValueRef divide_ints(emitter *e, LLVMValueRef x, LLVMValueRef y, bool is_signed)
{
    LLVMBuilderRef b = e->builder;
    LLVMValueRef bias = int_like(y, is_signed);
    LLVMValueRef multiplies = LLVMBuildICmp(b, LLVMIntULE, LLVMBuildAdd(b, y, bias, ""), bias, "");
    LLVMValueRef divisor = LLVMBuildSelect(b, multiplies, int_like(y, 1), y, "");
    LLVMValueRef quotient = quotient_of(e, x, divisor, is_signed);

    return LLVMBuildSelect(b, multiplies, LLVMBuildMul(b, x, y, ""), quotient, "");
}

static LLVMValueRef multiply_high_halves(emitter *e, LLVMValueRef *args, bool vector)
{
    LLVMBuilderRef b = e->builder;
    unsigned count = 2 * (vector ? e->lanes : 1);
    LLVMTypeRef halves = LLVMVectorType(LLVMInt16TypeInContext(e->context), count);
    LLVMValueRef wide[2];

    for (int i = 0; i < 2; i++)
        wide[i] = LLVMBuildZExt(b, LLVMBuildBitCast(b, args[i], halves, ""),
                                LLVMVectorType(e->i32, count), "");
    LLVMValueRef product = LLVMBuildMul(b, wide[0], wide[1], "");
    LLVMValueRef high = LLVMBuildLShr(b, product, int_like(product, 16), "");
    return LLVMBuildBitCast(b, LLVMBuildTrunc(b, high, halves, ""), LLVMTypeOf(args[0]), "");
}

static LLVMValueRef shuffle_quads(emitter *e, LLVMValueRef x, uint32_t pattern)
{
    LLVMValueRef sources[MAX_LANES];

    for (unsigned lane = 0; lane < e->lanes; lane++)
        sources[lane] = LLVMConstInt(e->i32, (lane & ~3U) + (pattern >> 2 * (lane & 3) & 3), false);
    return LLVMBuildShuffleVector(e->builder, x, x, LLVMConstVector(sources, e->lanes), "");
}

static LLVMValueRef compare_floats(emitter *e, LLVMRealPredicate predicate, LLVMValueRef *x)
{
    return to_boolean(e, LLVMBuildFCmp(e->builder, predicate, x[0], x[1], ""));
}

static LLVMValueRef compare_ints(emitter *e, LLVMIntPredicate predicate, LLVMValueRef *x)
{
    return to_boolean(e, LLVMBuildICmp(e->builder, predicate, x[0], x[1], ""));
}

static LLVMValueRef shift(emitter *e, LLVMOpcode opcode, LLVMValueRef *x)
{
    LLVMValueRef amount = LLVMBuildAnd(e->builder, x[1], int_like(x[1], 31), "");

    return LLVMBuildBinOp(e->builder, opcode, x[0], amount, "");
}

/* Returns how many there are. LLVM would fold an operation on constant floats, and keep denormals
 * as it did so; a fence leaves that to the CPU. */
static unsigned use_operands(emitter *e, ir_value v, LLVMValueRef x[3])
{
    const ir_inst *inst = &e->insts[v];
    bool foldable = e->insts[inst->args[0]].type == IR_FLOAT;
    unsigned count = 0;

    for (; count < 3 && inst->args[count]; count++) {
        x[count] = use(e, inst->args[count], is_vector(e, v));
        foldable = foldable && LLVMIsConstant(x[count]);
    }
    for (unsigned i = 0; foldable && i < count; i++)
        x[i] = apply(e, "llvm.arithmetic.fence", &x[i], 1);
    return count;
}

LLVMValueRef emit_arithmetic(emitter *e, ir_value v)
{
    static const LLVMOpcode opcodes[IR_OP_COUNT] = {
        [IR_FADD] = LLVMFAdd, [IR_FSUB] = LLVMFSub, [IR_FMUL] = LLVMFMul, [IR_FDIV] = LLVMFDiv,
        [IR_IADD] = LLVMAdd,  [IR_ISUB] = LLVMSub,  [IR_IMUL] = LLVMMul,  [IR_AND] = LLVMAnd,
        [IR_OR] = LLVMOr,     [IR_XOR] = LLVMXor,
    };
    static const char *const intrinsics[IR_OP_COUNT] = {
        [IR_FMA] = "llvm.fma",     [IR_FSQRT] = "llvm.sqrt",      [IR_FABS] = "llvm.fabs",
        [IR_FLOOR] = "llvm.floor", [IR_ROUND] = "llvm.roundeven", [IR_IMIN] = "llvm.smin",
        [IR_IMAX] = "llvm.smax",
    };
    const ir_inst *inst = &e->insts[v];
    LLVMBuilderRef b = e->builder;
    LLVMValueRef x[3] = {0};
    unsigned count = use_operands(e, v, x);

    switch (inst->op) {
    case IR_SELECT:
        return choose(e, x[0], x[1], x[2]);
    case IR_FNEG:
        return LLVMBuildFNeg(b, x[0], "");
    case IR_FMIN:
        return min_or_max(e, x[0], x[1], true);
    case IR_FMAX:
        return min_or_max(e, x[0], x[1], false);
    case IR_FEQ:
        return compare_floats(e, LLVMRealOEQ, x);
    case IR_FNE:
        return compare_floats(e, LLVMRealUNE, x);
    case IR_FLT:
        return compare_floats(e, LLVMRealOLT, x);
    case IR_FLE:
        return compare_floats(e, LLVMRealOLE, x);
    case IR_IDIV:
    case IR_UDIV:
        return divide_ints(e, x[0], x[1], inst->op == IR_IDIV);
    case IR_MULHI16:
        return multiply_high_halves(e, x, is_vector(e, v));
    case IR_SHL:
        return shift(e, LLVMShl, x);
    case IR_SHR:
        return shift(e, LLVMLShr, x);
    case IR_SAR:
        return shift(e, LLVMAShr, x);
    case IR_IEQ:
        return compare_ints(e, LLVMIntEQ, x);
    case IR_ILT:
        return compare_ints(e, LLVMIntSLT, x);
    case IR_ULT:
        return compare_ints(e, LLVMIntULT, x);
    case IR_NOT:
        return LLVMBuildNot(b, x[0], "");
    case IR_TO_FLOAT:
        return LLVMBuildSIToFP(b, x[0], type_of_value(e, v), "");
    case IR_UINT_TO_FLOAT:
        return LLVMBuildUIToFP(b, x[0], type_of_value(e, v), "");
    case IR_TO_INT:
        return to_int(e, x[0], is_vector(e, v));
    case IR_BITCAST:
        return LLVMBuildBitCast(b, x[0], type_of_value(e, v), "");
    case IR_QUAD:
        return is_vector(e, v) ? shuffle_quads(e, x[0], inst->imm) : x[0];
    default:
        break;
    }
    if (is_sse2(e) && inst->op == IR_FMA)
        return call_software_fma(e, x);
    if (is_sse2(e) && inst->op == IR_FLOOR)
        return floor_by_adding(e, x[0]);
    if (is_sse2(e) && inst->op == IR_ROUND)
        return round_by_adding(e, x[0]);
    if (intrinsics[inst->op])
        return apply(e, intrinsics[inst->op], x, count);
    return LLVMBuildBinOp(b, opcodes[inst->op], x[0], x[1], "");
}
