/* visibility.c: shades each pixel once for every triangle that is visible in it.
 *
 * The ids are first sorted by layer, since a batch holds one draw. Blocks that show a single
 * triangle go first: they stay aligned to vectors, which makes their interpolation cheap. */
#include "raster/stages/batch.h"

/* The samples whose id, shifted down, equals `value`. */
ALWAYS_INLINE coverage find_ids(const block_words *ids, int samples, int shift, int32_t value)
{
    coverage found = 0;

    for (int sample = 0; sample < samples; sample++) {
        FOR_EACH_VECTOR (lane) {
            vint id = v_load(ids[sample].lanes + lane);
            found |= mask_coverage(v_equal(id >> shift, v_splat(value)), sample, lane);
        }
    }
    return found;
}

ALWAYS_INLINE void sort_by_layer(tile *t, int samples)
{
    const coverage whole = in_every_sample(ALL_LANES, samples);
    uint32_t patch_count = 0;

    /* Backwards, since the lists grow at their heads. */
    for (int block = TILE_BLOCKS - 1; block >= 0; block--) {
        const block_words *ids = &t->ids[block * samples];
        coverage left = whole & ~find_ids(ids, samples, 0, 0);

        while (left) {
            int first = __builtin_ctzll(left);
            int32_t id = ids[first / BLOCK_PIXELS].lanes[first % BLOCK_PIXELS];
            coverage cover = find_ids(ids, samples, ID_LAYER_SHIFT, id >> ID_LAYER_SHIFT);
            bool is_one_triangle = find_ids(ids, samples, 0, id) == whole;
            uint32_t *head = &t->layers[id >> ID_LAYER_SHIFT].patches[is_one_triangle];

            t->patches[++patch_count] = (patch){cover, (uint32_t)block, *head};
            *head = patch_count;
            left &= ~cover;
        }
    }
}

/* Picks one covered id for each pixel, or for each quad. Returns the samples that have it. */
ALWAYS_INLINE coverage pick_ids(const block_words *ids, int samples, coverage cover, bool by_quad,
                                block_words *picked)
{
    coverage taken = 0;

    FOR_EACH_VECTOR (lane) {
        vint pick = v_splat(0);
        for (int sample = 0; sample < samples; sample++)
            pick = v_select(covered_mask(cover, sample, lane),
                            v_max(pick, v_load(ids[sample].lanes + lane)), pick);
        if (by_quad) {
            pick = v_max(pick, V_SHUFFLE_QUADS(pick, pick, 1, 0, 3, 2));
            pick = v_max(pick, V_SHUFFLE_QUADS(pick, pick, 2, 3, 0, 1));
        }
        v_store(picked->lanes + lane, pick);
        for (int sample = 0; sample < samples; sample++)
            taken |= mask_coverage(v_equal(v_load(ids[sample].lanes + lane), pick), sample, lane);
    }
    return taken & cover;
}

ALWAYS_INLINE void shade_patch(tile *t, const patch *p, int samples, bool by_quad)
{
    block_words *ids = &t->ids[p->block * samples], picked;

    for (coverage left = p->cover, taken; left; left &= ~taken) {
        bool has_choice = samples > 1 || by_quad;
        taken = has_choice ? pick_ids(ids, samples, left, by_quad, &picked) : left;
        add_span(t, (int)p->block, taken, has_choice ? &picked : ids);
    }
    for (int sample = 0; sample < samples; sample++) {
        FOR_EACH_VECTOR (lane)
            v_store_where(covered_mask(p->cover, sample, lane), ids[sample].lanes + lane,
                          v_splat(0));
    }
}

ALWAYS_INLINE void shade_layers(tile *t, int samples)
{
    sort_by_layer(t, samples);
    for (const layer *l = &t->layers[1]; l <= &t->layers[t->layer_count]; l++) {
        t->batch.draw = l->draw;
        for (int list = 1; list >= 0; list--)
            for (uint32_t i = l->patches[list]; i; i = t->patches[i].next)
                shade_patch(t, &t->patches[i], samples, l->draw->desc.interface.takes_derivatives);
        shade_batch(t);
    }
}

void shade_visible(tile *t)
{
    if (!t->layer_count)
        return;
    if (t->samples == 1)
        shade_layers(t, 1);
    else
        shade_layers(t, RASTER_MAX_SAMPLES);
    t->layer_count = 0;
}
