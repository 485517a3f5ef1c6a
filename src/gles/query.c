/* query.c: glGet. */
#include <string.h>

#include "gles/answer.h"
#include "gles/context.h"
#include "gles/feedback.h"
#include "gles/framebuffer.h"
#include "gles/read_pixels.h"
#include "gles/strings.h"
#include "gles/vertex_array.h"

/* KHR_debug adds this query, but the headers have its name only from OpenGL ES 3.2. */
#define GL_CONTEXT_FLAGS 0x821E

/* Mesa answers this in any context, and so programs ask without checking for an extension. */
#define GL_MAX_CLIP_PLANES 0x0D32

enum {
    STAGE_UNIFORM_COMPONENTS = 4 * MAX_UNIFORM_VECTORS + MAX_STAGE_BLOCKS * MAX_BLOCK_BYTES / 4
};

static const struct constant {
    GLenum name;
    int count;
    GLint values[2];
} constants[] = {
    {GL_ALIASED_LINE_WIDTH_RANGE, 2, {1, RASTER_MAX_LINE_WIDTH}},
    {GL_ALIASED_POINT_SIZE_RANGE, 2, {1, RASTER_MAX_POINT_SIZE}},
    {GL_MAJOR_VERSION, 1, {3}},
    {GL_MAX_3D_TEXTURE_SIZE, 1, {MAX_3D_SIZE}},
    {GL_MAX_ARRAY_TEXTURE_LAYERS, 1, {MAX_LAYERS}},
    {GL_MAX_CLIP_PLANES, 1, {0}},
    {GL_MAX_COLOR_ATTACHMENTS, 1, {MAX_DRAW_BUFFERS}},
    {GL_MAX_COMBINED_FRAGMENT_UNIFORM_COMPONENTS, 1, {STAGE_UNIFORM_COMPONENTS}},
    {GL_MAX_COMBINED_TEXTURE_IMAGE_UNITS, 1, {MAX_TEXTURE_UNITS}},
    {GL_MAX_COMBINED_UNIFORM_BLOCKS, 1, {2 * MAX_STAGE_BLOCKS}},
    {GL_MAX_COMBINED_VERTEX_UNIFORM_COMPONENTS, 1, {STAGE_UNIFORM_COMPONENTS}},
    {GL_MAX_CUBE_MAP_TEXTURE_SIZE, 1, {MAX_CUBE_SIZE}},
    {GL_MAX_DEBUG_GROUP_STACK_DEPTH_KHR, 1, {MAX_DEBUG_GROUPS}},
    {GL_MAX_DEBUG_LOGGED_MESSAGES_KHR, 1, {MAX_LOGGED_MESSAGES}},
    {GL_MAX_DEBUG_MESSAGE_LENGTH_KHR, 1, {MAX_MESSAGE_LENGTH}},
    {GL_MAX_DRAW_BUFFERS, 1, {MAX_DRAW_BUFFERS}},
    {GL_MAX_ELEMENTS_INDICES, 1, {INT32_MAX}},
    {GL_MAX_ELEMENTS_VERTICES, 1, {INT32_MAX}},
    {GL_MAX_ELEMENT_INDEX, 1, {INT32_MAX}},
    {GL_MAX_FRAGMENT_INPUT_COMPONENTS, 1, {4 * MAX_VARYING_VECTORS}},
    {GL_MAX_FRAGMENT_UNIFORM_BLOCKS, 1, {MAX_STAGE_BLOCKS}},
    {GL_MAX_FRAGMENT_UNIFORM_COMPONENTS, 1, {4 * MAX_UNIFORM_VECTORS}},
    {GL_MAX_FRAGMENT_UNIFORM_VECTORS, 1, {MAX_UNIFORM_VECTORS}},
    {GL_MAX_LABEL_LENGTH_KHR, 1, {MAX_LABEL_LENGTH}},
    {GL_MAX_PROGRAM_TEXEL_OFFSET, 1, {MAX_TEXEL_OFFSET}},
    {GL_MAX_RENDERBUFFER_SIZE, 1, {MAX_IMAGE_SIZE}},
    {GL_MAX_SAMPLES, 1, {RASTER_MAX_SAMPLES}},
    {GL_MAX_SERVER_WAIT_TIMEOUT, 1, {0}},
    {GL_MAX_TEXTURE_IMAGE_UNITS, 1, {MAX_STAGE_TEXTURES}},
    {GL_MAX_TEXTURE_LOD_BIAS, 1, {SAMPLER_MAX_LEVELS}},
    {GL_MAX_TEXTURE_MAX_ANISOTROPY_EXT, 1, {SAMPLER_MAX_ANISOTROPY}},
    {GL_MAX_TEXTURE_SIZE, 1, {MAX_IMAGE_SIZE}},
    {GL_MAX_TRANSFORM_FEEDBACK_INTERLEAVED_COMPONENTS, 1, {KERNEL_MAX_CAPTURED}},
    {GL_MAX_TRANSFORM_FEEDBACK_SEPARATE_ATTRIBS, 1, {MAX_FEEDBACK_BUFFERS}},
    {GL_MAX_TRANSFORM_FEEDBACK_SEPARATE_COMPONENTS, 1, {MAX_SEPARATE_COMPONENTS}},
    {GL_MAX_UNIFORM_BLOCK_SIZE, 1, {MAX_BLOCK_BYTES}},
    {GL_MAX_UNIFORM_BUFFER_BINDINGS, 1, {MAX_UNIFORM_BINDINGS}},
    {GL_MAX_VARYING_COMPONENTS, 1, {4 * MAX_VARYING_VECTORS}},
    {GL_MAX_VARYING_VECTORS, 1, {MAX_VARYING_VECTORS}},
    {GL_MAX_VERTEX_ATTRIBS, 1, {MAX_ATTRIBUTES}},
    {GL_MAX_VERTEX_OUTPUT_COMPONENTS, 1, {4 * MAX_VARYING_VECTORS}},
    {GL_MAX_VERTEX_TEXTURE_IMAGE_UNITS, 1, {MAX_STAGE_TEXTURES}},
    {GL_MAX_VERTEX_UNIFORM_BLOCKS, 1, {MAX_STAGE_BLOCKS}},
    {GL_MAX_VERTEX_UNIFORM_COMPONENTS, 1, {4 * MAX_UNIFORM_VECTORS}},
    {GL_MAX_VERTEX_UNIFORM_VECTORS, 1, {MAX_UNIFORM_VECTORS}},
    {GL_MAX_VIEWPORT_DIMS, 2, {RASTER_MAX_SIZE, RASTER_MAX_SIZE}},
    {GL_MINOR_VERSION, 1, {0}},
    {GL_MIN_PROGRAM_TEXEL_OFFSET, 1, {MIN_TEXEL_OFFSET}},
    {GL_NUM_COMPRESSED_TEXTURE_FORMATS, 1, {COMPRESSED_FORMAT_COUNT}},
    {GL_NUM_PROGRAM_BINARY_FORMATS, 1, {1}},
    {GL_NUM_SHADER_BINARY_FORMATS, 1, {0}},
    {GL_PROGRAM_BINARY_FORMATS, 1, {PROGRAM_BINARY_FORMAT}},
    {GL_SHADER_BINARY_FORMATS, 0, {0}},
    {GL_SHADER_COMPILER, 1, {GL_TRUE}},
    {GL_SUBPIXEL_BITS, 1, {RASTER_SUBPIXEL_BITS}},
    {GL_UNIFORM_BUFFER_OFFSET_ALIGNMENT, 1, {UNIFORM_BUFFER_ALIGNMENT}},
};

