#include "sketch/maths.h"

#include <sleef.h>

sine_cosine maths_sincos(double angle)
{
    __auto_type result = Sleef_cinz_sincosd1_u10purec(angle);

    return (sine_cosine){result.x, result.y};
}

sine_cosine maths_sincos_pi(double half_turns)
{
    __auto_type result = Sleef_cinz_sincospid1_u05purec(half_turns);

    return (sine_cosine){result.x, result.y};
}

double maths_tan(double angle)
{
    return Sleef_cinz_tand1_u10purec(angle);
}

double maths_exp(double x)
{
    return Sleef_cinz_expd1_u10purec(x);
}

void maths_normal_matrix(mat4 matrix, mat3 result)
{
    mat3 transposed;

    glm_mat4_pick3t(matrix, transposed);
    if (glm_mat3_det(transposed) == 0)
        glm_mat3_zero(result);
    else
        glm_mat3_inv(transposed, result);
}
