/* batch.c: shades a batch, and takes the results to the surfaces. */
#include "raster/stages/batch.h"

/* The span's pixels where a row of floats, or of booleans, is above a threshold. */
ALWAYS_INLINE lane_mask lanes_above(const span *s, const uint32_t *row, vint threshold)
{
    coverage above = 0;

    FOR_EACH_VECTOR (lane)
        above |= mask_coverage(v_less(threshold, unpack_vector(s, lane, row)), 0, lane);
    return (lane_mask)above;
}

static coverage samples_under_alpha(const span *s, const uint32_t *alphas)
{
    coverage kept = 0;

    for (int sample = 0; sample < RASTER_MAX_SAMPLES; sample++) {
        vfloat threshold = v_splat_float(((float)sample + 0.5F) / RASTER_MAX_SAMPLES);
        kept |= (coverage)lanes_above(s, alphas, (vint)threshold) << BLOCK_PIXELS * sample;
    }
    return kept;
}

static void run_late_tests(tile *t, span *s, block_words *depths)
{
    const queued_draw *draw = t->batch.draw;
    kernel_row *rows = t->worker->rows;

    if (draw->desc.interface.discards)
        s->cover &= ~in_every_sample(lanes_above(s, rows[ROW_DISCARD], v_splat(0)), t->samples);
    if (draw->desc.state.alpha_to_coverage)
        s->cover &= samples_under_alpha(s, rows[ROW_TARGETS + TARGET_ROW_COLOR + 3]);
    for (int sample = 0; draw->desc.interface.writes_depth && sample < t->samples; sample++) {
        FOR_EACH_VECTOR (lane)
            v_store(depths[sample].lanes + lane,
                    clamp_depth((vfloat)unpack_vector(s, lane, rows[ROW_DEPTH])));
    }
    s->cover = test_and_write(t, draw, s->block, s->cover, depths, s->front_facing);
    note_passed(draw, s->cover);
}

/* Keeps one colour for a pixel's samples wherever a whole block allows. Returns whether any span
 * lands in a block that needs more. */
static bool split_blocks(const batch *b, const surface_tile *target, bool replacing)
{
    bool any_split = false;

    for (const span *s = b->spans; s < b->spans + b->span_count; s++) {
        if (replacing && s->cover == UINT64_MAX)
            surface_set_split(target, s->block, false);
        else if (s->cover != in_every_sample(touched_lanes(s->cover), RASTER_MAX_SAMPLES))
            surface_split_block(target, s->block);
        any_split |= surface_is_split(target, s->block);
    }
    return any_split;
}

ALWAYS_INLINE void load_pixels(const batch *b, const surface_tile *target, int sample,
                               kernel_row *pixels)
{
    for (int word = 0; word < target->words; word++) {
        const uint32_t *plane = surface_block(target, 0, sample, word);
        for (const span *s = b->spans, *end = s + b->span_count; s < end; s++) {
            FOR_EACH_VECTOR (lane)
                pack_vector(s, lane, v_load(plane + s->block * BLOCK_PIXELS + lane), pixels[word]);
        }
    }
}

/* To the samples from `first` up to `end`. */
ALWAYS_INLINE void store_pixels(const batch *b, const surface_tile *target, int first, int end,
                                kernel_row *pixels)
{
    for (int word = 0; word < target->words; word++) {
        for (const span *s = b->spans, *last = s + b->span_count; s < last; s++) {
            int stored = end == 1 ? 1 : MIN(end, surface_stored_samples(target, s->block));
            FOR_EACH_VECTOR (lane) {
                vint values = unpack_vector(s, lane, pixels[word]);
                for (int sample = first; sample < stored; sample++)
                    v_store_where(covered_mask(s->cover, sample, lane),
                                  surface_block(target, s->block, sample, word) + lane, values);
            }
        }
    }
}

static void blend_into(const tile *t, int index, uint32_t lanes)
{
    const batch *b = &t->batch;
    const raster_blend *blend = &b->draw->desc.blends[index];
    const surface_tile target = t->colors[index];
    kernel_row *rows = t->worker->rows + ROW_TARGETS + TARGET_ROW_COUNT * index;
    kernel_row *pixels = rows + TARGET_ROW_PIXEL;

    surface_fill(&target);
    int samples = t->samples > 1 && split_blocks(b, &target, !blend->reads_pixel) ? t->samples : 1;
    int at_once = blend->reads_pixel ? 1 : samples;

    for (int sample = 0; sample < samples; sample += at_once) {
        if (blend->reads_pixel)
            load_pixels(b, &target, sample, pixels);
        blend->kernel(b->draw->desc.constants, rows, lanes);
        if (samples == 1) /* with constants, this gets a tight loop of its own */
            store_pixels(b, &target, 0, 1, pixels);
        else
            store_pixels(b, &target, sample, sample + at_once, pixels);
    }
}

/* Moves a pixel's centroid to a covered sample, unless all of them are. */
static void choose_centroids(batch *b)
{
    for (const span *s = b->spans; s < b->spans + b->span_count; s++) {
        uint32_t *place = b->places + s->first_lane;
        for (unsigned lanes = s->lanes; lanes; lanes &= lanes - 1, place++) {
            coverage pixel = in_every_sample(1, RASTER_MAX_SAMPLES),
                     covered = s->cover >> __builtin_ctz(lanes) & pixel;
            if (covered && covered != pixel) {
                int sample = __builtin_ctzll(covered) / BLOCK_PIXELS;
                *place |= (uint32_t)(uint8_t)SAMPLE_X[sample] << PLACE_CENTROID_X |
                          (uint32_t)(uint8_t)SAMPLE_Y[sample] << PLACE_CENTROID_Y;
            }
        }
    }
}

static void shade_and_write(tile *t)
{
    batch *b = &t->batch;
    const raster_draw *desc = &b->draw->desc;
    uint32_t lanes = ROUND_UP(b->lane_count, KERNEL_GROUP);

    if (b->draw->centroid_word < b->draw->flat_word)
        choose_centroids(b);
    FOR_EACH_VECTOR (lane) {
        v_store(b->ids + b->lane_count + lane, v_splat((int32_t)b->ids[b->lane_count - 1]));
        v_store(b->places + b->lane_count + lane, v_splat((int32_t)b->places[b->lane_count - 1]));
    }
    interpolate_batch(t, lanes);
    if (!desc->fragment_kernel(desc->constants, t->worker->rows, lanes)) {
        pass_fail(t->worker->pass, RASTER_FRAGMENT_BUDGET, b->draw);
        return;
    }
    for (uint32_t i = 0; b->draw->path == PATH_LATE_TESTS && i < b->span_count; i++)
        run_late_tests(t, &b->spans[i], b->depths[i]);
    for (int i = 0; i < KERNEL_MAX_TARGETS; i++)
        if (desc->blends[i].kernel)
            blend_into(t, i, lanes);
}

void shade_batch(tile *t)
{
    batch *b = &t->batch;

    if (!b->span_count)
        return;
    if (!t->worker->pass->failed)
        shade_and_write(t);
    for (uint32_t i = 0; is_ordered(b->draw->path) && i < b->span_count; i++)
        b->waiting[b->spans[i].block] = 0;
    b->lane_count = b->span_count = 0;
}
