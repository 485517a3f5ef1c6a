#include "gles/blending.h"

#include <string.h>

#include "gles/context.h"

/* ---- State ---- */

static const GLenum equations[] = {
    [BLEND_ADD] = GL_FUNC_ADD,
    [BLEND_SUBTRACT] = GL_FUNC_SUBTRACT,
    [BLEND_REVERSE_SUBTRACT] = GL_FUNC_REVERSE_SUBTRACT,
    [BLEND_MIN] = GL_MIN_EXT,
    [BLEND_MAX] = GL_MAX_EXT,
};

static const GLenum factors[] = {
    [BLEND_ZERO] = GL_ZERO,
    [BLEND_ONE] = GL_ONE,
    [BLEND_SRC_COLOR] = GL_SRC_COLOR,
    [BLEND_ONE_MINUS_SRC_COLOR] = GL_ONE_MINUS_SRC_COLOR,
    [BLEND_SRC_ALPHA] = GL_SRC_ALPHA,
    [BLEND_ONE_MINUS_SRC_ALPHA] = GL_ONE_MINUS_SRC_ALPHA,
    [BLEND_DST_COLOR] = GL_DST_COLOR,
    [BLEND_ONE_MINUS_DST_COLOR] = GL_ONE_MINUS_DST_COLOR,
    [BLEND_DST_ALPHA] = GL_DST_ALPHA,
    [BLEND_ONE_MINUS_DST_ALPHA] = GL_ONE_MINUS_DST_ALPHA,
    [BLEND_CONSTANT_COLOR] = GL_CONSTANT_COLOR,
    [BLEND_ONE_MINUS_CONSTANT_COLOR] = GL_ONE_MINUS_CONSTANT_COLOR,
    [BLEND_CONSTANT_ALPHA] = GL_CONSTANT_ALPHA,
    [BLEND_ONE_MINUS_CONSTANT_ALPHA] = GL_ONE_MINUS_CONSTANT_ALPHA,
    [BLEND_SRC_ALPHA_SATURATE] = GL_SRC_ALPHA_SATURATE,
};

static int find_equation(GLenum equation)
{
    return find_enum(equations, COUNT_OF(equations), equation);
}

static int find_factor(GLenum factor)
{
    return find_enum(factors, COUNT_OF(factors), factor);
}

static bool check_equation(gl_context *ctx, GLenum equation)
{
    return check_enum(ctx, find_equation(equation) >= 0, equation, "a blend equation");
}

static bool check_factors(gl_context *ctx, GLenum source, GLenum destination)
{
    return check_enum(ctx, find_factor(source) >= 0, source, "a source factor") &&
           check_enum(ctx, find_factor(destination) >= 0, destination, "a destination factor");
}

/* Programs often set the same state before every draw. */
static void set_enum(gl_context *ctx, GLenum *setting, GLenum value)
{
    if (*setting != value)
        ctx->dirty |= DIRTY_BLEND;
    *setting = value;
}

static void set_equations(gl_context *ctx, GLenum rgb, GLenum alpha)
{
    if (check_equation(ctx, rgb) && check_equation(ctx, alpha)) {
        set_enum(ctx, &ctx->state.blend_rgb.equation, rgb);
        set_enum(ctx, &ctx->state.blend_alpha.equation, alpha);
    }
}

static void set_factors(gl_context *ctx, GLenum source_rgb, GLenum destination_rgb,
                        GLenum source_alpha, GLenum destination_alpha)
{
    if (check_factors(ctx, source_rgb, destination_rgb) &&
        check_factors(ctx, source_alpha, destination_alpha)) {
        set_enum(ctx, &ctx->state.blend_rgb.source, source_rgb);
        set_enum(ctx, &ctx->state.blend_rgb.destination, destination_rgb);
        set_enum(ctx, &ctx->state.blend_alpha.source, source_alpha);
        set_enum(ctx, &ctx->state.blend_alpha.destination, destination_alpha);
    }
}

void glBlendEquation(GLenum mode)
{
    ENTER(ctx);
    set_equations(ctx, mode, mode);
}

void glBlendEquationSeparate(GLenum modeRGB, GLenum modeAlpha)
{
    ENTER(ctx);
    set_equations(ctx, modeRGB, modeAlpha);
}

void glBlendFunc(GLenum sfactor, GLenum dfactor)
{
    ENTER(ctx);
    set_factors(ctx, sfactor, dfactor, sfactor, dfactor);
}

void glBlendFuncSeparate(GLenum sfactorRGB, GLenum dfactorRGB, GLenum sfactorAlpha,
                         GLenum dfactorAlpha)
{
    ENTER(ctx);
    set_factors(ctx, sfactorRGB, dfactorRGB, sfactorAlpha, dfactorAlpha);
}

