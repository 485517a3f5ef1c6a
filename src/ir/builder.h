/* builder.h: appends instructions to a function.
 *
 * What is asked for is not always what is appended: operations on constants are folded, a value
 * that is already there is reused, and algebra.c's identities apply (among them x * 0 = 0 and
 * x + 0 = x, which ignore NaN and the sign of zero). Nothing is fused or reassociated. */
#pragma once

#include <string.h>

#include "base/bits.h"
#include "ir/ir.h"

/* A branch of an if, the body of a loop, or the whole function. */
typedef struct ir_region {
    ir_value start; /* its if or loop */
    uint32_t outer;
    bool closed;
} ir_region;

typedef struct ir_builder {
    ir_func *func;
    uint32_t origin; /* given to each new instruction */

    /* Private. */
    uint32_t capacity;
    uint32_t *region_of; /* for each instruction */
    ir_value *numbered;  /* a hash table of the values that can be reused */
    ir_region *regions;
    uint32_t region_count, region;
} ir_builder;

/* Starts an empty function in an arena that has on_failure set. */
void ir_builder_init(ir_builder *b, arena *a);

/* Removes dead code and works out rates. The builder and its values mean nothing afterwards. */
ir_func *ir_finish(ir_builder *b);

/* Any instruction but control flow, from its op, type, args and imm. */
ir_value ir_emit(ir_builder *b, ir_inst inst);

/* Whether the next instruction may use the value. */
bool ir_is_visible(const ir_builder *b, ir_value value);

/* Good until the next instruction is appended. */
static inline const ir_inst *ir_inst_of(const ir_builder *b, ir_value value)
{
    return &b->func->insts[value];
}

static inline ir_type ir_type_of(const ir_builder *b, ir_value value)
{
    return ir_inst_of(b, value)->type;
}

/* ---- Control flow ---- */

/* One value on its way out of an if. */
typedef struct ir_merge {
    ir_value if_true, if_false;
    ir_value merged; /* set by ir_end_if */
} ir_merge;

void ir_begin_if(ir_builder *b, ir_value condition);
void ir_begin_else(ir_builder *b); /* required */
void ir_end_if(ir_builder *b, ir_merge *merges, size_t count);

/* One value on its way through a loop. */
typedef struct ir_carried {
    ir_value first;   /* given to ir_begin_loop */
    ir_value current; /* set by ir_begin_loop */
    ir_value next;    /* given to ir_end_loop */
} ir_carried;

/* The body runs at least once. Each of `results` is replaced by what it was in the last turn. */
void ir_begin_loop(ir_builder *b, ir_carried *carried, size_t count);
void ir_end_loop(ir_builder *b, ir_value again, const ir_carried *carried, ir_value *results,
                 size_t result_count);

/* ---- Subroutines ---- */

/* Adds a function, and returns its number. */
uint32_t ir_add_subroutine(ir_builder *b, ir_func *subroutine);

/* It takes at least one argument. Returns the list of its results. */
ir_value ir_call(ir_builder *b, uint32_t subroutine, const ir_value *args, size_t count);

static inline ir_value ir_returned(ir_builder *b, ir_type type, ir_value call, uint32_t row)
{
    return ir_emit(b, (ir_inst){.op = IR_RETURNED, .type = type, .args = {call}, .imm = row});
}

/* ---- Constants ---- */

static inline ir_value ir_const(ir_builder *b, ir_type type, uint32_t bits)
{
    return ir_emit(b, (ir_inst){.op = IR_CONST, .type = type, .imm = bits});
}

static inline ir_value ir_float(ir_builder *b, float value)
{
    return ir_const(b, IR_FLOAT, float_to_bits(value));
}

static inline ir_value ir_int(ir_builder *b, uint32_t value)
{
    return ir_const(b, IR_INT, value);
}

static inline ir_value ir_bool(ir_builder *b, bool value)
{
    return ir_const(b, IR_BOOL, value);
}

static inline bool ir_is_const(const ir_builder *b, ir_value value)
{
    return ir_inst_of(b, value)->op == IR_CONST;
}

static inline bool ir_has_bits(const ir_builder *b, ir_value value, uint32_t bits)
{
    return ir_is_const(b, value) && ir_inst_of(b, value)->imm == bits;
}

/* ---- Memory ---- */

static inline ir_value ir_load_row(ir_builder *b, ir_type type, uint32_t row)
{
    return ir_emit(b, (ir_inst){.op = IR_LOAD_ROW, .type = type, .imm = row});
}

static inline void ir_store_row(ir_builder *b, uint32_t row, ir_value value)
{
    ir_emit(b, (ir_inst){.op = IR_STORE_ROW, .args = {value}, .imm = row});
}

static inline ir_value ir_uniform(ir_builder *b, ir_type type, uint32_t word)
{
    return ir_emit(b, (ir_inst){.op = IR_UNIFORM, .type = type, .imm = word});
}

static inline ir_value ir_uniform_at(ir_builder *b, ir_type type, uint32_t word, ir_value index)
{
    return ir_emit(b, (ir_inst){.op = IR_UNIFORM_AT, .type = type, .args = {index}, .imm = word});
}

static inline ir_value ir_table_at(ir_builder *b, ir_type type, uint32_t word, ir_value index)
{
    return ir_emit(b, (ir_inst){.op = IR_TABLE_AT, .type = type, .args = {index}, .imm = word});
}

