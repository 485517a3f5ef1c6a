/* vertex.c: runs the vertex kernel, and projects its results into vertex records. */
#include "raster/stages/stages.h"

static void number_vertices(const slice *s, uint32_t first, uint32_t count, uint32_t lanes,
                            uint32_t *numbers)
{
    uint32_t corners = (uint32_t)s->draw->corners;

    if (!s->per_corner) {
        for (uint32_t lane = 0; lane < lanes; lane += SIMD_LANES) {
            vint offset = v_min(v_lane_numbers() + (int32_t)lane, v_splat((int32_t)count - 1));
            v_store(numbers + lane, (vint)((vuint)offset + (s->first_vertex + first)));
        }
        return;
    }
    for (uint32_t lane = 0; lane < lanes; lane++) {
        uint32_t record = first + MIN(lane, count - 1);
        uint32_t primitive = s->first_primitive + record / corners;
        numbers[lane] = slice_vertex_at(s, primitive, (int)(record % corners));
    }
}

ALWAYS_INLINE vmask is_between(vfloat value, vfloat low, vfloat high)
{
    return v_at_most_float(low, value) & v_at_most_float(value, high);
}

/* From a clip position to the first four floats of a record. */
ALWAYS_INLINE void project(const queued_draw *draw, vfloat position[4])
{
    /* Adding this leaves a coordinate in the guard band no bits below a subpixel. */
    const float snapper = (1 << (23 - RASTER_SUBPIXEL_BITS)) - GUARD_LOW;
    vfloat w = position[3], projected[4] = {[VERTEX_Z] = position[2] / w, [VERTEX_W] = 1 / w};
    vmask inside = is_between(position[2], -w, w) &
                   is_between(w, v_splat_float(SMALLEST_W), v_splat_float(LARGEST_W));

    for (int axis = 0; axis < 2; axis++) {
        vfloat window = v_fma(position[axis] * projected[VERTEX_W],
                              v_splat_float(draw->scale[axis]), v_splat_float(draw->center[axis]));
        inside &= is_between(window, v_splat_float(GUARD_LOW), v_splat_float(GUARD_HIGH));
        projected[axis] = (window + snapper) - snapper;
    }
    position[VERTEX_X] = (vfloat)((vint)position[VERTEX_X] | VERTEX_OUTSIDE_BIT);
    for (int i = 0; i < 4; i++)
        position[i] = v_select_float(inside, projected[i], position[i]);
}

static void store_records(const queued_draw *draw, kernel_row *rows, uint32_t count, float *records)
{
    uint32_t words = draw->vertex_words;
    kernel_row *spare = rows + ROW_VARYINGS + draw->desc.interface.varying_count;
    kernel_row *kept = rows + (draw->corners == 1 ? ROW_POINT_SIZE : ROW_POSITION);

    for (uint32_t lane = 0; lane < count; lane += SIMD_LANES)
        for (int i = 0; i < SPARE_WORDS; i++)
            v_store(spare[i] + lane, v_load(kept[i] + lane));
    for (uint32_t lane = 0; lane < count; lane += SIMD_LANES, records += SIMD_LANES * words) {
        for (uint32_t word = 0; word < words; word += 4) {
            kernel_row *from = rows + (word ? ROW_VARYINGS + word - VERTEX_VARYINGS : ROW_POSITION);
            vfloat values[4];
            for (int i = 0; i < 4; i++)
                values[i] = v_load_float(from[i] + lane);
            if (word == 0)
                project(draw, values);
            v_store_transposed(records + word, words, count - lane, values);
        }
    }
}

/* Up to KERNEL_MAX_LANES of a slice's records. */
static bool run_kernel(worker *w, const slice *s, uint32_t first, uint32_t count)
{
    const raster_draw *desc = &s->draw->desc;
    uint32_t lanes = ROUND_UP(count, KERNEL_GROUP), *numbers = w->rows[ROW_VERTEX_ID];

    number_vertices(s, first, count, lanes, numbers);
    for (uint32_t lane = 0; desc->interface.reads_ids && lane < lanes; lane += SIMD_LANES)
        v_store(w->rows[ROW_INSTANCE_ID] + lane, v_splat((int32_t)s->instance));
    for (int i = 0; i < desc->attribute_count; i++)
        fetch_attribute(&desc->attributes[i], numbers, s->instance, lanes, w->rows);
    if (desc->vertex_kernel(desc->constants, w->rows, lanes))
        return true;
    pass_fail(w->pass, RASTER_VERTEX_BUDGET, s->draw);
    return false;
}

static void store_captures(const slice *s, kernel_row *rows, uint32_t first, uint32_t count)
{
    size_t before = (size_t)s->instance * s->vertex_count + first;
    kernel_row *row = rows + ROW_CAPTURED;

    for (const raster_capture *c = s->captures; c < s->captures + s->capture_count; c++) {
        for (uint32_t word = 0; word < c->words; word++, row++) {
            char *to = (char *)c->to + sizeof(uint32_t) * (before * c->words + word);
            for (uint32_t lane = 0; lane < count; lane++, to += sizeof(uint32_t) * c->words)
                memcpy(to, &(*row)[lane], sizeof(uint32_t));
        }
    }
}

void shade_vertices(worker *w, const slice *s, uint32_t first, uint32_t count)
{
    for (uint32_t end = first + count; first < end; first += KERNEL_MAX_LANES) {
        uint32_t used = MIN(end - first, KERNEL_MAX_LANES);

        if (!run_kernel(w, s, first, used))
            return;
        if (s->captures)
            store_captures(s, w->rows, first, used);
        else
            store_records(s->draw, w->rows, used,
                          s->vertices + (size_t)first * s->draw->vertex_words);
    }
}
