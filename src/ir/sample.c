/* sample.c: from a lookup's coordinates to a face, a level of detail and a filter
 * (OpenGL ES 2.0, sections 3.7.5 to 3.7.8). */
#include "ir/sample.h"

#include "ir/elementary.h"
#include "ir/sample_level.h"

/* IR_QUAD patterns for the other lane in the same row, and in the same column. */
enum { QUAD_ACROSS = 1 | 0 << 2 | 3 << 4 | 2 << 6, QUAD_DOWN = 2 | 3 << 2 | 0 << 4 | 1 << 6 };

/* A place on a face, and how it changes from pixel to pixel. Only the changes' sizes matter. What
 * the state does not need of this is dead code. */
typedef struct footprint {
    ir_value coords[2];
    ir_value face;
    ir_value steps[2][2]; /* [x or y][s or t] */
} footprint;

static ir_value step_of(ir_builder *b, const sample_request *r, int direction, int axis,
                        ir_value coord)
{
    if (r->lod_source == SAMPLE_LOD_GRADIENTS)
        return direction ? r->ddy[axis] : r->ddx[axis];
    return ir_fsub(b, ir_quad(b, coord, direction ? QUAD_DOWN : QUAD_ACROSS), coord);
}

static footprint place_on_plane(ir_builder *b, const sample_request *r)
{
    footprint f = {.face = ir_int(b, 0)};

    for (int axis = 0; axis < 2; axis++) {
        f.coords[axis] = r->divisor ? ir_fdiv(b, r->coords[axis], r->divisor) : r->coords[axis];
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

/* A vector in the face's own axes: s, t and outwards (section 3.7.5). */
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
    footprint f = {.face = face_index(b, &face)};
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

/* From the longer of a pixel's two steps, in texels. */
static ir_value lod_of_steps(const lookup *l, const footprint *f)
{
    ir_builder *b = l->b;
    ir_value width = ir_to_float(b, ir_uniform(b, IR_INT, DESCRIPTOR_WORD(l, width)));
    ir_value height = ir_to_float(b, ir_uniform(b, IR_INT, DESCRIPTOR_WORD(l, height)));
    ir_value squares[2];

    for (int direction = 0; direction < 2; direction++) {
        ir_value u = ir_fmul(b, f->steps[direction][0], width);
        ir_value v = ir_fmul(b, f->steps[direction][1], height);

        squares[direction] = ir_fma(b, u, u, ir_fmul(b, v, v));
    }
    /* The bits of a NaN are not the same on every CPU. */
    ir_value longer = ir_fmax(b, ir_fmax(b, squares[0], squares[1]), ir_float(b, 0));
    return ir_fmul(b, rough_log2(b, longer), ir_float(b, 0.5F));
}

/* In fixed point, from 0, which is magnification, to more than any last level. */
static ir_value find_lod(const lookup *l, const sample_request *r, const footprint *f)
{
    ir_builder *b = l->b;
    ir_value lod = r->lod ? r->lod : ir_float(b, 0);

    if (r->lod_source != SAMPLE_LOD_EXPLICIT)
        lod = ir_fadd(b, lod_of_steps(l, f), lod);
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

/* Into [0, 1], whatever the coordinate is: this is what keeps every fetch in range. */
static ir_value wrap(ir_builder *b, sampler_wrap mode, ir_value coord)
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

void ir_sample(ir_builder *b, const sample_request *request, ir_value rgba[4])
{
    if (request->state.format == PIXEL_NONE) {
        for (int channel = 0; channel < 4; channel++)
            rgba[channel] = ir_float(b, channel == 3);
        return;
    }

    bool is_cube = request->target == SAMPLE_CUBE;
    footprint f = is_cube ? place_on_cube(b, request) : place_on_plane(b, request);
    lookup l = {.b = b, .state = request->state, .descriptor = request->descriptor, .face = f.face};

    if (is_cube)
        l.state.wrap_s = l.state.wrap_t = SAMPLER_CLAMP;
    l.coords[0] = wrap(b, l.state.wrap_s, f.coords[0]);
    l.coords[1] = wrap(b, l.state.wrap_t, f.coords[1]);
    texel_to_floats(&l, filter(&l, find_lod(&l, request, &f)), rgba);
}
