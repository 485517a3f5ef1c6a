/* sample_level.c: fetches cost more than all the rest of a lookup, so they are kept few: with a
 * word to a texel, one fetch brings both neighbours in a row. */
#include "ir/sample_level.h"

#include "ir/elementary.h"
#include "ir/format_code.h"

static const uint32_t HIGH_BYTES = 0xff00ff00U;

static bool is_packed(const lookup *l)
{
    return pixel_layout_of(l->state.format).encoding == PIXEL_UNORM8;
}

/* ---- Texels ---- */

static ir_value compare_depth(const lookup *l, ir_value depth)
{
    ir_builder *b = l->b;
    ir_value passes, reference = l->reference;

    switch (l->state.compare & (COMPARE_LESS | COMPARE_EQUAL | COMPARE_GREATER)) {
    case COMPARE_LESS:
        passes = ir_flt(b, reference, depth);
        break;
    case COMPARE_LESS | COMPARE_EQUAL:
        passes = ir_fle(b, reference, depth);
        break;
    case COMPARE_GREATER:
        passes = ir_flt(b, depth, reference);
        break;
    case COMPARE_GREATER | COMPARE_EQUAL:
        passes = ir_fle(b, depth, reference);
        break;
    case COMPARE_EQUAL:
        passes = ir_feq(b, reference, depth);
        break;
    case COMPARE_LESS | COMPARE_GREATER:
        passes = ir_fne(b, reference, depth);
        break;
    default:
        passes = ir_bool(b, l->state.compare & COMPARE_EQUAL);
    }
    return ir_select(b, passes, ir_float(b, 1), ir_float(b, 0));
}

static texel unpack(const lookup *l, const ir_value *words)
{
    ir_builder *b = l->b;
    texel t = {.count = is_packed(l) ? 2 : pixel_layout_of(l->state.format).channels};

    if (is_packed(l)) {
        t.parts[0] = ir_and(b, ir_shl(b, words[0], ir_int(b, 8)), ir_int(b, HIGH_BYTES));
        t.parts[1] = ir_and(b, words[0], ir_int(b, HIGH_BYTES));
    } else {
        ir_unpack_pixel(b, l->state.format, words, t.parts);
        if (l->reference)
            t.parts[0] = compare_depth(l, t.parts[0]);
    }
    return t;
}

static ir_value unpair(ir_builder *b, texel t, int channel)
{
    ir_value pair = t.parts[channel % 2];
    ir_value fixed =
        channel < 2 ? ir_and(b, pair, ir_int(b, UINT16_MAX)) : ir_shr(b, pair, ir_int(b, 16));

    return ir_fmul(b, ir_to_float(b, fixed), ir_float(b, 1.0F / (UINT8_MAX << 8)));
}

void texel_to_channels(const lookup *l, texel t, ir_value rgba[4])
{
    for (int channel = 0; channel < 4; channel++)
        if (channel >= pixel_layout_of(l->state.format).channels)
            rgba[channel] = ir_zero_or_one(l->b, pixel_value_type(l->state.format), channel == 3);
        else
            rgba[channel] = is_packed(l) ? unpair(l->b, t, channel) : t.parts[channel];
}

/* Exact where the two are equal. No half can borrow from the other, or carry into it. */
static ir_value mix_halves(ir_builder *b, ir_value from, ir_value to, ir_value weight)
{
    ir_value in_both_halves = ir_imul(b, weight, ir_int(b, 0x10001U << (16 - WEIGHT_BITS)));
    ir_value rest = ir_isub(b, from, ir_mulhi16(b, from, in_both_halves));

    return ir_iadd(b, rest, ir_mulhi16(b, to, in_both_halves));
}

/* An infinite or NaN texel that has no weight must not show. */
static ir_value mix_floats(ir_builder *b, ir_value from, ir_value to, ir_value weight)
{
    ir_value fraction = ir_fmul(b, ir_to_float(b, weight), ir_float(b, 1.0F / WEIGHT_ONE));
    ir_value mixed = ir_fma(b, ir_fsub(b, to, from), fraction, from);

    return ir_select(b, ir_ieq(b, weight, ir_int(b, 0)), from, mixed);
}

texel mix_texels(const lookup *l, texel from, texel to, ir_value position)
{
    ir_value weight = ir_and(l->b, position, ir_int(l->b, WEIGHT_ONE - 1));

    for (int i = 0; i < from.count; i++)
        from.parts[i] =
            (is_packed(l) ? mix_halves : mix_floats)(l->b, from.parts[i], to.parts[i], weight);
    return from;
}

texel merge_texels(const lookup *l, texel if_true, texel if_false)
{
    texel merged = {.count = if_true.count};
    ir_merge merges[4];

    for (int i = 0; i < merged.count; i++)
        merges[i] = (ir_merge){.if_true = if_true.parts[i], .if_false = if_false.parts[i]};
    ir_end_if(l->b, merges, merged.count);
    for (int i = 0; i < merged.count; i++)
        merged.parts[i] = merges[i].merged;
    return merged;
}

