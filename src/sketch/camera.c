#include "sketch/camera.h"

#include "sketch/canvas.h"

enum { EYE_DISTANCE = 800, DEFAULT_NEAR = 80, DEFAULT_FAR = 8000 };

void camera_reset(sheen_canvas *canvas)
{
    sheen_camera(canvas, sheen_xyz(0, 0, EYE_DISTANCE), (sheen_vec3){0}, (sheen_vec3){0});
    sheen_perspective(canvas, 0, 0, 0, 0);
}

void sheen_camera(sheen_canvas *canvas, sheen_vec3 eye, sheen_vec3 center, sheen_vec3 up)
{
    camera_state *camera = &canvas_edit(canvas, PART_CAMERA)->camera;

    if (up.x == 0 && up.y == 0 && up.z == 0)
        up.y = 1;
    glm_lookat(AS_VEC3(eye), AS_VEC3(center), AS_VEC3(up), camera->view);
    if (glm_mat4_det(camera->view) == 0)
        canvas_warn_once(canvas, WARN_BAD_CAMERA,
                         "the camera shows nothing: it looks at its own position, or along its "
                         "up direction");
}

/* p5 turns y down by negating its scale alone, which leaves an off-centre view's shift as it is. */
static void set_projection(sheen_canvas *canvas, mat4 y_up)
{
    y_up[1][1] = -y_up[1][1];
    glm_mat4_copy(y_up, canvas_edit(canvas, PART_CAMERA)->camera.projection);
}

static float or_default(float value, float fallback)
{
    return value != 0 ? value : fallback;
}

static void default_sides(float *low, float *high, float extent)
{
    if (*low == 0 && *high == 0) {
        *low = -extent / 2;
        *high = extent / 2;
    }
}

void sheen_perspective(sheen_canvas *canvas, float fovy, float aspect, float z_near, float z_far)
{
    double slope = fovy != 0 ? maths_tan(fovy / 2.0) : canvas->height / 2.0 / EYE_DISTANCE;
    mat4 projection;

    aspect = or_default(aspect, (float)canvas->width / canvas->height);
    z_near = or_default(z_near, DEFAULT_NEAR);
    z_far = or_default(z_far, DEFAULT_FAR);
    if (z_near < 0) {
        canvas_warn_once(canvas, WARN_BAD_NEAR,
                         "a perspective's near distance must be positive; using 0.01");
        z_near = 0.01f;
    }
    if (z_far <= z_near)
        canvas_warn_once(canvas, WARN_BAD_FAR,
                         "a perspective's far distance should be greater than its near one");

    float top = slope * z_near, right = slope * z_near * aspect;

    glm_frustum(-right, right, -top, top, z_near, z_far, projection);
    set_projection(canvas, projection);
}

void sheen_ortho(sheen_canvas *canvas, float left, float right, float bottom, float top,
                 float z_near, float z_far)
{
    mat4 projection;

    default_sides(&left, &right, canvas->width);
    default_sides(&bottom, &top, canvas->height);
    z_far = or_default(z_far, MAX(canvas->width, canvas->height) + EYE_DISTANCE);
    glm_ortho(left, right, bottom, top, z_near, z_far, projection);
    set_projection(canvas, projection);
}

void sheen_frustum(sheen_canvas *canvas, float left, float right, float bottom, float top,
                   float z_near, float z_far)
{
    const float near_scale = (float)DEFAULT_NEAR / EYE_DISTANCE;
    mat4 projection;

    default_sides(&left, &right, canvas->width * near_scale);
    default_sides(&top, &bottom, canvas->height * near_scale); /* upside down, as in p5 */
    glm_frustum(left, right, bottom, top, or_default(z_near, DEFAULT_NEAR),
                or_default(z_far, DEFAULT_FAR), projection);
    set_projection(canvas, projection);
}
