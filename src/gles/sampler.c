#include "gles/sampler.h"

#include <math.h>
#include <string.h>

#include "gles/context.h"

/* ---- Filtering ---- */

enum { NO_LOD_LIMIT = 1000 };

const gl_filtering initial_filtering = {
    .min_filter = GL_NEAREST_MIPMAP_LINEAR,
    .mag_filter = GL_LINEAR,
    .wraps = {GL_REPEAT, GL_REPEAT, GL_REPEAT},
    .compare_func = GL_LEQUAL,
    .limits = {.min_lod = -NO_LOD_LIMIT, .max_lod = NO_LOD_LIMIT, .max_anisotropy = 1},
};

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

static const GLenum compare_modes[] = {GL_NONE, GL_COMPARE_REF_TO_TEXTURE};

/* A function's index is its COMPARE_ bits. */
static const GLenum compare_funcs[] = {GL_NEVER,   GL_LESS,     GL_EQUAL,  GL_LEQUAL,
                                       GL_GREATER, GL_NOTEQUAL, GL_GEQUAL, GL_ALWAYS};

sampler_state filtering_translate(const gl_filtering *filtering)
{
    int min_filter = find_enum(filters, COUNT_OF(filters), filtering->min_filter);
    sampler_limits limits = filtering->limits;
    sampler_state state = {
        .mag_filter = find_enum(filters, COUNT_OF(filters), filtering->mag_filter),
        .min_filter = min_filter % 2,
        .mip = min_filter / 2,
        .clamps_lod = limits.min_lod > 0 || limits.max_lod < SAMPLER_MAX_LEVELS,
        .is_anisotropic = limits.max_anisotropy >= 2 && min_filter % 2 == SAMPLER_LINEAR,
    };

    for (int axis = 0; axis < 3; axis++)
        state.wraps[axis] = find_enum(wraps, COUNT_OF(wraps), filtering->wraps[axis]);
    if (filtering->compare_mode)
        state.compare = COMPARE_ENABLED |
                        find_enum(compare_funcs, COUNT_OF(compare_funcs), filtering->compare_func);
    return state;
}

/* ---- Parameters ---- */

#define ONE_OF(member, list, count)                                                                \
    ((gl_parameter){&filtering->member, ANSWER_UINT, list, count, 0})
#define AT_LEAST(member, least) ((gl_parameter){&filtering->member, ANSWER_FLOAT, NULL, 0, least})

gl_parameter filtering_parameter(gl_context *ctx, gl_filtering *filtering, GLenum name)
{
    switch (name) {
    case GL_TEXTURE_MIN_FILTER:
        return ONE_OF(min_filter, filters, COUNT_OF(filters));
    case GL_TEXTURE_MAG_FILTER:
        return ONE_OF(mag_filter, filters, SAMPLER_LINEAR + 1);
    case GL_TEXTURE_WRAP_S:
        return ONE_OF(wraps[0], wraps, COUNT_OF(wraps));
    case GL_TEXTURE_WRAP_T:
        return ONE_OF(wraps[1], wraps, COUNT_OF(wraps));
    case GL_TEXTURE_WRAP_R:
        return ONE_OF(wraps[2], wraps, COUNT_OF(wraps));
    case GL_TEXTURE_COMPARE_MODE:
        return ONE_OF(compare_mode, compare_modes, COUNT_OF(compare_modes));
    case GL_TEXTURE_COMPARE_FUNC:
        return ONE_OF(compare_func, compare_funcs, COUNT_OF(compare_funcs));
    case GL_TEXTURE_MIN_LOD:
        return AT_LEAST(limits.min_lod, -INFINITY);
    case GL_TEXTURE_MAX_LOD:
        return AT_LEAST(limits.max_lod, -INFINITY);
    case GL_TEXTURE_MAX_ANISOTROPY_EXT:
        return AT_LEAST(limits.max_anisotropy, 1);
    default:
        report_bad_enum(ctx, name, "a parameter that it has");
        return (gl_parameter){0};
    }
}

static bool check_value(gl_context *ctx, gl_parameter parameter, double value, GLint whole)
{
    if (parameter.choices)
        return check_enum(ctx, find_enum(parameter.choices, parameter.choice_count, whole) >= 0,
                          whole, "a value of that parameter");
    return CHECK_VALUE(ctx, !(value < parameter.least), "that parameter is at least %d",
                       (int)parameter.least);
}

