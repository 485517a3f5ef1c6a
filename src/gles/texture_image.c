/* texture_image.c: the shapes of a texture's images, and immutable storage. */
#include "gles/texture_image.h"

#include <stdlib.h>

#include "gles/context.h"
#include "gles/texels.h"

/* ---- Checks ---- */

static bool check_layered_target(gl_context *ctx, GLenum name, sample_target *target)
{
    *target = name == GL_TEXTURE_3D ? SAMPLE_3D : SAMPLE_2D_ARRAY;
    return check_enum(ctx, name == GL_TEXTURE_3D || name == GL_TEXTURE_2D_ARRAY, name,
                      "GL_TEXTURE_3D or GL_TEXTURE_2D_ARRAY");
}

bool site_find(gl_context *ctx, int dimensions, GLenum target, GLint level, image_site *site)
{
    sample_target kind;
    int face = 0;
    bool is_known = dimensions == 3 ? check_layered_target(ctx, target, &kind)
                                    : check_image_target(ctx, target, &kind, &face);

    if (!is_known || !check_level(ctx, kind, level))
        return false;
    *site = (image_site){ctx->textures[ctx->active_unit][kind], level, face};
    return true;
}

static bool check_extent(gl_context *ctx, gl_extent extent)
{
    return check_size(ctx, extent.width, extent.height) &&
           check_not_negative(ctx, extent.depth, "the depth");
}

static bool fits_in(gl_extent extent, gl_extent room)
{
    return extent.width <= room.width && extent.height <= room.height && extent.depth <= room.depth;
}

bool check_new_extent(gl_context *ctx, image_site site, gl_extent extent, int border)
{
    sample_target target = site.texture->target;
    gl_extent most = texture_shrink(target, texture_max_extent(target), site.level);

    return check_extent(ctx, extent) &&
           CHECK_VALUE(ctx, fits_in(extent, most),
                       "%dx%dx%d is too large: level %d has at most %dx%dx%d texels", extent.width,
                       extent.height, extent.depth, site.level, most.width, most.height,
                       most.depth) &&
           CHECK_VALUE(ctx, target != SAMPLE_CUBE || extent.width == extent.height,
                       "a cube's face must be square, not %dx%d", extent.width, extent.height) &&
           CHECK_VALUE(ctx, border == 0, "the border must be 0");
}

bool check_format_suits(gl_context *ctx, image_site site, const gl_format *format)
{
    sample_target target = site.texture->target;

    return CHECK_OPERATION(
               ctx, target != SAMPLE_3D || (format_has_color(format) && !format->block.decode),
               "a 3D texture can be neither of depths nor compressed") &&
           CHECK_OPERATION(ctx, target != SAMPLE_2D_ARRAY || format->name != GL_ETC1_RGB8_OES,
                           "an array cannot be of ETC1");
}

bool check_new_format(gl_context *ctx, image_site site, const gl_format *format)
{
    return CHECK_OPERATION(ctx, !site.texture->immutable_levels, "the texture is immutable") &&
           check_format_suits(ctx, site, format);
}

static gl_extent site_extent(image_site site)
{
    const gl_image *image = site_image(site, 0);
    int layers = site.texture->levels[site.level].count;

    return (gl_extent){image->width, image->height,
                       target_has_layers(site.texture->target) ? layers : 1};
}

bool check_inside(gl_context *ctx, image_site site, gl_box box)
{
    raster_rect rect = box.rect;
    gl_extent all = site_extent(site);

    return check_not_negative(ctx, MIN(MIN(rect.x, rect.y), box.z), "an offset") &&
           check_extent(ctx, box_extent(box)) &&
           CHECK_OPERATION(ctx, site_image(site, 0)->format, "that level has no image yet") &&
           CHECK_VALUE(ctx,
                       fits_in(box_extent(box), (gl_extent){all.width - rect.x, all.height - rect.y,
                                                            all.depth - box.z}),
                       "%dx%dx%d texels at (%d, %d, %d) do not fit an image of %dx%dx%d",
                       rect.width, rect.height, box.depth, rect.x, rect.y, box.z, all.width,
                       all.height, all.depth);
}

/* ---- Changes ---- */