/* ---- Addresses ---- */

/* One level, and where the lookup is in it. */
typedef struct image {
    ir_value size[3];
    ir_value coords[3];
    ir_value start;                   /* of the lookup's layer, in words */
    ir_value row_texels, layer_words; /* with the borders */
} image;

static ir_value texels_to_words(const lookup *l, ir_value texels)
{
    return ir_imul(l->b, texels, ir_int(l->b, pixel_layout_of(l->state.format).words));
}

static int border_of(const lookup *l)
{
    return l->target == SAMPLE_CUBE;
}

ir_value level_size(const lookup *l, ir_value level, int axis)
{
    ir_builder *b = l->b;
    ir_value size = ir_uniform(b, IR_INT, DESCRIPTOR_WORD(l, size) + axis);

    return axis < lookup_axes(l) ? ir_imax(b, ir_shr(b, size, level), ir_int(b, 1)) : size;
}

static image move_by_layers(ir_builder *b, image im, ir_value layers)
{
    im.start = ir_iadd(b, im.start, ir_imul(b, layers, im.layer_words));
    return im;
}

static image find_image(const lookup *l, ir_value level)
{
    ir_builder *b = l->b;
    uint32_t offsets = DESCRIPTOR_WORD(l, level_offsets);
    bool is_first = ir_has_bits(b, level, 0);
    image im = {.start = is_first ? ir_uniform(b, IR_INT, offsets) : ir_lookup(b, offsets, level)};
    ir_value borders = ir_int(b, 2 * border_of(l));

    for (int axis = 0; axis < lookup_axes(l); axis++)
        im.size[axis] = level_size(l, level, axis);
    im.row_texels = ir_iadd(b, im.size[0], borders);
    im.layer_words = texels_to_words(l, ir_imul(b, im.row_texels, ir_iadd(b, im.size[1], borders)));
    return move_by_layers(b, im, l->layer);
}

static ir_value find_row(const lookup *l, const image *im, ir_value y)
{
    return ir_iadd(l->b, im->start, texels_to_words(l, ir_imul(l->b, y, im->row_texels)));
}

static void fetch_pair(const lookup *l, ir_value index, ir_value words[2])
{
    words[0] = ir_fetch(l->b, IR_INT, DESCRIPTOR_WORD(l, address), index);
    words[1] = ir_fetch_next(l->b, IR_INT, DESCRIPTOR_WORD(l, address), index);
}

/* The spare word that comes with a one-word texel is dead code. */
static texel fetch_texel(const lookup *l, ir_value row, ir_value x)
{
    ir_value index = ir_iadd(l->b, row, texels_to_words(l, x)), words[PIXEL_MAX_WORDS] = {0};

    for (int word = 0; word < pixel_layout_of(l->state.format).words; word += 2)
        fetch_pair(l, ir_iadd(l->b, index, ir_int(l->b, word)), &words[word]);
    return unpack(l, words);
}

static texel fetch_in_image(const lookup *l, image im, const ir_value at[3])
{
    im = move_by_layers(l->b, im, at[2]);
    return fetch_texel(l, find_row(l, &im, at[1]), at[0]);
}

texel fetch_from_level(const lookup *l, ir_value level, const ir_value at[3])
{
    return fetch_in_image(l, find_image(l, level), at);
}

/* ---- Filters ---- */

ir_value wrap_coordinate(ir_builder *b, sampler_wrap mode, ir_value coord)
{
    if (mode == SAMPLER_CLAMP)
        return ir_clamp(b, coord, 0, 1);
    if (mode == SAMPLER_REPEAT) {
        coord = ir_fsub(b, coord, ir_floor(b, coord));
    } else {
        ir_value pairs = ir_round(b, ir_fmul(b, coord, ir_float(b, 0.5F)));
        coord = ir_fabs(b, ir_fma(b, pairs, ir_float(b, -2), coord));
    }
    return ir_fmax(b, coord, ir_float(b, 0));
}

static ir_value place_in_level(const lookup *l, ir_value size, int axis)
{
    ir_builder *b = l->b;

    if (!l->offsets[axis])
        return l->coords[axis];

    ir_value shift = ir_fdiv(b, ir_to_float(b, l->offsets[axis]), ir_to_float(b, size));
    return wrap_coordinate(b, l->state.wraps[axis], ir_fadd(b, l->coords[axis], shift));
}

static texel sample_nearest(const lookup *l, const image *im)
{
    ir_builder *b = l->b;
    ir_value at[3] = {[2] = ir_int(b, 0)};

    for (int axis = 0; axis < lookup_axes(l); axis++) {
        ir_value scaled = ir_fmul(b, im->coords[axis], ir_to_float(b, im->size[axis]));
        ir_value last = ir_isub(b, im->size[axis], ir_int(b, 1));

        at[axis] = ir_iadd(b, ir_imin(b, ir_to_int(b, scaled), last), ir_int(b, border_of(l)));
    }
    return fetch_in_image(l, *im, at);
}

