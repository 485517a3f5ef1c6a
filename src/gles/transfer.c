#include "gles/transfer.h"

#include "gles/context.h"

/* ---- Formats and types ---- */

enum { NONE = -1 };

static const struct pixel_order {
    GLenum format, integer_format;
    int count;
    int sources[4]; /* which of a pixel's numbers each channel gets */
} orders[] = {
    {GL_RGBA, GL_RGBA_INTEGER, 4, {0, 1, 2, 3}},
    {GL_RGB, GL_RGB_INTEGER, 3, {0, 1, 2, NONE}},
    {GL_RG, GL_RG_INTEGER, 2, {0, 1, NONE, NONE}},
    {GL_RED, GL_RED_INTEGER, 1, {0, NONE, NONE, NONE}},
    {GL_BGRA_EXT, 0, 4, {2, 1, 0, 3}},
    {GL_LUMINANCE_ALPHA, 0, 2, {0, 0, 0, 1}},
    {GL_LUMINANCE, 0, 1, {0, 0, 0, NONE}},
    {GL_ALPHA, 0, 1, {NONE, NONE, NONE, 0}},
    {GL_DEPTH_COMPONENT, 0, 1, {0, NONE, NONE, NONE}},
    {GL_DEPTH_STENCIL, 0, 1, {0, NONE, NONE, NONE}},
};

static const struct pixel_type {
    GLenum type;
    int size;              /* of a number, or of a whole pixel if it has fields */
    pixel_number number;   /* unless the format says that they are integers */
    pixel_field fields[4]; /* of a packed type */
} types[] = {
    {GL_UNSIGNED_BYTE, 1, NUMBER_UNORM, {{0}}},
    {GL_BYTE, 1, NUMBER_SNORM, {{0}}},
    {GL_UNSIGNED_SHORT, 2, NUMBER_UNORM, {{0}}},
    {GL_SHORT, 2, NUMBER_SNORM, {{0}}},
    {GL_UNSIGNED_INT, 4, NUMBER_UNORM, {{0}}},
    {GL_INT, 4, NUMBER_SNORM, {{0}}},
    {GL_HALF_FLOAT, 2, NUMBER_FLOAT, {{0}}},
    {GL_HALF_FLOAT_OES, 2, NUMBER_FLOAT, {{0}}},
    {GL_FLOAT, 4, NUMBER_FLOAT, {{0}}},
    {GL_UNSIGNED_SHORT_5_6_5, 2, NUMBER_UNORM, {{11, 5}, {5, 6}, {0, 5}}},
    {GL_UNSIGNED_SHORT_4_4_4_4, 2, NUMBER_UNORM, {{12, 4}, {8, 4}, {4, 4}, {0, 4}}},
    {GL_UNSIGNED_SHORT_5_5_5_1, 2, NUMBER_UNORM, {{11, 5}, {6, 5}, {1, 5}, {0, 1}}},
    {GL_UNSIGNED_INT_2_10_10_10_REV, 4, NUMBER_UNORM, {{0, 10}, {10, 10}, {20, 10}, {30, 2}}},
    {GL_UNSIGNED_INT_10F_11F_11F_REV, 4, NUMBER_UFLOAT, {{0, 11}, {11, 11}, {22, 10}}},
    {GL_UNSIGNED_INT_5_9_9_9_REV, 4, NUMBER_UFLOAT, {{0, 9}, {9, 9}, {18, 9}}},
    {GL_UNSIGNED_INT_24_8, 4, NUMBER_UNORM, {{8, 24}}},
    {GL_FLOAT_32_UNSIGNED_INT_24_8_REV, 8, NUMBER_FLOAT, {{0, 32}}},
};

static const struct pixel_order *find_order(GLenum format)
{
    for (size_t i = 0; format && i < COUNT_OF(orders); i++)
        if (orders[i].format == format || orders[i].integer_format == format)
            return &orders[i];
    return NULL;
}

static const struct pixel_type *find_type(GLenum type)
{
    for (size_t i = 0; i < COUNT_OF(types); i++)
        if (types[i].type == type)
            return &types[i];
    return NULL;
}

bool check_transfer_enums(gl_context *ctx, GLenum format, GLenum type)
{
    return check_enum(ctx, find_order(format), format, "a pixel format") &&
           check_enum(ctx, find_type(type), type, "a pixel type");
}

