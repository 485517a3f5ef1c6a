/* texture_image.c: the calls that give a texture its pixels: uploads, copies and mipmaps. */
#include <stdlib.h>

#include "gles/context.h"
#include "gles/framebuffer.h"
#include "gles/pixels.h"
#include "gles/read_pixels.h"
#include "gles/storage.h"
#include "gles/texels.h"

/* The image that a call names. */
typedef struct image_site {
    gl_texture *texture;
    gl_image *image;
    int level;
} image_site;

static bool find_site(gl_context *ctx, GLenum name, GLint level, image_site *site)
{
    sample_target target;
    int face;

    if (!check_image_target(ctx, name, &target, &face) || !check_level(ctx, target, level))
        return false;
    site->texture = ctx->textures[ctx->active_unit][target];
    site->image = texture_image(site->texture, level, face);
    site->level = level;
    return true;
}

static bool check_new_shape(gl_context *ctx, image_site site, int width, int height, int border)
{
    int largest = texture_max_size(site.texture->target) >> site.level;

    return check_size(ctx, width, height) &&
           CHECK_VALUE(ctx, width <= largest && height <= largest,
                       "%dx%d is too large: level %d has at most %d pixels a side", width, height,
                       site.level, largest) &&
           CHECK_VALUE(ctx, site.texture->target != SAMPLE_CUBE || width == height,
                       "a cube's face must be square, not %dx%d", width, height) &&
           CHECK_VALUE(ctx, border == 0, "the border must be 0");
}

static bool check_inside(gl_context *ctx, const gl_image *image, raster_rect rect)
{
    return check_not_negative(ctx, MIN(rect.x, rect.y), "an offset") &&
           check_size(ctx, rect.width, rect.height) &&
           CHECK_OPERATION(ctx, image->format, "that level has no image yet") &&
           CHECK_VALUE(ctx,
                       rect.width <= image->width - rect.x && rect.height <= image->height - rect.y,
                       "%dx%d pixels at (%d, %d) do not fit an image of %dx%d", rect.width,
                       rect.height, rect.x, rect.y, image->width, image->height);
}

static bool has_shape(const gl_image *image, const gl_format *format, int width, int height)
{
    return image->format == format && image->width == width && image->height == height;
}

static void define(gl_context *ctx, image_site site, const gl_format *format, int width, int height)
{
    image_define(ctx, site.image, format, width, height);
    site.texture->is_ready = false;
}

/* The first texel of a rectangle that the caller will fill; NULL if it is empty, or on a fault. */
static uint8_t *edit_rect(gl_context *ctx, image_site site, raster_rect rect)
{
    gl_image *image = site.image;
    bool is_part = rect.width < image->width || rect.height < image->height;
    uint8_t *texels =
        rect.width && rect.height ? texels_edit(ctx, site.texture, image, is_part) : NULL;

    return texels
               ? texels + rect.y * image_pitch(image) + rect.x * format_stored_size(image->format)
               : NULL;
}

/* ---- Uploads ---- */

static const gl_format *find_upload_format(gl_context *ctx, GLenum base, GLenum type)
{
    const gl_format *format = format_find(base, type);

    CHECK_OPERATION(ctx, format, "the format 0x%04X does not go with the type 0x%04X", base, type);
    return format;
}

/* Stencil values cannot be sampled, so their only home is the surface. */
static void upload_stencil(gl_context *ctx, image_site site, raster_rect rect,
                           const uint8_t *pixels, size_t pitch)
{
    blob *row = storage_create(ctx, rect.width * sizeof(uint32_t));

    if (row && texels_to_surface(ctx, site.texture, site.image))
        for (int y = 0; y < rect.height; y++) {
            for (size_t i = 0; i < row->size; i += sizeof(uint32_t))
                row->bytes[i] = pixels[y * pitch + i];
            raster_write(ctx->queue, site.image->stencil,
                         (raster_rect){rect.x, rect.y + y, rect.width, 1}, row->bytes, 0);
        }
    storage_release(row);
}

