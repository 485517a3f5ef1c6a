/* sample.c: from a lookup's coordinates to a face, a level of detail and a filter
 * (OpenGL ES 3.0, sections 3.8.9 to 3.8.15). */
#include "ir/sample.h"

#include "ir/elementary.h"
#include "ir/format_code.h"
#include "ir/sample_level.h"

/* IR_QUAD patterns for the other lane in the same row, and in the same column. */
enum { QUAD_ACROSS = 1 | 0 << 2 | 3 << 4 | 2 << 6, QUAD_DOWN = 2 | 3 << 2 | 0 << 4 | 1 << 6 };

/* A place on a face, and how it changes from pixel to pixel. Only the changes' sizes matter. What
 * the state does not need of this is dead code. */
typedef struct footprint {
    ir_value coords[3];
    ir_value layer;
    ir_value steps[2][3]; /* [x or y][s, t or r] */
} footprint;

static ir_value step_of(ir_builder *b, const sample_request *r, int direction, int axis,
                        ir_value coord)
{
    if (r->lod_source == SAMPLE_LOD_GRADIENTS)
        return direction ? r->ddy[axis] : r->ddx[axis];
    return ir_fsub(b, ir_quad(b, coord, direction ? QUAD_DOWN : QUAD_ACROSS), coord);
}

static ir_value project(ir_builder *b, const sample_request *r, ir_value x)
{
    return r->divisor ? ir_fdiv(b, x, r->divisor) : x;
}

static ir_value nearest_layer(const lookup *l, ir_value coord)
{
    ir_builder *b = l->b;
    ir_value last = ir_isub(b, level_size(l, ir_int(b, 0), 2), ir_int(b, 1));
    ir_value rounded = ir_clamp(b, ir_fadd(b, coord, ir_float(b, 0.5F)), 0, SAMPLER_MAX_SIZE);

    return ir_imin(b, ir_to_int(b, rounded), last);
}

static footprint place_on_grid(const lookup *l, const sample_request *r)
{
    ir_builder *b = l->b;
    footprint f = {.layer = r->target == SAMPLE_2D_ARRAY ? nearest_layer(l, r->coords[2])
                                                         : ir_int(b, 0)};

    for (int axis = 0; axis < lookup_axes(l); axis++) {
        f.coords[axis] = project(b, r, r->coords[axis]);
        for (int direction = 0; direction < 2; direction++)
            f.steps[direction][axis] = step_of(b, r, direction, axis, f.coords[axis]);
    }
    return f;
}

/* ---- Cubes ---- */

typedef struct cube_face {
    ir_value is_x, is_y; /* the major axis; is_x counts first, and otherwise it is z */
    ir_value is_negative;
} cube_face;

static ir_value by_axis(ir_builder *b, const cube_face *face, ir_value x, ir_value y, ir_value z)
{
    return ir_select(b, face->is_x, x, ir_select(b, face->is_y, y, z));
}

static cube_face choose_face(ir_builder *b, const ir_value v[3])
{
    ir_value x = ir_fabs(b, v[0]), y = ir_fabs(b, v[1]), z = ir_fabs(b, v[2]);
    cube_face face;

    face.is_x = ir_fle(b, ir_fmax(b, y, z), x);
    face.is_y = ir_fle(b, z, y);
    ir_value major = by_axis(b, &face, v[0], v[1], v[2]);
    face.is_negative = ir_flt(b, major, ir_float(b, 0));
    return face;
}

/* A vector in the face's own axes: s, t and outwards (section 3.8.9). */
static void turn_to_face(ir_builder *b, const cube_face *face, const ir_value v[3],
                         ir_value turned[3])
{
    ir_value sign = ir_select(b, face->is_negative, ir_float(b, -1), ir_float(b, 1));
    ir_value x = ir_fmul(b, v[0], sign), y = ir_fmul(b, v[1], sign), z = ir_fmul(b, v[2], sign);
    ir_value down = ir_fneg(b, v[1]);

    turned[0] = by_axis(b, face, ir_fneg(b, z), v[0], x);
    turned[1] = by_axis(b, face, down, z, down);
    turned[2] = by_axis(b, face, x, y, z);
}

static ir_value face_index(ir_builder *b, const cube_face *face)
{
    ir_value positive = by_axis(b, face, ir_int(b, 0), ir_int(b, 2), ir_int(b, 4));

    return ir_select(b, face->is_negative, ir_iadd(b, positive, ir_int(b, 1)), positive);
}

