/* jit.h: IR to SIMD machine code. Any thread may call these at any time.
 *
 * Code comes from the first of: the same code still in use in this process, the disk cache, and
 * LLVM, which is loaded only then. Its results are the same to the bit for every cpu_isa, except
 * for which NaN an operation gives, and whether one that only passes a denormal on flushes it. */
#pragma once

#include <stdint.h>

#include "base/cpu.h"
#include "base/kernel.h"
#include "base/shared.h"
#include "ir/ir.h"

enum { JIT_MAX_FUNCS = 8 };

typedef enum jit_kind {
    JIT_KERNEL,   /* a kernel_fn */
    JIT_PROLOGUE, /* a kernel_prologue_fn: it has no rows, and runs as one lane */
} jit_kind;

typedef struct jit_func {
    const ir_func *ir;
    jit_kind kind;
} jit_func;

typedef union jit_entry {
    kernel_fn *kernel;
    kernel_prologue_fn *prologue;
} jit_entry;

/* Let go of it with shared_release. */
typedef struct jit_code {
    shared shared;
    jit_entry entries[JIT_MAX_FUNCS]; /* in the order of the functions that it was made from */
} jit_code;

typedef struct jit_error {
    char text[512];
} jit_error;

/* Compiles 1 to JIT_MAX_FUNCS functions, and keeps no pointer to them. Their locals start as zero.
 * On failure returns NULL and says why in `error`. */
jit_code *jit_compile(const jit_func *funcs, int count, cpu_isa isa, jit_error *error);

/* Writes the disk cache's folder: SHEEN_CACHE_DIR, or "sheen" in XDG_CACHE_HOME or ~/.cache.
 * Returns false if the environment names none, or the name does not fit. */
bool jit_cache_folder(char *path, size_t size);
