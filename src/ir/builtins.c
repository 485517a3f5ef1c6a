/* builtins.c: GLSL's built-in functions, by the formulas in its specification. */
#include <assert.h>
#include <math.h>

#include "ir/elementary.h"
#include "ir/operators.h"

#define QUAD_LANES(a, b, c, d) ((a) | (b) << 2 | (c) << 4 | (d) << 6)

enum { MAX_ARGS = 3 };

static ir_value scale(ir_builder *b, ir_value x, double factor)
{
    return ir_fmul(b, x, ir_float(b, (float)factor));
}

static ir_value inverse_sqrt(ir_builder *b, ir_value x)
{
    return ir_fdiv(b, ir_float(b, 1), ir_fsqrt(b, x));
}

static ir_value sign(ir_builder *b, ir_value x)
{
    ir_value zero = ir_float(b, 0);
    ir_value unless_positive = ir_select(b, ir_flt(b, x, zero), ir_float(b, -1), zero);

    return ir_select(b, ir_flt(b, zero, x), ir_float(b, 1), unless_positive);
}

static ir_value mix(ir_builder *b, ir_value x, ir_value y, ir_value amount)
{
    return ir_fma(b, y, amount, ir_fmul(b, x, ir_fsub(b, ir_float(b, 1), amount)));
}

static ir_value step(ir_builder *b, ir_value edge, ir_value x)
{
    ir_value zero = ir_float(b, 0), one = ir_float(b, 1);

    return ir_select(b, ir_flt(b, x, edge), zero, one);
}

static ir_value smoothstep(ir_builder *b, ir_value from, ir_value to, ir_value x)
{
    ir_value width = ir_fsub(b, to, from);
    ir_value t = ir_clamp(b, ir_fdiv(b, ir_fsub(b, x, from), width), 0, 1);
    ir_value square = ir_fmul(b, t, t), three = ir_float(b, 3);

    return ir_fmul(b, square, ir_fma(b, t, ir_float(b, -2), three));
}

static ir_value difference_in_quad(ir_builder *b, ir_value x, uint32_t from, uint32_t to)
{
    ir_value start = ir_quad(b, x, from);

    return ir_fsub(b, ir_quad(b, x, to), start);
}

static ir_value ddx(ir_builder *b, ir_value x)
{
    return difference_in_quad(b, x, QUAD_LANES(0, 0, 2, 2), QUAD_LANES(1, 1, 3, 3));
}

static ir_value ddy(ir_builder *b, ir_value x)
{
    return difference_in_quad(b, x, QUAD_LANES(0, 1, 0, 1), QUAD_LANES(2, 3, 2, 3));
}

static ir_value width_in_quad(ir_builder *b, ir_value x)
{
    ir_value across = ir_fabs(b, ddx(b, x));

    return ir_fadd(b, across, ir_fabs(b, ddy(b, x)));
}

