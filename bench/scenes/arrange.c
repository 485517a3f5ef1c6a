#include "arrange.h"

#include <stdlib.h>

vec3s random_point(vec3s extent)
{
    static unsigned short state[3] = {0x5EED, 0xC0DE, 0xCAFE};
    for (int axis = 0; axis < 3; axis++)
        extent.raw[axis] *= (float)(2 * erand48(state) - 1);
    return extent;
}

vec3s random_color(void)
{
    return glms_vec3_adds(random_point(glms_vec3_broadcast(0.4f)), 0.55f);
}

vec3s orbit(float angle, float radius, float height)
{
    return (vec3s){{radius * sinf(angle), height, radius * cosf(angle)}};
}

mat4s place(vec3s position, float scale, float angle)
{
    mat4s turned = glms_rotate(glms_translate_make(position), angle, (vec3s){{1, 2, 0.5f}});
    return glms_scale_uni(turned, scale);
}

mat4s place_floor(float half_size)
{
    return glms_scale_uni(glms_rotate_make(-GLM_PI_2f, GLMS_XUP), half_size);
}
