/* maths.h: matrices, and the functions whose libm versions change with the CPU.
 *
 * Of cglm, use only what needs no trigonometry: it takes that from libm. */
#pragma once

#include <cglm/cglm.h>

#include "sheen/sheen.h"

typedef struct sine_cosine {
    double sin, cos;
} sine_cosine;

sine_cosine maths_sincos(double angle);
sine_cosine maths_sincos_pi(double half_turns); /* exact at right angles */
double maths_tan(double angle);
double maths_exp(double x);

/* The inverse transpose of a matrix's upper 3x3, or zeros if that has no inverse. */
void maths_normal_matrix(mat4 matrix, mat3 result);

#define AS_VEC3(vector) ((vec3){(vector).x, (vector).y, (vector).z})
