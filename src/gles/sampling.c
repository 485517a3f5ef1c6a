#include "gles/sampling.h"

#include <stdio.h>
#include <string.h>

#include "gles/context.h"
#include "gles/texels.h"

static const gl_filtering *filtering_on(const gl_context *ctx, unsigned unit,
                                        const gl_texture *texture)
{
    return ctx->samplers[unit] ? &ctx->samplers[unit]->filtering : &texture->filtering;
}

static const char *find_filter_flaw(const gl_format *format, sampler_state state)
{
    bool mixes = state.mag_filter == SAMPLER_LINEAR || state.min_filter == SAMPLER_LINEAR ||
                 state.mip == SAMPLER_MIP_LINEAR;

    if (mixes && format_is_integer(format))
        return "integers cannot be filtered; set both filters to GL_NEAREST";
    if (mixes && format_has_depth(format) && !(format->flags & FORMAT_UNSIZED) && !state.compare)
        return "depths are filtered only when they are compared; set both filters to GL_NEAREST";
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

static sampler_swizzle choose_swizzle(const gl_texture *texture, const gl_format *format,
                                      int channel)
{
    sampler_swizzle source = texture_swizzle(texture, channel);

    /* The depth textures of OpenGL ES 2.0 are grey. */
    if (format_has_depth(format) && format->flags & FORMAT_UNSIZED && source <= SWIZZLE_BLUE)
        source = SWIZZLE_RED;
    return (int)source == SWIZZLE_RED + channel ? SWIZZLE_OWN : source;
}

/* Adds what depends on the texture, and drops what it has no use for, which saves on variants. */
static sampler_state fit_state(sampler_state state, const gl_texture *texture,
                               const gl_format *format)
{
    state.format = format->storage;
    for (int channel = 0; channel < 4; channel++)
        state.swizzles[channel] = choose_swizzle(texture, format, channel);
    if (texture->target == SAMPLE_CUBE)
        memset(state.wraps, 0, sizeof state.wraps);
    if (texture->target == SAMPLE_3D)
        state.is_anisotropic = false;
    else
        state.wraps[2] = 0;
    if (!format_has_depth(format))
        state.compare = 0;
    if (state.compare && format_component_type(format) != GL_FLOAT)
        state.compare |= COMPARE_CLAMPED;
    return state;
}

static void describe(gl_texture *texture, level_range levels)
{
    gl_extent extent = texture_level_extent(texture, levels.first);
    const unsigned char *address = texture->packed->bytes;
    sampler_descriptor *descriptor = &texture->descriptor;

    *descriptor = (sampler_descriptor){.size = {extent.width, extent.height, extent.depth},
                                       .last_level = levels.last - levels.first};
    memcpy(descriptor->address, &address, sizeof address);
    for (int level = levels.first; level <= levels.last; level++)
        descriptor->level_offsets[level - levels.first] =
            texture_image(texture, level, 0)->offset / sizeof(uint32_t);
}

/* A draw may sample one texture with several filterings, which share its descriptor. */
static bool gather(gl_context *ctx, gl_texture *texture, level_range levels)
{
    if (texture->descriptor.size[0])
        return true;
    if (!texels_gather(ctx, texture, levels))
        return false;
    describe(texture, levels);
    return true;
}

static bool prepare(gl_context *ctx, gl_texture *texture, const gl_filtering *filtering)
{
    sampler_state state = filtering_translate(filtering);
    level_range levels = texture_mipmap_range(texture);
    const gl_format *format = texture_image(texture, levels.first, 0)->format;

    /* texelFetch reads mipmaps whatever the filter, if they are all there. */
    if (state.mip == SAMPLER_MIP_NONE && texture_find_flaw(texture, levels))
        levels.last = levels.first;
    if (!texture->is_ready)
        texture->descriptor = (sampler_descriptor){0};

    const char *flaw = texture_find_flaw(texture, levels);

    if (!flaw)
        flaw = find_filter_flaw(format, state);
    if (flaw)
        warn_of_flaw(ctx, texture, flaw);
    else if (!gather(ctx, texture, levels))
        return false;
    texture->sampler = flaw ? (sampler_state){0} : fit_state(state, texture, format);
    texture->ready_for = *filtering;
    texture->is_ready = true;
    return true;
}

bool sampling_prepare(gl_context *ctx, unsigned unit, sample_target target, sampler_state *state)
{
    gl_texture *texture = ctx->textures[unit][target];
    const gl_filtering *filtering = filtering_on(ctx, unit, texture);
    bool is_known = texture->is_ready && memcmp((const char *)&texture->ready_for,
                                                (const char *)filtering, sizeof *filtering) == 0;

    if (!is_known && !prepare(ctx, texture, filtering))
        return false;
    *state = texture->sampler;
    return true;
}

bool sampling_snapshot(gl_context *ctx, unsigned unit, sample_target target, uint32_t *descriptor)
{
    gl_texture *texture = ctx->textures[unit][target];
    sampler_limits *limits = &texture->descriptor.limits;

    *limits = filtering_on(ctx, unit, texture)->limits;
    limits->max_anisotropy = MIN(limits->max_anisotropy, (float)SAMPLER_MAX_ANISOTROPY);
    memcpy(descriptor, &texture->descriptor, sizeof texture->descriptor);
    return raster_hold(ctx->queue, &texture->packed->shared);
}