static pixel_packing find_packing(GLenum format, const struct pixel_type *type)
{
    const struct pixel_order *order = find_order(format);
    bool is_packed = type->fields[0].bits;
    int bits = 8 * type->size;
    pixel_packing packing = {
        .size = is_packed ? type->size : type->size * order->count,
        .number = type->number,
        .shares_exponent = type->type == GL_UNSIGNED_INT_5_9_9_9_REV,
    };

    if (format == order->integer_format)
        packing.number = type->number == NUMBER_SNORM ? NUMBER_INT : NUMBER_UINT;
    for (int channel = 0; channel < 4; channel++) {
        int source = order->sources[channel];

        if (source != NONE)
            packing.fields[channel] =
                is_packed ? type->fields[source] : (pixel_field){source * bits, bits};
    }
    return packing;
}

pixel_packing transfer_stencil(pixel_packing depths)
{
    int size = depths.size; /* it is the lowest byte of the last word */

    return (pixel_packing){.size = size, .number = NUMBER_UINT, .fields = {{8 * size - 32, 8}}};
}

/* ---- Places ---- */

static bool locate_bytes(gl_context *ctx, buffer_target target, size_t size, const void *pointer,
                         const uint8_t **bytes)
{
    gl_buffer *buffer = ctx->buffers[target];

    *bytes = size ? pointer : NULL;
    if (!buffer)
        return true;
    if (!size)
        return check_unmapped(ctx, buffer);
    *bytes = target == BUFFER_PIXEL_PACK
                 ? buffer_bytes_to_write(ctx, buffer, (uintptr_t)pointer, size)
                 : buffer_bytes_to_read(ctx, buffer, (uintptr_t)pointer, size);
    return *bytes;
}

bool transfer_locate_bytes(gl_context *ctx, size_t size, const void *pointer, const uint8_t **bytes)
{
    return locate_bytes(ctx, BUFFER_PIXEL_UNPACK, size, pointer, bytes);
}

/* In bytes from the pointer. They are doubles, so that no setting can make them wrap. */
typedef struct placement {
    double pitch, layer_pitch, first, end;
} placement;

static placement place(const gl_pixel_store *store, bool has_layers, size_t pixel_size,
                       gl_extent extent)
{
    size_t row = pixel_size * (store->row_length ? store->row_length : extent.width);
    size_t pitch = ROUND_UP(row, store->alignment);
    placement p = {.pitch = (double)pitch};

    if (has_layers)
        p.layer_pitch = p.pitch * (store->image_height ? store->image_height : extent.height);
    p.first = store->skip_images * p.layer_pitch + store->skip_rows * p.pitch +
              (double)(store->skip_pixels * pixel_size);
    if (extent.width && extent.height && extent.depth)
        p.end = p.first + (extent.depth - 1) * p.layer_pitch + (extent.height - 1) * p.pitch +
                (double)(extent.width * pixel_size);
    return p;
}

bool transfer_locate(gl_context *ctx, transfer_kind kind, GLenum format, GLenum type,
                     gl_extent extent, const void *pointer, gl_transfer *transfer)
{
    bool reads = kind == TRANSFER_READ;
    const struct pixel_type *found = find_type(type);
    pixel_packing packing = find_packing(format, found);
    placement p = place(reads ? &ctx->state.pack : &ctx->state.unpack, kind == TRANSFER_UPLOAD_3D,
                        packing.size, extent);
    buffer_target target = reads ? BUFFER_PIXEL_PACK : BUFFER_PIXEL_UNPACK;
    int alignment = MIN(found->size, 4);
    const uint8_t *bytes;

    if (!CHECK_OPERATION(ctx, MAX(p.end, p.layer_pitch) < 0x1p52,
                         "the pixel store's settings reach past any memory") ||
        !CHECK_OPERATION(ctx, !ctx->buffers[target] || (uintptr_t)pointer % alignment == 0,
                         "the offset in the pixel buffer is not a multiple of %d", alignment) ||
        !locate_bytes(ctx, target, (size_t)p.end, pointer, &bytes))
        return false;
    *transfer =
        (gl_transfer){{packing, bytes ? (uint8_t *)bytes + (size_t)p.first : NULL, (size_t)p.pitch},
                      (size_t)p.layer_pitch};
    return true;
}
