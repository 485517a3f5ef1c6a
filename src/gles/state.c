#include "gles/state.h"

#include <math.h>

#include "gles/context.h"

#define INITIAL_STENCIL_FACE                                                                       \
    {                                                                                              \
        GL_ALWAYS, 0, ~0U, ~0U, GL_KEEP, GL_KEEP, GL_KEEP                                          \
    }

const gl_state initial_state = {
    .dither = true,
    .depth_range = {0, 1},
    .line_width = 1,
    .cull_face_mode = GL_BACK,
    .front_face = GL_CCW,
    .coverage_value = 1,
    .stencil_front = INITIAL_STENCIL_FACE,
    .stencil_back = INITIAL_STENCIL_FACE,
    .depth_func = GL_LESS,
    .depth_mask = true,
    .blend_rgb = {GL_FUNC_ADD, GL_ONE, GL_ZERO},
    .blend_alpha = {GL_FUNC_ADD, GL_ONE, GL_ZERO},
    .color_mask = {true, true, true, true},
    .clear_depth = 1,
    .pack = {.alignment = 4},
    .unpack = {.alignment = 4},
    .mipmap_hint = GL_DONT_CARE,
    .derivative_hint = GL_DONT_CARE,
};

/* ---- Switches ---- */

bool *state_switch(gl_state *state, GLenum capability)
{
    switch (capability) {
    case GL_BLEND:
        return &state->blend;
    case GL_CULL_FACE:
        return &state->cull_face;
    case GL_DEPTH_TEST:
        return &state->depth_test;
    case GL_DITHER:
        return &state->dither;
    case GL_POLYGON_OFFSET_FILL:
        return &state->polygon_offset_fill;
    case GL_PRIMITIVE_RESTART_FIXED_INDEX:
        return &state->primitive_restart;
    case GL_RASTERIZER_DISCARD:
        return &state->rasterizer_discard;
    case GL_SAMPLE_ALPHA_TO_COVERAGE:
        return &state->sample_alpha_to_coverage;
    case GL_SAMPLE_COVERAGE:
        return &state->sample_coverage;
    case GL_SCISSOR_TEST:
        return &state->scissor_test;
    case GL_STENCIL_TEST:
        return &state->stencil_test;
    case GL_DEBUG_OUTPUT_KHR:
        return &state->debug_output;
    case GL_DEBUG_OUTPUT_SYNCHRONOUS_KHR:
        return &state->debug_output_synchronous;
    default:
        return NULL;
    }
}

static bool *find_switch(gl_context *ctx, GLenum capability)
{
    bool *found = state_switch(&ctx->state, capability);

    check_enum(ctx, found, capability, "a capability");
    return found;
}

static void set_switch(gl_context *ctx, GLenum capability, bool on)
{
    bool *found = find_switch(ctx, capability);

    if (found && *found != on) {
        *found = on;
        ctx->dirty |= capability == GL_BLEND ? DIRTY_BLEND : DIRTY_RASTER;
    }
}

void glEnable(GLenum cap)
{
    ENTER(ctx);
    set_switch(ctx, cap, true);
}

void glDisable(GLenum cap)
{
    ENTER(ctx);
    set_switch(ctx, cap, false);
}

GLboolean glIsEnabled(GLenum cap)
{
    ENTER_OR(ctx, GL_FALSE);
    const bool *found = find_switch(ctx, cap);

    return found && *found;
}

/* ---- Rasterization ---- */

/* The state, for a change that the rasterizer must be told of. */
static gl_state *edit_state(gl_context *ctx)
{
    ctx->dirty |= DIRTY_RASTER;
    return &ctx->state;
}

void glViewport(GLint x, GLint y, GLsizei width, GLsizei height)
{
    ENTER(ctx);
    if (check_size(ctx, width, height))
        edit_state(ctx)->viewport =
            (raster_rect){x, y, MIN(width, RASTER_MAX_SIZE), MIN(height, RASTER_MAX_SIZE)};
}

void glScissor(GLint x, GLint y, GLsizei width, GLsizei height)
{
    ENTER(ctx);
    if (check_size(ctx, width, height))
        edit_state(ctx)->scissor = (raster_rect){x, y, width, height};
}

void glDepthRangef(GLfloat n, GLfloat f)
{
    ENTER(ctx);
    gl_state *state = edit_state(ctx);

    state->depth_range[0] = saturate(n);
    state->depth_range[1] = saturate(f);
}

void glLineWidth(GLfloat width)
{
    ENTER(ctx);
    if (CHECK_VALUE(ctx, isgreater(width, 0.0F), "the width must be more than 0"))
        edit_state(ctx)->line_width = width;
}

static bool check_face(gl_context *ctx, GLenum face)
{
    return check_enum(ctx, face == GL_FRONT || face == GL_BACK || face == GL_FRONT_AND_BACK, face,
                      "GL_FRONT, GL_BACK or GL_FRONT_AND_BACK");
}

void glCullFace(GLenum mode)
{
    ENTER(ctx);
    if (check_face(ctx, mode))
        edit_state(ctx)->cull_face_mode = mode;
}

