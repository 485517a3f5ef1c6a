/* passes.h: the passes over whole functions. Each has a file of its own, and takes linear time. */
#pragma once

#include "base/kernel.h"
#include "glsl/glsl.h"
#include "ir/builder.h"

/* Drops nops and whatever no store or fault depends on, and renumbers the rest. */
void ir_remove_dead_code(ir_func *func);

/* Sets each instruction's rate. */
void ir_find_rates(ir_func *func);

/* Drops from its subroutines the results that no call of them needs. */
void ir_trim_subroutines(ir_func *func);

/* The passes below take finished functions. */

/* Returns a simplified copy, in which tiny ifs are selects. */
ir_func *ir_flatten(const ir_func *func);

/* The function that runs once for a draw, as it is being built. */
typedef struct ir_prologue {
    ir_builder builder;
    uint32_t first_word; /* of the constants block, for its results */
    ir_value *stored;    /* what is in each word from there */
    uint32_t word_count;
} ir_prologue;

/* Stores one of the prologue's values in the next word, and returns that word. */
uint32_t ir_prologue_store(ir_prologue *prologue, ir_value value);

/* Moves a kernel's uniform work to the prologue. Spoils the kernel, and returns what is left of it,
 * flattened. */
ir_func *ir_hoist(ir_func *kernel, ir_prologue *prologue);

/* Where the vertex kernel writes a constant or a word of the constants block to a varying, makes
 * the fragment kernel read that instead. */
void ir_forward_varyings(const ir_func *vertex, ir_func *fragment);

/* Stops the vertex kernel from computing the varyings that the fragment kernel does not read. */
void ir_drop_unread_varyings(ir_func *vertex, const ir_func *fragment);

/* Moves the varyings that are left into consecutive rows, and counts them in the interface. */
void ir_pack_varyings(const glsl_program *program, ir_func *vertex, ir_func *fragment,
                      kernel_interface *interface);
