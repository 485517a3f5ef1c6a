/* module.h: the one export of the module that links LLVM. */
#pragma once

#include "base/macros.h"
#include "jit/jit.h"
#include "jit/object.h"

typedef struct compile_job {
    const jit_func *funcs;
    int count;
    cpu_isa isa;
    jit_object *object;
    jit_error *error;
} compile_job;

/* Fills the job's object, or its error and returns false. One call at a time, on a large stack. */
typedef bool compile_fn(const compile_job *job);

EXPORTED compile_fn sheen_llvm_compile;
