#include "gles/harness.h"

#include <math.h>
#include <stdio.h>

void *find_function(const char *name)
{
    void *function = (void *)eglGetProcAddress(name);

    assert_non_null(function);
    return function;
}

canvas canvas_open(EGLContext share, int samples)
{
    /* clang-format off */
    const EGLint wanted[] = {
        EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_ES2_BIT,
        EGL_ALPHA_SIZE, 8, EGL_DEPTH_SIZE, 24, EGL_STENCIL_SIZE, 8, EGL_SAMPLES, samples, EGL_NONE};
    /* clang-format on */
    canvas c = {.display = eglGetDisplay(EGL_DEFAULT_DISPLAY)};
    EGLConfig config;
    EGLint count;

    assert_true(eglInitialize(c.display, NULL, NULL));
    assert_true(eglChooseConfig(c.display, wanted, &config, 1, &count));
    c.surface = eglCreatePbufferSurface(c.display, config,
                                        (EGLint[]){EGL_WIDTH, SIZE, EGL_HEIGHT, SIZE, EGL_NONE});
    c.context = eglCreateContext(c.display, config, share,
                                 (EGLint[]){EGL_CONTEXT_CLIENT_VERSION, 2, EGL_NONE});
    assert_true(eglMakeCurrent(c.display, c.surface, c.surface, c.context));
    assert_memory_equal(glGetString(GL_RENDERER), "sheen", 5);
    return c;
}

void canvas_close(canvas c)
{
    assert_true(eglReleaseThread());
    assert_true(eglDestroyContext(c.display, c.context));
    assert_true(eglDestroySurface(c.display, c.surface));
}

int open_canvas(void **state)
{
    static canvas opened;

    opened = canvas_open(EGL_NO_CONTEXT, 0);
    *state = &opened;
    return 0;
}

int close_canvas(void **state)
{
    GLenum error = glGetError();

    canvas_close(*(canvas *)*state);
    assert_int_equal(error, GL_NO_ERROR);
    return 0;
}

GLuint compile_shader(GLenum type, const char *source)
{
    GLuint shader = glCreateShader(type);

    glShaderSource(shader, 1, &source, NULL);
    glCompileShader(shader);
    return shader;
}

static void attach_source(GLuint program, GLenum type, const char *source)
{
    GLuint shader = compile_shader(type, source);
    char log[1024];

    glGetShaderInfoLog(shader, sizeof log, NULL, log);
    assert_string_equal(log, "");
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

GLuint use_shaders(const char *vertex, const char *fragment)
{
    GLuint program = glCreateProgram();

    attach_source(program, GL_VERTEX_SHADER, vertex);
    attach_source(program, GL_FRAGMENT_SHADER, fragment);
    glBindAttribLocation(program, 0, "position");
    glLinkProgram(program);
    assert_raises(GL_NO_ERROR, glUseProgram(program));
    return program;
}

GLuint use_fragment_shader(const char *source)
{
    char whole[2048];

    snprintf(whole, sizeof whole,
             "#extension GL_OES_standard_derivatives : enable\n"
             "#extension GL_EXT_shader_texture_lod : enable\n"
             "#extension GL_EXT_frag_depth : enable\n"
             "precision highp float; varying vec2 uv; %s",
             source);
    return use_shaders("attribute vec4 position; varying vec2 uv;"
                       "void main() { uv = position.xy * 0.5 + 0.5; gl_Position = position; }",
                       whole);
}

GLuint use_flat_color(void)
{
    return use_fragment_shader("uniform vec4 color; void main() { gl_FragColor = color; }");
}

void set_color(float red, float green, float blue, float alpha)
{
    glUniform4f(uniform("color"), red, green, blue, alpha);
}

GLuint use_texture_shader(void)
{
    return use_fragment_shader(
        "uniform sampler2D image; void main() { gl_FragColor = texture2D(image, uv); }");
}

GLuint make_buffer(GLenum target, size_t size, const void *data)
{
    GLuint buffer;

    glGenBuffers(1, &buffer);
    glBindBuffer(target, buffer);
    glBufferData(target, (GLsizeiptr)size, data, GL_DYNAMIC_DRAW);
    return buffer;
}

GLuint bind_new_texture(GLenum target, GLenum filter)
{
    GLuint texture;

    glGenTextures(1, &texture);
    glBindTexture(target, texture);
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, (GLint)filter);
    glTexParameteri(target, GL_TEXTURE_MAG_FILTER, (GLint)filter);
    return texture;
}

GLuint make_storage(GLenum format, int width, int height)
{
    GLuint texture = bind_new_texture(GL_TEXTURE_2D, GL_NEAREST);

    glTexStorage2D(GL_TEXTURE_2D, 1, format, width, height);
    return texture;
}

GLuint make_texture(int width, int height, GLenum format, GLenum type, const void *pixels)
{
    GLuint texture = bind_new_texture(GL_TEXTURE_2D, GL_NEAREST);

    glTexImage2D(GL_TEXTURE_2D, 0, (GLint)format, width, height, 0, format, type, pixels);
    return texture;
}

GLuint make_framebuffer(GLuint texture)
{
    GLuint framebuffer;

    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
    return framebuffer;
}

GLint uniform(const char *name)
{
    GLint location = glGetUniformLocation(get_integer(GL_CURRENT_PROGRAM), name);

    assert_true(location >= 0);
    return location;
}

const float quad_corners[4][2] = {{-1, -1}, {1, -1}, {-1, 1}, {1, 1}};

void draw_quad(void)
{
    glBindBuffer(GL_ARRAY_BUFFER, 0);
    glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 0, quad_corners);
    glEnableVertexAttribArray(0);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

void draw_pixel(int x, int y)
{
    glViewport(x, y, 1, 1);
    draw_quad();
    glViewport(0, 0, SIZE, SIZE);
}

void check_pixel(int x, int y, const double expected[4], double tolerance, const char *file,
                 int line)
{
    uint8_t pixel[4] = {1, 2, 3, 4};

    glReadPixels(x, y, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, pixel);
    for (int i = 0; i < 4; i++)
        if (fabs(pixel[i] - expected[i]) > tolerance) {
            print_error("pixel (%d, %d) is %d %d %d %d, not %g %g %g %g\n", x, y, pixel[0],
                        pixel[1], pixel[2], pixel[3], expected[0], expected[1], expected[2],
                        expected[3]);
            _fail(file, line);
        }
}

GLint get_integer(GLenum name)
{
    GLint value = -1;

    glGetIntegerv(name, &value);
    return value;
}

GLuint use_shader_300(const char *source)
{
    char whole[2048];

    snprintf(whole, sizeof whole, "#version 300 es\nprecision highp float; in vec2 uv; %s", source);
    return use_shaders("#version 300 es\nin vec4 position; out vec2 uv;"
                       "void main() { uv = position.xy * 0.5 + 0.5; gl_Position = position; }",
                       whole);
}

void use_expression(const char *sampler_type, const char *expression)
{
    char source[1024];

    snprintf(source, sizeof source,
             "uniform highp %s s; out vec4 color; void main() { color = vec4(%s); }", sampler_type,
             expression);
    use_shader_300(source);
}
