/* builtins.c: GLSL's built-in functions, by the formulas in its specification. */
#include <assert.h>
#include <math.h>

#include "ir/elementary.h"
#include "ir/format_code.h"
#include "ir/operators.h"

#define QUAD_LANES(a, b, c, d) ((a) | (b) << 2 | (c) << 4 | (d) << 6)

enum { MAX_ARGS = 3 };

static ir_value scale(ir_builder *b, ir_value x, double factor)
{
    return ir_fmul(b, x, ir_float(b, (float)factor));
}

static ir_value sign(ir_builder *b, ir_value x)
{
    ir_value zero = ir_float(b, 0);
    ir_value unless_positive = ir_select(b, ir_flt(b, x, zero), ir_float(b, -1), zero);

    return ir_select(b, ir_flt(b, zero, x), ir_float(b, 1), unless_positive);
}

static ir_value toward_zero(ir_builder *b, ir_value x)
{
    return ir_with_sign(b, ir_floor(b, ir_fabs(b, x)), x);
}

static ir_value is_infinite(ir_builder *b, ir_value x)
{
    ir_value size = ir_fabs(b, x);

    return ir_feq(b, size, ir_float(b, INFINITY));
}

static ir_value mix(ir_builder *b, ir_value x, ir_value y, ir_value amount)
{
    if (ir_type_of(b, amount) == IR_BOOL)
        return ir_select(b, amount, y, x);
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

static ir_value of_floats(ir_builder *b, glsl_builtin function, const ir_value args[MAX_ARGS])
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
    case GLSL_FN_SINH:
        return ir_sinh(b, x);
    case GLSL_FN_COSH:
        return ir_cosh(b, x);
    case GLSL_FN_TANH:
        return ir_tanh(b, x);
    case GLSL_FN_ASINH:
        return ir_asinh(b, x);
    case GLSL_FN_ACOSH:
        return ir_acosh(b, x);
    case GLSL_FN_ATANH:
        return ir_atanh(b, x);
    case GLSL_FN_POW:
        return ir_pow(b, x, y);
    case GLSL_FN_EXP:
        return ir_exp(b, x);
    case GLSL_FN_LOG:
        return ir_log(b, x);
    case GLSL_FN_EXP2:
        return ir_exp2(b, x);
    case GLSL_FN_LOG2:
        return ir_log2(b, x);
    case GLSL_FN_SQRT:
        return ir_fsqrt(b, x);
    case GLSL_FN_INVERSESQRT:
        return ir_inverse_sqrt(b, x);
    case GLSL_FN_ABS:
        return ir_fabs(b, x);
    case GLSL_FN_SIGN:
        return sign(b, x);
    case GLSL_FN_FLOOR:
        return ir_floor(b, x);
    case GLSL_FN_TRUNC:
        return toward_zero(b, x);
    case GLSL_FN_ROUND:
    case GLSL_FN_ROUND_EVEN:
        return ir_round(b, x);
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
    case GLSL_FN_ISNAN:
        return ir_fne(b, x, x);
    case GLSL_FN_ISINF:
        return is_infinite(b, x);
    case GLSL_FN_MATRIX_COMP_MULT:
        return ir_fmul(b, x, y);
    case GLSL_FN_DFDX:
        return ddx(b, x);
    case GLSL_FN_DFDY:
        return ddy(b, x);
    default:
        assert(function == GLSL_FN_FWIDTH);
        return width_in_quad(b, x);
    }
}

static ir_value integer_min(ir_builder *b, glsl_base base, ir_value x, ir_value y)
{
    return base == GLSL_INT ? ir_imin(b, x, y) : ir_select(b, ir_ult(b, x, y), x, y);
}

static ir_value integer_max(ir_builder *b, glsl_base base, ir_value x, ir_value y)
{
    return base == GLSL_INT ? ir_imax(b, x, y) : ir_select(b, ir_ult(b, x, y), y, x);
}

static ir_value of_integers(ir_builder *b, glsl_builtin function, glsl_base base,
                            const ir_value args[MAX_ARGS])
{
    ir_value x = args[0], y = args[1], z = args[2];

    switch (function) {
    case GLSL_FN_ABS:
        return ir_imax(b, x, ir_isub(b, ir_int(b, 0), x));
    case GLSL_FN_SIGN:
        x = ir_imax(b, x, ir_int(b, -1));
        return ir_imin(b, x, ir_int(b, 1));
    case GLSL_FN_MIN:
        return integer_min(b, base, x, y);
    case GLSL_FN_MAX:
        return integer_max(b, base, x, y);
    default:
        assert(function == GLSL_FN_CLAMP);
        return integer_min(b, base, integer_max(b, base, x, y), z);
    }
}

