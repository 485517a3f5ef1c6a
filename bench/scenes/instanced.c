/* Small boxes, all in one draw call: the cost is the driver's per instance. */
#include "arrange.h"
#include "program.h"
#include "scenes.h"

enum { BOX_COUNT = 50000 };

/* As in instanced.vert. */
enum { ATTRIBUTE_CENTER = ATTRIBUTE_UV + 1, ATTRIBUTE_COLOR };

static program shader;
static mesh box;

static void feed_instances(GLuint attribute, const vec3s values[BOX_COUNT])
{
    buffer_create(GL_ARRAY_BUFFER, values, BOX_COUNT * sizeof *values);
    gl.VertexAttribPointer(attribute, 3, GL_FLOAT, GL_FALSE, 0, NULL);
    gl.VertexAttribDivisor(attribute, 1);
    gl.EnableVertexAttribArray(attribute);
}

static void prepare(int width, int height)
{
    static vec3s centers[BOX_COUNT], colors[BOX_COUNT];

    shader = program_load("instanced.vert", "instanced.frag");
    program_set_camera(&shader, (vec3s){{0, 0, 14}}, width, height);
    box = mesh_box();
    mesh_bind(&box);
    for (int i = 0; i < BOX_COUNT; i++) {
        centers[i] = random_point((vec3s){{9.5f, 5.3f, 3}});
        colors[i] = random_color();
    }
    feed_instances(ATTRIBUTE_CENTER, centers);
    feed_instances(ATTRIBUTE_COLOR, colors);
    gl.Enable(GL_DEPTH_TEST);
    gl.Enable(GL_CULL_FACE);
}

static void draw(float seconds)
{
    gl.Clear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    gl.Uniform1f(program_uniform(&shader, "seconds"), seconds);
    gl.DrawElementsInstanced(GL_TRIANGLES, box.index_count, GL_UNSIGNED_INT, NULL, BOX_COUNT);
}

const scene instanced_scene = {prepare, draw};