#define SETTING(name, type, count, field)                                                          \
    {                                                                                              \
        name, ANSWER_##type, count, offsetof(gl_state, field)                                      \
    }

static const struct setting {
    GLenum name;
    answer_type type;
    int count;
    unsigned offset;
} settings[] = {
    SETTING(GL_BLEND_COLOR, FRACTION, 4, blend_color),
    SETTING(GL_BLEND_DST_ALPHA, UINT, 1, blend_alpha.destination),
    SETTING(GL_BLEND_DST_RGB, UINT, 1, blend_rgb.destination),
    SETTING(GL_BLEND_EQUATION_ALPHA, UINT, 1, blend_alpha.equation),
    SETTING(GL_BLEND_EQUATION_RGB, UINT, 1, blend_rgb.equation),
    SETTING(GL_BLEND_SRC_ALPHA, UINT, 1, blend_alpha.source),
    SETTING(GL_BLEND_SRC_RGB, UINT, 1, blend_rgb.source),
    SETTING(GL_COLOR_CLEAR_VALUE, FRACTION, 4, clear_color),
    SETTING(GL_COLOR_WRITEMASK, BOOL, 4, color_mask),
    SETTING(GL_CULL_FACE_MODE, UINT, 1, cull_face_mode),
    SETTING(GL_DEPTH_CLEAR_VALUE, FRACTION, 1, clear_depth),
    SETTING(GL_DEPTH_FUNC, UINT, 1, depth_func),
    SETTING(GL_DEPTH_RANGE, FRACTION, 2, depth_range),
    SETTING(GL_DEPTH_WRITEMASK, BOOL, 1, depth_mask),
    SETTING(GL_FRAGMENT_SHADER_DERIVATIVE_HINT, UINT, 1, derivative_hint),
    SETTING(GL_FRONT_FACE, UINT, 1, front_face),
    SETTING(GL_GENERATE_MIPMAP_HINT, UINT, 1, mipmap_hint),
    SETTING(GL_LINE_WIDTH, FLOAT, 1, line_width),
    SETTING(GL_POLYGON_OFFSET_FACTOR, FLOAT, 1, offset_factor),
    SETTING(GL_POLYGON_OFFSET_UNITS, FLOAT, 1, offset_units),
    SETTING(GL_SAMPLE_COVERAGE_INVERT, BOOL, 1, coverage_invert),
    SETTING(GL_SAMPLE_COVERAGE_VALUE, FLOAT, 1, coverage_value),
    SETTING(GL_SCISSOR_BOX, INT, 4, scissor),
    SETTING(GL_STENCIL_BACK_FAIL, UINT, 1, stencil_back.on_fail),
    SETTING(GL_STENCIL_BACK_FUNC, UINT, 1, stencil_back.func),
    SETTING(GL_STENCIL_BACK_PASS_DEPTH_FAIL, UINT, 1, stencil_back.on_depth_fail),
    SETTING(GL_STENCIL_BACK_PASS_DEPTH_PASS, UINT, 1, stencil_back.on_pass),
    SETTING(GL_STENCIL_BACK_REF, INT, 1, stencil_back.reference),
    SETTING(GL_STENCIL_BACK_VALUE_MASK, UINT, 1, stencil_back.value_mask),
    SETTING(GL_STENCIL_BACK_WRITEMASK, UINT, 1, stencil_back.write_mask),
    SETTING(GL_STENCIL_CLEAR_VALUE, INT, 1, clear_stencil),
    SETTING(GL_STENCIL_FAIL, UINT, 1, stencil_front.on_fail),
    SETTING(GL_STENCIL_FUNC, UINT, 1, stencil_front.func),
    SETTING(GL_STENCIL_PASS_DEPTH_FAIL, UINT, 1, stencil_front.on_depth_fail),
    SETTING(GL_STENCIL_PASS_DEPTH_PASS, UINT, 1, stencil_front.on_pass),
    SETTING(GL_STENCIL_REF, INT, 1, stencil_front.reference),
    SETTING(GL_STENCIL_VALUE_MASK, UINT, 1, stencil_front.value_mask),
    SETTING(GL_STENCIL_WRITEMASK, UINT, 1, stencil_front.write_mask),
    SETTING(GL_VIEWPORT, INT, 4, viewport),
};

