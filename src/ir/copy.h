/* copy.h: copies code through a builder, which simplifies it with whatever is now known.
 *
 * On the way, an if on a constant becomes one of its branches, a carry that never changes becomes
 * its first value, and a uniform value is no longer read from other lanes. Other instructions may
 * lie among the original's phis, carries and results. */
#pragma once

#include "ir/builder.h"
#include "ir/nesting.h"

typedef struct ir_copier {
    const ir_func *from; /* with its rates */
    ir_builder *to;
    const ir_nest *nests;
    ir_value *copies;      /* for each value of `from`; one that is set beforehand is kept */
    const bool *flattened; /* if set: for each if, whether to run both branches and select */
} ir_copier;

ir_copier ir_start_copy(const ir_func *from, ir_builder *to);

/* Copies whole instructions, ifs and loops, from `first` up to `end`. */
void ir_copy_range(ir_copier *c, ir_value first, ir_value end);

/* Of a constant, or of a value that has been copied. */
ir_value ir_copy_of(ir_copier *c, ir_value value);