/* Steps come from the direction, by the quotient rule, since neighbours may be on other faces. */
static footprint place_on_cube(ir_builder *b, const sample_request *r)
{
    cube_face face = choose_face(b, r->coords);
    footprint f = {.layer = face_index(b, &face)};
    ir_value half = ir_float(b, 0.5F), at[3], slope[2];

    turn_to_face(b, &face, r->coords, at);
    ir_value inverse = ir_fdiv(b, ir_float(b, 1), at[2]), scale = ir_fmul(b, inverse, half);
    for (int axis = 0; axis < 2; axis++) {
        slope[axis] = ir_fmul(b, at[axis], inverse);
        f.coords[axis] = ir_fma(b, slope[axis], half, half);
    }
    for (int direction = 0; direction < 2; direction++) {
        ir_value step[3], turned[3];

        for (int axis = 0; axis < 3; axis++)
            step[axis] = step_of(b, r, direction, axis, r->coords[axis]);
        turn_to_face(b, &face, step, turned);
        for (int axis = 0; axis < 2; axis++)
            f.steps[direction][axis] =
                ir_fmul(b, ir_fma(b, ir_fneg(b, slope[axis]), turned[2], turned[axis]), scale);
    }
    return f;
}

/* ---- Level of detail ---- */

/* A third of ir_log2's work. A positive float's bits are nearly its logarithm, and a parabola
 * leaves an error below 0.008. */
static ir_value rough_log2(ir_builder *b, ir_value x)
{
    ir_value bits = ir_to_float(b, ir_bitcast(b, x));
    ir_value linear = ir_fma(b, bits, ir_float(b, 0x1p-23F), ir_float(b, -127));
    ir_value fraction = ir_fsub(b, linear, ir_floor(b, linear));
    ir_value parabola = ir_fma(b, ir_fneg(b, fraction), fraction, fraction);

    return ir_fma(b, parabola, ir_float(b, 0.3466F), linear);
}

/* The square of a pixel's step in x or y, in texels. */
static ir_value squared_step(const lookup *l, const footprint *f, int direction)
{
    ir_builder *b = l->b;
    ir_value sum = 0;

    for (int axis = lookup_axes(l) - 1; axis >= 0; axis--) {
        ir_value size = ir_to_float(b, ir_uniform(b, IR_INT, DESCRIPTOR_WORD(l, size) + axis));
        ir_value step = ir_fmul(b, f->steps[direction][axis], size);

        sum = sum ? ir_fma(b, step, step, sum) : ir_fmul(b, step, step);
    }
    return sum;
}

static ir_value squared_longer_step(const lookup *l, const footprint *f)
{
    ir_value across = squared_step(l, f, 0);
    ir_value longer = ir_fmax(l->b, across, squared_step(l, f, 1));

    /* The bits of a NaN are not the same on every CPU. */
    return ir_fmax(l->b, longer, ir_float(l->b, 0));
}

/* For a step whose square is given. In fixed point, from 0, which is magnification, to more than
 * any last level. */
static ir_value find_lod(const lookup *l, const sample_request *r, ir_value squared)
{
    ir_builder *b = l->b;
    ir_value lod = r->lod ? r->lod : ir_float(b, 0);

    if (r->lod_source != SAMPLE_LOD_EXPLICIT)
        lod = ir_fadd(b, ir_fmul(b, rough_log2(b, squared), ir_float(b, 0.5F)), lod);
    if (l->state.clamps_lod) {
        lod = ir_fmin(b, lod, ir_uniform(b, IR_FLOAT, DESCRIPTOR_WORD(l, limits.max_lod)));
        lod = ir_fmax(b, lod, ir_uniform(b, IR_FLOAT, DESCRIPTOR_WORD(l, limits.min_lod)));
    }
    lod = ir_clamp(b, lod, 0, SAMPLER_MAX_LEVELS);
    return ir_to_int(b, ir_fma(b, lod, ir_float(b, WEIGHT_ONE), ir_float(b, 0.5F)));
}

/* ---- Filters ---- */

static texel sample_two_levels(const lookup *l, ir_value lod, ir_value last_level)
{
    ir_builder *b = l->b;
    ir_value level = ir_shr(b, lod, ir_int(b, WEIGHT_BITS));
    texel finer = sample_level(l, l->state.min_filter, level);
    ir_value weight = ir_and(b, lod, ir_int(b, WEIGHT_ONE - 1));

    ir_begin_if(b, ir_ilt(b, ir_int(b, 0), weight));
    /* The lanes that are not in this branch fetch too. */
    ir_value next = ir_imin(b, ir_iadd(b, level, ir_int(b, 1)), last_level);
    texel mixed = mix_texels(l, finer, sample_level(l, l->state.min_filter, next), lod);
    ir_begin_else(b);
    return merge_texels(l, mixed, finer);
}