/* Returns -1 if the name is not about the framebuffers. */
static int64_t query_framebuffer(const gl_context *ctx, GLenum name)
{
    const gl_framebuffer *draw = framebuffer_for_drawing(ctx), *read = framebuffer_for_reading(ctx);
    unsigned buffer = name - GL_DRAW_BUFFER0;

    switch (name) {
    case GL_RED_BITS:
    case GL_GREEN_BITS:
    case GL_BLUE_BITS:
    case GL_ALPHA_BITS:
        return format_bits(attachment_format(framebuffer_drawn(draw, ATTACHMENT_COLOR)), name);
    case GL_DEPTH_BITS:
        return format_bits(attachment_format(framebuffer_drawn(draw, ATTACHMENT_DEPTH)), name);
    case GL_STENCIL_BITS:
        return format_bits(attachment_format(framebuffer_drawn(draw, ATTACHMENT_STENCIL)), name);
    case GL_SAMPLE_BUFFERS:
        return framebuffer_samples(draw) > 1;
    case GL_SAMPLES:
        return framebuffer_samples(draw) > 1 ? framebuffer_samples(draw) : 0;
    case GL_IMPLEMENTATION_COLOR_READ_FORMAT:
        return best_read_format(attachment_format(framebuffer_read_colors(read)));
    case GL_IMPLEMENTATION_COLOR_READ_TYPE:
        return best_read_type(attachment_format(framebuffer_read_colors(read)));
    case GL_READ_BUFFER:
        return read ? read->read_buffer : GL_NONE;
    default:
        if (buffer >= MAX_DRAW_BUFFERS)
            return -1;
        return draw ? draw->draw_buffers[buffer] : GL_NONE;
    }
}

