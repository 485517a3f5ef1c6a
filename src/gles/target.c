#include "gles/target.h"

#include "gles/context.h"
#include "gles/framebuffer.h"
#include "gles/texels.h"

static bool derive_target(gl_context *ctx, const gl_framebuffer *framebuffer)
{
    gl_target derived = {.image_epoch = ctx->group->image_epoch};
    raster_target target = {0};

    for (int i = 0; i < ATTACHMENT_COUNT; i++) {
        const gl_attachment *attachment = &framebuffer->attachments[i];
        gl_image *image = attachment_image(attachment);

        if (!image)
            continue;
        if (!texels_to_surface(ctx, attachment->texture, image))
            return false;
        if (attachment->texture) {
            image->newer = IMAGE_SURFACE_NEWER;
            attachment->texture->is_ready = false;
        }
        if (i == ATTACHMENT_COLOR) {
            target.colors[0] = image->surface;
            derived.color_format = image->format->storage;
        } else if (i == ATTACHMENT_DEPTH) {
            target.depth = image->surface;
        } else {
            target.stencil = image->stencil;
        }
        target.width = image->width;
        target.height = image->height;
        derived.samples = image->samples;
        derived.is_empty = image_is_empty(image);
    }
    if (!derived.is_empty)
        raster_set_target(ctx->queue, &target);
    ctx->target = derived;
    return true;
}

bool target_prepare(gl_context *ctx)
{
    if (ctx->dirty & DIRTY_TARGET || ctx->target.image_epoch != ctx->group->image_epoch) {
        if (!ctx->framebuffer)
            ctx->before_drawing();

        const gl_framebuffer *framebuffer = framebuffer_for_drawing(ctx);

        if (!check_complete(ctx, framebuffer) || !derive_target(ctx, framebuffer))
            return false;
        ctx->dirty = DIRTY_ALL & ~DIRTY_TARGET;
    }
    return !ctx->target.is_empty;
}
