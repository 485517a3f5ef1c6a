#include "program.h"

#include <err.h>
#include <limits.h>
#include <stdlib.h>

#include "io/text.h"

enum { LOG_SIZE = 4096 };

static GLuint compile(GLenum stage, const char *file)
{
    char path[PATH_MAX], log[LOG_SIZE];
    io_error error;
    snprintf(path, sizeof path, "%s/%s", BENCH_SHADER_DIR, file);
    char *source = io_read_text(path, &error);
    if (!source)
        errx(1, "%s", error.message);

    GLuint shader = gl.CreateShader(stage);
    GLint compiled;
    gl.ShaderSource(shader, 1, &(const char *){source}, NULL);
    free(source);
    gl.CompileShader(shader);
    gl.GetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (!compiled) {
        gl.GetShaderInfoLog(shader, sizeof log, NULL, log);
        errx(1, "%s: %s", path, log);
    }
    return shader;
}

program program_load(const char *vertex_file, const char *fragment_file)
{
    GLuint id = gl.CreateProgram();
    GLint linked;
    gl.AttachShader(id, compile(GL_VERTEX_SHADER, vertex_file));
    gl.AttachShader(id, compile(GL_FRAGMENT_SHADER, fragment_file));
    gl.BindAttribLocation(id, ATTRIBUTE_POSITION, "position");
    gl.BindAttribLocation(id, ATTRIBUTE_NORMAL, "normal");
    gl.BindAttribLocation(id, ATTRIBUTE_UV, "uv");
    gl.LinkProgram(id);
    gl.GetProgramiv(id, GL_LINK_STATUS, &linked);
    if (!linked) {
        char log[LOG_SIZE];
        gl.GetProgramInfoLog(id, sizeof log, NULL, log);
        errx(1, "%s with %s: %s", vertex_file, fragment_file, log);
    }
    gl.UseProgram(id);
    return (program){id, gl.GetUniformLocation(id, "model"), gl.GetUniformLocation(id, "color")};
}

GLint program_uniform(const program *shader, const char *name)
{
    return gl.GetUniformLocation(shader->id, name);
}

void program_set_matrix(const program *shader, const char *name, mat4s value)
{
    gl.UniformMatrix4fv(program_uniform(shader, name), 1, GL_FALSE, value.raw[0]);
}

void program_set_vector(const program *shader, const char *name, vec3s value)
{
    gl.Uniform3fv(program_uniform(shader, name), 1, value.raw);
}

void program_set_camera(const program *shader, vec3s eye, int width, int height)
{
    float aspect = (float)width / height;
    program_set_matrix(shader, "projection", glms_perspective(glm_rad(45), aspect, 0.5f, 100));
    program_set_matrix(shader, "view", glms_lookat(eye, GLMS_VEC3_ZERO, GLMS_YUP));
    program_set_vector(shader, "eye", eye);
}

void program_draw(const program *shader, const mesh *shape, mat4s model, vec3s color)
{
    gl.UniformMatrix4fv(shader->model, 1, GL_FALSE, model.raw[0]);
    gl.Uniform3fv(shader->color, 1, color.raw);
    mesh_draw(shape);
}
