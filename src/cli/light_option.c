#include "cli/light_option.h"

#include <math.h>
#include <string.h>

#include "cli/color_option.h"

static const struct {
    const char *name, *form;
} KINDS[] = {
    [LIGHT_AMBIENT] = {"ambient", "ambient:COLOR"},
    [LIGHT_DIRECTIONAL] = {"directional", "directional:COLOR:DX,DY,DZ"},
    [LIGHT_POINT] = {"point", "point:COLOR:X,Y,Z"},
    [LIGHT_SPOT] = {"spot", "spot:COLOR:X,Y,Z:DX,DY,DZ:DEGREES:CONCENTRATION"},
};

/* To the upper left of the viewer. */
static const sheen_vec3 DEFAULT_POSITION = {-200, -380, 630};

static const char *kind_name(size_t index)
{
    return index < COUNT_OF(KINDS) ? KINDS[index].name : NULL;
}

/* Each takes the next part of the text. If there is none, it leaves the value as it is. */

static bool take_color(char **rest, sheen_color *color)
{
    return !*rest || color_parse(strsep(rest, ":"), color);
}

static bool take_vector(char **rest, sheen_vec3 *vector)
{
    float n[3];

    if (!*rest)
        return true;
    if (option_read_numbers(strsep(rest, ":"), n, COUNT_OF(n)) != COUNT_OF(n))
        return false;
    *vector = sheen_xyz(n[0], n[1], n[2]);
    return true;
}

static bool take_positive(char **rest, float *number)
{
    return !*rest || (option_read_numbers(strsep(rest, ":"), number, 1) == 1 && *number > 0);
}

static bool take_direction(char **rest, sheen_spot_light_desc *desc)
{
    sheen_vec3 *direction = &desc->direction;

    *direction = sheen_xyz(-desc->position.x, -desc->position.y, -desc->position.z);
    return take_vector(rest, direction) &&
           (direction->x != 0 || direction->y != 0 || direction->z != 0);
}

static bool take_parts(char *rest, light_option *light)
{
    sheen_spot_light_desc *desc = &light->desc;
    bool is_spot = light->kind == LIGHT_SPOT;
    float degrees = 0;

    desc->color = sheen_gray(light->kind == LIGHT_AMBIENT ? 60 : 255);
    desc->position = DEFAULT_POSITION;
    if (!take_color(&rest, &desc->color))
        return false;
    if ((is_spot || light->kind == LIGHT_POINT) && !take_vector(&rest, &desc->position))
        return false;
    if ((is_spot || light->kind == LIGHT_DIRECTIONAL) && !take_direction(&rest, desc))
        return false;
    if (is_spot && !(take_positive(&rest, &degrees) && take_positive(&rest, &desc->concentration)))
        return false;
    desc->angle = degrees * (float)(M_PI / 180);
    return !rest;
}

bool option_light(const option_use *use)
{
    light_options *lights = use->field;
    char *rest = arena_copy_text(use->memory, use->text, strlen(use->text));
    int kind = names_find(kind_name, strsep(&rest, ":"));
    light_option light = {.kind = kind};

    if (kind < 0)
        return option_refuse(use, "KIND:COLOR:..., where KIND is %s", names_list(kind_name).text);
    if (!take_parts(rest, &light))
        return option_refuse(use, "%s", KINDS[kind].form);
    ARENA_PUSH(use->memory, lights->items, lights->count, light);
    return true;
}

void light_option_add(const light_option *light, sheen_canvas *canvas)
{
    const sheen_spot_light_desc *desc = &light->desc;

    switch (light->kind) {
    case LIGHT_AMBIENT:
        sheen_ambient_light(canvas, desc->color);
        break;
    case LIGHT_DIRECTIONAL:
        sheen_directional_light(canvas, desc->color, desc->direction);
        break;
    case LIGHT_POINT:
        sheen_point_light(canvas, desc->color, desc->position);
        break;
    case LIGHT_SPOT:
        sheen_spot_light(canvas, desc);
        break;
    }
}
