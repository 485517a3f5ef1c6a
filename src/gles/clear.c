/* clear.c: glClear and the values that it writes. */
#include <string.h>

#include "gles/context.h"
#include "gles/pixels.h"

void glClearColor(GLfloat red, GLfloat green, GLfloat blue, GLfloat alpha)
{
    ENTER(ctx);
    memcpy(ctx->state.clear_color, (float[]){red, green, blue, alpha}, sizeof(float[4]));
}

void glClearDepthf(GLfloat d)
{
    ENTER(ctx);
    ctx->state.clear_depth = saturate(d);
}

void glClearStencil(GLint s)
{
    ENTER(ctx);
    ctx->state.clear_stencil = s;
}

static raster_clear_value color_value(const gl_state *state, pixel_format format)
{
    pixel_layout layout = pixel_layout_of(format);
    size_t channel_size = layout.words * sizeof(uint32_t) / 4;
    raster_clear_value value = {0};
    uint64_t host_mode = cpu_enter_float_mode();

    pixel_store(format, state->clear_color, value.words);
    cpu_leave_float_mode(host_mode);

    /* An alpha that is never read is cleared too, since whole pixels are the fastest to clear. */
    for (int i = 0; i < 4; i++)
        if (i >= layout.channels || state->color_mask[i])
            memset((uint8_t *)value.masks + i * channel_size, 0xFF, channel_size);
    return value;
}

void glClear(GLbitfield mask)
{
    ENTER(ctx);
    const GLbitfield buffers = GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT;
    const gl_state *state = &ctx->state;
    raster_clear clear = {.scissor = state_scissor(state)};

    if (!CHECK_VALUE(ctx, !(mask & ~buffers), "the bits 0x%X name no buffer", mask & ~buffers) ||
        !target_prepare(ctx))
        return;
    if (mask & GL_COLOR_BUFFER_BIT && ctx->target.color_format != PIXEL_NONE)
        clear.colors[0] = color_value(state, ctx->target.color_format);
    if (mask & GL_DEPTH_BUFFER_BIT && state->depth_mask) {
        memcpy(clear.depth.words, &state->clear_depth, sizeof state->clear_depth);
        clear.depth.masks[0] = ~0U;
    }
    if (mask & GL_STENCIL_BUFFER_BIT) {
        uint32_t write_mask = state->stencil_front.write_mask & UINT8_MAX;

        clear.stencil.words[0] = state->clear_stencil & UINT8_MAX;
        clear.stencil.masks[0] = write_mask == UINT8_MAX ? ~0U : write_mask;
    }
    raster_add_clear(ctx->queue, &clear);
    report_queue_fault(ctx);
}
