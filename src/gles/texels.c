#include "gles/texels.h"

#include <string.h>

#include "gles/context.h"
#include "gles/cube_border.h"
#include "gles/storage.h"

/* With the border. NULL if it has none yet. */
static uint8_t *find_texels(const gl_texture *texture, const gl_image *image)
{
    if (image->is_packed)
        return texture->packed->bytes + image->offset;
    return image->loose ? image->loose->bytes : NULL;
}

const uint8_t *texels_of(const gl_texture *texture, const gl_image *image)
{
    const uint8_t *texels = find_texels(texture, image);
    return texels ? texels + image_step(image, image->border, image->border) : NULL;
}

static uint8_t *writable_texels(gl_context *ctx, gl_texture *texture, gl_image *image,
                                bool keep_pixels)
{
    texture->is_ready = false;
    texture->fresh_borders = 0;
    if (image->is_packed) {
        bool keep_bytes = keep_pixels || image_size(image) < texture->packed->size;

        if (!storage_make_writable(ctx, &texture->packed, keep_bytes))
            return NULL;
    } else if (!image->loose) {
        image->loose = storage_create(ctx, image_size(image));
    }
    return (uint8_t *)texels_of(texture, image);
}

static bool read_surface_if_newer(gl_context *ctx, gl_texture *texture, gl_image *image)
{
    if (image->newer != IMAGE_SURFACE_NEWER)
        return true;

    uint8_t *texels = writable_texels(ctx, texture, image, false);

    if (!texels)
        return false;
    /* Draws that another context ran after this would never reach the texels. */
    group_finish_for(ctx->group, image->surface);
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

/* Runs a statement with `image` as each image of those levels. */
#define FOR_EACH_IMAGE(texture, range)                                                             \
    for (gl_level *level = &(texture)->levels[(range).first];                                      \
         level <= &(texture)->levels[(range).last]; level++)                                       \
        for (gl_image *image = level->images; image && image < level->images + level->count;       \
             image++)

static const level_range all_levels = {0, MAX_LEVELS - 1};

/* For all the images. If that is one loose image, its blob is taken from it. */
static blob *create_packed(gl_context *ctx, gl_texture *texture)
{
    const size_t most = (size_t)INT32_MAX * sizeof(uint32_t);
    gl_image *first = texture_image(texture, 0, 0);
    blob *loose = first->loose;
    size_t size = 0;

    FOR_EACH_IMAGE (texture, all_levels)
        size += image_size(image);
    if (size >= most) {
        report_fault(ctx, "%s: texture %u needs %zu bytes, and at most 8 GB can be sampled",
                     ctx->call, texture->object.name, size);
        return NULL;
    }
    if (!loose || loose->size != size)
        return storage_create(ctx, size);
    first->loose = NULL;
    return loose;
}

/* Every image goes in, sampled or not, so that the old blob can be let go. */
static bool pack(gl_context *ctx, gl_texture *texture)
{
    blob *packed = create_packed(ctx, texture);
    size_t offset = 0;

    if (!packed)
        return false;
    FOR_EACH_IMAGE (texture, all_levels) {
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
    texture->fresh_borders = 0;
    return true;
}

static bool refresh_borders(gl_context *ctx, gl_texture *texture, level_range levels)
{
    for (int level = levels.first; level <= levels.last; level++) {
        if (texture->fresh_borders >> level & 1)
            continue;
        if (!storage_make_writable(ctx, &texture->packed, true))
            return false;

        const gl_image *first = texture_image(texture, level, 0);

        cube_fill_borders(first, (uint8_t *)texels_of(texture, first));
        texture->fresh_borders |= 1U << level;
    }
    return true;
}

bool texels_gather(gl_context *ctx, gl_texture *texture, level_range levels)
{
    bool all_packed = true;

    FOR_EACH_IMAGE (texture, levels)
        all_packed &= image->is_packed;
    if (!all_packed && !pack(ctx, texture))
        return false;
    FOR_EACH_IMAGE (texture, levels)
        if (!read_surface_if_newer(ctx, texture, image))
            return false;
    return texture->target != SAMPLE_CUBE || refresh_borders(ctx, texture, levels);
}

bool texels_to_surface(gl_context *ctx, const gl_texture *texture, gl_image *image)
{
    if (!image_require_surfaces(ctx, image))
        return false;
    if (image->newer == IMAGE_TEXELS_NEWER) {
        raster_write(ctx->queue, image->surface, image_rect(image), texels_of(texture, image),
                     image_pitch(image));
        image->newer = IMAGE_IN_STEP;
    }
    return true;
}

bool texels_hand_to_surface(gl_context *ctx, gl_texture *texture, gl_image *image)
{
    if (!texels_to_surface(ctx, texture, image))
        return false;
    if (texture) {
        image->newer = IMAGE_SURFACE_NEWER;
        texture->is_ready = false;
    }
    return true;
}