static bool resize_level(gl_context *ctx, gl_level *level, int count)
{
    if (level->count == count)
        return true;

    gl_image *images = calloc(count, sizeof *images);

    if (!images) {
        report_out_of_memory(ctx, "a texture");
        return false;
    }
    level_free(level);
    *level = (gl_level){images, count};
    return true;
}

bool site_define(gl_context *ctx, image_site site, const gl_format *format, gl_extent extent,
                 bool will_fill)
{
    bool is_cube = site.texture->target == SAMPLE_CUBE;

    /* A level with no layers keeps its format in an empty image. */
    if (extent.depth == 0)
        extent = (gl_extent){0, 0, 1};
    if (!resize_level(ctx, &site.texture->levels[site.level], is_cube ? CUBE_FACES : extent.depth))
        return false;
    for (int z = 0; z < extent.depth; z++) {
        gl_image *image = site_image(site, z);

        if (will_fill && image->format == format && image->width == extent.width &&
            image->height == extent.height)
            continue;
        image_define(ctx, image,
                     (gl_image){.format = format,
                                .width = extent.width,
                                .height = extent.height,
                                .samples = 1,
                                .border = is_cube});
        site.texture->is_ready = false;
    }
    return true;
}

pixel_rows site_edit(gl_context *ctx, image_site site, int z, raster_rect rect)
{
    gl_image *image = site_image(site, z);
    bool is_part = rect.width < image->width || rect.height < image->height;
    uint8_t *texels =
        rect.width && rect.height ? texels_edit(ctx, site.texture, image, is_part) : NULL;

    return (pixel_rows){packing_ignoring_srgb(format_packing(image->format)),
                        texels ? texels + image_step(image, rect.x, rect.y) : NULL,
                        image_pitch(image)};
}

/* ---- Immutable storage ---- */

static bool check_storage(gl_context *ctx, gl_texture *texture, int levels, GLenum name,
                          gl_extent extent)
{
    const gl_format *format = format_find(name);
    image_site base = {texture, 0, 0};

    return check_enum(ctx, format && format->storage != PIXEL_NONE, name,
                      "a sized internal format") &&
           CHECK_VALUE(ctx, MIN(MIN(extent.width, extent.height), MIN(extent.depth, levels)) >= 1,
                       "each size, and the number of levels, must be at least 1") &&
           check_new_extent(ctx, base, extent, 0) &&
           CHECK_OPERATION(ctx, texture->object.name, "no texture is bound") &&
           check_new_format(ctx, base, format) &&
           CHECK_OPERATION(ctx, levels - 1 <= texture_levels_below(texture->target, extent),
                           "a texture of that size cannot have %d levels", levels);
}

static void create_storage(gl_context *ctx, gl_texture *texture, int levels, GLenum name,
                           gl_extent extent)
{
    if (!check_storage(ctx, texture, levels, name, extent))
        return;
    for (int level = 0; level < MAX_LEVELS; level++)
        level_free(&texture->levels[level]);
    texture->is_ready = false;
    ctx->group->image_epoch++;
    for (int level = 0; level < levels; level++)
        if (!site_define(ctx, (image_site){texture, level, 0}, format_find(name),
                         texture_shrink(texture->target, extent, level), false))
            return;
    /* Uploads can then go straight to where they are sampled. */
    if (texels_gather(ctx, texture, (level_range){0, 0}))
        texture->immutable_levels = levels;
}

void glTexStorage2D(GLenum target, GLsizei levels, GLenum internalformat, GLsizei width,
                    GLsizei height)
{
    ENTER(ctx);
    bool is_cube = target == GL_TEXTURE_CUBE_MAP;

    if (check_enum(ctx, is_cube || target == GL_TEXTURE_2D, target,
                   "GL_TEXTURE_2D or GL_TEXTURE_CUBE_MAP"))
        create_storage(ctx, texture_bound_to(ctx, target), levels, internalformat,
                       (gl_extent){width, height, is_cube ? CUBE_FACES : 1});
}

void glTexStorage3D(GLenum target, GLsizei levels, GLenum internalformat, GLsizei width,
                    GLsizei height, GLsizei depth)
{
    ENTER(ctx);
    sample_target kind;

    if (check_layered_target(ctx, target, &kind))
        create_storage(ctx, ctx->textures[ctx->active_unit][kind], levels, internalformat,
                       (gl_extent){width, height, depth});
}