void glFrontFace(GLenum mode)
{
    ENTER(ctx);
    if (check_enum(ctx, mode == GL_CW || mode == GL_CCW, mode, "GL_CW or GL_CCW"))
        edit_state(ctx)->front_face = mode;
}

void glPolygonOffset(GLfloat factor, GLfloat units)
{
    ENTER(ctx);
    gl_state *state = edit_state(ctx);

    state->offset_factor = factor;
    state->offset_units = units;
}

void glSampleCoverage(GLfloat value, GLboolean invert)
{
    ENTER(ctx);
    gl_state *state = edit_state(ctx);

    state->coverage_value = saturate(value);
    state->coverage_invert = invert;
}

/* ---- Depth and stencil ---- */

static bool check_comparison(gl_context *ctx, GLenum func)
{
    return check_enum(ctx, func >= GL_NEVER && func <= GL_ALWAYS, func, "a comparison");
}

void glDepthFunc(GLenum func)
{
    ENTER(ctx);
    if (check_comparison(ctx, func))
        edit_state(ctx)->depth_func = func;
}

void glDepthMask(GLboolean flag)
{
    ENTER(ctx);
    edit_state(ctx)->depth_mask = flag;
}

/* Returns -1 for what is no operation. */
static int stencil_op(GLenum op)
{
    static const GLenum ops[] = {
        [RASTER_KEEP] = GL_KEEP,
        [RASTER_ZERO] = GL_ZERO,
        [RASTER_REPLACE] = GL_REPLACE,
        [RASTER_INCREMENT] = GL_INCR,
        [RASTER_DECREMENT] = GL_DECR,
        [RASTER_INVERT] = GL_INVERT,
        [RASTER_INCREMENT_WRAP] = GL_INCR_WRAP,
        [RASTER_DECREMENT_WRAP] = GL_DECR_WRAP,
    };
    return find_enum(ops, COUNT_OF(ops), op);
}

static bool check_stencil_op(gl_context *ctx, GLenum op)
{
    return check_enum(ctx, stencil_op(op) >= 0, op, "a stencil operation");
}

/* Lists the faces that a call changes, and returns how many there are. */
static int edit_faces(gl_context *ctx, GLenum face, gl_stencil_face *faces[2])
{
    int count = 0;

    if (!check_face(ctx, face))
        return 0;
    if (face != GL_BACK)
        faces[count++] = &edit_state(ctx)->stencil_front;
    if (face != GL_FRONT)
        faces[count++] = &edit_state(ctx)->stencil_back;
    return count;
}

static void set_stencil_func(gl_context *ctx, GLenum face, GLenum func, GLint reference,
                             GLuint mask)
{
    gl_stencil_face *faces[2];

    if (!check_comparison(ctx, func))
        return;
    for (int i = edit_faces(ctx, face, faces); i-- > 0;) {
        faces[i]->func = func;
        faces[i]->reference = reference;
        faces[i]->value_mask = mask;
    }
}

static void set_stencil_op(gl_context *ctx, GLenum face, GLenum on_fail, GLenum on_depth_fail,
                           GLenum on_pass)
{
    gl_stencil_face *faces[2];

    if (!check_stencil_op(ctx, on_fail) || !check_stencil_op(ctx, on_depth_fail) ||
        !check_stencil_op(ctx, on_pass))
        return;
    for (int i = edit_faces(ctx, face, faces); i-- > 0;) {
        faces[i]->on_fail = on_fail;
        faces[i]->on_depth_fail = on_depth_fail;
        faces[i]->on_pass = on_pass;
    }
}

static void set_stencil_mask(gl_context *ctx, GLenum face, GLuint mask)
{
    gl_stencil_face *faces[2];

    for (int i = edit_faces(ctx, face, faces); i-- > 0;)
        faces[i]->write_mask = mask;
}

void glStencilFunc(GLenum func, GLint ref, GLuint mask)
{
    ENTER(ctx);
    set_stencil_func(ctx, GL_FRONT_AND_BACK, func, ref, mask);
}

void glStencilFuncSeparate(GLenum face, GLenum func, GLint ref, GLuint mask)
{
    ENTER(ctx);
    set_stencil_func(ctx, face, func, ref, mask);
}

void glStencilOp(GLenum fail, GLenum zfail, GLenum zpass)
{
    ENTER(ctx);
    set_stencil_op(ctx, GL_FRONT_AND_BACK, fail, zfail, zpass);
}

void glStencilOpSeparate(GLenum face, GLenum sfail, GLenum dpfail, GLenum dppass)
{
    ENTER(ctx);
    set_stencil_op(ctx, face, sfail, dpfail, dppass);
}

void glStencilMask(GLuint mask)
{
    ENTER(ctx);
    set_stencil_mask(ctx, GL_FRONT_AND_BACK, mask);
}

void glStencilMaskSeparate(GLenum face, GLuint mask)
{
    ENTER(ctx);
    set_stencil_mask(ctx, face, mask);
}

