/* nesting.h: which if or loop each instruction belongs to. */
#pragma once

#include "ir/ir.h"

typedef struct ir_nest {
    /* The innermost if or loop that holds it, or 0. An else, an end, a phi and a result belong to
     * the one that they are part of. */
    ir_value owner;
    /* Of an if or a loop: its else, its end, and what follows its last phi or result. */
    ir_value middle, end, after;
} ir_nest;

/* One for each instruction, in the function's arena. */
ir_nest *ir_find_nesting(const ir_func *func);
