/* linear.c: GLSL's built-in functions of whole vectors and matrices. */
#include "ir/elementary.h"
#include "ir/operators.h"

/* ---- Vectors ---- */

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
    ir_value factor = ir_inverse_sqrt(b, dot(b, x, x));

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
    ir_value cosine = dot(b, normal, incident), along_normal = ir_fmul(b, cosine, ir_float(b, -2));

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

/* ---- Matrices ---- */

static void outer_product(ir_builder *b, operand x, operand y, ir_value *out)
{
    for (int column = 0; column < y.type->rows; column++)
        for (int row = 0; row < x.type->rows; row++)
            *out++ = ir_fmul(b, x.values[row], y.values[column]);
}

static void transpose(operand m, ir_value *out)
{
    for (int row = 0; row < m.type->rows; row++)
        for (int column = 0; column < m.type->columns; column++)
            *out++ = m.values[column * m.type->rows + row];
}

/* The determinant of a square matrix without the columns and rows whose bits are set. It expands
 * down the first column, and the builder shares the smaller determinants that come up more than
 * once. */
static ir_value minor_of(ir_builder *b, operand m, unsigned columns_out, unsigned rows_out)
{
    int size = m.type->rows, column = __builtin_ctz(~columns_out), terms = 0;
    ir_value sum = ir_float(b, column < size ? 0 : 1);

    for (int row = 0; row < size; row++) {
        if (rows_out >> row & 1)
            continue;
        ir_value rest = minor_of(b, m, columns_out | 1U << column, rows_out | 1U << row);
        ir_value term = ir_fmul(b, m.values[column * size + row], rest);
        sum = terms++ % 2 ? ir_fsub(b, sum, term) : ir_fadd(b, sum, term);
    }
    return sum;
}

static void inverse(ir_builder *b, operand m, ir_value *out)
{
    ir_value determinant = minor_of(b, m, 0, 0);
    ir_value even_factor = ir_fdiv(b, ir_float(b, 1), determinant);
    const ir_value factors[] = {even_factor, ir_fneg(b, even_factor)};

    for (int row = 0; row < m.type->rows; row++)
        for (int column = 0; column < m.type->columns; column++)
            *out++ =
                ir_fmul(b, minor_of(b, m, 1U << column, 1U << row), factors[(row + column) % 2]);
}

bool ir_linear_builtin(ir_builder *b, glsl_builtin function, const operand *args, ir_value *out)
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
    case GLSL_FN_OUTER_PRODUCT:
        outer_product(b, args[0], args[1], out);
        break;
    case GLSL_FN_TRANSPOSE:
        transpose(args[0], out);
        break;
    case GLSL_FN_DETERMINANT:
        *out = minor_of(b, args[0], 0, 0);
        break;
    case GLSL_FN_INVERSE:
        inverse(b, args[0], out);
        break;
    default:
        return false;
    }
    return true;
}
