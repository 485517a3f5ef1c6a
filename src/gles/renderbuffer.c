#include "gles/renderbuffer.h"

#include "gles/answer.h"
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

/* NULL, with an error, unless it is a sized format that can be drawn into. */
static const gl_format *find_format(gl_context *ctx, GLenum target, GLenum name)
{
    const gl_format *format = format_find(name);

    return check_renderbuffer_target(ctx, target) &&
                   check_enum(ctx, format && format->flags & FORMAT_RENDERABLE, name,
                              "a renderbuffer format")
               ? format
               : NULL;
}

static int most_samples(const gl_format *format)
{
    return format_is_integer(format) ? 0 : RASTER_MAX_SAMPLES;
}

static void create_storage(gl_context *ctx, GLenum target, GLsizei samples, GLenum name,
                           GLsizei width, GLsizei height)
{
    const gl_format *format = find_format(ctx, target, name);

    if (!format || !check_size(ctx, width, height) ||
        !check_not_negative(ctx, samples, "the number of samples") ||
        !CHECK_VALUE(ctx, width <= MAX_IMAGE_SIZE && height <= MAX_IMAGE_SIZE,
                     "%dx%d is too large: a side has at most %d pixels", width, height,
                     MAX_IMAGE_SIZE) ||
        !CHECK_OPERATION(ctx, samples <= most_samples(format),
                         "that format has at most %d samples, not %d", most_samples(format),
                         samples) ||
        !check_bound(ctx))
        return;
    image_define(ctx, &ctx->renderbuffer->image,
                 (gl_image){.format = format,
                            .width = width,
                            .height = height,
                            .samples = samples ? RASTER_MAX_SAMPLES : 1});
    image_require_surfaces(ctx, &ctx->renderbuffer->image);
}

void glRenderbufferStorage(GLenum target, GLenum internalformat, GLsizei width, GLsizei height)
{
    ENTER(ctx);
    create_storage(ctx, target, 0, internalformat, width, height);
}

void glRenderbufferStorageMultisample(GLenum target, GLsizei samples, GLenum internalformat,
                                      GLsizei width, GLsizei height)
{
    ENTER(ctx);
    create_storage(ctx, target, samples, internalformat, width, height);
}

void glGetInternalformativ(GLenum target, GLenum internalformat, GLenum pname, GLsizei count,
                           GLint *params)
{
    ENTER(ctx);
    const gl_format *format = find_format(ctx, target, internalformat);

    if (!format || !check_not_negative(ctx, count, "the count") ||
        !check_enum(ctx, pname == GL_NUM_SAMPLE_COUNTS || pname == GL_SAMPLES, pname,
                    "GL_NUM_SAMPLE_COUNTS or GL_SAMPLES") ||
        count == 0 || !params)
        return;
    if (pname == GL_NUM_SAMPLE_COUNTS)
        *params = most_samples(format) > 0;
    else if (most_samples(format))
        *params = most_samples(format);
}

static gl_answer query_image(gl_context *ctx, const gl_image *image, GLenum name)
{
    if (name == GL_RENDERBUFFER_WIDTH)
        return answer_integer(image->width);
    if (name == GL_RENDERBUFFER_HEIGHT)
        return answer_integer(image->height);
    if (name == GL_RENDERBUFFER_INTERNAL_FORMAT)
        return answer_integer(image->format ? image->format->name : GL_RGBA4);
    if (name == GL_RENDERBUFFER_SAMPLES)
        return answer_integer(image->samples > 1 ? image->samples : 0);
    if (name >= GL_RENDERBUFFER_RED_SIZE && name <= GL_RENDERBUFFER_STENCIL_SIZE)
        return answer_integer(
            format_bits(image->format, name - GL_RENDERBUFFER_RED_SIZE + GL_RED_BITS));
    report_bad_enum(ctx, name, "a renderbuffer parameter");
    return NO_ANSWER;
}

void glGetRenderbufferParameteriv(GLenum target, GLenum pname, GLint *params)
{
    ENTER(ctx);
    if (check_renderbuffer_target(ctx, target) && check_bound(ctx))
        answer_as_integers(query_image(ctx, &ctx->renderbuffer->image, pname), params);
}
