/* A rippled ring of a million triangles, each about a pixel: the cost is vertices and setup. */
#include "arrange.h"
#include "program.h"
#include "scenes.h"

static program shader;
static mesh ring;

static vec3s ring_position(float u, float v)
{
    float around = 2 * GLM_PIf * u, across = 2 * GLM_PIf * v;
    float thickness = 0.42f + 0.02f * sinf(24 * around) * sinf(10 * across);
    float reach = 1 + thickness * cosf(across);
    return (vec3s){{reach * cosf(around), reach * sinf(around), thickness * sinf(across)}};
}

static vertex ring_point(int patch, float u, float v)
{
    (void)patch;
    const float step = 5e-4f;
    vec3s position = ring_position(u, v);
    vec3s along_u = glms_vec3_sub(ring_position(u + step, v), position);
    vec3s along_v = glms_vec3_sub(ring_position(u, v + step), position);
    return (vertex){.position = position, .normal = glms_vec3_crossn(along_u, along_v)};
}

static void prepare(int width, int height)
{
    shader = program_load("blinn.vert", "blinn.frag");
    program_set_camera(&shader, (vec3s){{0, 0, 3.8f}}, width, height);
    program_set_vector(&shader, "light", (vec3s){{3, 4, 6}});
    ring = mesh_create(ring_point, 1, 1000, 500);
    mesh_bind(&ring);
    gl.Enable(GL_DEPTH_TEST);
    gl.Enable(GL_CULL_FACE);
}

static void draw(float seconds)
{
    mat4s model = place(GLMS_VEC3_ZERO, 1, 0.5f * sinf(seconds));
    gl.Clear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    program_draw(&shader, &ring, model, (vec3s){{0.2f, 0.5f, 0.75f}});
}

const scene dense_scene = {prepare, draw};
