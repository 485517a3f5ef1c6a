#include "gles/read_pixels.h"

#include "gles/context.h"
#include "gles/framebuffer.h"
#include "gles/pixels.h"
#include "gles/storage.h"

static void read_and_convert(gl_context *ctx, const gl_image *source, raster_rect rect,
                             const gl_format *format, uint8_t *pixels, size_t pitch)
{
    size_t stored_pitch = rect.width * format_stored_size(source->format);
    blob *stored = storage_create(ctx, stored_pitch * rect.height);

    if (!stored)
        return;
    raster_read(ctx->queue, source->surface, rect, stored->bytes, stored_pitch);

    uint64_t host_mode = cpu_enter_float_mode();

    for (int y = 0; y < rect.height; y++)
        pixels_convert(format, pixels + y * pitch, source->format, stored->bytes + y * stored_pitch,
                       rect.width);
    cpu_leave_float_mode(host_mode);
    storage_release(stored);
}

void read_colors(gl_context *ctx, const gl_image *source, raster_rect rect, const gl_format *format,
                 uint8_t *pixels, size_t pitch)
{
    pixel_encoding encoding = format_encoding(format);
    bool adds_alpha = format_has_alpha(format) && !format_has_alpha(source->format);

    if (encoding != format_encoding(source->format) || !format_is_color_renderable(format) ||
        (adds_alpha && encoding != PIXEL_UNORM8)) {
        read_and_convert(ctx, source, rect, format, pixels, pitch);
    } else {
        raster_read(ctx->queue, source->surface, rect, pixels, pitch);
        for (int y = 0; adds_alpha && y < rect.height; y++)
            pixels_make_opaque(pixels + y * pitch, rect.width);
    }
    report_queue_fault(ctx);
}

static bool can_read_as(const gl_format *format, const gl_format *source)
{
    if (!format || (format->base != GL_RGBA && format->base != GL_BGRA_EXT))
        return false;
    return format->type == GL_UNSIGNED_BYTE ||
           (format_encoding(source) != PIXEL_UNORM8 && format_encoding(format) != PIXEL_UNORM8);
}

void glReadPixels(GLint x, GLint y, GLsizei width, GLsizei height, GLenum format, GLenum type,
                  void *pixels)
{
    ENTER(ctx);
    if (!check_size(ctx, width, height) || !check_format_enums(ctx, format, type))
        return;

    const gl_format *wanted = format_find(format, type);
    const gl_image *source = framebuffer_read_image(ctx);

    if (!source ||
        !CHECK_OPERATION(ctx, can_read_as(wanted, source->format),
                         "this framebuffer cannot be read as format 0x%04X and type 0x%04X; "
                         "GL_RGBA and GL_UNSIGNED_BYTE always work",
                         format, type))
        return;

    raster_rect inside = rect_intersection((raster_rect){x, y, width, height}, image_rect(source));
    size_t pitch = ROUND_UP((size_t)width * wanted->pixel_size, ctx->state.pack.alignment);

    if (inside.width == 0 || !pixels)
        return;

    uint8_t *first = (uint8_t *)pixels + (size_t)(inside.y - y) * pitch +
                     (size_t)(inside.x - x) * wanted->pixel_size;

    read_colors(ctx, source, inside, wanted, first, pitch);
    for (int row = 0; format == GL_BGRA_EXT && row < inside.height; row++)
        pixels_swap_red_and_blue(first + row * pitch, inside.width);
}
