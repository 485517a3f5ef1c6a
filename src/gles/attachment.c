/* attachment.c: attaching images to a framebuffer, and asking what is attached. */
#include "gles/context.h"
#include "gles/framebuffer.h"

gl_image *attachment_image(const gl_attachment *attachment)
{
    if (attachment->texture)
        return texture_image(attachment->texture, attachment->level, attachment->layer);
    return attachment->renderbuffer ? &attachment->renderbuffer->image : NULL;
}

const gl_format *attachment_format(const gl_attachment *attachment)
{
    const gl_image *image = attachment_image(attachment);
    return image ? image->format : NULL;
}

static const gl_object *attached_object(const gl_attachment *attachment)
{
    return attachment->texture ? (gl_object *)attachment->texture
                               : (gl_object *)attachment->renderbuffer;
}

void attachment_set(gl_attachment *attachment, gl_attachment wanted)
{
    OBJECT_ASSIGN(attachment->texture, wanted.texture);
    OBJECT_ASSIGN(attachment->renderbuffer, wanted.renderbuffer);
    *attachment = wanted;
}

typedef struct point {
    GLenum name;
    unsigned bits;
    bool is_of_object; /* and otherwise of a drawable */
} point;

/* All zeros if there is no such name. */
static point find_point(GLenum name)
{
    enum { DEPTH = 1 << ATTACHMENT_DEPTH, STENCIL = 1 << ATTACHMENT_STENCIL };
    static const point points[] = {
        {GL_DEPTH_ATTACHMENT, DEPTH, true},
        {GL_STENCIL_ATTACHMENT, STENCIL, true},
        {GL_DEPTH_STENCIL_ATTACHMENT, DEPTH | STENCIL, true},
        {GL_BACK, 1 << ATTACHMENT_COLOR, false},
        {GL_DEPTH, DEPTH, false},
        {GL_STENCIL, STENCIL, false},
    };
    unsigned color = name - GL_COLOR_ATTACHMENT0;

    if (is_color_attachment(name))
        return (point){name, color < MAX_DRAW_BUFFERS ? 1U << color : 0, true};
    for (size_t i = 0; i < COUNT_OF(points); i++)
        if (points[i].name == name)
            return points[i];
    return (point){0};
}

unsigned attachments_named(gl_context *ctx, const gl_framebuffer *framebuffer, GLenum name)
{
    point found = find_point(name);
    bool has_it = found.bits && found.is_of_object == framebuffer_is_object(framebuffer);

    if (!check_enum(ctx, found.name, name, "an attachment point") ||
        !CHECK_OPERATION(ctx, has_it, "framebuffer %u has no attachment point 0x%04X",
                         object_name(framebuffer), name))
        return 0;
    return found.bits;
}

bool check_attachment_point(gl_context *ctx, GLenum name)
{
    return check_enum(ctx, find_point(name).is_of_object, name, "an attachment point");
}

/* ---- Attaching ---- */

static void attach(gl_context *ctx, gl_framebuffer *framebuffer, GLenum name, gl_attachment wanted)
{
    if (!check_attachment_point(ctx, name) ||
        !CHECK_OPERATION(ctx, framebuffer_is_object(framebuffer), "no framebuffer object is bound"))
        return;

    unsigned named = attachments_named(ctx, framebuffer, name);

    for (int i = 0; i < ATTACHMENT_COUNT; i++)
        if (named >> i & 1)
            attachment_set(&framebuffer->attachments[i], wanted);
    ctx->dirty |= DIRTY_TARGET;
}

void framebuffer_detach(gl_context *ctx, const gl_object *object)
{
    gl_framebuffer *bound[] = {ctx->draw_framebuffer, ctx->read_framebuffer};

    for (size_t which = 0; which < COUNT_OF(bound); which++)
        for (int i = 0; bound[which] && i < ATTACHMENT_COUNT; i++)
            if (attached_object(&bound[which]->attachments[i]) == object) {
                attachment_set(&bound[which]->attachments[i], (gl_attachment){0});
                ctx->dirty |= DIRTY_TARGET;
            }
}

static bool find_texture(gl_context *ctx, GLuint name, GLint level, gl_attachment *wanted)
{
    wanted->texture = names_find_existing(&ctx->group->textures, name);
    wanted->level = level;
    return CHECK_OPERATION(ctx, wanted->texture, "no texture has the name %u", name);
}

void glFramebufferTexture2D(GLenum target, GLenum attachment, GLenum textarget, GLuint texture,
                            GLint level)
{
    ENTER(ctx);
    gl_framebuffer *framebuffer;
    gl_attachment wanted = {0};
    sample_target kind;

    if (check_framebuffer_target(ctx, target, &framebuffer) &&
        (!texture ||
         (check_image_target(ctx, textarget, &kind, &wanted.layer) &&
          find_texture(ctx, texture, level, &wanted) &&
          CHECK_OPERATION(ctx, wanted.texture->target == kind,
                          "texture %u is of another kind than 0x%04X", texture, textarget) &&
          check_level(ctx, kind, level))))
        attach(ctx, framebuffer, attachment, wanted);
}

