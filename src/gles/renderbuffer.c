#include "gles/renderbuffer.h"

#include "gles/context.h"
#include "gles/framebuffer.h"

static void unbind_renderbuffer(gl_context *ctx, gl_object *object)
{
    if (ctx->renderbuffer == (gl_renderbuffer *)object)
        OBJECT_ASSIGN(ctx->renderbuffer, NULL);
    framebuffer_detach(ctx, object);
}

static void clean_up_renderbuffer(gl_object *object)
{
    image_free(&((gl_renderbuffer *)object)->image);
}

const gl_class renderbuffer_class = {
    GL_RENDERBUFFER,     "a renderbuffer",      sizeof(gl_renderbuffer), NULL,
    unbind_renderbuffer, clean_up_renderbuffer,
};

bool check_renderbuffer_target(gl_context *ctx, GLenum target)
{
    return check_enum(ctx, target == GL_RENDERBUFFER, target, "GL_RENDERBUFFER");
}

static bool check_bound(gl_context *ctx)
{
    return CHECK_OPERATION(ctx, ctx->renderbuffer, "no renderbuffer is bound");
}

void glGenRenderbuffers(GLsizei n, GLuint *renderbuffers)
{
    ENTER(ctx);
    names_generate(ctx, &ctx->group->renderbuffers, &renderbuffer_class, n, renderbuffers);
}

void glDeleteRenderbuffers(GLsizei n, const GLuint *renderbuffers)
{
    ENTER(ctx);
    names_delete(ctx, &ctx->group->renderbuffers, n, renderbuffers);
}

GLboolean glIsRenderbuffer(GLuint renderbuffer)
{
    ENTER_OR(ctx, GL_FALSE);
    return names_find_existing(&ctx->group->renderbuffers, renderbuffer) != NULL;
}

void glBindRenderbuffer(GLenum target, GLuint renderbuffer)
{
    ENTER(ctx);
    gl_names *names = &ctx->group->renderbuffers;

    if (check_renderbuffer_target(ctx, target))
        OBJECT_ASSIGN(ctx->renderbuffer,
                      renderbuffer ? names_bind(ctx, names, &renderbuffer_class, renderbuffer)
                                   : NULL);
}

void glRenderbufferStorage(GLenum target, GLenum internalformat, GLsizei width, GLsizei height)
{
    ENTER(ctx);
    const gl_format *format = format_find_sized(internalformat);

    if (!check_renderbuffer_target(ctx, target) ||
        !check_enum(ctx, format, internalformat, "a renderbuffer format") ||
        !check_size(ctx, width, height) ||
        !CHECK_VALUE(ctx, width <= MAX_IMAGE_SIZE && height <= MAX_IMAGE_SIZE,
                     "%dx%d is too large: a side has at most %d pixels", width, height,
                     MAX_IMAGE_SIZE) ||
        !check_bound(ctx))
        return;
    image_define(ctx, &ctx->renderbuffer->image, format, width, height);
    if (!image_create_surfaces(&ctx->renderbuffer->image))
        report_out_of_memory(ctx, renderbuffer_class.noun);
}

void glGetRenderbufferParameteriv(GLenum target, GLenum pname, GLint *params)
{
    ENTER(ctx);
    if (!check_renderbuffer_target(ctx, target) || !check_bound(ctx))
        return;

    const gl_image *image = &ctx->renderbuffer->image;

    if (pname == GL_RENDERBUFFER_WIDTH)
        *params = image->width;
    else if (pname == GL_RENDERBUFFER_HEIGHT)
        *params = image->height;
    else if (pname == GL_RENDERBUFFER_INTERNAL_FORMAT)
        *params = image->format ? (GLint)image->format->sized : GL_RGBA4;
    else if (pname >= GL_RENDERBUFFER_RED_SIZE && pname <= GL_RENDERBUFFER_STENCIL_SIZE)
        *params = format_bits(image->format, pname - GL_RENDERBUFFER_RED_SIZE + GL_RED_BITS);
    else
        report_bad_enum(ctx, pname, "a renderbuffer parameter");
}
