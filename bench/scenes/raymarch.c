/* Two triangles and a long fragment shader, whose loop ends at a different step for each pixel. */
#include "program.h"
#include "scenes.h"

static program shader;
static mesh square;

static void prepare(int width, int height)
{
    shader = program_load("screen.vert", "raymarch.frag");
    gl.Uniform1f(program_uniform(&shader, "aspect"), (float)width / height);
    square = mesh_square();
    mesh_bind(&square);
}

static void draw(float seconds)
{
    gl.Clear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    gl.Uniform1f(program_uniform(&shader, "seconds"), seconds);
    mesh_draw(&square);
}

const scene raymarch_scene = {prepare, draw};