static ir_value one_component(ir_builder *b, glsl_builtin function, const ir_value args[MAX_ARGS])
{
    ir_value x = args[0], y = args[1], z = args[2];

    switch (function) {
    case GLSL_FN_RADIANS:
        return scale(b, x, M_PI / 180);
    case GLSL_FN_DEGREES:
        return scale(b, x, 180 / M_PI);
    case GLSL_FN_SIN:
        return ir_sin(b, x);
    case GLSL_FN_COS:
        return ir_cos(b, x);
    case GLSL_FN_TAN:
        return ir_tan(b, x);
    case GLSL_FN_ASIN:
        return ir_asin(b, x);
    case GLSL_FN_ACOS:
        return ir_acos(b, x);
    case GLSL_FN_ATAN:
        return ir_atan2(b, x, ir_float(b, 1));
    case GLSL_FN_ATAN2:
        return ir_atan2(b, x, y);
    case GLSL_FN_POW:
        return ir_pow(b, x, y);
    case GLSL_FN_EXP:
        return ir_exp2(b, scale(b, x, M_LOG2E));
    case GLSL_FN_LOG:
        return scale(b, ir_log2(b, x), M_LN2);
    case GLSL_FN_EXP2:
        return ir_exp2(b, x);
    case GLSL_FN_LOG2:
        return ir_log2(b, x);
    case GLSL_FN_SQRT:
        return ir_fsqrt(b, x);
    case GLSL_FN_INVERSESQRT:
        return inverse_sqrt(b, x);
    case GLSL_FN_ABS:
        return ir_fabs(b, x);
    case GLSL_FN_SIGN:
        return sign(b, x);
    case GLSL_FN_FLOOR:
        return ir_floor(b, x);
    case GLSL_FN_CEIL:
        return ir_fneg(b, ir_floor(b, ir_fneg(b, x)));
    case GLSL_FN_FRACT:
        return ir_fsub(b, x, ir_floor(b, x));
    case GLSL_FN_MOD:
        return ir_fsub(b, x, ir_fmul(b, y, ir_floor(b, ir_fdiv(b, x, y))));
    case GLSL_FN_MIN:
        return ir_fmin(b, x, y);
    case GLSL_FN_MAX:
        return ir_fmax(b, x, y);
    case GLSL_FN_CLAMP:
        return ir_fmin(b, ir_fmax(b, x, y), z);
    case GLSL_FN_MIX:
        return mix(b, x, y, z);
    case GLSL_FN_STEP:
        return step(b, x, y);
    case GLSL_FN_SMOOTHSTEP:
        return smoothstep(b, x, y, z);
    case GLSL_FN_MATRIX_COMP_MULT:
        return ir_fmul(b, x, y);
    case GLSL_FN_LESS_THAN:
        return ir_scalar_operator(b, GLSL_OP_LESS, x, y);
    case GLSL_FN_LESS_THAN_EQUAL:
        return ir_scalar_operator(b, GLSL_OP_LESS_EQUAL, x, y);
    case GLSL_FN_GREATER_THAN:
        return ir_scalar_operator(b, GLSL_OP_GREATER, x, y);
    case GLSL_FN_GREATER_THAN_EQUAL:
        return ir_scalar_operator(b, GLSL_OP_GREATER_EQUAL, x, y);
    case GLSL_FN_EQUAL:
        return ir_scalar_operator(b, GLSL_OP_EQUAL, x, y);
    case GLSL_FN_NOT_EQUAL:
        return ir_scalar_operator(b, GLSL_OP_NOT_EQUAL, x, y);
    case GLSL_FN_NOT:
        return ir_not(b, x);
    case GLSL_FN_DFDX:
        return ddx(b, x);
    case GLSL_FN_DFDY:
        return ddy(b, x);
    default:
        assert(function == GLSL_FN_FWIDTH);
        return width_in_quad(b, x);
    }
}

static void by_component(ir_builder *b, glsl_builtin function, const glsl_type *type,
                         const operand *args, int arg_count, ir_value *out)
{
    for (int i = 0; i < type->components; i++) {
        ir_value scalars[MAX_ARGS] = {0};
        for (int arg = 0; arg < arg_count; arg++)
            scalars[arg] = operand_component(args[arg], i);
        out[i] = one_component(b, function, scalars);
    }
}

/* ---- Functions of whole vectors ---- */

static ir_value dot(ir_builder *b, operand x, operand y)
{
    return ir_dot(b, x.values, 1, y.values, x.type->components);
}

static ir_value length(ir_builder *b, operand x)
{
    return glsl_is_scalar(x.type) ? ir_fabs(b, x.values[0]) : ir_fsqrt(b, dot(b, x, x));
}

static ir_value distance(ir_builder *b, operand x, operand y)
{
    ir_value difference[4];

    ir_binary_operator(b, GLSL_OP_SUBTRACT, x, y, difference);
    return length(b, (operand){x.type, difference});
}

