/* Phong's model built up a term at a time, from left to right: ambient light alone, then with the
 * diffuse term, then with the specular term too. Usage: stages [OUT.png] */
#include <sheen/sheen.h>
#include <stdio.h>

enum { CELL = 320 };

static const struct {
    double diffuse, specular;
} stages[] = {{0, 0}, {1, 0}, {1, 1}};

static bool draw_stages(sheen_canvas *canvas, sheen_error *err)
{
    sheen_shader *phong = sheen_material_create(canvas, "phong", err);

    if (!phong)
        return false;
    sheen_use_shader(canvas, phong);
    sheen_background(canvas, sheen_rgb(24, 26, 32));
    sheen_ortho(canvas, 0, 0, 0, 0, 0, 0); /* so that all three are round */
    sheen_ambient_light(canvas, sheen_rgb(70, 70, 80));
    sheen_directional_light(canvas, sheen_rgb(190, 185, 170), sheen_xyz(1, 1, -1.2f));
    sheen_fill(canvas, sheen_rgb(240, 150, 110));
    sheen_specular_material(canvas, sheen_gray(255));
    sheen_shininess(canvas, 25);

    for (int i = 0; i < 3; i++) {
        sheen_set_uniform(phong, "uDiffuseFactor", &stages[i].diffuse, 1, NULL);
        sheen_set_uniform(phong, "uSpecularFactor", &stages[i].specular, 1, NULL);
        sheen_push(canvas);
        sheen_translate(canvas, (i - 1) * CELL, 0, 0);
        sheen_sphere(canvas, 0.4f * CELL, 96, 64);
        sheen_pop(canvas);
    }
    return true;
}

int main(int argc, char **argv)
{
    sheen_error err;
    sheen_canvas *canvas =
        sheen_canvas_create(&(sheen_canvas_desc){.width = 3 * CELL, .height = CELL}, &err);
    bool saved = canvas && draw_stages(canvas, &err) &&
                 sheen_save_png(canvas, argc > 1 ? argv[1] : "stages.png", &err);

    if (!saved)
        fprintf(stderr, "%s\n", err.message);
    sheen_canvas_destroy(canvas); /* and the shader with it */
    return saved ? 0 : 1;
}
