/* Translucent quads in one draw: nothing is hidden, and every layer blends in order. */
#include "arrange.h"
#include "program.h"
#include "scenes.h"
#include "texture.h"

enum { SPRITE_COUNT = 2000, LAYERS = 7 };

static program shader;
static mesh sprites;
static vec3s centers[SPRITE_COUNT], tints[SPRITE_COUNT];

/* The four corners are alike but for uv. The normal's place carries the tint. */
static vertex sprite_point(int sprite, float u, float v)
{
    (void)u, (void)v;
    return (vertex){.position = centers[sprite], .normal = tints[sprite]};
}

static vec4s paint_puff(float u, float v)
{
    float distance = 2 * hypotf(u - 0.5f, v - 0.5f), rings = 0.85f + 0.15f * cosf(14 * distance);
    return (vec4s){{rings, rings, rings, 0.8f * (1 - distance * distance)}};
}

static void prepare(int width, int height)
{
    for (int i = 0; i < SPRITE_COUNT; i++) {
        centers[i] = random_point((vec3s){{0.95f, 0.92f, GLM_PIf}});
        tints[i] = random_color();
    }
    sprites = mesh_create(sprite_point, SPRITE_COUNT, 1, 1);
    mesh_bind(&sprites);

    float side = sqrtf((float)LAYERS * width * height / SPRITE_COUNT);
    shader = program_load("sprite.vert", "sprite.frag");
    program_set_vector(&shader, "half_size", (vec3s){{side / width, side / height, 0}});
    texture_paint(0, 128, paint_puff);
    gl.Enable(GL_BLEND);
    gl.BlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

static void draw(float seconds)
{
    gl.Clear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    gl.Uniform1f(program_uniform(&shader, "seconds"), seconds);
    mesh_draw(&sprites);
}

const scene sprites_scene = {prepare, draw};
