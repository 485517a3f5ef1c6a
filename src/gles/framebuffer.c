#include "gles/framebuffer.h"

#include "gles/context.h"
#include "gles/texels.h"

static const GLenum attachment_names[ATTACHMENT_COUNT] = {
    GL_COLOR_ATTACHMENT0,
    GL_DEPTH_ATTACHMENT,
    GL_STENCIL_ATTACHMENT,
};

/* ---- Objects ---- */

static void set_attachment(gl_attachment *attachment, gl_attachment wanted)
{
    OBJECT_ASSIGN(attachment->texture, wanted.texture);
    OBJECT_ASSIGN(attachment->renderbuffer, wanted.renderbuffer);
    *attachment = wanted;
}

static void bind_framebuffer(gl_context *ctx, gl_framebuffer *framebuffer)
{
    if (ctx->framebuffer != framebuffer)
        ctx->dirty |= DIRTY_TARGET;
    ctx->framebuffer = framebuffer;
}

static void unbind_framebuffer(gl_context *ctx, gl_object *object)
{
    if (ctx->framebuffer == (gl_framebuffer *)object)
        bind_framebuffer(ctx, NULL);
}

static void clean_up_framebuffer(gl_object *object)
{
    for (int i = 0; i < ATTACHMENT_COUNT; i++)
        set_attachment(&((gl_framebuffer *)object)->attachments[i], (gl_attachment){0});
}

static const gl_class framebuffer_class = {
    GL_FRAMEBUFFER, "a framebuffer",    sizeof(gl_framebuffer),
    NULL,           unbind_framebuffer, clean_up_framebuffer,
};

static bool check_target(gl_context *ctx, GLenum target)
{
    return check_enum(ctx, target == GL_FRAMEBUFFER, target, "GL_FRAMEBUFFER");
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
    if (check_target(ctx, target))
        bind_framebuffer(
            ctx, framebuffer ? names_bind(ctx, &ctx->framebuffers, &framebuffer_class, framebuffer)
                             : NULL);
}

gl_framebuffer *framebuffer_for_drawing(const gl_context *ctx)
{
    return ctx->framebuffer ? ctx->framebuffer : ctx->draw_drawable;
}

gl_framebuffer *framebuffer_for_reading(const gl_context *ctx)
{
    return ctx->framebuffer ? ctx->framebuffer : ctx->read_drawable;
}

/* ---- Drawables ---- */

static bool add_drawable_image(gl_attachment *attachment, const gles_drawable_desc *desc,
                               GLenum sized_format)
{
    attachment->renderbuffer = object_create(&renderbuffer_class);
    if (!attachment->renderbuffer)
        return false;
    attachment->renderbuffer->image = (gl_image){
        .format = format_find_sized(sized_format),
        .width = desc->width,
        .height = desc->height,
        .samples = desc->multisampled ? RASTER_MAX_SAMPLES : 1,
    };
    return image_create_surfaces(&attachment->renderbuffer->image);
}

gl_framebuffer *gles_drawable_create(const gles_drawable_desc *desc)
{
    const GLenum formats[ATTACHMENT_COUNT] = {
        desc->has_alpha ? GL_RGBA8_OES : GL_RGB8_OES,
        desc->has_depth ? GL_DEPTH_COMPONENT24_OES : GL_NONE,
        desc->has_stencil ? GL_STENCIL_INDEX8 : GL_NONE,
    };
    gl_framebuffer *drawable = object_create(&framebuffer_class);

    for (int i = 0; drawable && i < ATTACHMENT_COUNT; i++)
        if (formats[i] && !add_drawable_image(&drawable->attachments[i], desc, formats[i]))
            OBJECT_ASSIGN(drawable, NULL);
    return drawable;
}

void gles_drawable_release(gl_framebuffer *drawable)
{
    object_release(drawable);
}

/* ---- Attachments ---- */

gl_image *attachment_image(const gl_attachment *attachment)
{
    if (attachment->texture)
        return texture_image(attachment->texture, attachment->level, attachment->face);
    return attachment->renderbuffer ? &attachment->renderbuffer->image : NULL;
}

static const gl_object *attached_object(const gl_attachment *attachment)
{
    return attachment->texture ? (gl_object *)attachment->texture
                               : (gl_object *)attachment->renderbuffer;
}

static gl_attachment *find_attachment(gl_context *ctx, GLenum target, GLenum name)
{
    int index = find_enum(attachment_names, ATTACHMENT_COUNT, name);

    if (check_target(ctx, target) && check_enum(ctx, index >= 0, name, "an attachment point") &&
        CHECK_OPERATION(ctx, ctx->framebuffer, "no framebuffer object is bound"))
        return &ctx->framebuffer->attachments[index];
    return NULL;
}

static void attach(gl_context *ctx, GLenum target, GLenum name, gl_attachment wanted)
{
    gl_attachment *attachment = find_attachment(ctx, target, name);

    if (attachment) {
        set_attachment(attachment, wanted);
        ctx->dirty |= DIRTY_TARGET;
    }
}

