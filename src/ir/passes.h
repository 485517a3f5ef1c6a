/* passes.h: the passes over whole functions. Each has a file of its own, and takes linear time. */
#pragma once

#include "ir/builder.h"

/* Drops nops and whatever no store or fault depends on, and renumbers the rest. */
void ir_remove_dead_code(ir_func *func);

/* Sets each instruction's rate. */
void ir_find_rates(ir_func *func);
