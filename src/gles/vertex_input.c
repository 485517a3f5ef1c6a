#include "gles/vertex_input.h"

#include <string.h>

#include "gles/context.h"
#include "gles/storage.h"
#include "gles/vertex_array.h"

/* ---- Indices ---- */

static bool snapshot_indices(gl_context *ctx, raster_draw *draw)
{
    gl_buffer *buffer = ctx->vertex_array->indices;
    size_t size = (size_t)draw->count * draw->index_size, offset = (uintptr_t)draw->indices;

    if (buffer) {
        draw->indices = buffer_bytes_to_read(ctx, buffer, offset, size);
        if (!draw->indices)
            return false;
        if ((offset & (draw->index_size - 1)) == 0) {
            buffer->has_served_indices = true;
            draw->indices = buffer_snapshot(ctx, buffer, offset, size);
            return draw->indices;
        }
    } else if (!CHECK_OPERATION(ctx, draw->indices, "the indices are NULL, with no buffer bound")) {
        return false;
    }
    draw->indices = queue_copy(ctx, draw->indices, size);
    return draw->indices;
}

typedef struct index_range {
    uint32_t first, last;
} index_range;

#define WIDEN_TO_INDICES(range, type, draw)                                                        \
    for (uint32_t i = 0; i < (draw)->count; i++) {                                                 \
        type index = ((const type *)(draw)->indices)[i];                                           \
        (range).first = MIN((range).first, index);                                                 \
        (range).last = MAX((range).last, (draw)->restarts && index == (type)-1 ? 0U : index);      \
    }

/* The vertices that a draw uses. The first is past the last if all its indices restart. */
static index_range find_range(const raster_draw *draw)
{
    index_range range = {UINT32_MAX, 0};

    if (!draw->indices)
        return (index_range){draw->first, draw->first + draw->count - 1};
    if (draw->index_size == sizeof(uint8_t))
        WIDEN_TO_INDICES(range, uint8_t, draw)
    else if (draw->index_size == sizeof(uint16_t))
        WIDEN_TO_INDICES(range, uint16_t, draw)
    else
        WIDEN_TO_INDICES(range, uint32_t, draw)
    return range;
}

/* ---- Attributes ---- */

static bool use_constant(gl_context *ctx, raster_attribute *input,
                         const gl_constant_attribute *constant)
{
    *input =
        (raster_attribute){.data = queue_copy(ctx, constant->integers, sizeof constant->integers),
                           .elements = 1,
                           .location = input->location,
                           .size = 4,
                           .type = constant->type,
                           .is_integer = constant->type != RASTER_FLOAT};
    return input->data;
}

static bool use_buffer(gl_context *ctx, raster_attribute *input, const gl_attribute *attribute,
                       index_range used, size_t skipped)
{
    static const gl_constant_attribute initial_integers = {RASTER_INT32, .integers = {0, 0, 0, 1}};
    gl_buffer *buffer = attribute->buffer;
    size_t size = buffer_size(buffer);
    size_t offset = MIN((uintptr_t)attribute->pointer, size) + skipped * input->stride;

    if (!check_unmapped(ctx, buffer))
        return false;
    if (offset + attribute->element_size > size)
        return use_constant(ctx, input, input->is_integer ? &initial_integers : &initial_attribute);

    size_t last =
        MIN((size - offset - attribute->element_size) / input->stride, used.last - skipped);

    input->data =
        buffer_snapshot(ctx, buffer, offset, last * input->stride + attribute->element_size);
    input->elements = MIN(last + 1, UINT32_MAX);
    return input->data;
}

/* Copies the elements in `used`, of which `skipped` becomes the first. */
static bool use_client_array(gl_context *ctx, raster_attribute *input,
                             const gl_attribute *attribute, index_range used, size_t skipped)
{
    size_t size = attribute->element_size, stride = input->stride;
    size_t elements = used.last - skipped + 1;
    const uint8_t *source = attribute->pointer;

    if (!CHECK_OPERATION(ctx, source, "attribute %d is enabled, but has no buffer or array",
                         input->location))
        return false;

    uint8_t *copy = raster_alloc(ctx->queue, elements * size);

    if (!copy)
        return false;
    if (stride == size)
        memcpy(copy + (used.first - skipped) * size, source + used.first * size,
               (used.last - used.first + (size_t)1) * size);
    else
        for (size_t i = used.first; i <= used.last; i++)
            memcpy(copy + (i - skipped) * size, source + i * stride, size);
    input->data = copy;
    input->stride = size;
    input->elements = MIN(elements, UINT32_MAX);
    return true;
}

/* Whether any array is likely to be copied for a draw of that many vertices. */
static bool copies_arrays(const gl_vertex_array *array, uint32_t locations, uint32_t count)
{
    for (; locations; locations &= locations - 1) {
        const gl_attribute *attribute = &array->attributes[__builtin_ctz(locations)];

        if (attribute->enabled &&
            (!attribute->buffer || attribute->buffer->copy_allowance >= count))
            return true;
    }
    return false;
}

/* Arrays start at the first vertex, so that no room is taken for those before it, unless the shader
 * would see that its vertices were numbered anew. */
static uint32_t vertices_to_skip(const raster_draw *draw)
{
    return draw->interface.reads_ids ? 0 : draw->first;
}

static bool snapshot_attribute(gl_context *ctx, raster_attribute *input, int location,
                               const raster_draw *draw, index_range vertices)
{
    const gl_attribute *attribute = &ctx->vertex_array->attributes[location];
    uint32_t divisor = attribute->layout.divisor;
    size_t skipped = divisor ? 0 : vertices_to_skip(draw);
    index_range used = divisor ? (index_range){0, (draw->instances - 1) / divisor} : vertices;

    *input = attribute->layout;
    if (!attribute->enabled)
        return use_constant(ctx, input, &ctx->constant_attributes[location]);
    return (attribute->buffer ? use_buffer : use_client_array)(ctx, input, attribute, used,
                                                               skipped);
}

bool vertex_input_snapshot(gl_context *ctx, raster_draw *draw, uint32_t locations)
{
    raster_attribute *inputs =
        raster_alloc(ctx->queue, __builtin_popcount(locations) * sizeof *inputs);
    index_range vertices = {0, UINT32_MAX};

    if (!inputs || (draw->index_size && !snapshot_indices(ctx, draw)))
        return false;
    if (copies_arrays(ctx->vertex_array, locations, draw->count))
        vertices = find_range(draw);
    if (vertices.first > vertices.last)
        return false;
    draw->attributes = inputs;
    for (; locations; locations &= locations - 1)
        if (!snapshot_attribute(ctx, inputs++, __builtin_ctz(locations), draw, vertices))
            return false;
    draw->attribute_count = inputs - draw->attributes;
    draw->first -= vertices_to_skip(draw);
    return true;
}
