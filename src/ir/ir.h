/* ir.h: scalar SSA with structured control flow.
 *
 * A function is one array of instructions that says what a single lane does. An instruction's
 * index names its value. Control flow nests, and nothing jumps out of it (break, continue, return
 * and discard become booleans):
 *
 *     if c            loop
 *       ...             i = carry first, next     (next is defined further down)
 *     else              ...
 *       ...           end_loop c                  (runs again while c)
 *     end_if          r = result v
 *     p = phi a, b
 *
 * A value defined inside is visible after the end only through a phi or a result, except that a
 * constant is visible everywhere below it. Every operation is defined, to the bit, for all
 * operands, so any of them may run ahead of its condition. A loop may not: it need not end unless
 * some lane is running it. No row is loaded after it has been stored.
 *
 * A subroutine is a function with rows of its own, which calls nothing and always ends. It loads
 * its arguments from the first rows and stores its results there. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/arena.h"

typedef enum ir_type { IR_VOID, IR_FLOAT, IR_INT, IR_BOOL, IR_LIST } ir_type;

/* How often a value changes. A uniform condition is a real branch, a varying one a mask.
 *
 * A uniform value is the same in all the lanes that are running its instruction, so it can be a
 * scalar, even inside a varying if or loop (a loop's counter is one). What leaves those, through a
 * phi or a result, is varying. A carry is uniform if both of its operands are. */
typedef enum ir_rate { IR_RATE_CONSTANT, IR_RATE_UNIFORM, IR_RATE_VARYING } ir_rate;

/* X(name, text, operand count). Operands are a, b and c; `imm` is the instruction's own number.
 * In memory a boolean is written as 0 or 1, and any word but 0 reads as true. */
