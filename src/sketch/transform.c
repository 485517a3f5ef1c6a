/* transform.c: the model matrix. */
#include <string.h>

#include "sketch/canvas.h"

static vec4 *edit_model(sheen_canvas *canvas)
{
    return canvas_edit(canvas, PART_TRANSFORM)->model;
}

static void apply(sheen_canvas *canvas, mat4 matrix)
{
    vec4 *model = edit_model(canvas);

    glm_mat4_mul(model, matrix, model);
}

void sheen_translate(sheen_canvas *canvas, float x, float y, float z)
{
    glm_translate(edit_model(canvas), (vec3){x, y, z});
}

void sheen_scale(sheen_canvas *canvas, float x, float y, float z)
{
    glm_scale(edit_model(canvas), (vec3){x, y, z});
}

void sheen_rotate(sheen_canvas *canvas, float angle, sheen_vec3 axis)
{
    sine_cosine half = maths_sincos(angle / 2.0);
    versor turn = {[3] = half.cos};
    mat4 rotation;

    glm_vec3_scale_as(AS_VEC3(axis), half.sin, turn);
    glm_quat_normalize(turn); /* a zero axis turns nothing */
    glm_quat_mat4(turn, rotation);
    apply(canvas, rotation);
}

/* Turns one axis towards another. */
static void rotate_in_plane(sheen_canvas *canvas, float angle, int from, int to)
{
    sine_cosine turn = maths_sincos(angle);
    mat4 rotation = GLM_MAT4_IDENTITY_INIT;

    rotation[from][from] = rotation[to][to] = turn.cos;
    rotation[from][to] = turn.sin;
    rotation[to][from] = -turn.sin;
    apply(canvas, rotation);
}

void sheen_rotate_x(sheen_canvas *canvas, float angle)
{
    rotate_in_plane(canvas, angle, 1, 2);
}

void sheen_rotate_y(sheen_canvas *canvas, float angle)
{
    rotate_in_plane(canvas, angle, 2, 0);
}

void sheen_rotate_z(sheen_canvas *canvas, float angle)
{
    rotate_in_plane(canvas, angle, 0, 1);
}

static void shear(sheen_canvas *canvas, float angle, int along, int by)
{
    mat4 matrix = GLM_MAT4_IDENTITY_INIT;

    matrix[by][along] = maths_tan(angle);
    apply(canvas, matrix);
}

void sheen_shear_x(sheen_canvas *canvas, float angle)
{
    shear(canvas, angle, 0, 1);
}

void sheen_shear_y(sheen_canvas *canvas, float angle)
{
    shear(canvas, angle, 1, 0);
}

void sheen_apply_matrix(sheen_canvas *canvas, const float matrix[16])
{
    mat4 columns;

    memcpy(columns, matrix, sizeof columns);
    apply(canvas, columns);
}

void sheen_reset_matrix(sheen_canvas *canvas)
{
    glm_mat4_identity(edit_model(canvas));
}