static void upload(gl_context *ctx, image_site site, raster_rect rect, const gl_format *format,
                   const uint8_t *pixels)
{
    size_t pitch = ROUND_UP((size_t)rect.width * format->pixel_size, ctx->state.unpack.alignment);
    uint8_t *texels = pixels ? edit_rect(ctx, site, rect) : NULL;

    if (!texels)
        return;

    uint64_t host_mode = cpu_enter_float_mode();

    for (int y = 0; y < rect.height; y++)
        format->unpack(format, (uint32_t *)(texels + y * image_pitch(site.image)),
                       pixels + y * pitch, rect.width);
    cpu_leave_float_mode(host_mode);
    if (format_has_stencil(format))
        upload_stencil(ctx, site, rect, pixels, pitch);
}

static bool check_internal_format(gl_context *ctx, GLenum internal, GLenum base)
{
    return CHECK_VALUE(ctx, format_is_base(internal), "0x%04X is not an internal format",
                       internal) &&
           CHECK_OPERATION(ctx, internal == base,
                           "the internal format 0x%04X differs from the format 0x%04X", internal,
                           base);
}

void glTexImage2D(GLenum target, GLint level, GLint internalformat, GLsizei width, GLsizei height,
                  GLint border, GLenum format, GLenum type, const void *pixels)
{
    ENTER(ctx);
    image_site site;

    if (!find_site(ctx, target, level, &site) || !check_format_enums(ctx, format, type) ||
        !check_new_shape(ctx, site, width, height, border) ||
        !check_internal_format(ctx, internalformat, format))
        return;

    const gl_format *found = find_upload_format(ctx, format, type);

    if (!found || !CHECK_OPERATION(ctx, target == GL_TEXTURE_2D || !format_has_depth(found),
                                   "a cube map cannot hold depth"))
        return;
    if (!pixels || !has_shape(site.image, found, width, height))
        define(ctx, site, found, width, height);
    upload(ctx, site, image_rect(site.image), found, pixels);
}

void glTexSubImage2D(GLenum target, GLint level, GLint xoffset, GLint yoffset, GLsizei width,
                     GLsizei height, GLenum format, GLenum type, const void *pixels)
{
    ENTER(ctx);
    raster_rect rect = {xoffset, yoffset, width, height};
    image_site site;

    if (!find_site(ctx, target, level, &site) || !check_format_enums(ctx, format, type) ||
        !check_inside(ctx, site.image, rect))
        return;

    const gl_format *found = find_upload_format(ctx, format, type);

    if (found && CHECK_OPERATION(ctx, formats_match(found, site.image->format),
                                 "the format and type differ from the image's"))
        upload(ctx, site, rect, found, pixels);
}

static void reject_compressed(const char *call, GLenum format)
{
    ENTER_AS(ctx, call);
    report_bad_enum(ctx, format, "a compressed format: there are none");
}

void glCompressedTexImage2D(GLenum target UNUSED, GLint level UNUSED, GLenum internalformat,
                            GLsizei width UNUSED, GLsizei height UNUSED, GLint border UNUSED,
                            GLsizei imageSize UNUSED, const void *data UNUSED)
{
    reject_compressed(__func__, internalformat);
}

void glCompressedTexSubImage2D(GLenum target UNUSED, GLint level UNUSED, GLint xoffset UNUSED,
                               GLint yoffset UNUSED, GLsizei width UNUSED, GLsizei height UNUSED,
                               GLenum format, GLsizei imageSize UNUSED, const void *data UNUSED)
{
    reject_compressed(__func__, format);
}

/* ---- Copies from the framebuffer ---- */

static bool check_copy(gl_context *ctx, const gl_format *to, const gl_format *from)
{
    return CHECK_OPERATION(ctx, to && format_has_color(to), "only colours can be copied") &&
           CHECK_OPERATION(ctx, !format_has_alpha(to) || format_has_alpha(from),
                           "the framebuffer has no alpha to copy");
}

