#include "gles/texture.h"

#include <stdlib.h>

#include "gles/context.h"
#include "gles/framebuffer.h"
#include "gles/storage.h"

/* ---- Objects ---- */

/* A swizzle's index is its sampler_swizzle, counted from SWIZZLE_RED. */
static const GLenum swizzles[] = {GL_RED, GL_GREEN, GL_BLUE, GL_ALPHA, GL_ZERO, GL_ONE};

static void init_texture(gl_object *object)
{
    gl_texture *texture = (gl_texture *)object;

    texture->filtering = initial_filtering;
    texture->max_level = 1000;
    for (int channel = 0; channel < 4; channel++)
        texture->swizzles[channel] = swizzles[channel];
}

sampler_swizzle texture_swizzle(const gl_texture *texture, int channel)
{
    return SWIZZLE_RED + find_enum(swizzles, COUNT_OF(swizzles), texture->swizzles[channel]);
}

void level_free(gl_level *level)
{
    for (int i = 0; i < level->count; i++)
        image_free(&level->images[i]);
    free(level->images);
    *level = (gl_level){0};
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

    for (int level = 0; level < MAX_LEVELS; level++)
        level_free(&texture->levels[level]);
    storage_release(texture->packed);
}

static const gl_class texture_class = {
    GL_TEXTURE, "a texture", sizeof(gl_texture), init_texture, unbind_texture, clean_up_texture,
};

static void set_target(gl_texture *texture, sample_target target)
{
    texture->target = target;
    texture->has_target = true;
}