void glBlendColor(GLfloat red, GLfloat green, GLfloat blue, GLfloat alpha)
{
    ENTER(ctx);
    memcpy(ctx->state.blend_color, (float[]){red, green, blue, alpha}, sizeof(float[4]));
}

void glColorMask(GLboolean red, GLboolean green, GLboolean blue, GLboolean alpha)
{
    ENTER(ctx);
    memcpy(ctx->state.color_mask, (bool[]){red, green, blue, alpha}, sizeof(bool[4]));
    ctx->dirty |= DIRTY_BLEND;
}

/* ---- Kernels ---- */

static blend_function translate_function(gl_blend_function function)
{
    return (blend_function){find_equation(function.equation), find_factor(function.source),
                            find_factor(function.destination)};
}

static bool is_constant_factor(blend_factor factor)
{
    return factor >= BLEND_CONSTANT_COLOR && factor <= BLEND_ONE_MINUS_CONSTANT_ALPHA;
}

static bool uses_constant(blend_function function)
{
    return is_constant_factor(function.source) || is_constant_factor(function.destination);
}

static blend_state translate_state(const gl_state *state)
{
    return (blend_state){
        .write_mask = state_color_mask(state),
        .enabled = state->blend,
        .color = translate_function(state->blend_rgb),
        .alpha = translate_function(state->blend_alpha),
    };
}

void blending_prepare(gl_context *ctx, uint32_t color_word)
{
    gl_blending *blending = &ctx->blending;
    blend_state *wanted = &blending->wanted;

    if (!(ctx->dirty & DIRTY_BLEND) &&
        (!blending->uses_color || blending->color_word == color_word))
        return;
    ctx->dirty &= ~DIRTY_BLEND;

    if (blending->kernel_count + sizeof blending->choices / sizeof(blend_choice) >
        MAX_BLEND_KERNELS) {
        context_finish(ctx);
        blending_free(blending);
    }
    *wanted = translate_state(&ctx->state);
    blending->uses_color =
        wanted->enabled && (uses_constant(wanted->color) || uses_constant(wanted->alpha));
    blending->color_word = blending->uses_color ? color_word : 0;
    memset(blending->choices, 0, sizeof blending->choices);
}

void blending_write_color(const gl_context *ctx, uint32_t *constants)
{
    if (ctx->blending.uses_color)
        memcpy(constants + ctx->blending.color_word, ctx->state.blend_color,
               sizeof ctx->state.blend_color);
}

static jit_code *compile_in(gl_context *ctx, arena *memory, const blend_kernel *kernel)
{
    jmp_buf out_of_memory;
    jit_error error;

    memory->on_failure = &out_of_memory;
    if (setjmp(out_of_memory)) {
        memory->on_failure = NULL;
        report_out_of_memory(ctx, "compiling");
        return NULL;
    }

    jit_func func = {ir_blend_kernel(memory, &kernel->state, kernel->color_word), JIT_KERNEL};
    jit_code *code = jit_compile(&func, 1, ctx->group->isa, &error);

    memory->on_failure = NULL;
    if (!code)
        report_fault(ctx, "%s", error.text);
    return code;
}

static const blend_kernel *find_kernel(gl_context *ctx, blend_state state)
{
    gl_blending *blending = &ctx->blending;
    blend_kernel *kernel = blending->kernels;
    arena memory = {0};

    for (; kernel < blending->kernels + blending->kernel_count; kernel++)
        if (kernel->color_word == blending->color_word &&
            memcmp(&kernel->state, &state, sizeof state) == 0)
            return kernel;
    *kernel = (blend_kernel){.state = state, .color_word = blending->color_word};
    kernel->code = compile_in(ctx, &memory, kernel);
    arena_free(&memory);
    if (!kernel->code)
        return NULL;
    blending->kernel_count++;
    return kernel;
}

static bool make_choice(gl_context *ctx, int target, bool source_is_opaque, raster_blend *blend)
{
    blend_state state = ctx->blending.wanted;

    state.format = ctx->target.color_formats[target];
    state = blend_simplify(state, source_is_opaque);
    if (state.write_mask == 0)
        return true;

    const blend_kernel *kernel = find_kernel(ctx, state);

    if (kernel)
        *blend = (raster_blend){kernel->code->entries[0].kernel, blend_reads_pixel(&state)};
    return kernel;
}

const raster_blend *blending_choose(gl_context *ctx, int target, bool source_is_opaque)
{
    blend_choice *choice = &ctx->blending.choices[target][source_is_opaque];

    if (!choice->is_known)
        choice->is_known = make_choice(ctx, target, source_is_opaque, &choice->blend);
    return choice->is_known ? &choice->blend : NULL;
}

void blending_free(gl_blending *blending)
{
    while (blending->kernel_count > 0)
        shared_release(&blending->kernels[--blending->kernel_count].code->shared);
}