/* Copies the part of `from` that is inside the source, and leaves the other texels alone. */
static void copy(gl_context *ctx, image_site site, int x, int y, const gl_image *source,
                 raster_rect from)
{
    raster_rect inside = rect_intersection(from, image_rect(source));

    if (inside.width == 0)
        return;

    raster_rect to = {x + (inside.x - from.x), y + (inside.y - from.y), inside.width,
                      inside.height};
    uint8_t *texels = edit_rect(ctx, site, to);

    if (texels)
        read_colors(ctx, source, inside, site.image->format, texels, image_pitch(site.image));
}

void glCopyTexImage2D(GLenum target, GLint level, GLenum internalformat, GLint x, GLint y,
                      GLsizei width, GLsizei height, GLint border)
{
    ENTER(ctx);
    image_site site;

    if (!find_site(ctx, target, level, &site) ||
        !check_enum(ctx, format_is_base(internalformat), internalformat, "an internal format") ||
        !check_new_shape(ctx, site, width, height, border))
        return;

    const gl_image *read = framebuffer_read_image(ctx);
    const gl_format *format = read ? format_find_like(internalformat, read->format) : NULL;

    if (!read || !check_copy(ctx, format, read->format))
        return;

    /* The source may be the very image that is about to be replaced. */
    gl_image source = *read;

    if (source.surface)
        shared_retain(&source.surface->shared);
    if (!has_shape(site.image, format, width, height))
        define(ctx, site, format, width, height);
    copy(ctx, site, 0, 0, &source, (raster_rect){x, y, width, height});
    shared_release((shared *)source.surface);
}

void glCopyTexSubImage2D(GLenum target, GLint level, GLint xoffset, GLint yoffset, GLint x, GLint y,
                         GLsizei width, GLsizei height)
{
    ENTER(ctx);
    image_site site;

    if (!find_site(ctx, target, level, &site) ||
        !check_inside(ctx, site.image, (raster_rect){xoffset, yoffset, width, height}))
        return;

    const gl_image *source = framebuffer_read_image(ctx);

    if (source && check_copy(ctx, site.image->format, source->format))
        copy(ctx, site, xoffset, yoffset, source, (raster_rect){x, y, width, height});
}

/* ---- Mipmaps ---- */

static void define_mipmaps(gl_context *ctx, gl_texture *texture, int last_level)
{
    const gl_image *base = texture->images;

    for (int level = 1; level <= last_level; level++)
        for (int face = 0; face < texture_faces(texture); face++) {
            image_site site = {texture, texture_image(texture, level, face), level};
            int width = MAX(base->width >> level, 1), height = MAX(base->height >> level, 1);

            if (!has_shape(site.image, base->format, width, height))
                define(ctx, site, base->format, width, height);
        }
}

static void fill_mipmaps(gl_context *ctx, gl_texture *texture, int last_level)
{
    int faces = texture_faces(texture);

    for (int i = 0; i < last_level * faces; i++) {
        const gl_image *larger = &texture->images[i];
        uint8_t *smaller = texels_edit(ctx, texture, &texture->images[i + faces], false);

        if (!smaller)
            return;

        uint64_t host_mode = cpu_enter_float_mode();

        pixels_halve(larger->format->storage, (uint32_t *)smaller,
                     (const uint32_t *)(texture->packed->bytes + larger->offset), larger->width,
                     larger->height);
        cpu_leave_float_mode(host_mode);
    }
}

void glGenerateMipmap(GLenum target)
{
    ENTER(ctx);
    gl_texture *texture = texture_bound_to(ctx, target);

    if (!texture ||
        (target == GL_TEXTURE_2D && texture->images->format && image_is_empty(texture->images)))
        return;

    const char *flaw = texture_find_flaw(texture, 0);
    int last_level = texture_last_level(texture);

    if (!CHECK_OPERATION(ctx, !flaw, "the texture cannot have mipmaps, because %s", flaw) ||
        !CHECK_OPERATION(ctx, format_has_color(texture->images->format),
                         "a depth texture's mipmaps cannot be generated"))
        return;
    define_mipmaps(ctx, texture, last_level);
    if (texels_gather(ctx, texture, last_level))
        fill_mipmaps(ctx, texture, last_level);
}
