#include "sketch/lights.h"

#include "sketch/canvas.h"

/* How far away a directional light stands for a shader that knows only point lights: beyond any
 * scene, and yet near enough that the square of the distance is still a float. */
#define DISTANT 1e17f

static light_state *edit_lights(sheen_canvas *canvas)
{
    return &canvas_edit(canvas, PART_LIGHTS)->lights;
}

void lights_remove_all(sheen_canvas *canvas)
{
    *edit_lights(canvas) = (light_state){
        .next_specular = {1, 1, 1},
        .first_position = {0, 0, DISTANT, 1},
        .first_color = {0, 0, 0, 1},
    };
}

/* Returns false if the list is full. */
static bool add_light(sheen_canvas *canvas, light_list *list, sheen_color color,
                      sheen_vec3 position, sheen_vec3 direction)
{
    light_state *lights = edit_lights(canvas);
    int index = list->count;
    vec4 channels;

    if (index == SHEEN_MAX_LIGHTS) {
        canvas_warn_once(canvas, WARN_TOO_MANY_LIGHTS,
                         "only the first 5 lights of each kind are used");
        return false;
    }
    color_store(color, channels);
    glm_vec3_copy(channels, list->color[index]);
    glm_vec3_copy(lights->next_specular, list->specular[index]);
    glm_vec3_copy(AS_VEC3(position), list->position[index]);
    glm_vec3_normalize_to(AS_VEC3(direction), list->direction[index]);
    if (list == &lights->directional)
        glm_vec3_scale(list->direction[index], -DISTANT, list->position[index]);

    if (list != &lights->ambient &&
        lights->directional.count + lights->point.count + lights->spot.count == 0) {
        glm_vec3_copy(list->position[index], lights->first_position);
        glm_vec3_copy(list->color[index], lights->first_color);
    }
    list->count++;
    lights->enabled = true;
    return true;
}

void sheen_ambient_light(sheen_canvas *canvas, sheen_color color)
{
    add_light(canvas, &edit_lights(canvas)->ambient, color, (sheen_vec3){0}, (sheen_vec3){0});
}

void sheen_directional_light(sheen_canvas *canvas, sheen_color color, sheen_vec3 direction)
{
    add_light(canvas, &edit_lights(canvas)->directional, color, (sheen_vec3){0}, direction);
}

void sheen_point_light(sheen_canvas *canvas, sheen_color color, sheen_vec3 position)
{
    add_light(canvas, &edit_lights(canvas)->point, color, position, (sheen_vec3){0});
}

void sheen_spot_light(sheen_canvas *canvas, const sheen_spot_light_desc *desc)
{
    light_state *lights = edit_lights(canvas);
    int index = lights->spot.count;

    if (!add_light(canvas, &lights->spot, desc->color, desc->position, desc->direction))
        return;
    lights->spot_cosine[index] = maths_sincos(desc->angle != 0 ? desc->angle : M_PI / 3).cos;
    lights->spot_concentration[index] =
        desc->concentration != 0 ? glm_max(desc->concentration, 1) : 100;
}

void sheen_lights(sheen_canvas *canvas)
{
    sheen_ambient_light(canvas, sheen_gray(128));
    sheen_directional_light(canvas, sheen_gray(128), sheen_xyz(0, 0, -1));
}

void sheen_no_lights(sheen_canvas *canvas)
{
    lights_remove_all(canvas);
    sheen_light_falloff(canvas, 1, 0, 0);
    sheen_shininess(canvas, 1);
    sheen_metalness(canvas, 0);
}

void sheen_light_falloff(sheen_canvas *canvas, float constant, float linear, float quadratic)
{
    light_falloff falloff = {glm_max(constant, 0), glm_max(linear, 0), glm_max(quadratic, 0)};

    if (falloff.constant + falloff.linear + falloff.quadratic == 0)
        falloff.constant = 1;
    if (falloff.constant != constant || falloff.linear != linear || falloff.quadratic != quadratic)
        canvas_warn_once(canvas, WARN_BAD_FALLOFF,
                         "a light falloff's negative terms count as 0, and all zeros as 1, 0, 0");
    canvas_edit(canvas, PART_LIGHTS)->falloff = falloff;
}

void sheen_specular_color(sheen_canvas *canvas, sheen_color color)
{
    vec4 channels;

    color_store(color, channels);
    glm_vec3_copy(channels, edit_lights(canvas)->next_specular);
}
