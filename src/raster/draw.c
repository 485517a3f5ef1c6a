#include "raster/draw.h"

#include "base/macros.h"
#include "raster/surface.h"

comparison comparison_for(raster_compare compare)
{
    /* The differences that pass are `count` in a row from `lowest`, wrapping round. */
    static const struct {
        int32_t lowest;
        uint32_t count;
    } passing[] = {
        [RASTER_NEVER] = {0, 0},
        [RASTER_LESS] = {-INT32_MAX, INT32_MAX},
        [RASTER_EQUAL] = {0, 1},
        [RASTER_LESS_EQUAL] = {-INT32_MAX + 1, INT32_MAX},
        [RASTER_GREATER] = {1, INT32_MAX},
        [RASTER_NOT_EQUAL] = {1, UINT32_MAX},
        [RASTER_GREATER_EQUAL] = {0, INT32_MAX},
        [RASTER_ALWAYS] = {-INT32_MAX, UINT32_MAX},
    };
    const uint32_t sign = 1U << 31; /* turns an unsigned comparison into a signed one */

    return (comparison){(int32_t)(sign - (uint32_t)passing[compare].lowest),
                        (int32_t)(sign + passing[compare].count)};
}

uint32_t primitives_in(raster_primitive primitive, uint32_t vertices)
{
    switch (primitive) {
    case RASTER_POINTS:
        return vertices;
    case RASTER_LINES:
        return vertices / 2;
    case RASTER_LINE_LOOP:
        return vertices < 2 ? 0 : vertices;
    case RASTER_LINE_STRIP:
        return MAX(vertices, 1) - 1;
    case RASTER_TRIANGLES:
        return vertices / 3;
    default:
        return MAX(vertices, 2) - 2;
    }
}

static draw_path choose_path(raster_draw *desc, const raster_target *target)
{
    bool writes_any = false, replaces_all = true;

    for (int i = 0; i < KERNEL_MAX_TARGETS; i++) {
        raster_blend *blend = &desc->blends[i];
        if (!target->colors[i]) {
            blend->kernel = NULL;
            continue;
        }
        writes_any |= blend->kernel != NULL;
        replaces_all &= blend->kernel && !blend->reads_pixel;
    }
    if (desc->interface.discards || desc->interface.writes_depth || desc->state.alpha_to_coverage)
        return PATH_LATE_TESTS;
    if (!writes_any)
        return PATH_DEPTH_ONLY;
    /* A centroid must not depend on which samples later triangles hide. */
    bool has_centroids = desc->interface.centroid_count && target_samples(target) > 1;
    return replaces_all && !has_centroids ? PATH_VISIBILITY : PATH_ORDERED;
}

static void drop_unused_state(queued_draw *draw, const raster_target *target)
{
    raster_state *state = &draw->desc.state;

    if (!target->depth) {
        state->depth_compare = RASTER_ALWAYS;
        state->depth_write = false;
    }
    if (!target->stencil)
        state->stencil_test = false;
    if (target_samples(target) == 1) {
        state->dropped_samples = 0;
        state->alpha_to_coverage = false;
    }
    if (draw->corners < 3) {
        state->cull_front = state->cull_back = false;
        state->offset_factor = state->offset_depth = 0;
        state->stencil_back = state->stencil_front;
    }
}

bool draw_prepare(queued_draw *draw, const raster_target *target)
{
    raster_draw *desc = &draw->desc;
    const raster_state *state = &desc->state;
    raster_rect viewport = state->viewport;

    draw->corners = corners_in(desc->primitive);
    drop_unused_state(draw, target);
    draw->path = choose_path(desc, target);
    draw->uses_depth = state->depth_write || state->depth_compare != RASTER_ALWAYS;
    draw->skips_hidden = !(state->depth_compare & RASTER_GREATER) && !state->stencil_test &&
                         !desc->interface.writes_depth;
    draw->sample_spread = 0;
    for (int sample = 0; sample < RASTER_MAX_SAMPLES; sample++)
        draw->sample_spread |= (uint64_t)(~state->dropped_samples >> sample & 1)
                               << BLOCK_PIXELS * sample;
    draw->depth_test = comparison_for(state->depth_compare);
    draw->spare_word = VERTEX_VARYINGS + desc->interface.varying_count;
    draw->flat_word = draw->spare_word - desc->interface.flat_count;
    draw->centroid_word =
        draw->flat_word - (target_samples(target) > 1 ? desc->interface.centroid_count : 0);
    draw->vertex_words = ROUND_UP(draw->spare_word + SPARE_WORDS, 4);
    draw->bounds = rect_intersection(rect_intersection(viewport, state->scissor),
                                     (raster_rect){0, 0, target->width, target->height});

    /* The host's rounding mode must not reach a pixel. */
    uint64_t host_mode = cpu_enter_float_mode();
    draw->scale[0] = (float)viewport.width / 2;
    draw->scale[1] = (float)viewport.height / 2;
    draw->scale[2] = (state->depth_far - state->depth_near) / 2;
    draw->center[0] = (float)viewport.x + draw->scale[0];
    draw->center[1] = (float)viewport.y + draw->scale[1];
    draw->center[2] = (state->depth_far + state->depth_near) / 2;
    cpu_leave_float_mode(host_mode);

    return draw->bounds.width && !(state->cull_front && state->cull_back);
}

