#include <sheen/sheen.h>

int main(void)
{
    sheen_canvas *canvas = sheen_canvas_create(&(sheen_canvas_desc){.width = 64, .height = 64}, 0);
    if (!canvas)
        return 1;
    sheen_lights(canvas);
    sheen_sphere(canvas, 24, 0, 0);
    bool saved = sheen_save_png(canvas, "sphere.png", 0);
    sheen_canvas_destroy(canvas);
    return !saved;
}