/* The two texels around a coordinate. */
typedef struct span {
    ir_value first, second;
    ir_value position; /* its low bits are the second's weight */
    ir_value wraps;    /* in a repeating texture: whether they are the last texel and texel 0 */
} span;

/* Mirroring repeats an edge's texel, as clamping does, so only SAMPLER_REPEAT is different. */
static span find_span(const lookup *l, const image *im, int axis)
{
    ir_builder *b = l->b;
    bool repeats = l->state.wraps[axis] == SAMPLER_REPEAT;
    ir_value zero = ir_int(b, 0), one = ir_int(b, 1), bits = ir_int(b, WEIGHT_BITS);
    ir_value size = im->size[axis], last = ir_isub(b, size, one);
    ir_value scale = ir_to_float(b, ir_shl(b, size, bits));
    /* Centres lie at half a texel. A border adds a whole one, and so does repeating, so that to_int
     * rounds downwards. */
    float offset = (repeats || border_of(l) ? 0.5F : -0.5F) * WEIGHT_ONE + 0.5F;
    span s = {.position = ir_to_int(b, ir_fma(b, im->coords[axis], scale, ir_float(b, offset)))};

    if (border_of(l)) {
        s.first = ir_shr(b, s.position, bits);
        s.second = ir_iadd(b, s.first, one);
    } else if (repeats) {
        ir_value next = ir_shr(b, s.position, bits);

        s.second = ir_select(b, ir_ieq(b, next, size), zero, next);
        s.wraps = ir_ieq(b, s.second, zero);
        s.first = ir_select(b, s.wraps, last, ir_isub(b, next, one));
    } else {
        s.position = ir_imin(b, ir_imax(b, s.position, zero), ir_shl(b, last, bits));
        s.first = ir_shr(b, s.position, bits);
        s.second = ir_imin(b, ir_iadd(b, s.first, one), last);
    }
    return s;
}

/* After a row's last texel comes some other word. Clamping gives that no weight; repeating replaces
 * it, in a branch that is seldom taken. */
static void fetch_neighbours(const lookup *l, const ir_value rows[2], const span *x,
                             texel corners[2][2])
{
    ir_builder *b = l->b;
    ir_value words[2][2];

    for (int y = 0; y < 2; y++)
        fetch_pair(l, ir_iadd(b, rows[y], x->first), words[y]);
    if (x->wraps) {
        ir_merge merges[2];

        ir_begin_if(b, x->wraps);
        for (int y = 0; y < 2; y++)
            merges[y] =
                (ir_merge){.if_true = ir_fetch(b, IR_INT, DESCRIPTOR_WORD(l, address), rows[y]),
                           .if_false = words[y][1]};
        ir_begin_else(b);
        ir_end_if(b, merges, 2);
        for (int y = 0; y < 2; y++)
            words[y][1] = merges[y].merged;
    }
    for (int i = 0; i < 4; i++)
        corners[i / 2][i % 2] = unpack(l, &words[i / 2][i % 2]);
}

static texel sample_bilinear(const lookup *l, image im, span x, span y)
{
    ir_value rows[2];
    texel corners[2][2], mixed[2];

    rows[0] = find_row(l, &im, y.first);
    rows[1] = find_row(l, &im, y.second);
    if (pixel_layout_of(l->state.format).words == 1)
        fetch_neighbours(l, rows, &x, corners);
    else
        for (int i = 0; i < 4; i++)
            corners[i / 2][i % 2] = fetch_texel(l, rows[i / 2], i % 2 ? x.second : x.first);
    for (int row = 0; row < 2; row++)
        mixed[row] = mix_texels(l, corners[row][0], corners[row][1], x.position);
    return mix_texels(l, mixed[0], mixed[1], y.position);
}

static texel sample_linear(const lookup *l, const image *im)
{
    span x = find_span(l, im, 0);
    span y = find_span(l, im, 1);

    if (l->target != SAMPLE_3D)
        return sample_bilinear(l, *im, x, y);

    span z = find_span(l, im, 2);
    texel first = sample_bilinear(l, move_by_layers(l->b, *im, z.first), x, y);
    texel second = sample_bilinear(l, move_by_layers(l->b, *im, z.second), x, y);
    return mix_texels(l, first, second, z.position);
}

texel sample_level(const lookup *l, sampler_filter filter, ir_value level)
{
    image im = find_image(l, level);

    for (int axis = 0; axis < lookup_axes(l); axis++)
        im.coords[axis] = place_in_level(l, im.size[axis], axis);
    return filter == SAMPLER_LINEAR ? sample_linear(l, &im) : sample_nearest(l, &im);
}
