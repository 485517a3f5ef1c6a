#include "ir/slots.h"

static arena *arena_of(const slot_table *t)
{
    return t->builder->func->arena;
}

slot_id slots_add(slot_table *t, ir_type type)
{
    ARENA_PUSH(arena_of(t), t->slots, t->count, (slot){.value = ir_const(t->builder, type, 0)});
    return t->count - 1;
}

void slots_set(slot_table *t, slot_id id, ir_value value)
{
    if (value == slots_get(t, id))
        return;
    if (t->log.count == t->log_high_water)
        t->log.items =
            arena_grow(arena_of(t), t->log.items, t->log_high_water++, sizeof(slot_value));
    t->log.items[t->log.count++] = (slot_value){id, slots_get(t, id)};
    t->slots[id].value = value;
}

slot_mark slots_mark(const slot_table *t)
{
    return (slot_mark){t->log.count, t->count};
}

slot_values slots_rewind(slot_table *t, slot_mark mark)
{
    slot_values left = {ARENA_ARRAY(arena_of(t), slot_value, t->log.count - mark.log_count), 0};

    t->stamp++;
    t->undone += t->log.count - mark.log_count;
    while (t->log.count > mark.log_count) {
        slot_value replaced = t->log.items[--t->log.count];
        slot *s = &t->slots[replaced.id];
        if (replaced.id < mark.first_private && s->stamp != t->stamp) {
            s->stamp = t->stamp;
            s->position = left.count;
            left.items[left.count++] = (slot_value){replaced.id, s->value};
        }
        s->value = replaced.value;
    }
    return left;
}

slot_if slots_begin_if(slot_table *t, ir_value condition)
{
    ir_begin_if(t->builder, condition);
    return (slot_if){.mark = slots_mark(t)};
}

void slots_begin_else(slot_table *t, slot_if *branch)
{
    branch->if_true = slots_rewind(t, branch->mark);
    ir_begin_else(t->builder);
}

void slots_end_if(slot_table *t, const slot_if *branch)
{
    slot_values if_true = branch->if_true, if_false = slots_rewind(t, branch->mark);
    ir_merge *merges = ARENA_ARRAY(arena_of(t), ir_merge, if_true.count + if_false.count);
    slot_id *ids = ARENA_ARRAY(arena_of(t), slot_id, if_true.count + if_false.count);
    uint32_t count = 0;

    for (; count < if_false.count; count++) {
        ids[count] = if_false.items[count].id;
        merges[count].if_true = slots_get(t, ids[count]);
        merges[count].if_false = if_false.items[count].value;
    }
    for (uint32_t i = 0; i < if_true.count; i++) {
        slot_value left = if_true.items[i];
        const slot *s = &t->slots[left.id];
        if (s->stamp == t->stamp) {
            merges[s->position].if_true = left.value;
        } else {
            ids[count] = left.id;
            merges[count++] = (ir_merge){.if_true = left.value, .if_false = s->value};
        }
    }
    ir_end_if(t->builder, merges, count);
    for (uint32_t i = 0; i < count; i++)
        slots_set(t, ids[i], merges[i].merged);
}

void slots_end_if_without_else(slot_table *t, slot_if *branch)
{
    slots_begin_else(t, branch);
    slots_end_if(t, branch);
}

slot_loop slots_begin_loop(slot_table *t, const slot_id *ids, uint32_t count)
{
    slot_loop loop = {slots_mark(t), ids, ARENA_ARRAY(arena_of(t), ir_carried, count), count};

    for (uint32_t i = 0; i < count; i++)
        loop.carried[i].first = slots_get(t, ids[i]);
    ir_begin_loop(t->builder, loop.carried, count);
    for (uint32_t i = 0; i < count; i++)
        slots_set(t, ids[i], loop.carried[i].current);
    return loop;
}

void slots_pass_on(const slot_table *t, const slot_loop *loop)
{
    for (uint32_t i = 0; i < loop->count; i++)
        loop->carried[i].next = slots_get(t, loop->ids[i]);
}

void slots_end_loop(slot_table *t, const slot_loop *loop, ir_value again)
{
    for (uint32_t i = 0; i < loop->count; i++) {
        const ir_carried *carried = &loop->carried[i];
        if (carried->next == carried->current && slots_get(t, loop->ids[i]) == carried->current)
            slots_set(t, loop->ids[i], carried->first);
    }

    slot_values left = slots_rewind(t, loop->mark);
    ir_value *results = ARENA_ARRAY(arena_of(t), ir_value, left.count);
    for (uint32_t i = 0; i < left.count; i++)
        results[i] = left.items[i].value;
    ir_end_loop(t->builder, again, loop->carried, results, left.count);
    for (uint32_t i = 0; i < left.count; i++)
        slots_set(t, left.items[i].id, results[i]);
}
