/* completeness.c: whether a framebuffer can be drawn into and read (OpenGL ES 3.0, section 4.4.4).
 */
#include "gles/context.h"
#include "gles/framebuffer.h"
#include "gles/texels.h"

typedef struct verdict {
    GLenum status;
    const char *reason;
} verdict;

static const char *find_attachment_flaw(const gl_image *image, int index)
{
    if (image_is_empty(image))
        return "an attached image has no pixels";
    if (index == ATTACHMENT_DEPTH)
        return format_has_depth(image->format) ? NULL : "its depth attachment holds no depth";
    if (index == ATTACHMENT_STENCIL)
        return format_has_stencil(image->format) ? NULL : "its stencil attachment holds no stencil";
    return format_has_color(image->format) && image->format->flags & FORMAT_RENDERABLE
               ? NULL
               : "a colour attachment's format cannot be drawn into (for floats, use a sized one "
                 "such as GL_RGBA32F)";
}

static verdict judge(const gl_framebuffer *framebuffer)
{
    verdict result = {GL_FRAMEBUFFER_COMPLETE, NULL};
    const gl_image *previous = NULL;

    if (!framebuffer)
        return (verdict){GL_FRAMEBUFFER_UNDEFINED, "the context is current with no surface"};
    if (!framebuffer_is_object(framebuffer))
        return result;
    for (int i = 0; i < ATTACHMENT_COUNT; i++) {
        const gl_image *image = attachment_image(&framebuffer->attachments[i]);

        if (!image)
            continue;

        const char *flaw = find_attachment_flaw(image, i);

        if (flaw)
            return (verdict){GL_FRAMEBUFFER_INCOMPLETE_ATTACHMENT, flaw};
        if (previous && image->samples != previous->samples)
            result = (verdict){GL_FRAMEBUFFER_INCOMPLETE_MULTISAMPLE,
                               "only some of its images are multisampled"};
        previous = image;
    }
    return previous ? result
                    : (verdict){GL_FRAMEBUFFER_INCOMPLETE_MISSING_ATTACHMENT,
                                "nothing is attached to it"};
}

bool check_complete(gl_context *ctx, const gl_framebuffer *framebuffer)
{
    const char *reason = judge(framebuffer).reason;

    return CHECK(ctx, !reason, GL_INVALID_FRAMEBUFFER_OPERATION,
                 "framebuffer %u is incomplete, because %s", object_name(framebuffer), reason);
}

GLenum glCheckFramebufferStatus(GLenum target)
{
    ENTER_OR(ctx, 0);
    gl_framebuffer *framebuffer;

    return check_framebuffer_target(ctx, target, &framebuffer) ? judge(framebuffer).status : 0;
}

int framebuffer_samples(const gl_framebuffer *framebuffer)
{
    for (int i = 0; framebuffer && i < ATTACHMENT_COUNT; i++)
        if (attachment_format(&framebuffer->attachments[i]))
            return attachment_image(&framebuffer->attachments[i])->samples;
    return 1;
}

raster_rect framebuffer_rect(const gl_framebuffer *framebuffer)
{
    raster_rect rect = {0, 0, MAX_IMAGE_SIZE, MAX_IMAGE_SIZE};

    for (int i = 0; i < ATTACHMENT_COUNT; i++) {
        const gl_image *image = attachment_image(&framebuffer->attachments[i]);

        if (image)
            rect = rect_intersection(rect, image_rect(image));
    }
    return rect;
}

const gl_framebuffer *framebuffer_begin_drawing(gl_context *ctx)
{
    if (!ctx->draw_framebuffer)
        ctx->before_drawing();

    const gl_framebuffer *framebuffer = framebuffer_for_drawing(ctx);

    return check_complete(ctx, framebuffer) ? framebuffer : NULL;
}

const gl_image *framebuffer_read_image(gl_context *ctx)
{
    const gl_framebuffer *framebuffer = framebuffer_for_reading(ctx);

    if (!check_complete(ctx, framebuffer))
        return NULL;

    const gl_attachment *attachment = framebuffer_read_colors(framebuffer);
    gl_image *image = attachment_image(attachment);

    return CHECK_OPERATION(ctx, image, "the framebuffer has no colours to read") &&
                   CHECK_OPERATION(ctx, image->samples == 1 || !framebuffer_is_object(framebuffer),
                                   "the framebuffer is multisampled; blit it to one that is not") &&
                   texels_to_surface(ctx, attachment->texture, image)
               ? image
               : NULL;
}
