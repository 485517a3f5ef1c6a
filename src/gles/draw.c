/* draw.c: the draw calls. Each takes a snapshot of what it needs, and queues that. */
#include <string.h>

#include "base/bits.h"
#include "gles/context.h"
#include "gles/feedback.h"
#include "gles/framebuffer.h"
#include "gles/program.h"
#include "gles/sampling.h"
#include "gles/vertex_input.h"

/* The kernels for the textures that are bound, which it makes ready; or NULL, with an error. */
static gl_variant *prepare_variant(gl_context *ctx, gl_executable *executable)
{
    sampler_state samplers[MAX_TEXTURE_UNITS];
    int count = (int)executable->layout.sampler_count;
    const char *clash = count > 1 ? executable_sampler_clash(executable) : NULL;

    if (!CHECK_OPERATION(ctx, !clash, "%s", clash))
        return NULL;
    for (int i = 0; i < count; i++)
        if (!sampling_prepare(ctx, sampler_unit(executable, i), sampler_target(executable, i),
                              &samplers[i]))
            return NULL;
    return executable_variant(ctx, executable, samplers);
}

static bool write_descriptors(gl_context *ctx, const gl_executable *executable,
                              const gl_variant *variant, uint32_t *constants)
{
    uint32_t *descriptors = constants + executable->layout.descriptors;

    for (int i = 0; i < (int)executable->layout.sampler_count; i++)
        if (variant->samplers[i].format != PIXEL_NONE &&
            !sampling_snapshot(ctx, sampler_unit(executable, i), sampler_target(executable, i),
                               descriptors + i * SAMPLER_DESCRIPTOR_WORDS))
            return false;
    return true;
}

static void write_uniforms(const gl_context *ctx, const gl_executable *executable,
                           uint32_t *constants)
{
    const glsl_program *program = executable->program;
    const float *range = ctx->state.depth_range;

    memcpy(constants, executable->values, program->uniform_words * sizeof *constants);
    if (program->depth_range_offset >= 0)
        memcpy(constants + program->depth_range_offset,
               (float[]){range[0], range[1], range[1] - range[0]}, sizeof(float[3]));
}

/* Points each uniform block at its buffer, or at zeros. False, with an error, if it cannot. */
static bool write_block_ranges(gl_context *ctx, const gl_executable *executable,
                               const gl_variant *variant, uint32_t *constants)
{
    static const uint32_t zero;

    for (int i = 0; i < executable->program->block_count; i++) {
        const gl_buffer_range *bound = &ctx->uniform_buffers[executable->block_bindings[i]];
        size_t words = MIN(buffer_range_size(bound), MAX_BLOCK_BYTES) / sizeof(uint32_t);
        const void *address = words ? buffer_bytes_to_read(ctx, bound->buffer, bound->offset,
                                                           words * sizeof(uint32_t))
                                    : &zero;
        ir_block_range range = {.last_word = MAX(words, 1) - 1};

        if (address && words && variant->blocks_read >> i & 1)
            address = buffer_snapshot(ctx, bound->buffer, bound->offset, words * sizeof(uint32_t));
        if (!address)
            return false;
        memcpy(range.address, &address, sizeof address);
        memcpy(constants + executable->layout.blocks + i * IR_BLOCK_RANGE_WORDS, &range,
               sizeof range);
    }
    return true;
}

/* The draw's constants block, after its prologue; or NULL, with a fault. */
static const uint32_t *snapshot_constants(gl_context *ctx, const gl_executable *executable,
                                          const gl_variant *variant)
{
    uint32_t *constants = raster_alloc(ctx->queue, variant->constant_words * sizeof *constants);

    if (!constants || !write_descriptors(ctx, executable, variant, constants) ||
        !write_block_ranges(ctx, executable, variant, constants))
        return NULL;
    write_uniforms(ctx, executable, constants);
    blending_write_color(ctx, constants);
    if (variant->prologue(constants))
        return constants;
    report_loop_budget(ctx, variant->label, RASTER_NO_FAULT);
    return NULL;
}

static bool is_opaque(int alpha_word, const uint32_t *constants)
{
    float alpha = 0;

    if (alpha_word != IR_ALPHA_VARIES)
        alpha = bits_to_float(constants[alpha_word]);
    return alpha == 1;
}

/* A draw buffer that the shader does not write is left alone. */
static bool choose_blends(gl_context *ctx, raster_draw *draw, const gl_variant *variant)
{
    for (int i = 0; i < MAX_DRAW_BUFFERS; i++) {
        const raster_blend *blend = &(raster_blend){0};

        if (variant->targets_written >> i & 1)
            blend = blending_choose(ctx, i, is_opaque(variant->alpha_words[i], draw->constants));
        if (!blend)
            return false;
        draw->blends[i] = *blend;
    }
    return true;
}

/* Gives a draw its kernels and all that they read. Nothing may run the queue between this and the
 * draw's use. */
static bool snapshot_shaders(gl_context *ctx, raster_draw *draw, gl_variant *variant)
{
    draw->vertex_kernel = variant->vertex;
    draw->fragment_kernel = variant->fragment;
    draw->interface = variant->interface;
    draw->label = variant->label;
    if (!vertex_input_snapshot(ctx, draw, variant->attributes_read))
        return false;
    draw->constants = snapshot_constants(ctx, ctx->program->executable, variant);
    return draw->constants && raster_hold(ctx->queue, &variant->shared);
}

