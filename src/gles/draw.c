/* draw.c: the draw calls. Each takes a snapshot of what it needs, and queues that. */
#include <string.h>

#include "gles/context.h"
#include "gles/framebuffer.h"
#include "gles/program.h"
#include "gles/vertex_input.h"

static gl_texture *sampler_texture(gl_context *ctx, const gl_executable *executable, int sampler)
{
    return ctx->textures[sampler_unit(executable, sampler)][sampler_target(executable, sampler)];
}

/* The kernels for the textures that are bound, which it makes ready; or NULL, with an error. */
static gl_variant *prepare_variant(gl_context *ctx, gl_executable *executable)
{
    sampler_state samplers[MAX_TEXTURE_UNITS];
    int count = (int)executable->layout.sampler_count;
    const char *clash = count > 1 ? executable_sampler_clash(executable) : NULL;

    if (!CHECK_OPERATION(ctx, !clash, "%s", clash))
        return NULL;
    for (int i = 0; i < count; i++) {
        gl_texture *texture = sampler_texture(ctx, executable, i);

        if (!texture->is_ready && !texture_prepare(ctx, texture))
            return NULL;
        samplers[i] = texture->sampler;
    }
    return executable_variant(ctx, executable, samplers);
}

static bool write_descriptors(gl_context *ctx, const gl_executable *executable, uint32_t *constants)
{
    uint32_t *descriptor = constants + executable->layout.descriptors;

    for (int i = 0; i < (int)executable->layout.sampler_count; i++) {
        const gl_texture *texture = sampler_texture(ctx, executable, i);

        memcpy(descriptor + i * SAMPLER_DESCRIPTOR_WORDS, &texture->descriptor,
               sizeof texture->descriptor);
        if (texture->sampler.format != PIXEL_NONE &&
            !raster_hold(ctx->queue, &texture->packed->shared))
            return false;
    }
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

/* The draw's constants block, after its prologue; or NULL, with a fault. */
static const uint32_t *snapshot_constants(gl_context *ctx, const gl_executable *executable,
                                          const gl_variant *variant)
{
    uint32_t *constants = raster_alloc(ctx->queue, variant->constant_words * sizeof *constants);

    if (!constants || !write_descriptors(ctx, executable, constants))
        return NULL;
    write_uniforms(ctx, executable, constants);
    blending_write_color(ctx, constants);
    if (variant->prologue(constants))
        return constants;
    report_loop_budget(ctx, variant->label, RASTER_NO_FAULT);
    return NULL;
}

static bool is_opaque(const gl_variant *variant, const uint32_t *constants)
{
    float alpha = 0;

    if (variant->alpha_word != IR_ALPHA_VARIES)
        memcpy(&alpha, &constants[variant->alpha_word], sizeof alpha);
    return alpha == 1;
}

/* Fills in the rest of ctx->draw. Whatever may run the queue comes before the first raster_alloc,
 * and textures come before the target, since one of them may be drawn into. */
static bool snapshot_draw(gl_context *ctx, gl_executable *executable)
{
    raster_draw *draw = &ctx->draw;
    gl_variant *variant = prepare_variant(ctx, executable);

    if (!variant || !target_prepare(ctx))
        return false;
    blending_prepare(ctx, executable->layout.blend_color);
    if (ctx->dirty & DIRTY_RASTER) {
        draw->state = state_for_raster(&ctx->state, ctx->target.samples);
        ctx->dirty &= ~DIRTY_RASTER;
    }

    if (!vertex_input_snapshot(ctx, draw, variant->attributes_read))
        return false;
    draw->constants = snapshot_constants(ctx, executable, variant);
    if (!draw->constants)
        return false;

    const raster_blend *blend = blending_choose(ctx, is_opaque(variant, draw->constants));

    if (!blend)
        return false;
    draw->blends[0] = *blend;
    draw->vertex_kernel = variant->vertex;
    draw->fragment_kernel = variant->fragment;
    draw->interface = variant->interface;
    draw->label = variant->label;
    return raster_hold(ctx->queue, &variant->shared);
}

/* The caller has set the draw's first vertex or its indices. */
static void submit(gl_context *ctx, GLenum mode, GLsizei count, GLsizei instances)
{
    _Static_assert(RASTER_POINTS == GL_POINTS && RASTER_TRIANGLE_FAN == GL_TRIANGLE_FAN,
                   "the rasterizer numbers its primitives as GL does");

    if (!check_enum(ctx, mode <= GL_TRIANGLE_FAN, mode, "a kind of primitive") ||
        !check_not_negative(ctx, count, "the count") ||
        !check_not_negative(ctx, instances, "the number of instances"))
        return;
    if (count == 0 || instances == 0 || !ctx->program) {
        check_complete(ctx, framebuffer_for_drawing(ctx));
        return;
    }
    ctx->draw.primitive = mode;
    ctx->draw.count = count;
    ctx->draw.instances = instances;

    uint64_t host_mode = cpu_enter_float_mode();

    if (snapshot_draw(ctx, ctx->program->executable))
        raster_add_draw(ctx->queue, &ctx->draw);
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

void glDrawElementsInstanced(GLenum mode, GLsizei count, GLenum type, const void *indices,
                             GLsizei instancecount)
{
    ENTER(ctx);
    draw_elements(ctx, mode, count, type, indices, instancecount);
}