#define IR_OPS(X)                                                                                  \
    X(NOP, "nop", 0)                                                                               \
    X(CONST, "const", 0)           /* the bits imm */                                              \
    X(LOAD_ROW, "load_row", 0)     /* rows[imm] */                                                 \
    X(STORE_ROW, "store_row", 1)   /* rows[imm] = a; only outside control flow */                  \
    X(UNIFORM, "uniform", 0)       /* constants[imm] */                                            \
    X(UNIFORM_AT, "uniform_at", 1) /* constants[imm + a]; a is clamped beforehand */               \
    X(LOOKUP, "lookup", 1)         /* the same, faster, for a table of sixteen ints */             \
    X(TABLE_AT, "table_at", 1)     /* the function's table[imm + a]; a is clamped beforehand */    \
    X(BLOCK_AT, "block_at", 1)     /* a fetch from memory that is ready when the prologue runs */  \
    X(STORE_UNIFORM, "store_uniform", 1) /* constants[imm] = a; only in a prologue */              \
    X(FETCH, "fetch", 1) /* word a at the address in constants[imm], [imm + 1]; a is in range */   \
    X(FETCH_NEXT, "fetch_next", 1)   /* word a + 1; free directly after the fetch of word a */     \
    X(LOAD_LOCAL, "load_local", 1)   /* the lane's locals[imm + a]; a is clamped beforehand */     \
    X(STORE_LOCAL, "store_local", 2) /* locals[imm + a] = b, if the lane is running this branch */ \
    X(CALL, "call", 1)         /* the list that subroutine imm gives for a, one value or a list */ \
    X(RETURNED, "returned", 1) /* item imm of the list that the call a gave */                     \
    X(PAIR, "pair", 2)         /* a list of arguments: a, one value or a list, and then b */       \
    X(FAULT, "fault", 1)       /* if a, in a lane running this branch: return false now */         \
    X(IF, "if", 1)                                                                                 \
    X(ELSE, "else", 0) /* every if has one */                                                      \
    X(END_IF, "end_if", 0)                                                                         \
    X(PHI, "phi", 2) /* directly after end_if: a if the condition held, otherwise b */             \
    X(LOOP, "loop", 0)                                                                             \
    X(CARRY, "carry", 2) /* directly after loop: a at first, then b of the turn before */          \
    X(END_LOOP, "end_loop", 1)                                                                     \
    X(RESULT, "result", 1) /* directly after end_loop: a as it was in the lane's last turn */      \
    X(SELECT, "select", 3) /* a ? b : c */                                                         \
    X(FADD, "fadd", 2)     /* IEEE 754, to nearest; denormals are zero */                          \
    X(FSUB, "fsub", 2)                                                                             \
    X(FMUL, "fmul", 2)                                                                             \
    X(FDIV, "fdiv", 2)                                                                             \
    X(FMA, "fma", 3) /* a * b + c, rounded once */                                                 \
    X(FSQRT, "fsqrt", 1)                                                                           \
    X(FNEG, "fneg", 1)                                                                             \
    X(FABS, "fabs", 1)                                                                             \
    X(FMIN, "fmin", 2) /* a < b || b is NaN ? a : b, so one NaN gives the other operand */         \
    X(FMAX, "fmax", 2) /* a > b || b is NaN ? a : b */                                             \
    X(FLOOR, "floor", 1)                                                                           \
    X(ROUND, "round", 1) /* to nearest, ties to even */                                            \
    X(FEQ, "feq", 2)     /* comparisons with NaN are false, except fne */                          \
    X(FNE, "fne", 2)                                                                               \
    X(FLT, "flt", 2)                                                                               \
    X(FLE, "fle", 2)                                                                               \
    X(IADD, "iadd", 2) /* integers wrap */                                                         \
    X(ISUB, "isub", 2)                                                                             \
    X(IMUL, "imul", 2)                                                                             \
    X(IDIV, "idiv", 2)       /* towards zero; by 0 gives 0, and INT32_MIN by -1 gives INT32_MIN */ \
    X(UDIV, "udiv", 2)       /* unsigned; by 0 gives 0 */                                          \
    X(MULHI16, "mulhi16", 2) /* for each unsigned 16-bit half: a * b >> 16 */                      \
    X(IMIN, "imin", 2)                                                                             \
    X(IMAX, "imax", 2)                                                                             \
    X(SHL, "shl", 2) /* shifts use the low five bits of b */                                       \
    X(SHR, "shr", 2) /* fills with zeros */                                                        \
    X(SAR, "sar", 2) /* fills with the sign */                                                     \
    X(IEQ, "ieq", 2)                                                                               \
    X(ILT, "ilt", 2)                                                                               \
    X(ULT, "ult", 2) /* unsigned */                                                                \
    X(AND, "and", 2) /* these four take ints or booleans */                                        \
    X(OR, "or", 2)                                                                                 \
    X(XOR, "xor", 2)                                                                               \
    X(NOT, "not", 1)                                                                               \
    X(TO_FLOAT, "to_float", 1)                                                                     \
    X(UINT_TO_FLOAT, "uint_to_float", 1)                                                           \
    X(TO_INT, "to_int", 1)   /* towards zero; NaN and what does not fit give INT32_MIN */          \
    X(BITCAST, "bitcast", 1) /* a float's bits as an int, or an int's as a float */                \
    X(QUAD, "quad", 1)       /* a from another lane of the quad: lane i reads (imm >> 2 * i) & 3 */

typedef enum ir_op {
#define X(name, text, operands) IR_##name,
    IR_OPS(X)
#undef X
        IR_OP_COUNT
} ir_op;

const char *ir_op_text(ir_op op);
int ir_operand_count(ir_op op);

/* An instruction's index. Instruction 0 is a nop, so 0 means no value. */
typedef uint32_t ir_value;

typedef struct ir_inst {
    uint8_t op;       /* ir_op */
    uint8_t type;     /* ir_type of the result */
    uint8_t rate;     /* ir_rate; for if and loop, whether lanes can go different ways */
    ir_value args[3]; /* 0 where there is no operand */
    uint32_t imm;
    uint32_t origin; /* where in the source it came from; changes no code */
} ir_inst;

enum { IR_MAX_ARGUMENTS = 16, IR_MAX_RESULTS = 4 };

typedef struct ir_func {
    arena *arena; /* holds the function; its on_failure is set */
    ir_inst *insts;
    uint32_t count;
    uint32_t local_words;  /* a lane's memory for arrays with computed indices */
    const uint32_t *table; /* the constant arrays that have computed indices */
    uint32_t table_words;
    struct ir_func **subroutines;
    uint32_t subroutine_count;
} ir_func;

/* The function as text, one instruction to a line, in its arena. */
char *ir_dump(const ir_func *func);

/* Describes the first rule of this file that a finished function breaks, or returns NULL. */
const char *ir_validate(const ir_func *func);