/* Writes the vertices of ctx->draw to transform feedback's buffers. */
static bool record(gl_context *ctx, gl_variant *variant)
{
    raster_draw draw = ctx->draw;
    raster_capture captures[MAX_FEEDBACK_BUFFERS];
    int count = feedback_prepare(ctx, &draw, captures);

    return count > 0 && snapshot_shaders(ctx, &draw, variant) &&
           feedback_record(ctx, &draw, captures, count);
}

/* Fills in the rest of ctx->draw, and queues it. */
static void rasterize(gl_context *ctx, gl_variant *variant)
{
    raster_draw *draw = &ctx->draw;

    if (!target_prepare(ctx))
        return;
    blending_prepare(ctx, ctx->program->executable->layout.blend_color);
    if (ctx->dirty & DIRTY_RASTER) {
        draw->state = state_for_raster(&ctx->state, ctx->target.samples);
        ctx->dirty &= ~DIRTY_RASTER;
    }
    if (snapshot_shaders(ctx, draw, variant) && query_watch_draw(ctx, draw) &&
        choose_blends(ctx, draw, variant))
        raster_add_draw(ctx->queue, draw);
}

/* Textures come before the target, since one of them may be drawn into. */
static void run_stages(gl_context *ctx, bool records)
{
    gl_variant *variant = prepare_variant(ctx, ctx->program->executable);

    if (variant && (!records || record(ctx, variant)) && !ctx->state.rasterizer_discard)
        rasterize(ctx, variant);
}

/* Strips, loops and fans are recorded as separate primitives, as OpenGL ES 3.2 has it. Programs
 * that were written on later drivers count on that. */
static bool check_recordable(gl_context *ctx, GLenum mode)
{
    return CHECK_OPERATION(ctx, ctx->draw.index_size == 0,
                           "transform feedback cannot record a draw with indices") &&
           CHECK_OPERATION(ctx, corners_in(mode) == corners_in(ctx->feedback->primitive),
                           "transform feedback began with another kind of primitive");
}

/* The caller has set the draw's first vertex or its indices. */
static void submit(gl_context *ctx, GLenum mode, GLsizei count, GLsizei instances)
{
    _Static_assert(RASTER_POINTS == GL_POINTS && RASTER_TRIANGLE_FAN == GL_TRIANGLE_FAN,
                   "the rasterizer numbers its primitives as GL does");
    bool records = feedback_is_recording(ctx->feedback);
    bool is_idle = count == 0 || instances == 0 || !ctx->program ||
                   (ctx->state.rasterizer_discard && !records);

    if (!check_enum(ctx, mode <= GL_TRIANGLE_FAN, mode, "a kind of primitive") ||
        !check_not_negative(ctx, count, "the count") ||
        !check_not_negative(ctx, instances, "the number of instances") ||
        (records && !check_recordable(ctx, mode)))
        return;
    /* An ordinary draw leaves this to target_prepare, which remembers the answer. */
    if (((is_idle || records) && !check_complete(ctx, framebuffer_for_drawing(ctx))) || is_idle)
        return;
    ctx->draw.primitive = mode;
    ctx->draw.count = count;
    ctx->draw.instances = instances;

    uint64_t host_mode = cpu_enter_float_mode();

    run_stages(ctx, records);
    cpu_leave_float_mode(host_mode);
    report_queue_fault(ctx);
}

static void draw_arrays(gl_context *ctx, GLenum mode, GLint first, GLsizei count, GLsizei instances)
{
    if (!check_not_negative(ctx, first, "the first vertex"))
        return;
    ctx->draw.first = first;
    ctx->draw.indices = NULL;
    ctx->draw.index_size = 0;
    submit(ctx, mode, count, instances);
}

static void draw_elements(gl_context *ctx, GLenum mode, GLsizei count, GLenum type,
                          const void *indices, GLsizei instances)
{
    static const GLenum types[] = {GL_UNSIGNED_BYTE, GL_UNSIGNED_SHORT, GL_UNSIGNED_INT};
    int log_size = find_enum(types, COUNT_OF(types), type);

    if (!check_enum(ctx, log_size >= 0, type, "an index type"))
        return;
    ctx->draw.first = 0;
    ctx->draw.indices = indices;
    ctx->draw.index_size = 1 << log_size;
    ctx->draw.restarts = ctx->state.primitive_restart;
    submit(ctx, mode, count, instances);
}

void glDrawArrays(GLenum mode, GLint first, GLsizei count)
{
    ENTER(ctx);
    draw_arrays(ctx, mode, first, count, 1);
}

void glDrawArraysInstanced(GLenum mode, GLint first, GLsizei count, GLsizei instancecount)
{
    ENTER(ctx);
    draw_arrays(ctx, mode, first, count, instancecount);
}

void glDrawElements(GLenum mode, GLsizei count, GLenum type, const void *indices)
{
    ENTER(ctx);
    draw_elements(ctx, mode, count, type, indices, 1);
}

/* The range is only a hint, and is not trusted. */
void glDrawRangeElements(GLenum mode, GLuint start, GLuint end, GLsizei count, GLenum type,
                         const void *indices)
{
    ENTER(ctx);
    if (CHECK_VALUE(ctx, start <= end, "the range ends at %u, before its start at %u", end, start))
        draw_elements(ctx, mode, count, type, indices, 1);
}

void glDrawElementsInstanced(GLenum mode, GLsizei count, GLenum type, const void *indices,
                             GLsizei instancecount)
{
    ENTER(ctx);
    draw_elements(ctx, mode, count, type, indices, instancecount);
}