static texel minify(const lookup *l, ir_value lod)
{
    ir_builder *b = l->b;

    if (l->state.mip == SAMPLER_MIP_NONE)
        return sample_level(l, l->state.min_filter, ir_int(b, 0));

    ir_value last_level = ir_uniform(b, IR_INT, DESCRIPTOR_WORD(l, last_level));
    ir_value bits = ir_int(b, WEIGHT_BITS), clamped = ir_imin(b, lod, ir_shl(b, last_level, bits));
    if (l->state.mip == SAMPLER_MIP_LINEAR)
        return sample_two_levels(l, clamped, last_level);
    ir_value nearest = ir_shr(b, ir_iadd(b, clamped, ir_int(b, WEIGHT_ONE / 2 - 1)), bits);
    return sample_level(l, l->state.min_filter, nearest);
}

static texel filter(const lookup *l, ir_value lod)
{
    ir_builder *b = l->b;

    if (ir_has_bits(b, lod, 0))
        return sample_level(l, l->state.mag_filter, lod);
    if (l->state.mag_filter == l->state.min_filter) /* then minifying by 0 is magnifying */
        return minify(l, lod);

    ir_begin_if(b, ir_ieq(b, lod, ir_int(b, 0)));
    texel magnified = sample_level(l, l->state.mag_filter, ir_int(b, 0));
    ir_begin_else(b);
    return merge_texels(l, magnified, minify(l, lod));
}

static void filter_at(lookup l, const ir_value coords[3], ir_value lod, ir_value rgba[4])
{
    for (int axis = 0; axis < lookup_axes(&l); axis++)
        l.coords[axis] = l.offsets[axis] ? coords[axis]
                                         : wrap_coordinate(l.b, l.state.wraps[axis], coords[axis]);
    texel_to_channels(&l, filter(&l, lod), rgba);
}

/* About as many as the longer step is times the shorter, but no more than it crosses texels. */
static ir_value count_probes(const lookup *l, const footprint *f)
{
    ir_builder *b = l->b;
    ir_value one = ir_float(b, 1), across = squared_step(l, f, 0);
    ir_value shorter = ir_fmax(b, ir_fmin(b, across, squared_step(l, f, 1)), one);
    ir_value ratio = ir_fsqrt(b, ir_fdiv(b, squared_longer_step(l, f), shorter));
    ir_value most = ir_uniform(b, IR_FLOAT, DESCRIPTOR_WORD(l, limits.max_anisotropy));

    return ir_fmax(b, ir_floor(b, ir_fmin(b, ir_fadd(b, ratio, ir_float(b, 0.75F)), most)), one);
}

/* The mean of probes along the longer step, each from the level that suits its share of it. */
static void filter_along_step(const lookup *l, const sample_request *r, const footprint *f,
                              ir_value rgba[4])
{
    enum { INDEX = 4 };
    ir_builder *b = l->b;
    ir_value probes = count_probes(l, f), share = ir_fdiv(b, ir_float(b, 1), probes);
    ir_value squared_share = ir_fmul(b, share, share), longer = squared_longer_step(l, f);
    ir_value lod = find_lod(l, r, ir_fmul(b, longer, squared_share));
    ir_value is_across = ir_feq(b, longer, squared_step(l, f, 0)), coords[3] = {0};
    ir_carried carried[INDEX + 1] = {[INDEX] = {.first = ir_float(b, 0.5F)}};

    for (int channel = 0; channel < 4; channel++)
        carried[channel].first = ir_float(b, 0);
    ir_begin_loop(b, carried, INDEX + 1);
    ir_value along = ir_fma(b, carried[INDEX].current, share, ir_float(b, -0.5F));
    for (int axis = 0; axis < lookup_axes(l); axis++) {
        ir_value step = ir_select(b, is_across, f->steps[0][axis], f->steps[1][axis]);

        coords[axis] = ir_fma(b, step, along, f->coords[axis]);
    }
    filter_at(*l, coords, lod, rgba);
    for (int channel = 0; channel < 4; channel++)
        carried[channel].next = rgba[channel] = ir_fadd(b, carried[channel].current, rgba[channel]);
    carried[INDEX].next = ir_fadd(b, carried[INDEX].current, ir_float(b, 1));
    ir_end_loop(b, ir_flt(b, carried[INDEX].next, probes), carried, rgba, 4);

    for (int channel = 0; channel < 4; channel++)
        rgba[channel] = channel < pixel_layout_of(l->state.format).channels
                            ? ir_fdiv(b, rgba[channel], probes)
                            : ir_float(b, channel == 3);
}

