/* batch.h: moving values between a block and the packed lanes of a batch. */
#pragma once

#include "raster/stages/tile.h"

/* The batch's lane for the first of a span's pixels from block lane `lane` on. */
ALWAYS_INLINE int packed_lane(const span *s, int lane)
{
    return s->first_lane + __builtin_popcount(s->lanes & ((1U << lane) - 1));
}

/* Spoils the lanes after the span's, so pack spans in order. */
ALWAYS_INLINE void pack_vector(const span *s, int lane, vint values, uint32_t *row)
{
    v_store(row + packed_lane(s, lane), v_compress(s->lanes >> lane, values));
}

ALWAYS_INLINE vint unpack_vector(const span *s, int lane, const uint32_t *row)
{
    return v_expand(s->lanes >> lane, v_load(row + packed_lane(s, lane)));
}

ALWAYS_INLINE lane_mask whole_quads(unsigned lanes)
{
    lanes |= lanes >> 2;
    return (lane_mask)(((lanes | lanes >> 1) & 0x1111) * 0xf);
}

/* Adds fragments of the batch's draw, after shading the batch if it is full. */
ALWAYS_INLINE span *add_span(tile *t, int block, coverage cover, const block_words *ids)
{
    batch *b = &t->batch;
    span added = {.cover = cover, .lanes = touched_lanes(cover), .block = (uint16_t)block};
    int32_t corner =
        (added.block % BLOCKS_ACROSS + (added.block / BLOCKS_ACROSS << PLACE_Y)) * BLOCK_SIZE;

    if (b->draw->desc.interface.takes_derivatives)
        added.lanes = whole_quads(added.lanes);
    uint32_t lane_count = (uint32_t)__builtin_popcount(added.lanes);
    if (b->lane_count + lane_count > KERNEL_MAX_LANES)
        shade_batch(t);
    added.first_lane = (uint16_t)b->lane_count;
    FOR_EACH_VECTOR (lane) {
        vint places =
            v_load(BLOCK_LANE_X + lane) + (v_load(BLOCK_LANE_Y + lane) << PLACE_Y) + corner;
        pack_vector(&added, lane, v_load(ids->lanes + lane), b->ids);
        pack_vector(&added, lane, places, b->places);
    }
    b->lane_count += lane_count;
    b->spans[b->span_count] = added;
    return &b->spans[b->span_count++];
}
