/* clear.c: glClear, the values that it writes, and glClearBuffer. */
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

/* What one call clears. */
typedef struct clear_request {
    unsigned targets; /* a bit for each draw buffer */
    const void *color;
    GLenum color_type; /* GL_FLOAT, GL_INT or GL_UNSIGNED_INT */
    const GLfloat *depth;
    const GLint *stencil;
} clear_request;

/* Floats leave a target of integers alone, and the other way round. */
static raster_clear_value color_value(const gl_state *state, pixel_format format,
                                      const clear_request *request)
{
    pixel_packing packing = packing_of_stored(format);
    unsigned channels = pixel_widen_mask(format, state_color_mask(state));
    raster_clear_value value = {0};
    pixel_value color;

    if (number_is_integer(packing.number) == (request->color_type == GL_FLOAT))
        return value;
    memcpy(&color, request->color, sizeof color);

    uint64_t host_mode = cpu_enter_float_mode();

    pixels_store(&packing, value.words, &color, 1);
    cpu_leave_float_mode(host_mode);
    for (int word = 0; word < PIXEL_MAX_WORDS; word++)
        value.masks[word] = pixel_channel_bits(format, word, channels);
    return value;
}

static void clear(gl_context *ctx, clear_request request)
{
    const gl_state *state = &ctx->state;
    raster_clear queued = {.scissor = state_scissor(state)};

    if (!target_prepare(ctx) || state->rasterizer_discard)
        return;
    for (int i = 0; request.color && i < MAX_DRAW_BUFFERS; i++)
        if (request.targets >> i & 1 && ctx->target.color_formats[i] != PIXEL_NONE)
            queued.colors[i] = color_value(state, ctx->target.color_formats[i], &request);
    if (request.depth && state->depth_mask) {
        float depth = saturate(*request.depth);

        memcpy(queued.depth.words, &depth, sizeof depth);
        queued.depth.masks[0] = ~0U;
    }
    if (request.stencil) {
        uint32_t write_mask = state->stencil_front.write_mask & UINT8_MAX;

        queued.stencil.words[0] = *request.stencil & UINT8_MAX;
        queued.stencil.masks[0] = write_mask == UINT8_MAX ? ~0U : write_mask;
    }
    raster_add_clear(ctx->queue, &queued);
    report_queue_fault(ctx);
}

void glClear(GLbitfield mask)
{
    ENTER(ctx);
    const gl_state *state = &ctx->state;

    if (check_buffer_bits(ctx, mask))
        clear(ctx, (clear_request){
                       .targets = mask & GL_COLOR_BUFFER_BIT ? ~0U : 0,
                       .color = state->clear_color,
                       .color_type = GL_FLOAT,
                       .depth = mask & GL_DEPTH_BUFFER_BIT ? &state->clear_depth : NULL,
                       .stencil = mask & GL_STENCIL_BUFFER_BIT ? &state->clear_stencil : NULL,
                   });
}

static bool check_index(gl_context *ctx, GLint index, int count)
{
    return CHECK_VALUE(ctx, index >= 0 && index < count, "there is no such buffer as number %d",
                       index);
}

static void clear_buffer(const char *call, GLenum buffer, GLint index, GLenum type,
                         const void *value)
{
    ENTER_AS(ctx, call);
    bool is_depth = buffer == GL_DEPTH && type == GL_FLOAT;
    bool is_stencil = buffer == GL_STENCIL && type == GL_INT;

    if (!check_enum(ctx, buffer == GL_COLOR || is_depth || is_stencil, buffer,
                    "a buffer that this call clears") ||
        !check_index(ctx, index, buffer == GL_COLOR ? MAX_DRAW_BUFFERS : 1))
        return;
    clear(ctx, (clear_request){.targets = buffer == GL_COLOR ? 1U << index : 0,
                               .color = value,
                               .color_type = type,
                               .depth = is_depth ? value : NULL,
                               .stencil = is_stencil ? value : NULL});
}

void glClearBufferfv(GLenum buffer, GLint drawbuffer, const GLfloat *value)
{
    clear_buffer(__func__, buffer, drawbuffer, GL_FLOAT, value);
}

void glClearBufferiv(GLenum buffer, GLint drawbuffer, const GLint *value)
{
    clear_buffer(__func__, buffer, drawbuffer, GL_INT, value);
}

void glClearBufferuiv(GLenum buffer, GLint drawbuffer, const GLuint *value)
{
    clear_buffer(__func__, buffer, drawbuffer, GL_UNSIGNED_INT, value);
}

void glClearBufferfi(GLenum buffer, GLint drawbuffer, GLfloat depth, GLint stencil)
{
    ENTER(ctx);
    if (check_enum(ctx, buffer == GL_DEPTH_STENCIL, buffer, "GL_DEPTH_STENCIL") &&
        check_index(ctx, drawbuffer, 1))
        clear(ctx, (clear_request){.depth = &depth, .stencil = &stencil});
}
