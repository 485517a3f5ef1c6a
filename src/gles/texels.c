#include "gles/texels.h"

#include <string.h>

#include "gles/context.h"
#include "gles/storage.h"

/* NULL if it has none yet. */
static uint8_t *find_texels(const gl_texture *texture, const gl_image *image)
{
    if (image->is_packed)
        return texture->packed->bytes + image->offset;
    return image->loose ? image->loose->bytes : NULL;
}

static uint8_t *writable_texels(gl_context *ctx, gl_texture *texture, gl_image *image,
                                bool keep_pixels)
{
    texture->is_ready = false;
    if (image->is_packed) {
        bool keep_bytes = keep_pixels || image_size(image) < texture->packed->size;

        if (!storage_make_writable(ctx, &texture->packed, keep_bytes))
            return NULL;
    } else if (!image->loose) {
        image->loose = storage_create(ctx, image_size(image));
    }
    return find_texels(texture, image);
}

static bool read_surface_if_newer(gl_context *ctx, gl_texture *texture, gl_image *image)
{
    if (image->newer != IMAGE_SURFACE_NEWER)
        return true;

    uint8_t *texels = writable_texels(ctx, texture, image, false);

    if (!texels)
        return false;
    raster_read(ctx->queue, image->surface, image_rect(image), texels, image_pitch(image));
    image->newer = IMAGE_IN_STEP;
    ctx->group->image_epoch++;
    return true;
}

uint8_t *texels_edit(gl_context *ctx, gl_texture *texture, gl_image *image, bool keep_pixels)
{
    if (keep_pixels && !read_surface_if_newer(ctx, texture, image))
        return NULL;

    uint8_t *texels = writable_texels(ctx, texture, image, keep_pixels);

    if (texels) {
        image->newer = IMAGE_TEXELS_NEWER;
        ctx->group->image_epoch += image->surface != NULL;
    }
    return texels;
}

/* Every image goes in, sampled or not, so that the old blob can be let go. */
static bool pack(gl_context *ctx, gl_texture *texture)
{
    gl_image *images = texture->images, *end = images + texture_image_count(texture);
    size_t size = 0, offset = 0;

    for (gl_image *image = images; image < end; image++)
        size += image_size(image);

    bool adopts_only_image = images->loose && images->loose->size == size;
    blob *packed = adopts_only_image ? images->loose : storage_create(ctx, size);

    if (!packed)
        return false;
    if (adopts_only_image)
        images->loose = NULL;
    for (gl_image *image = images; image < end; image++) {
        const uint8_t *texels = find_texels(texture, image);

        if (texels)
            memcpy(packed->bytes + offset, texels, image_size(image));
        storage_release(image->loose);
        image->loose = NULL;
        image->is_packed = true;
        image->offset = offset;
        offset += image_size(image);
    }
    storage_release(texture->packed);
    texture->packed = packed;
    return true;
}

bool texels_gather(gl_context *ctx, gl_texture *texture, int last_level)
{
    int count = (last_level + 1) * texture_faces(texture);
    bool all_packed = true;

    for (int i = 0; i < count; i++)
        all_packed &= texture->images[i].is_packed;
    if (!all_packed && !pack(ctx, texture))
        return false;
    for (int i = 0; i < count; i++)
        if (!read_surface_if_newer(ctx, texture, &texture->images[i]))
            return false;
    return true;
}

bool texels_to_surface(gl_context *ctx, const gl_texture *texture, gl_image *image)
{
    if (!image_create_surfaces(image)) {
        report_out_of_memory(ctx, "an image to draw into");
        return false;
    }
    if (image->newer == IMAGE_TEXELS_NEWER) {
        raster_write(ctx->queue, image->surface, image_rect(image), find_texels(texture, image),
                     image_pitch(image));
        image->newer = IMAGE_IN_STEP;
    }
    return true;
}
