/* Spheres over a floor, drawn as positions, normals and colours, which a second pass lights. */
#include <err.h>

#include "arrange.h"
#include "base/macros.h"
#include "program.h"
#include "scenes.h"

enum { SPHERE_COUNT = 60, LIGHT_COUNT = 16 };

static const struct target {
    const char *sampler;
    GLenum format;
} targets[] = {{"points", GL_RGBA32F}, {"normals", GL_RGBA16F}, {"colors", GL_RGBA8}};

/* As in deferred.frag, where std140 pads each vector to four floats. */
static struct light {
    vec4s position, color;
} lights[LIGHT_COUNT];

static program surface_shader, light_shader;
static mesh ball, square;
static vec3s centers[SPHERE_COUNT], colors[SPHERE_COUNT];
static GLuint framebuffer;

static void attach_texture(int unit, GLenum attachment, GLenum format, int width, int height)
{
    GLuint texture;
    gl.GenTextures(1, &texture);
    gl.ActiveTexture(GL_TEXTURE0 + unit);
    gl.BindTexture(GL_TEXTURE_2D, texture);
    gl.TexStorage2D(GL_TEXTURE_2D, 1, format, width, height);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    gl.FramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, texture, 0);
}

/* The light shader must be in use. */
static void create_targets(int width, int height)
{
    enum { COUNT = COUNT_OF(targets) };
    GLenum attachments[COUNT];

    gl.GenFramebuffers(1, &framebuffer);
    gl.BindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    for (int i = 0; i < COUNT; i++) {
        attachments[i] = GL_COLOR_ATTACHMENT0 + i;
        attach_texture(i, attachments[i], targets[i].format, width, height);
        gl.Uniform1i(program_uniform(&light_shader, targets[i].sampler), i);
    }
    attach_texture(COUNT, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, width, height);
    gl.DrawBuffers(COUNT, attachments);
    if (gl.CheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
        errx(1, "cannot draw into float textures (GL_EXT_color_buffer_float)");
}

static void prepare(int width, int height)
{
    const vec3s eye = {{0, 8, 8}};

    surface_shader = program_load("surfaces.vert", "surfaces.frag");
    program_set_camera(&surface_shader, eye, width, height);
    light_shader = program_load("deferred.vert", "deferred.frag");
    program_set_vector(&light_shader, "eye", eye);
    create_targets(width, height);
    gl.BindBufferBase(GL_UNIFORM_BUFFER, 0, buffer_create(GL_UNIFORM_BUFFER, NULL, sizeof lights));
    ball = mesh_sphere(32, 24);
    square = mesh_square();
    for (int i = 0; i < SPHERE_COUNT; i++) {
        centers[i] = glms_vec3_add(random_point((vec3s){{8, 0.3f, 5}}), (vec3s){{0, 0.9f, -1}});
        colors[i] = random_color();
    }
    for (int i = 0; i < LIGHT_COUNT; i++)
        lights[i].color = glms_vec4(random_color(), 0);
    gl.Enable(GL_CULL_FACE);
}

static void draw_surfaces(void)
{
    gl.BindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    gl.UseProgram(surface_shader.id);
    gl.Enable(GL_DEPTH_TEST);
    gl.Clear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    mesh_bind(&ball);
    for (int i = 0; i < SPHERE_COUNT; i++)
        program_draw(&surface_shader, &ball, place(centers[i], 0.6f, 0), colors[i]);
    mesh_bind(&square);
    program_draw(&surface_shader, &square, place_floor(30), glms_vec3_broadcast(0.6f));
}

static void draw(float seconds)
{
    draw_surfaces();
    for (int i = 0; i < LIGHT_COUNT; i++)
        lights[i].position = glms_vec4(orbit(seconds + 2.4f * i, 2 + 0.5f * i, 2.5f), 1);
    gl.BufferSubData(GL_UNIFORM_BUFFER, 0, sizeof lights, lights);

    gl.BindFramebuffer(GL_FRAMEBUFFER, 0);
    gl.UseProgram(light_shader.id);
    gl.Disable(GL_DEPTH_TEST);
    mesh_draw(&square);
}

const scene deferred_scene = {prepare, draw};
