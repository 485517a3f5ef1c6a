/* operators.h: GLSL's operators, constructors and built-in functions, on values that are in hand.
 *
 * Each writes all the components of its result to `out`. */
#pragma once

#include "glsl/tree.h"
#include "ir/builder.h"

typedef struct operand {
    const glsl_type *type;
    const ir_value *values;
} operand;

/* A scalar stands for each component of the vector or matrix beside it. */
static inline ir_value operand_component(operand x, int index)
{
    return x.values[x.type->components == 1 ? 0 : index];
}

/* What holds a component of that kind. A sampler is an int: its word in the uniform block. */
static inline ir_type ir_type_for(glsl_base base)
{
    return base == GLSL_FLOAT ? IR_FLOAT : base == GLSL_BOOL ? IR_BOOL : IR_INT;
}

/* Whether x * y is linear algebra's product, and not one by components. */
static inline bool ir_is_matrix_product(const glsl_type *x, const glsl_type *y)
{
    return (glsl_is_matrix(x) && !glsl_is_scalar(y)) || (glsl_is_matrix(y) && !glsl_is_scalar(x));
}

/* An operator on scalars; `base` is x's, and y is 0 for a unary one. An increment gives the new
 * value. */
ir_value ir_scalar_operator(ir_builder *b, glsl_op op, glsl_base base, ir_value x, ir_value y);

/* Any binary operator that evaluates both sides and assigns nothing. */
void ir_binary_operator(ir_builder *b, glsl_op op, operand x, operand y, ir_value *out);

/* The sum of `count` products, taking every `stride`th value of x. */
ir_value ir_dot(ir_builder *b, const ir_value *x, int stride, const ir_value *y, int count);

void ir_construct(ir_builder *b, const glsl_type *type, const operand *args, int arg_count,
                  ir_value *out);

/* Any built-in function but modf and the texture lookups; `type` is its result's. */
void ir_builtin(ir_builder *b, glsl_builtin function, const glsl_type *type, const operand *args,
                int arg_count, ir_value *out);

/* The part of ir_builtin for geometry and matrices. Returns false for any other function. */
bool ir_linear_builtin(ir_builder *b, glsl_builtin function, const operand *args, ir_value *out);
