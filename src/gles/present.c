/* present.c: handing a finished frame to the window system. */
#include "gles/context.h"
#include "gles/framebuffer.h"

void gles_end_frame(uint32_t *pixels)
{
    ENTER(ctx);
    const gl_image *image = attachment_image(&ctx->draw_drawable->attachments[ATTACHMENT_COLOR]);
    ptrdiff_t width = image->width;

    raster_read(ctx->queue, image->surface, image_rect(image), pixels + (image->height - 1) * width,
                -width * (ptrdiff_t)sizeof *pixels);
    ctx->dirty |= DIRTY_TARGET;
}