void framebuffer_detach(gl_context *ctx, const gl_object *object)
{
    for (int i = 0; ctx->framebuffer && i < ATTACHMENT_COUNT; i++)
        if (attached_object(&ctx->framebuffer->attachments[i]) == object)
            attach(ctx, GL_FRAMEBUFFER, attachment_names[i], (gl_attachment){0});
}

void glFramebufferTexture2D(GLenum target, GLenum attachment, GLenum textarget, GLuint texture,
                            GLint level)
{
    ENTER(ctx);
    gl_attachment wanted = {.texture = names_find_existing(&ctx->group->textures, texture)};
    sample_target kind;

    if (!check_target(ctx, target))
        return;
    if (texture) {
        if (!check_image_target(ctx, textarget, &kind, &wanted.face) ||
            !CHECK_OPERATION(ctx, wanted.texture, "no texture has the name %u", texture) ||
            !CHECK_OPERATION(ctx, wanted.texture->target == kind,
                             "texture %u is of another kind than 0x%04X", texture, textarget) ||
            !check_level(ctx, kind, level))
            return;
        wanted.level = level;
    }
    attach(ctx, target, attachment, wanted);
}

void glFramebufferRenderbuffer(GLenum target, GLenum attachment, GLenum renderbuffertarget,
                               GLuint renderbuffer)
{
    ENTER(ctx);
    gl_renderbuffer *found = names_find_existing(&ctx->group->renderbuffers, renderbuffer);

    if (check_target(ctx, target) &&
        (!renderbuffer ||
         (check_renderbuffer_target(ctx, renderbuffertarget) &&
          CHECK_OPERATION(ctx, found, "no renderbuffer has the name %u", renderbuffer))))
        attach(ctx, target, attachment, (gl_attachment){.renderbuffer = found});
}

void glGetFramebufferAttachmentParameteriv(GLenum target, GLenum attachment, GLenum pname,
                                           GLint *params)
{
    ENTER(ctx);
    const gl_attachment *found = find_attachment(ctx, target, attachment);

    if (!found)
        return;

    const gl_object *object = attached_object(found);
    const gl_format *format = object ? attachment_image(found)->format : NULL;

    if (pname == GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE)
        *params = object ? (GLint)object->type->identifier : GL_NONE;
    else if (pname == GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME && object)
        *params = (GLint)object->name;
    else if (pname == GL_FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE_EXT && object)
        *params = format && format_has_color(format) && format_encoding(format) != PIXEL_UNORM8
                      ? GL_FLOAT
                      : GL_UNSIGNED_NORMALIZED_EXT;
    else if (pname == GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_LEVEL && found->texture)
        *params = found->level;
    else if (pname == GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_CUBE_MAP_FACE && found->texture)
        *params = found->texture->target == SAMPLE_CUBE
                      ? GL_TEXTURE_CUBE_MAP_POSITIVE_X + found->face
                      : GL_NONE;
    else
        report_bad_enum(ctx, pname, "a parameter of what is attached there");
}

/* ---- Completeness ---- */

typedef struct verdict {
    GLenum status;
    const char *reason;
} verdict;

static const char *find_attachment_flaw(const gl_image *image, int index)
{
    if (image_is_empty(image))
        return "an attached image has no pixels";
    if (index == ATTACHMENT_COLOR && !format_is_color_renderable(image->format))
        return "its colour attachment's format cannot be drawn into";
    if (index == ATTACHMENT_DEPTH && !format_has_depth(image->format))
        return "its depth attachment holds no depth";
    if (index == ATTACHMENT_STENCIL && !format_has_stencil(image->format))
        return "its stencil attachment holds no stencil";
    return NULL;
}

static verdict judge(const gl_framebuffer *framebuffer)
{
    verdict result = {GL_FRAMEBUFFER_COMPLETE, NULL};
    const gl_image *previous = NULL;

    if (!framebuffer)
        return (verdict){GL_FRAMEBUFFER_UNDEFINED_OES, "the context is current with no surface"};
    if (framebuffer->object.name == 0)
        return result;
    for (int i = 0; i < ATTACHMENT_COUNT; i++) {
        const gl_image *image = attachment_image(&framebuffer->attachments[i]);

        if (!image)
            continue;

        const char *flaw = find_attachment_flaw(image, i);

        if (flaw)
            return (verdict){GL_FRAMEBUFFER_INCOMPLETE_ATTACHMENT, flaw};
        if (previous && (image->width != previous->width || image->height != previous->height))
            result = (verdict){GL_FRAMEBUFFER_INCOMPLETE_DIMENSIONS, "its images differ in size"};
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
    return check_target(ctx, target) ? judge(framebuffer_for_drawing(ctx)).status : 0;
}

const gl_image *framebuffer_read_image(gl_context *ctx)
{
    const gl_framebuffer *framebuffer = framebuffer_for_reading(ctx);

    if (!check_complete(ctx, framebuffer))
        return NULL;

    const gl_attachment *attachment = &framebuffer->attachments[ATTACHMENT_COLOR];
    gl_image *image = attachment_image(attachment);

    return CHECK_OPERATION(ctx, image, "the framebuffer has no colour attachment") &&
                   texels_to_surface(ctx, attachment->texture, image)
               ? image
               : NULL;
}
