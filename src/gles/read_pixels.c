#include "gles/read_pixels.h"

#include <string.h>

#include "gles/context.h"
#include "gles/framebuffer.h"
#include "gles/storage.h"

/* ---- Surfaces ---- */

/* Enough rows for a few threads, and few enough to stay in their caches. */
enum { STRIP_ROWS = 256 };

/* The other samples' rows lie `plane` bytes apart from `others`. Most pixels are of one colour. */
static void average_row(const pixel_packing *packing, uint8_t *row, const uint8_t *others,
                        size_t plane, size_t row_size)
{
    for (size_t at = 0; at < row_size; at += packing->size) {
        uint32_t samples[RASTER_MAX_SAMPLES * PIXEL_MAX_WORDS], differences = 0;
        size_t words = packing->size / sizeof(uint32_t);
        pixel_value values[RASTER_MAX_SAMPLES];

        for (size_t word = 0; word < words; word++) {
            memcpy(&samples[word], row + at + word * sizeof(uint32_t), sizeof(uint32_t));
            for (size_t sample = 1; sample < RASTER_MAX_SAMPLES; sample++) {
                uint32_t other = ((const uint32_t *)(others + (sample - 1) * plane + at))[word];

                samples[sample * words + word] = other;
                differences |= other ^ samples[word];
            }
        }
        if (!differences)
            continue;
        pixels_load(packing, samples, values, RASTER_MAX_SAMPLES);
        for (int sample = 1; sample < RASTER_MAX_SAMPLES; sample++)
            values[0] += values[sample];
        values[0] /= (float)RASTER_MAX_SAMPLES;
        pixels_store(packing, row + at, values, 1);
    }
}

static void resolve(gl_context *ctx, raster_surface *surface, raster_rect rect, pixel_rows to)
{
    size_t pitch = (size_t)rect.width * to.packing.size, plane = pitch * STRIP_ROWS;
    blob *others = storage_create(ctx, (RASTER_MAX_SAMPLES - 1) * plane);

    for (int done = 0; others && done < rect.height; done += STRIP_ROWS) {
        raster_rect strip = {rect.x, rect.y + done, rect.width,
                             MIN(rect.height - done, STRIP_ROWS)};
        uint8_t *rows = to.first + done * to.pitch;

        raster_read_sample(ctx->queue, surface, 0, strip, rows, (ptrdiff_t)to.pitch);
        for (int sample = 1; sample < RASTER_MAX_SAMPLES; sample++)
            raster_read_sample(ctx->queue, surface, sample, strip,
                               others->bytes + (sample - 1) * plane, (ptrdiff_t)pitch);

        uint64_t host_mode = cpu_enter_float_mode();

        for (int y = 0; y < strip.height; y++)
            average_row(&to.packing, rows + y * to.pitch, others->bytes + y * pitch, plane, pitch);
        cpu_leave_float_mode(host_mode);
    }
    storage_release(others);
}

bool resolves_by_bytes(const raster_surface *surface, const pixel_packing *stored)
{
    return surface->samples == 1 || (stored->number == NUMBER_UNORM && packing_is_bytes(stored));
}

static void read_stored(gl_context *ctx, raster_surface *surface, raster_rect rect, pixel_rows to)
{
    if (resolves_by_bytes(surface, &to.packing))
        raster_read(ctx->queue, surface, rect, to.first, (ptrdiff_t)to.pitch);
    else if (to.packing.is_depth || number_is_integer(to.packing.number))
        raster_read_sample(ctx->queue, surface, 0, rect, to.first, (ptrdiff_t)to.pitch);
    else
        resolve(ctx, surface, rect, to);
}

void read_surface(gl_context *ctx, raster_surface *surface, pixel_packing stored, raster_rect rect,
                  pixel_rows to)
{
    bool fits = packing_fits(&to.packing, &stored);
    bool is_in_place =
        fits || (to.packing.size == stored.size && to.packing.number == stored.number &&
                 packing_is_bytes(&to.packing) && packing_is_bytes(&stored));
    pixel_rows read = {stored, to.first, to.pitch};
    blob *scratch = NULL;

    if (!is_in_place) {
        read.pitch = (size_t)rect.width * stored.size;
        scratch = storage_create(ctx, read.pitch * rect.height);
        if (!scratch)
            return;
        read.first = scratch->bytes;
    }
    read_stored(ctx, surface, rect, read);
    if (!fits)
        rows_convert(to, read, rect.width, rect.height);
    storage_release(scratch);
    report_queue_fault(ctx);
}

/* ---- glReadPixels ---- */

GLenum best_read_format(const gl_format *format)
{
    return !format || format->base == GL_RGB || format->base == GL_BGRA_EXT ? GL_RGBA
                                                                            : format->base;
}

GLenum best_read_type(const gl_format *format)
{
    switch (format ? pixel_layout_of(format->storage).encoding : PIXEL_UNORM8) {
    case PIXEL_UNORM10:
        return GL_UNSIGNED_INT_2_10_10_10_REV;
    case PIXEL_HALF:
    case PIXEL_UHALF:
        return format->flags & FORMAT_UNSIZED ? GL_HALF_FLOAT_OES : GL_HALF_FLOAT;
    case PIXEL_FLOAT:
        return GL_FLOAT;
    case PIXEL_INT:
        return GL_INT;
    case PIXEL_UINT:
        return GL_UNSIGNED_INT;
    default:
        return GL_UNSIGNED_BYTE;
    }
}

static bool can_read_as(const gl_format *source, GLenum format, GLenum type)
{
    bool is_integer = format_is_integer(source);
    GLenum widest = is_integer ? GL_RGBA_INTEGER : GL_RGBA;

    if (type == best_read_type(source) && (format == widest || format == best_read_format(source)))
        return true;
    if (type == GL_UNSIGNED_BYTE)
        return !is_integer && (format == GL_RGBA || format == GL_BGRA_EXT);
    return format == GL_RGBA && number_is_float(format_number(source)) &&
           (type == GL_FLOAT || type == GL_HALF_FLOAT || type == GL_HALF_FLOAT_OES);
}

void glReadPixels(GLint x, GLint y, GLsizei width, GLsizei height, GLenum format, GLenum type,
                  void *pixels)
{
    ENTER(ctx);
    if (!check_size(ctx, width, height) || !check_transfer_enums(ctx, format, type))
        return;

    const gl_image *source = framebuffer_read_image(ctx);
    gl_transfer transfer;

    if (!source ||
        !CHECK_OPERATION(ctx, can_read_as(source->format, format, type),
                         "this framebuffer cannot be read as format 0x%04X and type 0x%04X; "
                         "format 0x%04X and type 0x%04X would work",
                         format, type, best_read_format(source->format),
                         best_read_type(source->format)) ||
        !transfer_locate(ctx, TRANSFER_READ, format, type, (gl_extent){width, height, 1}, pixels,
                         &transfer))
        return;

    raster_rect inside = rect_intersection((raster_rect){x, y, width, height}, image_rect(source));
    pixel_rows to = transfer.rows;

    if (inside.width == 0 || !to.first)
        return;
    to.first += (size_t)(inside.y - y) * to.pitch + (size_t)(inside.x - x) * to.packing.size;
    read_surface(ctx, source->surface, packing_ignoring_srgb(format_packing(source->format)),
                 inside, to);
}
