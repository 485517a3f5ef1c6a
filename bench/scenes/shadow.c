/* Spheres over a floor, drawn twice: depth from the light into a texture, then from the eye. */
#include <err.h>

#include "arrange.h"
#include "program.h"
#include "scenes.h"

enum { MAP_SIZE = 1024, SPHERE_COUNT = 24 };

static program depth_shader, lit_shader;
static mesh ball, square;
static vec3s centers[SPHERE_COUNT], colors[SPHERE_COUNT];
static GLuint shadow_map, shadow_framebuffer;
static int picture_width, picture_height;

static void create_shadow_map(void)
{
    gl.GenTextures(1, &shadow_map);
    gl.BindTexture(GL_TEXTURE_2D, shadow_map);
    gl.TexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT, MAP_SIZE, MAP_SIZE, 0, GL_DEPTH_COMPONENT,
                  GL_UNSIGNED_INT, NULL);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);

    gl.GenFramebuffers(1, &shadow_framebuffer);
    gl.BindFramebuffer(GL_FRAMEBUFFER, shadow_framebuffer);
    gl.FramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, shadow_map, 0);
    if (gl.CheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
        errx(1, "cannot draw into a depth texture (GL_OES_depth_texture)");
}

static void prepare(int width, int height)
{
    picture_width = width;
    picture_height = height;
    depth_shader = program_load("depth.vert", "depth.frag");
    lit_shader = program_load("world.vert", "shadow.frag");
    program_set_camera(&lit_shader, (vec3s){{0, 8, 10}}, width, height);
    create_shadow_map();
    ball = mesh_sphere(32, 24);
    square = mesh_square();
    for (int i = 0; i < SPHERE_COUNT; i++) {
        centers[i] = glms_vec3_add(random_point((vec3s){{6, 0.8f, 4}}), (vec3s){{0, 1.5f, 0}});
        colors[i] = random_color();
    }
    gl.Enable(GL_DEPTH_TEST);
    gl.Enable(GL_CULL_FACE);
}

static void draw_objects(const program *shader, mat4s light_matrix)
{
    program_set_matrix(shader, "light_matrix", light_matrix);
    gl.Clear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    mesh_bind(&square);
    program_draw(shader, &square, place_floor(20), glms_vec3_broadcast(0.7f));
    mesh_bind(&ball);
    for (int i = 0; i < SPHERE_COUNT; i++)
        program_draw(shader, &ball, place(centers[i], 0.7f, 0), colors[i]);
}

static void draw(float seconds)
{
    vec3s light = orbit(seconds, 8, 14);
    mat4s light_matrix = glms_mat4_mul(glms_ortho(-10, 10, -10, 10, 1, 40),
                                       glms_lookat(light, GLMS_VEC3_ZERO, GLMS_YUP));

    gl.BindTexture(GL_TEXTURE_2D, 0);
    gl.BindFramebuffer(GL_FRAMEBUFFER, shadow_framebuffer);
    gl.Viewport(0, 0, MAP_SIZE, MAP_SIZE);
    gl.UseProgram(depth_shader.id);
    draw_objects(&depth_shader, light_matrix);

    gl.BindFramebuffer(GL_FRAMEBUFFER, 0);
    gl.BindTexture(GL_TEXTURE_2D, shadow_map);
    gl.Viewport(0, 0, picture_width, picture_height);
    gl.UseProgram(lit_shader.id);
    gl.Uniform1f(program_uniform(&lit_shader, "texel_size"), 1.0f / MAP_SIZE);
    program_set_vector(&lit_shader, "to_light", glms_vec3_normalize(light));
    draw_objects(&lit_shader, light_matrix);
}

const scene shadow_scene = {prepare, draw};