static gl_answer list_compressed_formats(void)
{
    _Static_assert(COMPRESSED_FORMAT_COUNT <= COUNT_OF(NO_ANSWER.values), "an answer holds them");
    GLenum names[COMPRESSED_FORMAT_COUNT];

    format_list_compressed(names);
    return answer_from(ANSWER_UINT, COMPRESSED_FORMAT_COUNT, names);
}

/* Returns -1 if the name is not that of a binding, or of another number that is worked out. */
static int64_t query_derived(const gl_context *ctx, GLenum name)
{
    const gl_debug *debug = &ctx->debug;

    switch (name) {
    case GL_ACTIVE_TEXTURE:
        return GL_TEXTURE0 + ctx->active_unit;
    case GL_ARRAY_BUFFER_BINDING:
        return object_name(ctx->buffers[BUFFER_ARRAY]);
    case GL_COPY_READ_BUFFER_BINDING:
        return object_name(ctx->buffers[BUFFER_COPY_READ]);
    case GL_COPY_WRITE_BUFFER_BINDING:
        return object_name(ctx->buffers[BUFFER_COPY_WRITE]);
    case GL_PIXEL_PACK_BUFFER_BINDING:
        return object_name(ctx->buffers[BUFFER_PIXEL_PACK]);
    case GL_PIXEL_UNPACK_BUFFER_BINDING:
        return object_name(ctx->buffers[BUFFER_PIXEL_UNPACK]);
    case GL_TRANSFORM_FEEDBACK_BUFFER_BINDING:
        return object_name(ctx->buffers[BUFFER_FEEDBACK]);
    case GL_UNIFORM_BUFFER_BINDING:
        return object_name(ctx->buffers[BUFFER_UNIFORM]);
    case GL_CURRENT_PROGRAM:
        return object_name(ctx->program);
    case GL_ELEMENT_ARRAY_BUFFER_BINDING:
        return object_name(ctx->vertex_array->indices);
    case GL_DRAW_FRAMEBUFFER_BINDING:
        return object_name(ctx->draw_framebuffer);
    case GL_READ_FRAMEBUFFER_BINDING:
        return object_name(ctx->read_framebuffer);
    case GL_RENDERBUFFER_BINDING:
        return object_name(ctx->renderbuffer);
    case GL_TEXTURE_BINDING_2D:
        return object_name(ctx->textures[ctx->active_unit][SAMPLE_2D]);
    case GL_TEXTURE_BINDING_2D_ARRAY:
        return object_name(ctx->textures[ctx->active_unit][SAMPLE_2D_ARRAY]);
    case GL_TEXTURE_BINDING_3D:
        return object_name(ctx->textures[ctx->active_unit][SAMPLE_3D]);
    case GL_SAMPLER_BINDING:
        return object_name(ctx->samplers[ctx->active_unit]);
    case GL_TEXTURE_BINDING_CUBE_MAP:
        return object_name(ctx->textures[ctx->active_unit][SAMPLE_CUBE]);
    case GL_VERTEX_ARRAY_BINDING:
        return object_name(ctx->vertex_array);
    case GL_TRANSFORM_FEEDBACK_BINDING:
        return object_name(ctx->feedback);
    case GL_TRANSFORM_FEEDBACK_ACTIVE:
        return ctx->feedback->program != NULL;
    case GL_TRANSFORM_FEEDBACK_PAUSED:
        return ctx->feedback->is_paused;
    case GL_NUM_EXTENSIONS:
        return extension_count;
    case GL_DEBUG_GROUP_STACK_DEPTH_KHR:
        return debug->top_group + 1;
    case GL_DEBUG_LOGGED_MESSAGES_KHR:
        return debug->log_count;
    case GL_DEBUG_NEXT_LOGGED_MESSAGE_LENGTH_KHR:
        return debug->log_count ? (int64_t)strlen(debug->log->text) + 1 : 0;
    case GL_CONTEXT_RELEASE_BEHAVIOR_KHR:
        return ctx->keeps_queue_on_release ? GL_NONE : GL_CONTEXT_RELEASE_BEHAVIOR_FLUSH_KHR;
    case GL_CONTEXT_FLAGS:
        return ctx->is_debug_context ? GL_CONTEXT_FLAG_DEBUG_BIT_KHR : 0;
    default:
        return query_framebuffer(ctx, name);
    }
}

