/* texture_compressed.c: uploads of compressed blocks, which are decoded at once. */
#include <string.h>

#include "gles/context.h"
#include "gles/texture_image.h"

/* The arguments that the calls of two and three dimensions share. */
typedef struct upload {
    int dimensions;
    GLenum target;
    GLint level;
    gl_box box;
    GLenum format;
    GLsizei size;
    const void *data;
} upload;

/* Returns the block after the last that it used. */
static const uint8_t *decode_rect(const gl_image *image, uint8_t *texels, raster_rect rect,
                                  const uint8_t *blocks)
{
    const gl_format *format = image->format;
    struct gl_block block = format->block;
    size_t texel_size = format_stored_size(format), pitch = image_pitch(image);
    uint32_t decoded[MAX_BLOCK_WORDS];

    for (int y = 0; y < rect.height; y += block.height)
        for (int x = 0; x < rect.width; x += block.width, blocks += block.size) {
            block.decode(format, blocks, decoded);
            for (int row = 0; row < MIN(block.height, rect.height - y); row++)
                memcpy(texels + (y + row) * pitch + x * texel_size,
                       (uint8_t *)decoded + texel_size * row * block.width,
                       MIN(block.width, rect.width - x) * texel_size);
        }
    return blocks;
}

static void fill(gl_context *ctx, image_site site, gl_box box, const uint8_t *blocks)
{
    for (int z = box.z; blocks && z < box.z + box.depth; z++) {
        uint8_t *texels = site_edit(ctx, site, z, box.rect).first;

        if (!texels)
            return;

        uint64_t host_mode = cpu_enter_float_mode();

        blocks = decode_rect(site_image(site, z), texels, box.rect, blocks);
        cpu_leave_float_mode(host_mode);
    }
}

/* NULL, with an error, unless the site and the format are known. */
static const gl_format *find_site_and_format(gl_context *ctx, const upload *u, image_site *site)
{
    const gl_format *format = format_find(u->format);

    return site_find(ctx, u->dimensions, u->target, u->level, site) &&
                   check_enum(ctx, format && format->block.decode, u->format, "a compressed format")
               ? format
               : NULL;
}

static bool locate(gl_context *ctx, const upload *u, struct gl_block block, const uint8_t **blocks)
{
    int64_t size = (int64_t)DIVIDE_UP(u->box.rect.width, block.width) *
                   DIVIDE_UP(u->box.rect.height, block.height) * u->box.depth * block.size;

    return CHECK_VALUE(ctx, u->size == size, "those blocks have %ld bytes, not %d", (long)size,
                       u->size) &&
           transfer_locate_bytes(ctx, size, u->data, blocks);
}

static void upload_image(const char *call, upload u, GLint border)
{
    ENTER_AS(ctx, call);
    image_site site;
    const gl_format *format = find_site_and_format(ctx, &u, &site);
    const uint8_t *blocks;

    if (format && check_new_extent(ctx, site, box_extent(u.box), border) &&
        check_new_format(ctx, site, format) && locate(ctx, &u, format->block, &blocks) &&
        site_define(ctx, site, format, box_extent(u.box), blocks))
        fill(ctx, site, u.box, blocks);
}

static bool covers_blocks(int start, int length, int block, int image)
{
    return start % block == 0 && (length % block == 0 || start + length == image);
}

static bool check_whole_blocks(gl_context *ctx, const gl_image *image, raster_rect rect)
{
    struct gl_block block = image->format->block;

    return CHECK_OPERATION(ctx,
                           covers_blocks(rect.x, rect.width, block.width, image->width) &&
                               covers_blocks(rect.y, rect.height, block.height, image->height),
                           "the rectangle is not of whole blocks, which are %dx%d", block.width,
                           block.height);
}

static void upload_part(const char *call, upload u)
{
    ENTER_AS(ctx, call);
    image_site site;
    const gl_format *format = find_site_and_format(ctx, &u, &site);
    const uint8_t *blocks;

    if (format && check_format_suits(ctx, site, format) && check_inside(ctx, site, u.box) &&
        CHECK_OPERATION(ctx, format == site_image(site, 0)->format,
                        "the format differs from the image's") &&
        CHECK_OPERATION(ctx, u.format != GL_ETC1_RGB8_OES, "ETC1 is uploaded only whole") &&
        check_whole_blocks(ctx, site_image(site, 0), u.box.rect) &&
        locate(ctx, &u, format->block, &blocks))
        fill(ctx, site, u.box, blocks);
}

void glCompressedTexImage2D(GLenum target, GLint level, GLenum internalformat, GLsizei width,
                            GLsizei height, GLint border, GLsizei imageSize, const void *data)
{
    gl_box box = box_of((gl_extent){width, height, 1});
    upload_image(__func__, (upload){2, target, level, box, internalformat, imageSize, data},
                 border);
}

void glCompressedTexImage3D(GLenum target, GLint level, GLenum internalformat, GLsizei width,
                            GLsizei height, GLsizei depth, GLint border, GLsizei imageSize,
                            const void *data)
{
    gl_box box = box_of((gl_extent){width, height, depth});
    upload_image(__func__, (upload){3, target, level, box, internalformat, imageSize, data},
                 border);
}

void glCompressedTexSubImage2D(GLenum target, GLint level, GLint xoffset, GLint yoffset,
                               GLsizei width, GLsizei height, GLenum format, GLsizei imageSize,
                               const void *data)
{
    gl_box box = {{xoffset, yoffset, width, height}, 0, 1};
    upload_part(__func__, (upload){2, target, level, box, format, imageSize, data});
}

void glCompressedTexSubImage3D(GLenum target, GLint level, GLint xoffset, GLint yoffset,
                               GLint zoffset, GLsizei width, GLsizei height, GLsizei depth,
                               GLenum format, GLsizei imageSize, const void *data)
{
    gl_box box = {{xoffset, yoffset, width, height}, zoffset, depth};
    upload_part(__func__, (upload){3, target, level, box, format, imageSize, data});
}
