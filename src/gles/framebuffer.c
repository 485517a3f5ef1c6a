#include "gles/framebuffer.h"

#include "gles/context.h"

/* ---- Objects ---- */

static void init_framebuffer(gl_object *object)
{
    gl_framebuffer *framebuffer = (gl_framebuffer *)object;

    framebuffer->draw_buffers[0] = framebuffer->read_buffer = GL_COLOR_ATTACHMENT0;
}

static void bind_for_drawing(gl_context *ctx, gl_framebuffer *framebuffer)
{
    if (ctx->draw_framebuffer != framebuffer)
        ctx->dirty |= DIRTY_TARGET;
    ctx->draw_framebuffer = framebuffer;
}

static void unbind_framebuffer(gl_context *ctx, gl_object *object)
{
    if (ctx->draw_framebuffer == (gl_framebuffer *)object)
        bind_for_drawing(ctx, NULL);
    if (ctx->read_framebuffer == (gl_framebuffer *)object)
        ctx->read_framebuffer = NULL;
}

static void clean_up_framebuffer(gl_object *object)
{
    for (int i = 0; i < ATTACHMENT_COUNT; i++)
        attachment_set(&((gl_framebuffer *)object)->attachments[i], (gl_attachment){0});
}

static const gl_class framebuffer_class = {
    GL_FRAMEBUFFER,   "a framebuffer",    sizeof(gl_framebuffer),
    init_framebuffer, unbind_framebuffer, clean_up_framebuffer,
};

bool check_framebuffer_target(gl_context *ctx, GLenum target, gl_framebuffer **framebuffer)
{
    bool reads = target == GL_READ_FRAMEBUFFER;

    *framebuffer = reads ? framebuffer_for_reading(ctx) : framebuffer_for_drawing(ctx);
    return check_enum(ctx, reads || target == GL_DRAW_FRAMEBUFFER || target == GL_FRAMEBUFFER,
                      target, "a framebuffer target");
}

void glGenFramebuffers(GLsizei n, GLuint *framebuffers)
{
    ENTER(ctx);
    names_generate(ctx, &ctx->framebuffers, &framebuffer_class, n, framebuffers);
}

void glDeleteFramebuffers(GLsizei n, const GLuint *framebuffers)
{
    ENTER(ctx);
    names_delete(ctx, &ctx->framebuffers, n, framebuffers);
}

GLboolean glIsFramebuffer(GLuint framebuffer)
{
    ENTER_OR(ctx, GL_FALSE);
    return names_find_existing(&ctx->framebuffers, framebuffer) != NULL;
}

void glBindFramebuffer(GLenum target, GLuint framebuffer)
{
    ENTER(ctx);
    gl_framebuffer *bound;

    if (!check_framebuffer_target(ctx, target, &bound))
        return;
    bound =
        framebuffer ? names_bind(ctx, &ctx->framebuffers, &framebuffer_class, framebuffer) : NULL;
    if (target != GL_READ_FRAMEBUFFER)
        bind_for_drawing(ctx, bound);
    if (target != GL_DRAW_FRAMEBUFFER)
        ctx->read_framebuffer = bound;
}

gl_framebuffer *framebuffer_for_drawing(const gl_context *ctx)
{
    return ctx->draw_framebuffer ? ctx->draw_framebuffer : ctx->draw_drawable;
}

gl_framebuffer *framebuffer_for_reading(const gl_context *ctx)
{
    return ctx->read_framebuffer ? ctx->read_framebuffer : ctx->read_drawable;
}

/* ---- Drawables ---- */

static bool add_drawable_image(gl_attachment *attachment, const gles_drawable_desc *desc,
                               GLenum sized_format)
{
    attachment->renderbuffer = object_create(&renderbuffer_class);
    if (!attachment->renderbuffer)
        return false;
    attachment->renderbuffer->image = (gl_image){
        .format = format_find(sized_format),
        .width = desc->width,
        .height = desc->height,
        .samples = desc->multisampled ? RASTER_MAX_SAMPLES : 1,
    };
    return image_create_surfaces(&attachment->renderbuffer->image);
}

gl_framebuffer *gles_drawable_create(const gles_drawable_desc *desc)
{
    const GLenum formats[ATTACHMENT_COUNT] = {
        [ATTACHMENT_COLOR] = desc->has_alpha ? GL_RGBA8 : GL_RGB8,
        [ATTACHMENT_DEPTH] = desc->has_depth ? GL_DEPTH_COMPONENT24 : GL_NONE,
        [ATTACHMENT_STENCIL] = desc->has_stencil ? GL_STENCIL_INDEX8 : GL_NONE,
    };
    gl_framebuffer *drawable = object_create(&framebuffer_class);

    if (drawable)
        drawable->draw_buffers[0] = drawable->read_buffer = GL_BACK;
    for (int i = 0; drawable && i < ATTACHMENT_COUNT; i++)
        if (formats[i] && !add_drawable_image(&drawable->attachments[i], desc, formats[i]))
            OBJECT_ASSIGN(drawable, NULL);
    return drawable;
}

