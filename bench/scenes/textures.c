/* A floor that fills the picture and recedes through the mip levels of two large textures. */
#include "arrange.h"
#include "program.h"
#include "scenes.h"
#include "texture.h"

enum { TEXTURE_SIZE = 1024 };

static program shader;
static mesh square;

static float wave(float at, int periods)
{
    return sinf(2 * GLM_PIf * periods * at);
}

static vec4s paint_color(float u, float v)
{
    float tile = wave(u, 4) * wave(v, 4), grain = 0.06f * wave(u + 0.02f * wave(v, 5), 40);
    return (vec4s){{0.6f + 0.25f * tile + grain, 0.5f + grain, 0.4f - 0.25f * tile + grain, 1}};
}

static vec4s paint_normal(float u, float v)
{
    vec3s normal = glms_vec3_normalize((vec3s){{0.4f * wave(u, 12), 0.4f * wave(v, 12), 1}});
    return glms_vec4(glms_vec3_adds(glms_vec3_scale(normal, 0.5f), 0.5f), 1);
}

static void prepare(int width, int height)
{
    shader = program_load("world.vert", "bumps.frag");
    program_set_camera(&shader, (vec3s){{0, 4, 5}}, width, height);
    texture_paint(0, TEXTURE_SIZE, paint_color);
    texture_paint(1, TEXTURE_SIZE, paint_normal);
    gl.Uniform1i(program_uniform(&shader, "color_map"), 0);
    gl.Uniform1i(program_uniform(&shader, "normal_map"), 1);
    square = mesh_square();
    mesh_bind(&square);
    gl.Enable(GL_DEPTH_TEST);
}

static void draw(float seconds)
{
    gl.Clear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    gl.Uniform1f(program_uniform(&shader, "seconds"), seconds);
    program_set_vector(&shader, "light", orbit(seconds, 4, 6));
    program_draw(&shader, &square, place_floor(30), GLMS_VEC3_ONE);
}

const scene textures_scene = {prepare, draw};
