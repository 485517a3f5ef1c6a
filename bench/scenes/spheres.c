/* Many spheres in no order, back faces too: most fragments are hidden, and each is dear. */
#include "arrange.h"
#include "program.h"
#include "scenes.h"

enum { SPHERE_COUNT = 200, LIGHT_COUNT = 5 };

static program shader;
static mesh ball;
static vec3s centers[SPHERE_COUNT], colors[SPHERE_COUNT];

static void prepare(int width, int height)
{
    static const float light_colors[LIGHT_COUNT][3] = {{0.7f, 0.6f, 0.5f},
                                                       {0.5f, 0.2f, 0.2f},
                                                       {0.2f, 0.5f, 0.2f},
                                                       {0.2f, 0.3f, 0.6f},
                                                       {0.4f, 0.4f, 0.4f}};

    shader = program_load("world.vert", "lights.frag");
    program_set_camera(&shader, (vec3s){{0, 0, 14}}, width, height);
    gl.Uniform3fv(program_uniform(&shader, "light_colors"), LIGHT_COUNT, light_colors[0]);
    ball = mesh_sphere(32, 24);
    mesh_bind(&ball);
    for (int i = 0; i < SPHERE_COUNT; i++) {
        centers[i] = random_point((vec3s){{9, 5, 4}});
        colors[i] = random_color();
    }
    gl.Enable(GL_DEPTH_TEST);
}

static void draw(float seconds)
{
    vec3s lights[LIGHT_COUNT];
    for (int i = 0; i < LIGHT_COUNT; i++)
        lights[i] = orbit(1.2f * sinf(seconds + 1.3f * i), 14, 8 - 3.0f * i);
    gl.Uniform3fv(program_uniform(&shader, "lights"), LIGHT_COUNT, lights[0].raw);

    gl.Clear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    for (int i = 0; i < SPHERE_COUNT; i++) {
        vec3s center = glms_vec3_add(centers[i], orbit(seconds + i, 0.3f, 0));
        program_draw(&shader, &ball, place(center, 1.1f, seconds), colors[i]);
    }
}

const scene spheres_scene = {prepare, draw};