/* ---- Requests ---- */

static ir_type result_type(const sample_request *r)
{
    return r->wants_integers ? IR_INT : IR_FLOAT;
}

/* If the texture cannot be read, this gives the result. */
static bool is_incomplete(ir_builder *b, const sample_request *r, ir_value rgba[4])
{
    if (r->state.format != PIXEL_NONE && pixel_value_type(r->state.format) == result_type(r))
        return false;
    for (int channel = 0; channel < 4; channel++)
        rgba[channel] = ir_zero_or_one(b, result_type(r), channel == 3);
    return true;
}

static lookup start_lookup(ir_builder *b, const sample_request *r)
{
    lookup l = {.b = b, .state = r->state, .descriptor = r->descriptor, .target = r->target};

    l.layer = ir_int(b, 0);
    if (r->target == SAMPLE_CUBE)
        memset(l.state.wraps, SAMPLER_CLAMP, sizeof l.state.wraps);
    for (int axis = 0; axis < 3; axis++)
        if (r->offsets[axis] && !ir_has_bits(b, r->offsets[axis], 0))
            l.offsets[axis] = r->offsets[axis];
    if (r->reference && r->state.compare & COMPARE_ENABLED) {
        l.reference = project(b, r, r->reference);
        if (r->state.compare & COMPARE_CLAMPED)
            l.reference = ir_clamp(b, l.reference, 0, 1);
    }
    return l;
}

static void swizzle(ir_builder *b, const sample_request *r, const ir_value read[4],
                    ir_value rgba[4])
{
    for (int channel = 0; channel < 4; channel++) {
        sampler_swizzle source = r->state.swizzles[channel];

        if (source >= SWIZZLE_ZERO)
            rgba[channel] = ir_zero_or_one(b, result_type(r), source == SWIZZLE_ONE);
        else
            rgba[channel] = read[source == SWIZZLE_OWN ? channel : (int)source - SWIZZLE_RED];
    }
}

void ir_sample(ir_builder *b, const sample_request *request, ir_value rgba[4])
{
    if (is_incomplete(b, request, rgba))
        return;

    lookup l = start_lookup(b, request);
    footprint f = l.target == SAMPLE_CUBE ? place_on_cube(b, request) : place_on_grid(&l, request);
    ir_value read[4];

    l.layer = f.layer;
    if (l.state.is_anisotropic && request->lod_source != SAMPLE_LOD_EXPLICIT)
        filter_along_step(&l, request, &f, read);
    else
        filter_at(l, f.coords, find_lod(&l, request, squared_longer_step(&l, &f)), read);
    swizzle(b, request, read, rgba);
}

/* The nearest index from 0 to `last`. It clears *is_inside if that is another. */
static ir_value confine(ir_builder *b, ir_value index, ir_value last, ir_value *is_inside)
{
    ir_value confined = ir_imin(b, ir_imax(b, index, ir_int(b, 0)), last);

    *is_inside = ir_and(b, *is_inside, ir_ieq(b, confined, index));
    return confined;
}

void ir_fetch_texel(ir_builder *b, const sample_request *request, ir_value rgba[4])
{
    if (is_incomplete(b, request, rgba))
        return;

    lookup l = start_lookup(b, request);
    ir_value is_inside = ir_bool(b, true), level = request->lod, read[4];
    ir_value at[3] = {[2] = ir_int(b, 0)};

    if (!ir_has_bits(b, level, 0))
        level =
            confine(b, level, ir_uniform(b, IR_INT, DESCRIPTOR_WORD(&l, last_level)), &is_inside);
    for (int axis = 0; axis < (l.target == SAMPLE_2D ? 2 : 3); axis++) {
        ir_value last = ir_isub(b, level_size(&l, level, axis), ir_int(b, 1));
        ir_value index = request->coords[axis];

        if (l.offsets[axis])
            index = ir_iadd(b, index, l.offsets[axis]);
        at[axis] = confine(b, index, last, &is_inside);
    }
    texel_to_channels(&l, fetch_from_level(&l, level, at), read);
    swizzle(b, request, read, rgba);
    for (int channel = 0; channel < 4; channel++)
        rgba[channel] =
            ir_select(b, is_inside, rgba[channel], ir_zero_or_one(b, result_type(request), 0));
}

void ir_texture_size(ir_builder *b, const sample_request *request, ir_value size[3])
{
    lookup l = start_lookup(b, request);

    for (int axis = 0; axis < 3; axis++)
        size[axis] =
            l.state.format == PIXEL_NONE ? ir_int(b, 1) : level_size(&l, request->lod, axis);
}
