/* Small boxes, each a draw call with uniforms of its own: the cost is the driver's per draw. */
#include "arrange.h"
#include "program.h"
#include "scenes.h"

enum { BOX_COUNT = 10000 };

static program shader;
static mesh box;
static vec3s centers[BOX_COUNT], colors[BOX_COUNT];

static void prepare(int width, int height)
{
    shader = program_load("blinn.vert", "blinn.frag");
    program_set_camera(&shader, (vec3s){{0, 0, 14}}, width, height);
    program_set_vector(&shader, "light", (vec3s){{6, 10, 16}});
    box = mesh_box();
    mesh_bind(&box);
    for (int i = 0; i < BOX_COUNT; i++) {
        centers[i] = random_point((vec3s){{9.5f, 5.3f, 1}});
        colors[i] = random_color();
    }
    gl.Enable(GL_DEPTH_TEST);
    gl.Enable(GL_CULL_FACE);
}

static void draw(float seconds)
{
    gl.Clear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    for (int i = 0; i < BOX_COUNT; i++)
        program_draw(&shader, &box, place(centers[i], 0.055f, seconds + i), colors[i]);
}

const scene boxes_scene = {prepare, draw};