void gles_drawable_release(gl_framebuffer *drawable)
{
    object_release(drawable);
}

/* ---- Choosing colour buffers ---- */

static const gl_attachment nothing;

const gl_attachment *framebuffer_drawn(const gl_framebuffer *framebuffer, int index)
{
    return framebuffer && (index >= MAX_DRAW_BUFFERS || framebuffer->draw_buffers[index])
               ? &framebuffer->attachments[index]
               : &nothing;
}

const gl_attachment *framebuffer_read_colors(const gl_framebuffer *framebuffer)
{
    GLenum name = framebuffer ? framebuffer->read_buffer : GL_NONE;

    if (name == GL_NONE)
        return &nothing;
    return &framebuffer->attachments[name == GL_BACK ? 0 : name - GL_COLOR_ATTACHMENT0];
}

static bool check_color_buffer(gl_context *ctx, const gl_framebuffer *framebuffer, GLenum name)
{
    return name == GL_NONE || (check_enum(ctx, name == GL_BACK || is_color_attachment(name), name,
                                          "a colour buffer") &&
                               attachments_named(ctx, framebuffer, name));
}

static bool check_draw_buffers(gl_context *ctx, const gl_framebuffer *framebuffer, GLsizei count,
                               const GLenum *names)
{
    bool is_object = framebuffer_is_object(framebuffer);

    if (!CHECK_VALUE(ctx, count >= 0 && count <= MAX_DRAW_BUFFERS,
                     "there can be 0 to %d draw buffers, not %d", MAX_DRAW_BUFFERS, count))
        return false;
    for (int i = 0; i < count; i++)
        if (!check_color_buffer(ctx, framebuffer, names[i]) ||
            !CHECK_OPERATION(
                ctx, !is_object || !names[i] || names[i] == GL_COLOR_ATTACHMENT0 + (GLenum)i,
                "draw buffer %d can be only GL_COLOR_ATTACHMENT%d or GL_NONE", i, i))
            return false;
    return CHECK_OPERATION(ctx, is_object || count == 1, "framebuffer 0 has one draw buffer");
}

void glDrawBuffers(GLsizei n, const GLenum *bufs)
{
    ENTER(ctx);
    gl_framebuffer *framebuffer = framebuffer_for_drawing(ctx);

    if ((!bufs && n > 0) || !check_draw_buffers(ctx, framebuffer, n, bufs) || !framebuffer)
        return;
    for (int i = 0; i < MAX_DRAW_BUFFERS; i++)
        framebuffer->draw_buffers[i] = i < n ? bufs[i] : GL_NONE;
    ctx->dirty |= DIRTY_TARGET;
}

void glReadBuffer(GLenum src)
{
    ENTER(ctx);
    gl_framebuffer *framebuffer = framebuffer_for_reading(ctx);

    if (check_color_buffer(ctx, framebuffer, src) && framebuffer)
        framebuffer->read_buffer = src;
}

/* ---- Invalidation ---- */

static bool check_invalidated(gl_context *ctx, const gl_framebuffer *framebuffer, GLenum name)
{
    if (!framebuffer_is_object(framebuffer))
        return check_enum(ctx, name == GL_COLOR || name == GL_DEPTH || name == GL_STENCIL, name,
                          "GL_COLOR, GL_DEPTH or GL_STENCIL");
    return check_attachment_point(ctx, name) && attachments_named(ctx, framebuffer, name);
}

/* Pixels are never copied out of tiles unless they are wanted, so there is no work to save. They
 * keep their values, which makes the picture of a program that reads them repeatable. */
static void invalidate(gl_context *ctx, GLenum target, GLsizei count, const GLenum *names)
{
    gl_framebuffer *framebuffer;
    bool is_well = check_framebuffer_target(ctx, target, &framebuffer) &&
                   check_not_negative(ctx, count, "the count");

    for (int i = 0; is_well && names && i < count; i++)
        is_well = check_invalidated(ctx, framebuffer, names[i]);
}

void glInvalidateFramebuffer(GLenum target, GLsizei numAttachments, const GLenum *attachments)
{
    ENTER(ctx);
    invalidate(ctx, target, numAttachments, attachments);
}

void glInvalidateSubFramebuffer(GLenum target, GLsizei numAttachments, const GLenum *attachments,
                                GLint x UNUSED, GLint y UNUSED, GLsizei width, GLsizei height)
{
    ENTER(ctx);
    if (check_size(ctx, width, height))
        invalidate(ctx, target, numAttachments, attachments);
}
