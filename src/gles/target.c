#include "gles/target.h"

#include "gles/context.h"
#include "gles/framebuffer.h"
#include "gles/texels.h"

static bool derive_target(gl_context *ctx, const gl_framebuffer *framebuffer)
{
    raster_rect rect = framebuffer_rect(framebuffer);
    gl_target derived = {.image_epoch = ctx->group->image_epoch,
                         .is_empty = rect.width == 0,
                         .samples = framebuffer_samples(framebuffer)};
    raster_target target = {.width = rect.width, .height = rect.height};

    for (int i = 0; i < ATTACHMENT_COUNT; i++) {
        const gl_attachment *attachment = framebuffer_drawn(framebuffer, i);
        gl_image *image = attachment_image(attachment);

        if (!image)
            continue;
        if (!texels_hand_to_surface(ctx, attachment->texture, image))
            return false;
        if (i == ATTACHMENT_DEPTH) {
            target.depth = image->surface;
        } else if (i == ATTACHMENT_STENCIL) {
            target.stencil = image->stencil;
        } else {
            target.colors[i] = image->surface;
            derived.color_formats[i] = image->format->storage;
        }
    }
    if (!derived.is_empty)
        raster_set_target(ctx->queue, &target);
    ctx->target = derived;
    return true;
}

bool target_prepare(gl_context *ctx)
{
    if (ctx->dirty & DIRTY_TARGET || ctx->target.image_epoch != ctx->group->image_epoch) {
        const gl_framebuffer *framebuffer = framebuffer_begin_drawing(ctx);

        if (!framebuffer || !derive_target(ctx, framebuffer))
            return false;
        ctx->dirty = DIRTY_ALL & ~DIRTY_TARGET;
    }
    return !ctx->target.is_empty;
}

bool check_buffer_bits(gl_context *ctx, GLbitfield mask)
{
    GLbitfield others = mask & ~(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    return CHECK_VALUE(ctx, !others, "the bits 0x%X name no buffer", others);
}