static inline ir_value ir_block_at(ir_builder *b, ir_type type, uint32_t address_word,
                                   ir_value index)
{
    return ir_emit(
        b, (ir_inst){.op = IR_BLOCK_AT, .type = type, .args = {index}, .imm = address_word});
}

static inline void ir_store_uniform(ir_builder *b, uint32_t word, ir_value value)
{
    ir_emit(b, (ir_inst){.op = IR_STORE_UNIFORM, .args = {value}, .imm = word});
}

static inline ir_value ir_fetch(ir_builder *b, ir_type type, uint32_t address_word, ir_value index)
{
    return ir_emit(b,
                   (ir_inst){.op = IR_FETCH, .type = type, .args = {index}, .imm = address_word});
}

static inline ir_value ir_fetch_next(ir_builder *b, ir_type type, uint32_t address_word,
                                     ir_value index)
{
    return ir_emit(
        b, (ir_inst){.op = IR_FETCH_NEXT, .type = type, .args = {index}, .imm = address_word});
}

static inline ir_value ir_lookup(ir_builder *b, uint32_t word, ir_value index)
{
    return ir_emit(b, (ir_inst){.op = IR_LOOKUP, .type = IR_INT, .args = {index}, .imm = word});
}

static inline ir_value ir_load_local(ir_builder *b, ir_type type, uint32_t word, ir_value index)
{
    return ir_emit(b, (ir_inst){.op = IR_LOAD_LOCAL, .type = type, .args = {index}, .imm = word});
}

static inline void ir_store_local(ir_builder *b, uint32_t word, ir_value index, ir_value value)
{
    ir_emit(b, (ir_inst){.op = IR_STORE_LOCAL, .args = {index, value}, .imm = word});
}

static inline void ir_fault(ir_builder *b, ir_value condition)
{
    ir_emit(b, (ir_inst){.op = IR_FAULT, .args = {condition}});
}

/* ---- Arithmetic ---- */

/* An operation that has no imm; its type follows from its operands, of which spare ones are 0. */
ir_value ir_apply(ir_builder *b, ir_op op, ir_value x, ir_value y, ir_value z);

#define IR_UNARY(name, op)                                                                         \
    static inline ir_value name(ir_builder *b, ir_value x)                                         \
    {                                                                                              \
        return ir_apply(b, op, x, 0, 0);                                                           \
    }
#define IR_BINARY(name, op)                                                                        \
    static inline ir_value name(ir_builder *b, ir_value x, ir_value y)                             \
    {                                                                                              \
        return ir_apply(b, op, x, y, 0);                                                           \
    }

IR_BINARY(ir_fadd, IR_FADD)
IR_BINARY(ir_fsub, IR_FSUB)
IR_BINARY(ir_fmul, IR_FMUL)
IR_BINARY(ir_fdiv, IR_FDIV)
IR_UNARY(ir_fsqrt, IR_FSQRT)
IR_UNARY(ir_fneg, IR_FNEG)
IR_UNARY(ir_fabs, IR_FABS)
IR_BINARY(ir_fmin, IR_FMIN)
IR_BINARY(ir_fmax, IR_FMAX)
IR_UNARY(ir_floor, IR_FLOOR)
IR_UNARY(ir_round, IR_ROUND)
IR_BINARY(ir_feq, IR_FEQ)
IR_BINARY(ir_fne, IR_FNE)
IR_BINARY(ir_flt, IR_FLT)
IR_BINARY(ir_fle, IR_FLE)
IR_BINARY(ir_iadd, IR_IADD)
IR_BINARY(ir_isub, IR_ISUB)
IR_BINARY(ir_imul, IR_IMUL)
IR_BINARY(ir_idiv, IR_IDIV)
IR_BINARY(ir_udiv, IR_UDIV)
IR_BINARY(ir_mulhi16, IR_MULHI16)
IR_BINARY(ir_imin, IR_IMIN)
IR_BINARY(ir_imax, IR_IMAX)
IR_BINARY(ir_shl, IR_SHL)
IR_BINARY(ir_shr, IR_SHR)
IR_BINARY(ir_sar, IR_SAR)
IR_BINARY(ir_ieq, IR_IEQ)
IR_BINARY(ir_ilt, IR_ILT)
IR_BINARY(ir_ult, IR_ULT)
IR_BINARY(ir_and, IR_AND)
IR_BINARY(ir_or, IR_OR)
IR_BINARY(ir_xor, IR_XOR)
IR_UNARY(ir_not, IR_NOT)
IR_UNARY(ir_to_float, IR_TO_FLOAT)
IR_UNARY(ir_uint_to_float, IR_UINT_TO_FLOAT)
IR_UNARY(ir_to_int, IR_TO_INT)
IR_UNARY(ir_bitcast, IR_BITCAST)

#undef IR_UNARY
#undef IR_BINARY

static inline ir_value ir_fma(ir_builder *b, ir_value x, ir_value y, ir_value addend)
{
    return ir_apply(b, IR_FMA, x, y, addend);
}

static inline ir_value ir_select(ir_builder *b, ir_value condition, ir_value x, ir_value y)
{
    return ir_apply(b, IR_SELECT, condition, x, y);
}

static inline ir_value ir_quad(ir_builder *b, ir_value x, uint32_t lanes)
{
    return ir_emit(b,
                   (ir_inst){.op = IR_QUAD, .type = ir_type_of(b, x), .args = {x}, .imm = lanes});
}