/* ---- Settings that change no draw ---- */

void glHint(GLenum target, GLenum mode)
{
    ENTER(ctx);
    if (!check_enum(ctx, mode == GL_FASTEST || mode == GL_NICEST || mode == GL_DONT_CARE, mode,
                    "GL_FASTEST, GL_NICEST or GL_DONT_CARE"))
        return;
    if (target == GL_GENERATE_MIPMAP_HINT)
        ctx->state.mipmap_hint = mode;
    else if (target == GL_FRAGMENT_SHADER_DERIVATIVE_HINT)
        ctx->state.derivative_hint = mode;
    else
        report_bad_enum(ctx, target, "a hint");
}

GLint *state_pixel_store(gl_state *state, GLenum name)
{
    switch (name) {
    case GL_PACK_ALIGNMENT:
        return &state->pack.alignment;
    case GL_PACK_ROW_LENGTH:
        return &state->pack.row_length;
    case GL_PACK_SKIP_PIXELS:
        return &state->pack.skip_pixels;
    case GL_PACK_SKIP_ROWS:
        return &state->pack.skip_rows;
    case GL_UNPACK_ALIGNMENT:
        return &state->unpack.alignment;
    case GL_UNPACK_ROW_LENGTH:
        return &state->unpack.row_length;
    case GL_UNPACK_IMAGE_HEIGHT:
        return &state->unpack.image_height;
    case GL_UNPACK_SKIP_PIXELS:
        return &state->unpack.skip_pixels;
    case GL_UNPACK_SKIP_ROWS:
        return &state->unpack.skip_rows;
    case GL_UNPACK_SKIP_IMAGES:
        return &state->unpack.skip_images;
    default:
        return NULL;
    }
}

void glPixelStorei(GLenum pname, GLint param)
{
    ENTER(ctx);
    GLint *setting = state_pixel_store(&ctx->state, pname);
    bool is_alignment = pname == GL_PACK_ALIGNMENT || pname == GL_UNPACK_ALIGNMENT;

    if (check_enum(ctx, setting, pname, "a parameter of pixel storage") &&
        check_not_negative(ctx, param, "the value") &&
        CHECK_VALUE(ctx, !is_alignment || param == 1 || param == 2 || param == 4 || param == 8,
                    "the alignment must be 1, 2, 4 or 8, not %d", param))
        *setting = param;
}

/* ---- In the rasterizer's terms ---- */

raster_rect state_scissor(const gl_state *state)
{
    raster_rect everything = {0, 0, RASTER_MAX_SIZE, RASTER_MAX_SIZE};
    return state->scissor_test ? rect_intersection(state->scissor, everything) : everything;
}

/* GL numbers its comparisons in the rasterizer's order. */
static raster_compare comparison(GLenum func)
{
    return func - GL_NEVER;
}

static raster_stencil stencil_for_raster(const gl_stencil_face *face)
{
    return (raster_stencil){
        .compare = comparison(face->func),
        .reference = CLAMP(face->reference, 0, UINT8_MAX),
        .compare_mask = face->value_mask,
        .write_mask = face->write_mask,
        .on_fail = stencil_op(face->on_fail),
        .on_depth_fail = stencil_op(face->on_depth_fail),
        .on_pass = stencil_op(face->on_pass),
    };
}

static unsigned dropped_samples(const gl_state *state, int samples)
{
    unsigned covered = (1U << lrintf(state->coverage_value * (float)samples)) - 1;
    return (state->coverage_invert ? covered : ~covered) & ((1U << samples) - 1);
}

raster_state state_for_raster(const gl_state *state, int samples)
{
    /* Two steps of a float just under 1, so that rounding cannot swallow it. */
    const float depth_resolution = 0x1p-23F;
    raster_state result = {
        .viewport = state->viewport,
        .scissor = state_scissor(state),
        .depth_near = state->depth_range[0],
        .depth_far = state->depth_range[1],
        .line_width = CLAMP(state->line_width, 1.0F, (float)RASTER_MAX_LINE_WIDTH),
        .front_is_clockwise = state->front_face == GL_CW,
        .cull_front = state->cull_face && state->cull_face_mode != GL_BACK,
        .cull_back = state->cull_face && state->cull_face_mode != GL_FRONT,
        .depth_compare = state->depth_test ? comparison(state->depth_func) : RASTER_ALWAYS,
        .depth_write = state->depth_test && state->depth_mask,
        .stencil_test = state->stencil_test,
        .alpha_to_coverage = samples > 1 && state->sample_alpha_to_coverage,
    };

    if (state->polygon_offset_fill) {
        result.offset_factor = state->offset_factor;
        result.offset_depth = state->offset_units * depth_resolution;
    }
    if (state->stencil_test) {
        result.stencil_front = stencil_for_raster(&state->stencil_front);
        result.stencil_back = stencil_for_raster(&state->stencil_back);
    }
    if (samples > 1 && state->sample_coverage)
        result.dropped_samples = dropped_samples(state, samples);
    return result;
}
