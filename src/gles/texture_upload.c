/* texture_upload.c: the calls that give a texture the program's pixels. */
#include "gles/context.h"
#include "gles/storage.h"
#include "gles/texture_image.h"

/* The arguments that the calls of two and three dimensions share. */
typedef struct upload {
    int dimensions;
    GLenum target;
    GLint level;
    gl_box box;
    GLenum format, type;
    const void *pixels;
} upload;

/* Stencil values cannot be sampled, so their only home is the surface. */
static void upload_stencil(gl_context *ctx, gl_image *image, raster_rect rect, pixel_rows from)
{
    size_t pitch = rect.width * sizeof(uint32_t);
    blob *values = storage_create(ctx, pitch * rect.height);

    from.packing = transfer_stencil(from.packing);
    if (values && image_require_surfaces(ctx, image)) {
        rows_convert((pixel_rows){image_stencil_packing(), values->bytes, pitch}, from, rect.width,
                     rect.height);
        raster_write(ctx->queue, image->stencil, rect, values->bytes, (ptrdiff_t)pitch);
    }
    storage_release(values);
}

static void fill(gl_context *ctx, image_site site, gl_box box, const gl_transfer *transfer)
{
    for (int z = 0; transfer->rows.first && z < box.depth; z++) {
        gl_image *image = site_image(site, box.z + z);
        pixel_rows to = site_edit(ctx, site, box.z + z, box.rect), from = transfer->rows;

        if (!to.first)
            return;
        from.first += z * transfer->layer_pitch;
        rows_convert(to, from, box.rect.width, box.rect.height);
        if (format_has_stencil(image->format))
            upload_stencil(ctx, image, box.rect, from);
    }
}

static bool locate(gl_context *ctx, const upload *u, gl_transfer *transfer)
{
    return transfer_locate(ctx, u->dimensions == 3 ? TRANSFER_UPLOAD_3D : TRANSFER_UPLOAD_2D,
                           u->format, u->type, box_extent(u->box), u->pixels, transfer);
}

static bool check_suits(gl_context *ctx, bool suits, const upload *u, GLenum internal)
{
    return CHECK_OPERATION(ctx, suits,
                           "the format 0x%04X and type 0x%04X do not go with the internal format "
                           "0x%04X",
                           u->format, u->type, internal);
}

static void upload_image(const char *call, upload u, GLenum internal, GLint border)
{
    ENTER_AS(ctx, call);
    const gl_format *format = format_find_for_upload(internal, u.format, u.type);
    image_site site;
    gl_transfer from;

    if (site_find(ctx, u.dimensions, u.target, u.level, &site) &&
        check_transfer_enums(ctx, u.format, u.type) &&
        check_new_extent(ctx, site, box_extent(u.box), border) &&
        CHECK_VALUE(ctx, format_takes_uploads(internal), "0x%04X is not an internal format",
                    internal) &&
        check_suits(ctx, format, &u, internal) && check_new_format(ctx, site, format) &&
        locate(ctx, &u, &from) &&
        site_define(ctx, site, format, box_extent(u.box), from.rows.first))
        fill(ctx, site, u.box, &from);
}

static void upload_part(const char *call, upload u)
{
    ENTER_AS(ctx, call);
    image_site site;
    gl_transfer from;

    if (!site_find(ctx, u.dimensions, u.target, u.level, &site) ||
        !check_transfer_enums(ctx, u.format, u.type) || !check_inside(ctx, site, u.box))
        return;

    const gl_format *format = site_image(site, 0)->format;

    if (check_suits(ctx, format_find_for_upload(format->name, u.format, u.type) == format, &u,
                    format->name) &&
        locate(ctx, &u, &from))
        fill(ctx, site, u.box, &from);
}

void glTexImage2D(GLenum target, GLint level, GLint internalformat, GLsizei width, GLsizei height,
                  GLint border, GLenum format, GLenum type, const void *pixels)
{
    gl_box box = box_of((gl_extent){width, height, 1});
    upload_image(__func__, (upload){2, target, level, box, format, type, pixels}, internalformat,
                 border);
}

void glTexImage3D(GLenum target, GLint level, GLint internalformat, GLsizei width, GLsizei height,
                  GLsizei depth, GLint border, GLenum format, GLenum type, const void *pixels)
{
    gl_box box = box_of((gl_extent){width, height, depth});
    upload_image(__func__, (upload){3, target, level, box, format, type, pixels}, internalformat,
                 border);
}

void glTexSubImage2D(GLenum target, GLint level, GLint xoffset, GLint yoffset, GLsizei width,
                     GLsizei height, GLenum format, GLenum type, const void *pixels)
{
    gl_box box = {{xoffset, yoffset, width, height}, 0, 1};
    upload_part(__func__, (upload){2, target, level, box, format, type, pixels});
}

void glTexSubImage3D(GLenum target, GLint level, GLint xoffset, GLint yoffset, GLint zoffset,
                     GLsizei width, GLsizei height, GLsizei depth, GLenum format, GLenum type,
                     const void *pixels)
{
    gl_box box = {{xoffset, yoffset, width, height}, zoffset, depth};
    upload_part(__func__, (upload){3, target, level, box, format, type, pixels});
}
