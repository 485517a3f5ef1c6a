#include "gles/texture.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "gles/answer.h"
#include "gles/context.h"
#include "gles/framebuffer.h"
#include "gles/storage.h"
#include "gles/texels.h"

/* ---- Objects ---- */

static void init_texture(gl_object *object)
{
    gl_texture *texture = (gl_texture *)object;

    texture->min_filter = GL_NEAREST_MIPMAP_LINEAR;
    texture->mag_filter = GL_LINEAR;
    texture->wrap_s = texture->wrap_t = GL_REPEAT;
}

static void unbind_texture(gl_context *ctx, gl_object *object)
{
    gl_texture *texture = (gl_texture *)object;
    sample_target target = texture->target;

    for (int unit = 0; unit < MAX_TEXTURE_UNITS; unit++)
        if (ctx->textures[unit][target] == texture)
            OBJECT_ASSIGN(ctx->textures[unit][target], ctx->default_textures[target]);
    framebuffer_detach(ctx, object);
}

static void clean_up_texture(gl_object *object)
{
    gl_texture *texture = (gl_texture *)object;

    for (int i = 0; texture->images && i < texture_image_count(texture); i++)
        image_free(&texture->images[i]);
    free(texture->images);
    storage_release(texture->packed);
}

static const gl_class texture_class = {
    GL_TEXTURE, "a texture", sizeof(gl_texture), init_texture, unbind_texture, clean_up_texture,
};

static bool set_target(gl_texture *texture, sample_target target)
{
    texture->target = target;
    texture->images = calloc(texture_image_count(texture), sizeof(gl_image));
    texture->object.exists = texture->images;
    return texture->images;
}

gl_texture *texture_create_default(sample_target target)
{
    gl_texture *texture = object_create(&texture_class);

    if (texture && !set_target(texture, target))
        OBJECT_ASSIGN(texture, NULL);
    return texture;
}

void glGenTextures(GLsizei n, GLuint *textures)
{
    ENTER(ctx);
    names_generate(ctx, &ctx->group->textures, &texture_class, n, textures);
}

void glDeleteTextures(GLsizei n, const GLuint *textures)
{
    ENTER(ctx);
    names_delete(ctx, &ctx->group->textures, n, textures);
}

GLboolean glIsTexture(GLuint texture)
{
    ENTER_OR(ctx, GL_FALSE);
    return names_find_existing(&ctx->group->textures, texture) != NULL;
}

/* ---- Bindings ---- */

static bool check_target(gl_context *ctx, GLenum name, sample_target *target)
{
    *target = name == GL_TEXTURE_2D ? SAMPLE_2D : SAMPLE_CUBE;
    return check_enum(ctx, name == GL_TEXTURE_2D || name == GL_TEXTURE_CUBE_MAP, name,
                      "GL_TEXTURE_2D or GL_TEXTURE_CUBE_MAP");
}

bool check_image_target(gl_context *ctx, GLenum name, sample_target *target, int *face)
{
    bool is_face = name >= GL_TEXTURE_CUBE_MAP_POSITIVE_X && name <= GL_TEXTURE_CUBE_MAP_NEGATIVE_Z;

    *target = is_face ? SAMPLE_CUBE : SAMPLE_2D;
    *face = is_face ? (int)name - GL_TEXTURE_CUBE_MAP_POSITIVE_X : 0;
    return check_enum(ctx, is_face || name == GL_TEXTURE_2D, name,
                      "GL_TEXTURE_2D or a face of a cube map");
}

bool check_level(gl_context *ctx, sample_target target, GLint level)
{
    return CHECK_VALUE(ctx, level >= 0 && level < MAX_LEVELS && texture_max_size(target) >> level,
                       "no such texture has a level %d", level);
}

gl_texture *texture_bound_to(gl_context *ctx, GLenum target)
{
    sample_target index;
    return check_target(ctx, target, &index) ? ctx->textures[ctx->active_unit][index] : NULL;
}

