/* label.c: the names that KHR_debug lets a program give its objects. */
#include <string.h>

#include "gles/context.h"
#include "gles/sync.h"
#include "gles/text.h"

static gl_names *names_of(gl_context *ctx, GLenum identifier)
{
    switch (identifier) {
    case GL_BUFFER_KHR:
        return &ctx->group->buffers;
    case GL_SHADER_KHR:
    case GL_PROGRAM_KHR:
        return &ctx->group->shaders_and_programs;
    case GL_TEXTURE:
        return &ctx->group->textures;
    case GL_SAMPLER_KHR:
        return &ctx->group->samplers;
    case GL_RENDERBUFFER:
        return &ctx->group->renderbuffers;
    case GL_FRAMEBUFFER:
        return &ctx->framebuffers;
    case GL_VERTEX_ARRAY_KHR:
        return &ctx->vertex_arrays;
    case GL_QUERY_KHR:
        return &ctx->queries;
    case GL_TRANSFORM_FEEDBACK:
        return &ctx->feedbacks;
    default:
        report_bad_enum(ctx, identifier, "a kind of object");
        return NULL;
    }
}

static gl_object *find_object(gl_context *ctx, GLenum identifier, GLuint name)
{
    gl_names *names = names_of(ctx, identifier);
    gl_object *object = names ? names_find_existing(names, name) : NULL;

    if (names && CHECK_VALUE(ctx, object && object->type->identifier == identifier,
                             "no object of that kind has the name %u", name))
        return object;
    return NULL;
}

static void set_label(gl_context *ctx, gl_object *object, GLsizei length, const GLchar *label)
{
    size_t size = text_length(label, length);

    if (object && CHECK_VALUE(ctx, size < MAX_LABEL_LENGTH, "a label must be shorter than %d bytes",
                              MAX_LABEL_LENGTH))
        text_replace(ctx, &object->label, label, size);
}

static void get_label(gl_context *ctx, const gl_object *object, GLsizei size, GLsizei *length,
                      GLchar *label)
{
    /* With nowhere to put it, the caller is asking how long it is. */
    if (object && text_return(ctx, object->label, size, length, label) && length &&
        (!label || size == 0))
        *length = (GLsizei)text_length(object->label, -1);
}

void glObjectLabelKHR(GLenum identifier, GLuint name, GLsizei length, const GLchar *label)
{
    ENTER(ctx);
    set_label(ctx, find_object(ctx, identifier, name), length, label);
}

void glGetObjectLabelKHR(GLenum identifier, GLuint name, GLsizei bufSize, GLsizei *length,
                         GLchar *label)
{
    ENTER(ctx);
    get_label(ctx, find_object(ctx, identifier, name), bufSize, length, label);
}

void glObjectPtrLabelKHR(const void *ptr, GLsizei length, const GLchar *label)
{
    ENTER(ctx);
    set_label(ctx, sync_find(ctx, ptr), length, label);
}

void glGetObjectPtrLabelKHR(const void *ptr, GLsizei bufSize, GLsizei *length, GLchar *label)
{
    ENTER(ctx);
    get_label(ctx, sync_find(ctx, ptr), bufSize, length, label);
}
