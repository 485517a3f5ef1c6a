#include "rig.h"

#include <stdio.h>
#include <stdlib.h>

EGLConfig rig_choose(EGLDisplay display, const EGLint *attributes)
{
    EGLConfig config = NULL;

    eglChooseConfig(display, attributes, &config, 1, &(EGLint){0});
    return config;
}

rig rig_open(EGLDisplay display)
{
    rig r = {.display = display};

    eglInitialize(display, NULL, NULL);
    r.config =
        rig_choose(display, ATTRIBUTES(EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_ALPHA_SIZE, 8));
    r.surface = eglCreatePbufferSurface(display, r.config,
                                        ATTRIBUTES(EGL_WIDTH, RIG_SIZE, EGL_HEIGHT, RIG_SIZE));
    r.context = eglCreateContext(display, r.config, EGL_NO_CONTEXT, ES2);
    return r.surface && rig_bind(&r) ? r : (rig){0};
}

rig rig_open_default(void)
{
    return rig_open(eglGetDisplay(EGL_DEFAULT_DISPLAY));
}

bool rig_bind(const rig *r)
{
    return eglMakeCurrent(r->display, r->surface, r->surface, r->context);
}

bool rig_unbind(const rig *r)
{
    return eglMakeCurrent(r->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
}

void rig_close(const rig *r)
{
    rig_unbind(r);
    eglDestroyContext(r->display, r->context);
    eglDestroySurface(r->display, r->surface);
}

static void attach_shader(GLuint program, GLenum stage, const char *source)
{
    GLuint shader = glCreateShader(stage);

    glShaderSource(shader, 1, &source, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

void rig_draw(int variant)
{
    static const float corners[] = {-1.1F, -1.3F, 4.7F, -1.1F, -1.3F, 4.9F};
    GLuint program = glCreateProgram();
    char source[512];

    snprintf(source, sizeof source,
             "precision highp float; varying vec2 p; uniform float scale;\n"
             "void main() {\n"
             "    vec2 noise = fract(p / (scale / 0.7) * (1.0e6 / 3.1) + sin(p * 1.0e-39));\n"
             "    gl_FragColor = vec4(%d.0 / 255.0, noise, 1.0);\n"
             "}\n",
             variant);
    attach_shader(program, GL_VERTEX_SHADER,
                  "attribute vec2 corner; varying vec2 p;\n"
                  "void main() { p = corner / 3.0; gl_Position = vec4(corner, 0.0, 1.0); }\n");
    attach_shader(program, GL_FRAGMENT_SHADER, source);
    glLinkProgram(program);
    glUseProgram(program);
    glDeleteProgram(program);
    glUniform1f(glGetUniformLocation(program, "scale"), 0.3F);
    glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 0, corners);
    glEnableVertexAttribArray(0);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

uint32_t rig_pixel(int x, int y)
{
    uint32_t pixel = 0;

    glReadPixels(x, y, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &pixel);
    return __builtin_bswap32(pixel);
}

uint64_t rig_render(int variant)
{
    uint32_t *pixels = calloc((size_t)RIG_SIZE * RIG_SIZE, sizeof *pixels);
    uint64_t hash = pixels ? 1 : 0;

    rig_draw(variant);
    glReadPixels(0, 0, RIG_SIZE, RIG_SIZE, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    for (int i = 0; hash && i < RIG_SIZE * RIG_SIZE; i++)
        hash = (int)(pixels[i] & 0xff) == variant ? (hash * 1000003 + pixels[i]) | 1ULL << 63 : 0;
    free(pixels);
    return hash;
}

uint64_t rig_run(int variant)
{
    rig r = rig_open_default();
    uint64_t hash = r.context ? rig_render(variant) : 0;

    eglTerminate(r.display);
    eglReleaseThread();
    return hash;
}