gl_texture *texture_create_default(sample_target target)
{
    gl_texture *texture = object_create(&texture_class);

    if (texture)
        set_target(texture, target);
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
    static const GLenum targets[TEXTURE_TARGET_COUNT] = {
        [SAMPLE_2D] = GL_TEXTURE_2D,
        [SAMPLE_CUBE] = GL_TEXTURE_CUBE_MAP,
        [SAMPLE_3D] = GL_TEXTURE_3D,
        [SAMPLE_2D_ARRAY] = GL_TEXTURE_2D_ARRAY,
    };
    int index = find_enum(targets, COUNT_OF(targets), name);

    *target = MAX(index, 0);
    return check_enum(ctx, index >= 0, name, "a kind of texture");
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
    return CHECK_VALUE(
        ctx, level >= 0 && level < MAX_LEVELS && texture_max_extent(target).width >> level,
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
    if (!bound->has_target)
        set_target(bound, index);
    if (CHECK_OPERATION(ctx, bound->target == index, "texture %u was first bound to another target",
                        texture))
        OBJECT_ASSIGN(ctx->textures[ctx->active_unit][index], bound);
}

/* ---- Parameters ---- */

static gl_parameter find_parameter(gl_context *ctx, gl_texture *texture, GLenum name)
{
    if (name >= GL_TEXTURE_SWIZZLE_R && name <= GL_TEXTURE_SWIZZLE_A)
        return (gl_parameter){&texture->swizzles[name - GL_TEXTURE_SWIZZLE_R], ANSWER_UINT,
                              swizzles, COUNT_OF(swizzles), 0};
    if (name == GL_TEXTURE_BASE_LEVEL)
        return (gl_parameter){.value = &texture->base_level, .type = ANSWER_INT};
    if (name == GL_TEXTURE_MAX_LEVEL)
        return (gl_parameter){.value = &texture->max_level, .type = ANSWER_INT};
    return filtering_parameter(ctx, &texture->filtering, name);
}

static void set_parameter(const char *call, GLenum target, GLenum name, double value)
{
    ENTER_AS(ctx, call);
    gl_texture *texture = texture_bound_to(ctx, target);

    if (texture && parameter_set(ctx, find_parameter(ctx, texture, name), value))
        texture->is_ready = false;
}

void glTexParameteri(GLenum target, GLenum pname, GLint param)
{
    set_parameter(__func__, target, pname, param);
}

void glTexParameterf(GLenum target, GLenum pname, GLfloat param)
{
    set_parameter(__func__, target, pname, param);
}

void glTexParameteriv(GLenum target, GLenum pname, const GLint *params)
{
    set_parameter(__func__, target, pname, params ? *params : 0);
}

void glTexParameterfv(GLenum target, GLenum pname, const GLfloat *params)
{
    set_parameter(__func__, target, pname, params ? *params : 0);
}

static gl_answer query_parameter(gl_context *ctx, GLenum target, GLenum name)
{
    gl_texture *texture = texture_bound_to(ctx, target);

    if (!texture)
        return NO_ANSWER;
    if (name == GL_TEXTURE_IMMUTABLE_FORMAT)
        return answer_integer(texture->immutable_levels > 0);
    if (name == GL_TEXTURE_IMMUTABLE_LEVELS)
        return answer_integer(texture->immutable_levels);
    return parameter_get(find_parameter(ctx, texture, name));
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

/* ---- Levels ---- */

gl_extent texture_max_extent(sample_target target)
{
    static const gl_extent extents[] = {
        [SAMPLE_2D] = {MAX_IMAGE_SIZE, MAX_IMAGE_SIZE, 1},
        [SAMPLE_CUBE] = {MAX_CUBE_SIZE, MAX_CUBE_SIZE, CUBE_FACES},
        [SAMPLE_3D] = {MAX_3D_SIZE, MAX_3D_SIZE, MAX_3D_SIZE},
        [SAMPLE_2D_ARRAY] = {MAX_IMAGE_SIZE, MAX_IMAGE_SIZE, MAX_LAYERS},
    };
    return extents[target];
}

gl_extent texture_shrink(sample_target target, gl_extent extent, int levels)
{
    return (gl_extent){MAX(extent.width >> levels, 1), MAX(extent.height >> levels, 1),
                       target == SAMPLE_3D ? MAX(extent.depth >> levels, 1) : extent.depth};
}

int texture_levels_below(sample_target target, gl_extent extent)
{
    int size = MAX(MAX(extent.width, extent.height), target == SAMPLE_3D ? extent.depth : 1);
    int levels = 0;

    while (size >>= 1)
        levels++;
    return levels;
}

gl_image *texture_image(const gl_texture *texture, int level, int layer)
{
    static const gl_image undefined;

    return level < MAX_LEVELS && layer < texture->levels[level].count
               ? &texture->levels[level].images[layer]
               : (gl_image *)&undefined;
}

gl_extent texture_level_extent(const gl_texture *texture, int level)
{
    const gl_image *first = texture_image(texture, level, 0);

    return (gl_extent){first->width, first->height,
                       first->format ? texture->levels[level].count : 0};
}

level_range texture_mipmap_range(const gl_texture *texture)
{
    int first = texture->base_level, last = texture->max_level;

    if (texture->immutable_levels) {
        first = MIN(first, texture->immutable_levels - 1);
        last = CLAMP(last, first, texture->immutable_levels - 1);
    }

    int below = texture_levels_below(texture->target, texture_level_extent(texture, first));

    return (level_range){first, MIN(last, first + below)};
}

static bool level_fits(const gl_texture *texture, int level, const gl_format *format,
                       gl_extent extent)
{
    for (int layer = 0; layer < extent.depth; layer++) {
        const gl_image *image = texture_image(texture, level, layer);

        if (!formats_match(image->format, format) || image->width != extent.width ||
            image->height != extent.height)
            return false;
    }
    return texture->levels[level].count == extent.depth;
}

const char *texture_find_flaw(const gl_texture *texture, level_range levels)
{
    const gl_image *base = texture_image(texture, levels.first, 0);
    gl_extent extent = texture_level_extent(texture, levels.first);

    if (image_is_empty(base))
        return "it has no image";
    if (levels.last < levels.first)
        return "its GL_TEXTURE_MAX_LEVEL is below its GL_TEXTURE_BASE_LEVEL";
    for (int level = levels.first; level <= levels.last; level++)
        if (!level_fits(texture, level, base->format,
                        texture_shrink(texture->target, extent, level - levels.first)))
            return level == levels.first
                       ? "its six faces differ in size or format"
                       : "its GL_TEXTURE_MIN_FILTER needs mipmaps, and they are missing or do not "
                         "fit; call glGenerateMipmap, or set GL_LINEAR";
    return NULL;
}
