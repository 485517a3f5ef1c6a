#include "ir/blend.h"

#include "base/kernel.h"
#include "ir/elementary.h"
#include "ir/format_code.h"

enum { ALPHA = 3, ALPHA_CHANNEL = 1 << ALPHA, ALL_CHANNELS = 0xf };

static const blend_function replacing = {BLEND_ADD, BLEND_ONE, BLEND_ZERO};

/* What an inverted factor is one minus; any other factor is its own. */
static blend_factor base_of(blend_factor factor)
{
    return factor & ~1U;
}

static bool is_inverted(blend_factor factor)
{
    return factor & 1;
}

static bool uses_factors(blend_function f)
{
    return f.equation != BLEND_MIN && f.equation != BLEND_MAX;
}

/* ---- State ---- */

/* What is known about the alphas. */
typedef struct opacity {
    bool source, destination;
} opacity;

static blend_factor simplify_factor(blend_factor factor, opacity opaque, bool for_alpha)
{
    blend_factor base = base_of(factor);

    if (for_alpha && factor == BLEND_SRC_ALPHA_SATURATE)
        return BLEND_ONE;
    if (for_alpha && base == BLEND_SRC_COLOR)
        base = BLEND_SRC_ALPHA;
    if ((base == BLEND_SRC_ALPHA && opaque.source) ||
        (base == BLEND_DST_ALPHA && opaque.destination))
        return is_inverted(factor) ? BLEND_ZERO : BLEND_ONE;
    return base | is_inverted(factor);
}

static blend_function simplify_function(blend_function f, opacity opaque, bool for_alpha)
{
    if (!uses_factors(f))
        return (blend_function){f.equation, BLEND_ONE, BLEND_ONE};
    return (blend_function){f.equation, simplify_factor(f.source, opaque, for_alpha),
                            simplify_factor(f.destination, opaque, for_alpha)};
}

static bool is_replacing(blend_function f)
{
    return memcmp(&f, &replacing, sizeof f) == 0;
}

blend_state blend_simplify(blend_state state, bool source_is_opaque)
{
    pixel_layout layout = pixel_layout_of(state.format);
    opacity opaque = {source_is_opaque, layout.channels < 4};

    state.write_mask = pixel_widen_mask(state.format, state.write_mask);

    bool blends = state.enabled && !number_is_integer(layout.number);
    bool blends_color = blends && state.write_mask & ~ALPHA_CHANNEL;
    bool blends_alpha = blends && state.write_mask & ALPHA_CHANNEL && !opaque.destination;

    state.color = blends_color ? simplify_function(state.color, opaque, false) : replacing;
    state.alpha = blends_alpha ? simplify_function(state.alpha, opaque, true) : replacing;
    state.enabled = !is_replacing(state.color) || !is_replacing(state.alpha);
    return state;
}

static bool reads_destination(blend_function f)
{
    blend_factor source = base_of(f.source);

    return !uses_factors(f) || f.destination != BLEND_ZERO || source == BLEND_DST_COLOR ||
           source == BLEND_DST_ALPHA || source == BLEND_SRC_ALPHA_SATURATE;
}

bool blend_reads_pixel(const blend_state *state)
{
    return state->write_mask != ALL_CHANNELS ||
           (state->enabled && (reads_destination(state->color) || reads_destination(state->alpha)));
}

/* ---- Code ---- */

typedef struct blend_inputs {
    ir_value source[4], destination[4], constant[4];
} blend_inputs;

static ir_value one_minus(ir_builder *b, ir_value x)
{
    return ir_fsub(b, ir_float(b, 1), x);
}

static ir_value base_value(ir_builder *b, const blend_inputs *in, blend_factor base, int channel)
{
    switch (base) {
    case BLEND_SRC_COLOR:
        return in->source[channel];
    case BLEND_SRC_ALPHA:
        return in->source[ALPHA];
    case BLEND_DST_COLOR:
        return in->destination[channel];
    case BLEND_DST_ALPHA:
        return in->destination[ALPHA];
    case BLEND_CONSTANT_COLOR:
        return in->constant[channel];
    case BLEND_CONSTANT_ALPHA:
        return in->constant[ALPHA];
    case BLEND_SRC_ALPHA_SATURATE:
        if (channel == ALPHA)
            return ir_float(b, 1);
        return ir_fmin(b, in->source[ALPHA], one_minus(b, in->destination[ALPHA]));
    default:
        return ir_float(b, 0);
    }
}

static ir_value factor_value(ir_builder *b, const blend_inputs *in, blend_factor factor,
                             int channel)
{
    ir_value value = base_value(b, in, base_of(factor), channel);

    return is_inverted(factor) ? one_minus(b, value) : value;
}

static ir_value blend_channel(ir_builder *b, const blend_inputs *in, blend_function f, int channel)
{
    ir_value source = in->source[channel], destination = in->destination[channel];

    if (!uses_factors(f))
        return (f.equation == BLEND_MIN ? ir_fmin : ir_fmax)(b, source, destination);
    if (f.equation == BLEND_SUBTRACT)
        destination = ir_fneg(b, destination);
    if (f.equation == BLEND_REVERSE_SUBTRACT)
        source = ir_fneg(b, source);
    ir_value weighted = ir_fmul(b, source, factor_value(b, in, f.source, channel));
    return ir_fma(b, destination, factor_value(b, in, f.destination, channel), weighted);
}

static void blend(ir_builder *b, const blend_state *state, uint32_t blend_color,
                  const ir_value *stored, ir_value rgba[4])
{
    bool clamps = !number_is_float(pixel_layout_of(state->format).number);
    blend_inputs in;

    ir_unpack_pixel(b, state->format, stored, in.destination);
    for (int channel = 0; channel < 4; channel++) {
        ir_value constant = ir_uniform(b, IR_FLOAT, blend_color + channel);

        in.source[channel] = clamps ? ir_clamp(b, rgba[channel], 0, 1) : rgba[channel];
        in.constant[channel] = clamps ? ir_clamp(b, constant, 0, 1) : constant;
    }
    for (int channel = 0; channel < 4; channel++)
        rgba[channel] =
            blend_channel(b, &in, channel == ALPHA ? state->alpha : state->color, channel);
}

ir_func *ir_blend_kernel(arena *a, const blend_state *state, uint32_t blend_color)
{
    int word_count = pixel_layout_of(state->format).words;
    ir_value rgba[4], stored[PIXEL_MAX_WORDS], packed[PIXEL_MAX_WORDS];
    ir_builder b;

    ir_builder_init(&b, a);
    for (int channel = 0; channel < 4; channel++)
        rgba[channel] =
            ir_load_row(&b, pixel_value_type(state->format), TARGET_ROW_COLOR + channel);
    for (int word = 0; word < word_count; word++)
        stored[word] = ir_load_row(&b, IR_INT, TARGET_ROW_PIXEL + word);
    if (state->enabled)
        blend(&b, state, blend_color, stored, rgba);
    ir_pack_pixel(&b, state->format, rgba, packed);

    for (int word = 0; word < word_count; word++) {
        uint32_t written = pixel_channel_bits(state->format, word, state->write_mask);
        ir_value fresh = ir_and(&b, packed[word], ir_int(&b, written));
        ir_value kept = ir_and(&b, stored[word], ir_int(&b, ~written));

        ir_store_row(&b, TARGET_ROW_PIXEL + word, ir_or(&b, fresh, kept));
    }
    return ir_finish(&b);
}
