#include "cli/shapes.h"

#include <string.h>

#include "base/macros.h"

struct shape {
    const char *name;
    void (*draw)(sheen_canvas *canvas);
};

/* Enough sides for an outline to look round. */
enum { AROUND = 128, ACROSS = 64 };

static void draw_box(sheen_canvas *canvas)
{
    sheen_box(canvas, 1.15F, 1.15F, 1.15F);
}

static void draw_cone(sheen_canvas *canvas)
{
    sheen_scale(canvas, 1, -1, -1); /* p5's cone points down */
    sheen_cone(canvas, 0.68F, 1.45F, AROUND, ACROSS, SHEEN_CLOSED);
}

static void draw_cylinder(sheen_canvas *canvas)
{
    sheen_cylinder(canvas, 0.62F, 1.55F, AROUND, 1, SHEEN_CLOSED);
}

static void draw_ellipsoid(sheen_canvas *canvas)
{
    sheen_ellipsoid(canvas, 1, 0.6F, 0.75F, AROUND, ACROSS);
}

static void draw_plane(sheen_canvas *canvas)
{
    sheen_plane(canvas, 1.4F, 1.4F, 1, 1);
}

static void draw_sphere(sheen_canvas *canvas)
{
    sheen_sphere(canvas, 1, AROUND, ACROSS);
}

static void draw_torus(sheen_canvas *canvas)
{
    sheen_torus(canvas, 0.7F, 0.3F, AROUND, ACROSS);
}

static const shape SHAPES[] = {
    {"box", draw_box},           {"cone", draw_cone},
    {"cylinder", draw_cylinder}, {"ellipsoid", draw_ellipsoid},
    {"plane", draw_plane},       {"sphere", draw_sphere},
    {"torus", draw_torus},
};

const char *shape_name(size_t index)
{
    return index < COUNT_OF(SHAPES) ? SHAPES[index].name : NULL;
}

const shape *shape_find(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(SHAPES); i++)
        if (strcmp(name, SHAPES[i].name) == 0)
            return &SHAPES[i];
    return NULL;
}

void shape_draw(const shape *s, sheen_canvas *canvas, dvec3 eye)
{
    sheen_push(canvas);
    if (s->draw == draw_plane && eye.z < 0) /* turns its normal to the light */
        sheen_scale(canvas, 1, 1, -1);
    s->draw(canvas);
    sheen_pop(canvas);
}
