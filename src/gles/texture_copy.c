/* texture_copy.c: the calls that give a texture pixels from the framebuffer. */
#include "gles/context.h"
#include "gles/framebuffer.h"
#include "gles/read_pixels.h"
#include "gles/texture_image.h"

/* The stored pixels of a source, as a texture with that base takes them. */
static pixel_packing choose_channels(const gl_format *source, GLenum base)
{
    pixel_packing packing = packing_ignoring_srgb(format_packing(source));

    if (base == GL_ALPHA)
        packing.fields[0] = (pixel_field){0};
    if (base == GL_ALPHA || base == GL_LUMINANCE || base == GL_LUMINANCE_ALPHA)
        packing.fields[1] = packing.fields[2] = packing.fields[0];
    return packing;
}

static bool check_copy(gl_context *ctx, const gl_format *to, const gl_format *from)
{
    if (!CHECK_OPERATION(ctx, to, "no such unsized format holds the framebuffer's numbers") ||
        !CHECK_OPERATION(ctx, format_has_color(to) && !to->block.decode,
                         "only colours that are not compressed can be copied"))
        return false;

    int needed = to->base == GL_LUMINANCE ? 1 : pixel_layout_of(to->storage).channels;

    return CHECK_OPERATION(ctx, needed <= pixel_layout_of(from->storage).channels,
                           "the framebuffer lacks a channel that the texture has") &&
           CHECK_OPERATION(ctx,
                           format_component_type(to) == format_component_type(from) &&
                               (format_number(to) == NUMBER_SRGB) ==
                                   (format_number(from) == NUMBER_SRGB),
                           "the texture and the framebuffer hold different kinds of number");
}

/* Copies the part of `from` that is inside the source to `to`, and leaves other texels alone. */
static void copy(gl_context *ctx, image_site site, gl_box to, const gl_image *source,
                 raster_rect from)
{
    raster_rect inside = rect_intersection(from, image_rect(source));

    if (inside.width == 0)
        return;

    GLenum base = site_image(site, 0)->format->base;
    pixel_rows texels =
        site_edit(ctx, site, to.z,
                  (raster_rect){to.rect.x + (inside.x - from.x), to.rect.y + (inside.y - from.y),
                                inside.width, inside.height});

    if (texels.first)
        read_surface(ctx, source->surface, choose_channels(source->format, base), inside, texels);
}

void glCopyTexImage2D(GLenum target, GLint level, GLenum internalformat, GLint x, GLint y,
                      GLsizei width, GLsizei height, GLint border)
{
    ENTER(ctx);
    gl_extent extent = {width, height, 1};
    image_site site;

    if (!site_find(ctx, 2, target, level, &site) ||
        !check_enum(ctx, format_takes_uploads(internalformat), internalformat,
                    "an internal format") ||
        !check_new_extent(ctx, site, extent, border))
        return;

    const gl_image *read = framebuffer_read_image(ctx);
    const gl_format *format = read ? format_find_for_copy(internalformat, read->format) : NULL;

    if (!read || !check_copy(ctx, format, read->format) || !check_new_format(ctx, site, format))
        return;

    /* The source may be the very image that is about to be replaced. */
    gl_image source = *read;
    raster_rect from = {x, y, width, height}, inside = rect_intersection(from, image_rect(read));

    if (source.surface)
        shared_retain(&source.surface->shared);
    if (site_define(ctx, site, format, extent, inside.width == width && inside.height == height))
        copy(ctx, site, box_of(extent), &source, from);
    shared_release((shared *)source.surface);
}

static void copy_part(gl_context *ctx, image_site site, gl_box to, GLint x, GLint y)
{
    const gl_image *source = check_inside(ctx, site, to) ? framebuffer_read_image(ctx) : NULL;

    if (source && check_copy(ctx, site_image(site, 0)->format, source->format))
        copy(ctx, site, to, source, (raster_rect){x, y, to.rect.width, to.rect.height});
}

void glCopyTexSubImage2D(GLenum target, GLint level, GLint xoffset, GLint yoffset, GLint x, GLint y,
                         GLsizei width, GLsizei height)
{
    ENTER(ctx);
    image_site site;

    if (site_find(ctx, 2, target, level, &site))
        copy_part(ctx, site, (gl_box){{xoffset, yoffset, width, height}, 0, 1}, x, y);
}

void glCopyTexSubImage3D(GLenum target, GLint level, GLint xoffset, GLint yoffset, GLint zoffset,
                         GLint x, GLint y, GLsizei width, GLsizei height)
{
    ENTER(ctx);
    image_site site;

    if (site_find(ctx, 3, target, level, &site))
        copy_part(ctx, site, (gl_box){{xoffset, yoffset, width, height}, zoffset, 1}, x, y);
}