/* Not fused, so that parallel vectors give exactly zero. */
static void cross(ir_builder *b, operand x, operand y, ir_value *out)
{
    for (int i = 0; i < 3; i++) {
        int next = (i + 1) % 3, last = (i + 2) % 3;
        ir_value forward = ir_fmul(b, x.values[next], y.values[last]);
        out[i] = ir_fsub(b, forward, ir_fmul(b, x.values[last], y.values[next]));
    }
}

static void normalize(ir_builder *b, operand x, ir_value *out)
{
    ir_value factor = inverse_sqrt(b, dot(b, x, x));

    for (int i = 0; i < x.type->components; i++)
        out[i] = ir_fmul(b, x.values[i], factor);
}

static void face_forward(ir_builder *b, operand normal, operand incident, operand reference,
                         ir_value *out)
{
    ir_value cosine = dot(b, reference, incident), faces = ir_flt(b, cosine, ir_float(b, 0));

    for (int i = 0; i < normal.type->components; i++)
        out[i] = ir_select(b, faces, normal.values[i], ir_fneg(b, normal.values[i]));
}

static void reflect(ir_builder *b, operand incident, operand normal, ir_value *out)
{
    ir_value along_normal = scale(b, dot(b, normal, incident), -2);

    for (int i = 0; i < incident.type->components; i++)
        out[i] = ir_fma(b, along_normal, normal.values[i], incident.values[i]);
}

static void refract(ir_builder *b, operand incident, operand normal, ir_value eta, ir_value *out)
{
    ir_value zero = ir_float(b, 0), one = ir_float(b, 1), cosine = dot(b, normal, incident);
    ir_value sine_squared = ir_fma(b, ir_fneg(b, cosine), cosine, one);
    ir_value k = ir_fma(b, ir_fneg(b, ir_fmul(b, eta, eta)), sine_squared, one);
    ir_value along_normal = ir_fneg(b, ir_fma(b, eta, cosine, ir_fsqrt(b, k)));
    ir_value is_reflected = ir_flt(b, k, zero);

    for (int i = 0; i < incident.type->components; i++) {
        ir_value straight_on = ir_fmul(b, eta, incident.values[i]);
        ir_value bent = ir_fma(b, along_normal, normal.values[i], straight_on);
        out[i] = ir_select(b, is_reflected, zero, bent);
    }
}

static ir_value reduce(ir_builder *b, ir_op op, operand x)
{
    ir_value result = x.values[0];

    for (int i = 1; i < x.type->components; i++)
        result = ir_apply(b, op, result, x.values[i], 0);
    return result;
}

void ir_builtin(ir_builder *b, glsl_builtin function, const glsl_type *type, const operand *args,
                int arg_count, ir_value *out)
{
    switch (function) {
    case GLSL_FN_LENGTH:
        *out = length(b, args[0]);
        break;
    case GLSL_FN_DISTANCE:
        *out = distance(b, args[0], args[1]);
        break;
    case GLSL_FN_DOT:
        *out = dot(b, args[0], args[1]);
        break;
    case GLSL_FN_CROSS:
        cross(b, args[0], args[1], out);
        break;
    case GLSL_FN_NORMALIZE:
        normalize(b, args[0], out);
        break;
    case GLSL_FN_FACEFORWARD:
        face_forward(b, args[0], args[1], args[2], out);
        break;
    case GLSL_FN_REFLECT:
        reflect(b, args[0], args[1], out);
        break;
    case GLSL_FN_REFRACT:
        refract(b, args[0], args[1], args[2].values[0], out);
        break;
    case GLSL_FN_ANY:
        *out = reduce(b, IR_OR, args[0]);
        break;
    case GLSL_FN_ALL:
        *out = reduce(b, IR_AND, args[0]);
        break;
    default:
        by_component(b, function, type, args, arg_count, out);
    }
}