static gl_answer query(gl_context *ctx, GLenum name)
{
    const bool *capability = state_switch(&ctx->state, name);
    const GLint *pixel_store = state_pixel_store(&ctx->state, name);
    int64_t derived = query_derived(ctx, name);

    if (capability)
        return answer_from(ANSWER_BOOL, 1, capability);
    if (pixel_store)
        return answer_integer(*pixel_store);
    if (name == GL_COMPRESSED_TEXTURE_FORMATS)
        return list_compressed_formats();
    if (derived >= 0)
        return answer_integer(derived);
    for (const struct setting *s = settings; s < settings + COUNT_OF(settings); s++)
        if (s->name == name)
            return answer_from(s->type, s->count, (const char *)&ctx->state + s->offset);
    for (const struct constant *c = constants; c < constants + COUNT_OF(constants); c++)
        if (c->name == name)
            return answer_from(ANSWER_INT, c->count, c->values);
    report_bad_enum(ctx, name, "something to ask for");
    return NO_ANSWER;
}

void glGetBooleanv(GLenum pname, GLboolean *data)
{
    ENTER(ctx);
    answer_as_booleans(query(ctx, pname), data);
}

void glGetIntegerv(GLenum pname, GLint *data)
{
    ENTER(ctx);
    answer_as_integers(query(ctx, pname), data);
}

void glGetFloatv(GLenum pname, GLfloat *data)
{
    ENTER(ctx);
    answer_as_floats(query(ctx, pname), data);
}

void glGetInteger64v(GLenum pname, GLint64 *data)
{
    ENTER(ctx);
    answer_as_wide_integers(query(ctx, pname), data);
}

/* ---- State that has an index ---- */

static gl_answer query_indexed(gl_context *ctx, GLenum name, GLuint index)
{
    enum { BINDING, START, SIZE, PARTS };
    static const GLenum names[] = {
        GL_UNIFORM_BUFFER_BINDING,
        GL_UNIFORM_BUFFER_START,
        GL_UNIFORM_BUFFER_SIZE,
        GL_TRANSFORM_FEEDBACK_BUFFER_BINDING,
        GL_TRANSFORM_FEEDBACK_BUFFER_START,
        GL_TRANSFORM_FEEDBACK_BUFFER_SIZE,
    };
    int found = find_enum(names, COUNT_OF(names), name);

    if (!check_enum(ctx, found >= 0, name, "something to ask for by index"))
        return NO_ANSWER;

    const gl_buffer_range *range = buffer_range_find(
        ctx, found < PARTS ? GL_UNIFORM_BUFFER : GL_TRANSFORM_FEEDBACK_BUFFER, index);

    if (!range)
        return NO_ANSWER;
    if (found % PARTS == BINDING)
        return answer_integer(object_name(range->buffer));
    return answer_size(found % PARTS == START ? range->offset : range->size);
}

void glGetIntegeri_v(GLenum target, GLuint index, GLint *data)
{
    ENTER(ctx);
    answer_as_integers(query_indexed(ctx, target, index), data);
}

void glGetInteger64i_v(GLenum target, GLuint index, GLint64 *data)
{
    ENTER(ctx);
    answer_as_wide_integers(query_indexed(ctx, target, index), data);
}
