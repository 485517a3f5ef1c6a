/* place.h: variables and their parts, to be read or assigned. Computed indices are clamped. */
#pragma once

#include "glsl/block_layout.h"
#include "ir/lowering.h"

typedef enum place_kind {
    PLACE_VALUES, /* in no variable that can be assigned */
    PLACE_CONSTANT,
    PLACE_SLOTS,
    PLACE_LOCALS,
    PLACE_UNIFORMS,
    PLACE_BLOCK, /* in a buffer, laid out as block_layout.h says */
} place_kind;

/* One of the parts that computed indices may pick. In each lane, exactly one condition holds. */
typedef struct place_choice {
    ir_value condition;
    uint32_t offset;
} place_choice;

typedef struct constant_words {
    const uint32_t *words;
    uint32_t count;
} constant_words;

/* It starts at `start`, plus `index` (in memory), plus the offset of a choice (if it has any). */
typedef struct place {
    place_kind kind;
    const glsl_type *type;
    const glsl_variable *variable; /* that it is part of, or NULL */
    const ir_value *values;        /* of PLACE_VALUES */
    constant_words constant;       /* of PLACE_CONSTANT: the whole that it is part of */
    uint32_t block;                /* of PLACE_BLOCK: its index in the program's */
    glsl_layout_rules rules;       /* of PLACE_BLOCK */
    uint32_t start;
    ir_value index;
    const place_choice *choices;
    int choice_count;
    const int *offsets; /* of its components from there, or NULL if they are as its type has them */
} place;

/* variable.c */

/* Whether it lives in the lane's memory: in slots, each computed index would touch all of it. */
bool place_is_in_locals(const glsl_variable *variable);

/* Brings a variable into scope, with the values or, if those are NULL, zeros. */
void place_declare(lowering *l, const glsl_variable *variable, const ir_value *values);

place place_of_variable(lowering *l, const glsl_variable *variable);

/* place.c */

/* Evaluates the expression's indices, or all of it if it is not part of a variable. */
place place_of_expr(lowering *l, const glsl_expr *expr);

operand place_load(lowering *l, const place *p);
void place_store(lowering *l, const place *p, const ir_value *values);