/* Past this many, all vertices are alike, since each attribute stays at its last element. */
static uint32_t distinct_vertices(const raster_draw *desc)
{
    uint32_t most = 1;

    for (int i = 0; i < desc->attribute_count; i++)
        if (!desc->attributes[i].divisor)
            most = MAX(most, desc->attributes[i].elements);
    return most;
}

typedef struct vertex_range {
    uint32_t lowest, highest;
} vertex_range;

static void include_vertex(vertex_range *range, uint32_t vertex)
{
    range->lowest = MIN(range->lowest, vertex);
    range->highest = MAX(range->highest, vertex);
}

ALWAYS_INLINE vertex_range scan_indices(const char *indices, size_t count, size_t size)
{
    vertex_range range = {UINT32_MAX, 0};

    for (size_t i = 0; i < count; i++)
        include_vertex(&range, read_index(indices, i, size));
    return range;
}

static vertex_range scan_positions(const raster_draw *desc, uint32_t first, uint32_t last)
{
    size_t count = (size_t)last - first + 1;

    if (!desc->indices)
        return (vertex_range){desc->first + first, desc->first + last};
    const char *indices = (const char *)desc->indices + (size_t)first * desc->index_size;
    return desc->index_size == 4   ? scan_indices(indices, count, 4)
           : desc->index_size == 2 ? scan_indices(indices, count, 2)
                                   : scan_indices(indices, count, 1);
}

uint32_t draw_run_length(const raster_draw *desc, uint32_t position)
{
    enum { STRIDE = 256 };
    uint32_t restart = UINT32_MAX >> (32 - 8 * desc->index_size), end = position;

    while (desc->count - end >= STRIDE &&
           scan_positions(desc, end, end + STRIDE - 1).highest != restart)
        end += STRIDE;
    while (end < desc->count && draw_vertex_at(desc, end) != restart)
        end++;
    return end - position;
}

static vertex_range slice_range(const slice *s)
{
    const raster_draw *desc = &s->draw->desc;
    uint32_t first = s->first_primitive, last = first + s->primitive_count - 1;
    uint32_t corners = (uint32_t)s->draw->corners, start = s->first_position;

    /* In a closed mesh, nearly every vertex is used: no need to look. */
    if (desc->indices && !desc->interface.reads_ids &&
        distinct_vertices(desc) <= s->primitive_count)
        return (vertex_range){0, distinct_vertices(desc) - 1};
    if (desc->primitive == RASTER_LINES || desc->primitive == RASTER_TRIANGLES)
        return scan_positions(desc, start + first * corners, start + last * corners + corners - 1);

    vertex_range range =
        scan_positions(desc, start + first, start + MIN(last + corners, s->position_count) - 1);
    if (desc->primitive == RASTER_TRIANGLE_FAN ||
        (desc->primitive == RASTER_LINE_LOOP && last == s->position_count - 1))
        include_vertex(&range, draw_vertex_at(desc, start));
    return range;
}

void slice_find_vertices(slice *s)
{
    vertex_range range = slice_range(s);
    uint32_t corner_count = s->primitive_count * (uint32_t)s->draw->corners;

    s->per_corner = range.highest - range.lowest >= corner_count;
    s->first_vertex = range.lowest;
    s->vertex_count = s->per_corner ? corner_count : range.highest - range.lowest + 1;
}
