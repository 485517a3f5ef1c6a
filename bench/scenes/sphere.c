/* One sphere taller than the picture: large triangles, so the cost is the fragment shader's. */
#include "arrange.h"
#include "program.h"
#include "scenes.h"

static program shader;
static mesh ball;

static void prepare(int width, int height)
{
    shader = program_load("blinn.vert", "blinn.frag");
    program_set_camera(&shader, (vec3s){{0, 0, 2.3f}}, width, height);
    ball = mesh_sphere(64, 48);
    mesh_bind(&ball);
    gl.Enable(GL_DEPTH_TEST);
}

static void draw(float seconds)
{
    gl.Clear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    program_set_vector(&shader, "light", orbit(0.6f * sinf(seconds), 6, 4));
    program_draw(&shader, &ball, place(GLMS_VEC3_ZERO, 1, seconds), (vec3s){{0.8f, 0.25f, 0.15f}});
}

const scene sphere_scene = {prepare, draw};
