/* depth_stencil.c: the stencil and depth tests for the samples of one block. */
#include "raster/stages/tile.h"

void measure_farthest(tile *t)
{
    for (int block = 0; block < TILE_BLOCKS; block += 4) {
        vfloat most[4] = {0};
        for (int i = 0; i < 4; i++)
            for (int sample = 0; sample < t->samples; sample++)
                FOR_EACH_VECTOR (lane)
                    most[i] = (vfloat)v_max((vint)most[i],
                                            v_load(depth_block(t, block + i, sample) + lane));
        v_transpose_quads(most);
        vint of_quads =
            v_max(v_max((vint)most[0], (vint)most[1]), v_max((vint)most[2], (vint)most[3]));
        for (int shift = SIMD_LANES / 2; shift >= 4; shift /= 2)
            of_quads = v_max(of_quads, v_compress(SIMD_ALL_LANES << shift, of_quads));
        memcpy(t->farthest + block, &of_quads, 4 * sizeof(int32_t));
    }
    t->blocks_since_measuring = 0;
}

coverage test_depth(const tile *t, const queued_draw *draw, int block, coverage cover,
                    const block_words *depths)
{
    coverage passed = 0;

    if (!draw->uses_depth)
        return cover;
    for (int sample = 0; sample < t->samples; sample++) {
        FOR_EACH_VECTOR (lane) {
            vint stored = v_load(depth_block(t, block, sample) + lane);
            vmask nearer = passes(draw->depth_test, v_load(depths[sample].lanes + lane), stored);
            passed |= mask_coverage(nearer, sample, lane);
        }
    }
    return cover & passed;
}

static vint stencil_result(const raster_stencil *face, raster_stencil_op op, vint stored)
{
    switch (op) {
    case RASTER_ZERO:
        return v_splat(0);
    case RASTER_REPLACE:
        return v_splat(face->reference);
    case RASTER_INCREMENT:
        return v_min(stored + 1, v_splat(UINT8_MAX));
    case RASTER_DECREMENT:
        return v_max(stored - 1, v_splat(0));
    case RASTER_INVERT:
        return ~stored;
    case RASTER_INCREMENT_WRAP:
        return stored + 1;
    case RASTER_DECREMENT_WRAP:
        return stored - 1;
    default:
        return stored;
    }
}

static void update_stencil(const tile *t, const raster_stencil *face, raster_stencil_op op,
                           int block, coverage cover)
{
    if (op == RASTER_KEEP || !cover)
        return;
    for (int sample = 0; sample < t->samples; sample++) {
        FOR_EACH_VECTOR (lane) {
            uint32_t *at = surface_block(&t->stencil, block, sample, 0) + lane;
            vint stored = v_load(at), changes = stored ^ stencil_result(face, op, stored);
            v_store_where(covered_mask(cover, sample, lane), at,
                          stored ^ (changes & face->write_mask));
        }
    }
}

static coverage test_stencil(const tile *t, const raster_stencil *face, int block, coverage cover)
{
    comparison test = comparison_for(face->compare);
    vint reference = v_splat(face->reference & face->compare_mask);
    coverage passed = 0;

    for (int sample = 0; sample < t->samples; sample++) {
        FOR_EACH_VECTOR (lane) {
            vint stored = v_load(surface_block(&t->stencil, block, sample, 0) + lane);
            passed |=
                mask_coverage(passes(test, reference, stored & face->compare_mask), sample, lane);
        }
    }
    return cover & passed;
}

coverage test_and_write(const tile *t, const queued_draw *draw, int block, coverage cover,
                        const block_words *depths, bool front_facing)
{
    const raster_state *state = &draw->desc.state;
    coverage passed = test_depth(t, draw, block, cover, depths);

    if (state->stencil_test) {
        const raster_stencil *face = front_facing ? &state->stencil_front : &state->stencil_back;
        coverage allowed = test_stencil(t, face, block, cover);

        passed &= allowed;
        update_stencil(t, face, face->on_fail, block, cover & ~allowed);
        update_stencil(t, face, face->on_depth_fail, block, allowed & ~passed);
        update_stencil(t, face, face->on_pass, block, passed);
    }
    for (int sample = 0; state->depth_write && sample < t->samples; sample++) {
        FOR_EACH_VECTOR (lane)
            v_store_where(covered_mask(passed, sample, lane), depth_block(t, block, sample) + lane,
                          v_load(depths[sample].lanes + lane));
    }
    return passed;
}