/* `base` is the first argument's. */
static ir_value one_component(ir_builder *b, glsl_builtin function, glsl_base base,
                              const ir_value args[MAX_ARGS])
{
    static const glsl_op operators[GLSL_FN_COUNT] = {
        [GLSL_FN_LESS_THAN] = GLSL_OP_LESS,
        [GLSL_FN_LESS_THAN_EQUAL] = GLSL_OP_LESS_EQUAL,
        [GLSL_FN_GREATER_THAN] = GLSL_OP_GREATER,
        [GLSL_FN_GREATER_THAN_EQUAL] = GLSL_OP_GREATER_EQUAL,
        [GLSL_FN_EQUAL] = GLSL_OP_EQUAL,
        [GLSL_FN_NOT_EQUAL] = GLSL_OP_NOT_EQUAL,
        [GLSL_FN_NOT] = GLSL_OP_NOT,
    };

    if (operators[function])
        return ir_scalar_operator(b, operators[function], base, args[0], args[1]);
    if (function >= GLSL_FN_FLOAT_BITS_TO_INT && function <= GLSL_FN_UINT_BITS_TO_FLOAT)
        return ir_bitcast(b, args[0]);
    return base == GLSL_FLOAT ? of_floats(b, function, args) : of_integers(b, function, base, args);
}

static void by_component(ir_builder *b, glsl_builtin function, const glsl_type *type,
                         const operand *args, int arg_count, ir_value *out)
{
    for (int i = 0; i < type->components; i++) {
        ir_value scalars[MAX_ARGS] = {0};
        for (int arg = 0; arg < arg_count; arg++)
            scalars[arg] = operand_component(args[arg], i);
        out[i] = one_component(b, function, args[0].type->base, scalars);
    }
}

/* ---- Two floats in a word ---- */

/* In the low 16 bits; the others may be set. */
static ir_value pack_one(ir_builder *b, glsl_builtin function, ir_value x)
{
    if (function == GLSL_FN_PACK_HALF_2X16)
        return ir_float_to_half(b, x);

    bool is_signed = function == GLSL_FN_PACK_SNORM_2X16;
    x = ir_clamp(b, x, is_signed ? -1 : 0, 1);
    return ir_to_int(b, ir_round(b, scale(b, x, is_signed ? INT16_MAX : UINT16_MAX)));
}

static ir_value pack(ir_builder *b, glsl_builtin function, operand x)
{
    ir_value mask = ir_int(b, UINT16_MAX), shift = ir_int(b, 16);
    ir_value low = ir_and(b, pack_one(b, function, x.values[0]), mask);

    return ir_or(b, low, ir_shl(b, pack_one(b, function, x.values[1]), shift));
}

/* From the high 16 bits. */
static ir_value unpack_one(ir_builder *b, glsl_builtin function, ir_value word)
{
    bool is_signed = function == GLSL_FN_UNPACK_SNORM_2X16;
    ir_value bits = ir_apply(b, is_signed ? IR_SAR : IR_SHR, word, ir_int(b, 16), 0);

    if (function == GLSL_FN_UNPACK_HALF_2X16)
        return ir_half_to_float(b, bits);

    ir_value greatest = ir_float(b, is_signed ? INT16_MAX : UINT16_MAX);
    ir_value x = ir_fdiv(b, ir_to_float(b, bits), greatest);
    return is_signed ? ir_fmax(b, x, ir_float(b, -1)) : x;
}

/* ---- All of them ---- */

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
    case GLSL_FN_PACK_SNORM_2X16:
    case GLSL_FN_PACK_UNORM_2X16:
    case GLSL_FN_PACK_HALF_2X16:
        *out = pack(b, function, args[0]);
        break;
    case GLSL_FN_UNPACK_SNORM_2X16:
    case GLSL_FN_UNPACK_UNORM_2X16:
    case GLSL_FN_UNPACK_HALF_2X16:
        out[0] = unpack_one(b, function, ir_shl(b, args[0].values[0], ir_int(b, 16)));
        out[1] = unpack_one(b, function, args[0].values[0]);
        break;
    case GLSL_FN_ANY:
        *out = reduce(b, IR_OR, args[0]);
        break;
    case GLSL_FN_ALL:
        *out = reduce(b, IR_AND, args[0]);
        break;
    default:
        if (!ir_linear_builtin(b, function, args, out))
            by_component(b, function, type, args, arg_count, out);
    }
}
