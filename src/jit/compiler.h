/* compiler.h: loads the module that links LLVM, and keeps its work apart from the host. */
#pragma once

#include "jit/llvm/module.h"

/* Changes whenever the module's code does. Reading it loads nothing. */
const char *compiler_build(void);

/* One call at a time. */
bool compiler_run(const compile_job *job);