static bool check_layer(gl_context *ctx, gl_attachment wanted)
{
    sample_target kind = wanted.texture->target;

    return CHECK_OPERATION(ctx, target_has_layers(kind), "texture %u has no layers",
                           object_name(wanted.texture)) &&
           CHECK_VALUE(ctx, wanted.layer >= 0 && wanted.layer < texture_max_extent(kind).depth,
                       "no such texture has a layer %d", wanted.layer) &&
           check_level(ctx, kind, wanted.level);
}

void glFramebufferTextureLayer(GLenum target, GLenum attachment, GLuint texture, GLint level,
                               GLint layer)
{
    ENTER(ctx);
    gl_framebuffer *framebuffer;
    gl_attachment wanted = {.layer = layer};

    if (check_framebuffer_target(ctx, target, &framebuffer) &&
        (!texture || (find_texture(ctx, texture, level, &wanted) && check_layer(ctx, wanted))))
        attach(ctx, framebuffer, attachment, wanted);
}

void glFramebufferRenderbuffer(GLenum target, GLenum attachment, GLenum renderbuffertarget,
                               GLuint renderbuffer)
{
    ENTER(ctx);
    gl_renderbuffer *found = names_find_existing(&ctx->group->renderbuffers, renderbuffer);
    gl_framebuffer *framebuffer;

    if (check_framebuffer_target(ctx, target, &framebuffer) &&
        (!renderbuffer ||
         (check_renderbuffer_target(ctx, renderbuffertarget) &&
          CHECK_OPERATION(ctx, found, "no renderbuffer has the name %u", renderbuffer))))
        attach(ctx, framebuffer, attachment, (gl_attachment){.renderbuffer = found});
}

/* ---- Queries ---- */

/* These return -1 if there is no such parameter. */

static int64_t query_format(const gl_format *format, GLenum name)
{
    if (name >= GL_FRAMEBUFFER_ATTACHMENT_RED_SIZE &&
        name <= GL_FRAMEBUFFER_ATTACHMENT_STENCIL_SIZE)
        return format_bits(format, name - GL_FRAMEBUFFER_ATTACHMENT_RED_SIZE + GL_RED_BITS);
    if (name == GL_FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE)
        return format ? format_component_type(format) : GL_NONE;
    if (name == GL_FRAMEBUFFER_ATTACHMENT_COLOR_ENCODING)
        return format && format_number(format) == NUMBER_SRGB ? GL_SRGB : GL_LINEAR;
    return -1;
}

static int64_t query_attached(const gl_attachment *attachment, GLenum name)
{
    const gl_object *object = attached_object(attachment);
    const gl_texture *texture = attachment->texture;

    if (name == GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE)
        return object->name ? object->type->identifier : GL_FRAMEBUFFER_DEFAULT;
    if (name == GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME && object->name)
        return object->name;
    if (name == GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_LEVEL && texture)
        return attachment->level;
    if (name == GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_CUBE_MAP_FACE && texture)
        return texture->target == SAMPLE_CUBE ? GL_TEXTURE_CUBE_MAP_POSITIVE_X + attachment->layer
                                              : GL_NONE;
    if (name == GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_LAYER && texture)
        return target_has_layers(texture->target) ? attachment->layer : 0;
    return query_format(attachment_format(attachment), name);
}

static gl_answer query_attachment(gl_context *ctx, const gl_attachment *attachment, GLenum name)
{
    bool names_object = name == GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE ||
                        name == GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME;

    if (!attached_object(attachment))
        return CHECK_OPERATION(ctx, names_object, "nothing is attached there")
                   ? answer_integer(GL_NONE)
                   : NO_ANSWER;

    int64_t value = query_attached(attachment, name);

    return check_enum(ctx, value >= 0, name, "a parameter of what is attached there")
               ? answer_integer(value)
               : NO_ANSWER;
}

static bool check_one_answer(gl_context *ctx, const gl_framebuffer *framebuffer, GLenum name)
{
    return CHECK_OPERATION(ctx,
                           attached_object(&framebuffer->attachments[ATTACHMENT_DEPTH]) ==
                                   attached_object(&framebuffer->attachments[ATTACHMENT_STENCIL]) &&
                               name != GL_FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE,
                           "depth and stencil differ in that; ask of each alone");
}

void glGetFramebufferAttachmentParameteriv(GLenum target, GLenum attachment, GLenum pname,
                                           GLint *params)
{
    ENTER(ctx);
    gl_framebuffer *framebuffer;
    unsigned named = check_framebuffer_target(ctx, target, &framebuffer)
                         ? attachments_named(ctx, framebuffer, attachment)
                         : 0;

    if (!named)
        return;

    const gl_attachment *found =
        framebuffer ? &framebuffer->attachments[__builtin_ctz(named)] : &(gl_attachment){0};

    if (!framebuffer || attachment != GL_DEPTH_STENCIL_ATTACHMENT ||
        check_one_answer(ctx, framebuffer, pname))
        answer_as_integers(query_attachment(ctx, found, pname), params);
}
