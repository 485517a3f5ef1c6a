/* slots.h: mutable scalars, turned into SSA values as the code that assigns them is built.
 *
 * Assignments are logged and a branch undoes its own, so an if or a loop costs time for the slots
 * that it changes, however many there are in all. */
#pragma once

#include "ir/builder.h"

typedef uint32_t slot_id;

typedef struct slot {
    ir_value value;
    uint32_t stamp, position; /* the list of changes that it was last put in, and where */
} slot;

typedef struct slot_value {
    slot_id id;
    ir_value value;
} slot_value;

typedef struct slot_values {
    slot_value *items;
    uint32_t count;
} slot_values;

/* Zero-initialise one, and set its builder. */
typedef struct slot_table {
    ir_builder *builder;
    slot *slots;
    uint32_t count;
    slot_values log; /* what each assignment replaced */
    uint32_t log_high_water;
    uint32_t stamp;
    uint64_t undone; /* assignments, in all: a measure of its work */
} slot_table;

/* The new slot holds zero. Slots are numbered in a row, and never reused. */
slot_id slots_add(slot_table *t, ir_type type);
void slots_set(slot_table *t, slot_id id, ir_value value);

static inline ir_value slots_get(const slot_table *t, slot_id id)
{
    return t->slots[id].value;
}

typedef struct slot_mark {
    uint32_t log_count;
    slot_id first_private; /* this slot and later ones are not read after the rewind */
} slot_mark;

slot_mark slots_mark(const slot_table *t);

/* Undoes the assignments since the mark. Returns the values that they had left. */
slot_values slots_rewind(slot_table *t, slot_mark mark);

typedef struct slot_if {
    slot_mark mark;
    slot_values if_true;
} slot_if;

slot_if slots_begin_if(slot_table *t, ir_value condition);
void slots_begin_else(slot_table *t, slot_if *branch);
void slots_end_if(slot_table *t, const slot_if *branch);
void slots_end_if_without_else(slot_table *t, slot_if *branch);

typedef struct slot_loop {
    slot_mark mark;
    const slot_id *ids;
    ir_carried *carried;
    uint32_t count;
} slot_loop;

/* `ids` are the slots that one turn may pass to the next. Others start each turn afresh. */
slot_loop slots_begin_loop(slot_table *t, const slot_id *ids, uint32_t count);

/* The next turn starts with the values that the slots have now. */
void slots_pass_on(const slot_table *t, const slot_loop *loop);

/* The code after the loop gets the values that the slots have now. */
void slots_end_loop(slot_table *t, const slot_loop *loop, ir_value again);
