/* A shiny torus. Usage: first [OUT.png] */
#include <sheen/sheen.h>
#include <stdio.h>

int main(int argc, char **argv)
{
    sheen_error err;
    sheen_canvas *canvas =
        sheen_canvas_create(&(sheen_canvas_desc){.width = 640, .height = 480}, &err);

    if (!canvas) {
        fprintf(stderr, "%s\n", err.message);
        return 1;
    }
    sheen_background(canvas, sheen_rgb(24, 26, 32));
    sheen_ambient_light(canvas, sheen_rgb(60, 60, 75));
    sheen_directional_light(canvas, sheen_rgb(255, 245, 230), sheen_xyz(1, 1, -1));
    sheen_fill(canvas, sheen_rgb(40, 170, 200));
    sheen_specular_material(canvas, sheen_gray(140));
    sheen_shininess(canvas, 40);
    sheen_rotate_x(canvas, 0.9f);
    sheen_torus(canvas, 150, 60, 96, 48);

    bool saved = sheen_save_png(canvas, argc > 1 ? argv[1] : "first.png", &err);

    if (!saved)
        fprintf(stderr, "%s\n", err.message);
    sheen_canvas_destroy(canvas);
    return saved ? 0 : 1;
}