void glActiveTexture(GLenum texture)
{
    ENTER(ctx);
    if (check_enum(ctx, texture - GL_TEXTURE0 < MAX_TEXTURE_UNITS, texture, "a texture unit"))
        ctx->active_unit = texture - GL_TEXTURE0;
}

void glBindTexture(GLenum target, GLuint texture)
{
    ENTER(ctx);
    sample_target index;

    if (!check_target(ctx, target, &index))
        return;

    gl_texture *bound = texture ? names_bind(ctx, &ctx->group->textures, &texture_class, texture)
                                : ctx->default_textures[index];

    if (!bound)
        return;
    if (!bound->images && !set_target(bound, index))
        report_out_of_memory(ctx, texture_class.noun);
    else if (CHECK_OPERATION(ctx, bound->target == index,
                             "texture %u was first bound to another target", texture))
        OBJECT_ASSIGN(ctx->textures[ctx->active_unit][index], bound);
}

/* ---- Parameters ---- */

/* A filter's index is its sampler_filter plus twice its sampler_mip. */
static const GLenum filters[] = {
    GL_NEAREST,
    GL_LINEAR,
    GL_NEAREST_MIPMAP_NEAREST,
    GL_LINEAR_MIPMAP_NEAREST,
    GL_NEAREST_MIPMAP_LINEAR,
    GL_LINEAR_MIPMAP_LINEAR,
};

static const GLenum wraps[] = {
    [SAMPLER_REPEAT] = GL_REPEAT,
    [SAMPLER_CLAMP] = GL_CLAMP_TO_EDGE,
    [SAMPLER_MIRROR] = GL_MIRRORED_REPEAT,
};

typedef struct texture_parameter {
    GLenum *value;
    const GLenum *choices;
    size_t choice_count;
} texture_parameter;

static texture_parameter find_parameter(gl_context *ctx, gl_texture *texture, GLenum name)
{
    if (!texture)
        return (texture_parameter){0};
    switch (name) {
    case GL_TEXTURE_MIN_FILTER:
        return (texture_parameter){&texture->min_filter, filters, COUNT_OF(filters)};
    case GL_TEXTURE_MAG_FILTER:
        return (texture_parameter){&texture->mag_filter, filters, SAMPLER_LINEAR + 1};
    case GL_TEXTURE_WRAP_S:
        return (texture_parameter){&texture->wrap_s, wraps, COUNT_OF(wraps)};
    case GL_TEXTURE_WRAP_T:
        return (texture_parameter){&texture->wrap_t, wraps, COUNT_OF(wraps)};
    default:
        report_bad_enum(ctx, name, "a texture parameter");
        return (texture_parameter){0};
    }
}

static void set_parameter(const char *call, GLenum target, GLenum name, GLenum value)
{
    ENTER_AS(ctx, call);
    gl_texture *texture = texture_bound_to(ctx, target);
    texture_parameter parameter = find_parameter(ctx, texture, name);

    if (parameter.value && *parameter.value != value &&
        check_enum(ctx, find_enum(parameter.choices, parameter.choice_count, value) >= 0, value,
                   "a value of that parameter")) {
        *parameter.value = value;
        texture->is_ready = false;
    }
}

void glTexParameteri(GLenum target, GLenum pname, GLint param)
{
    set_parameter(__func__, target, pname, param);
}

void glTexParameterf(GLenum target, GLenum pname, GLfloat param)
{
    set_parameter(__func__, target, pname, lroundf(param));
}

void glTexParameteriv(GLenum target, GLenum pname, const GLint *params)
{
    set_parameter(__func__, target, pname, params ? *params : 0);
}

void glTexParameterfv(GLenum target, GLenum pname, const GLfloat *params)
{
    set_parameter(__func__, target, pname, params ? lroundf(*params) : 0);
}