bool parameter_set(gl_context *ctx, gl_parameter parameter, double value)
{
    GLint whole = (GLint)lround(fmin(fmax(value, INT32_MIN), INT32_MAX));
    float real = (float)value;
    const void *wanted = parameter.type == ANSWER_FLOAT ? (void *)&real : (void *)&whole;

    if (!parameter.value || !check_value(ctx, parameter, value, whole) ||
        memcmp(parameter.value, wanted, sizeof whole) == 0)
        return false;
    memcpy(parameter.value, wanted, sizeof whole);
    return true;
}

gl_answer parameter_get(gl_parameter parameter)
{
    return parameter.value ? answer_from(parameter.type, 1, parameter.value) : NO_ANSWER;
}

/* ---- Sampler objects ---- */

static void init_sampler(gl_object *object)
{
    ((gl_sampler *)object)->filtering = initial_filtering;
}

static void unbind_sampler(gl_context *ctx, gl_object *object)
{
    for (int unit = 0; unit < MAX_TEXTURE_UNITS; unit++)
        if (ctx->samplers[unit] == (gl_sampler *)object)
            OBJECT_ASSIGN(ctx->samplers[unit], NULL);
}

static const gl_class sampler_class = {
    GL_SAMPLER_KHR, "a sampler", sizeof(gl_sampler), init_sampler, unbind_sampler, NULL,
};

void glGenSamplers(GLsizei count, GLuint *samplers)
{
    ENTER(ctx);
    names_generate(ctx, &ctx->group->samplers, &sampler_class, count, samplers);
}

void glDeleteSamplers(GLsizei count, const GLuint *samplers)
{
    ENTER(ctx);
    names_delete(ctx, &ctx->group->samplers, count, samplers);
}

/* Unlike other objects, a sampler is one as soon as its name is put to any use. */
static gl_sampler *use_name(gl_context *ctx, GLuint name)
{
    gl_sampler *sampler = names_find(&ctx->group->samplers, name);

    if (sampler)
        sampler->object.exists = true;
    return sampler;
}

static gl_sampler *find_sampler(gl_context *ctx, GLuint name)
{
    gl_sampler *sampler = use_name(ctx, name);

    CHECK_OPERATION(ctx, sampler, "no sampler has the name %u", name);
    return sampler;
}

GLboolean glIsSampler(GLuint sampler)
{
    ENTER_OR(ctx, GL_FALSE);
    return use_name(ctx, sampler) != NULL;
}

void glBindSampler(GLuint unit, GLuint sampler)
{
    ENTER(ctx);
    if (!CHECK_VALUE(ctx, unit < MAX_TEXTURE_UNITS, "there is no texture unit %u", unit))
        return;

    gl_sampler *found = sampler ? find_sampler(ctx, sampler) : NULL;

    if (found || !sampler)
        OBJECT_ASSIGN(ctx->samplers[unit], found);
}

static gl_parameter find_parameter(gl_context *ctx, GLuint sampler, GLenum name)
{
    gl_sampler *found = find_sampler(ctx, sampler);
    return found ? filtering_parameter(ctx, &found->filtering, name) : (gl_parameter){0};
}

static void set_parameter(const char *call, GLuint sampler, GLenum name, double value)
{
    ENTER_AS(ctx, call);
    parameter_set(ctx, find_parameter(ctx, sampler, name), value);
}

void glSamplerParameteri(GLuint sampler, GLenum pname, GLint param)
{
    set_parameter(__func__, sampler, pname, param);
}

void glSamplerParameterf(GLuint sampler, GLenum pname, GLfloat param)
{
    set_parameter(__func__, sampler, pname, param);
}

void glSamplerParameteriv(GLuint sampler, GLenum pname, const GLint *param)
{
    set_parameter(__func__, sampler, pname, param ? *param : 0);
}

void glSamplerParameterfv(GLuint sampler, GLenum pname, const GLfloat *param)
{
    set_parameter(__func__, sampler, pname, param ? *param : 0);
}

void glGetSamplerParameteriv(GLuint sampler, GLenum pname, GLint *params)
{
    ENTER(ctx);
    answer_as_integers(parameter_get(find_parameter(ctx, sampler, pname)), params);
}

void glGetSamplerParameterfv(GLuint sampler, GLenum pname, GLfloat *params)
{
    ENTER(ctx);
    answer_as_floats(parameter_get(find_parameter(ctx, sampler, pname)), params);
}