static gl_answer query_parameter(gl_context *ctx, GLenum target, GLenum name)
{
    const GLenum *value = find_parameter(ctx, texture_bound_to(ctx, target), name).value;
    return value ? answer_integer(*value) : NO_ANSWER;
}

void glGetTexParameteriv(GLenum target, GLenum pname, GLint *params)
{
    ENTER(ctx);
    answer_as_integers(query_parameter(ctx, target, pname), params);
}

void glGetTexParameterfv(GLenum target, GLenum pname, GLfloat *params)
{
    ENTER(ctx);
    answer_as_floats(query_parameter(ctx, target, pname), params);
}

/* ---- Sampling ---- */

int texture_last_level(const gl_texture *texture)
{
    int size = MAX(texture->images->width, texture->images->height), level = 0;

    while (size >>= 1)
        level++;
    return level;
}

const char *texture_find_flaw(const gl_texture *texture, int last_level)
{
    const gl_image *base = texture->images;

    if (image_is_empty(base))
        return "it has no image";
    for (int level = 0; level <= last_level; level++)
        for (int face = 0; face < texture_faces(texture); face++) {
            const gl_image *image = texture_image(texture, level, face);

            if (!formats_match(image->format, base->format) ||
                image->width != MAX(base->width >> level, 1) ||
                image->height != MAX(base->height >> level, 1))
                return level == 0 ? "its six faces differ in size or format"
                                  : "its GL_TEXTURE_MIN_FILTER needs mipmaps, and they are missing "
                                    "or do not fit; call glGenerateMipmap, or set GL_LINEAR";
        }
    return NULL;
}

static void warn_of_flaw(gl_context *ctx, const gl_texture *texture, const char *flaw)
{
    char text[MAX_MESSAGE_LENGTH];
    int length = snprintf(text, sizeof text, "%s: texture %u reads as black, because %s", ctx->call,
                          texture->object.name, flaw);

    debug_send(ctx,
               (debug_tag){GL_DEBUG_SOURCE_API_KHR, GL_DEBUG_TYPE_OTHER_KHR,
                           GL_DEBUG_SEVERITY_MEDIUM_KHR, GL_TEXTURE},
               text, length);
}

static sampler_wrap choose_wrap(const gl_texture *texture, GLenum wrap)
{
    return texture->target == SAMPLE_CUBE ? SAMPLER_CLAMP : find_enum(wraps, COUNT_OF(wraps), wrap);
}

static void describe(gl_texture *texture, int min_filter, int last_level)
{
    const gl_image *base = texture->images;
    const unsigned char *address = texture->packed->bytes;
    sampler_descriptor *descriptor = &texture->descriptor;

    texture->sampler = (sampler_state){
        .format = base->format->storage,
        .mag_filter = find_enum(filters, COUNT_OF(filters), texture->mag_filter),
        .min_filter = min_filter % 2,
        .mip = min_filter / 2,
        .wrap_s = choose_wrap(texture, texture->wrap_s),
        .wrap_t = choose_wrap(texture, texture->wrap_t),
    };
    *descriptor = (sampler_descriptor){
        .width = base->width, .height = base->height, .last_level = last_level};
    memcpy(descriptor->address, &address, sizeof address);
    for (int level = 0; level <= last_level; level++)
        descriptor->level_offsets[level] =
            texture_image(texture, level, 0)->offset / sizeof(uint32_t);
}

bool texture_prepare(gl_context *ctx, gl_texture *texture)
{
    int min_filter = find_enum(filters, COUNT_OF(filters), texture->min_filter);
    int last_level = min_filter / 2 == SAMPLER_MIP_NONE ? 0 : texture_last_level(texture);
    const char *flaw = texture_find_flaw(texture, last_level);

    if (flaw) {
        warn_of_flaw(ctx, texture, flaw);
        texture->sampler = (sampler_state){0};
    } else {
        if (!texels_gather(ctx, texture, last_level))
            return false;
        describe(texture, min_filter, last_level);
    }
    texture->is_ready = true;
    return true;
}
