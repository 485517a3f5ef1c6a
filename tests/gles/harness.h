/* harness.h: a context for each test, and short ways to draw and to check pixels. */
#pragma once

#include <stdbool.h>

#define EGL_NO_X11
#include <EGL/egl.h>
#include <GLES3/gl3.h>
/* It needs the types of the header above. */
#include <GLES2/gl2ext.h>

#include "base/engine.h"
#include "test.h"

/* A side of the pbuffer, which is RGBA8 with depth and stencil. */
enum { SIZE = 8 };

#define GL_TEST(name) cmocka_unit_test_setup_teardown(name, open_canvas, close_canvas)

/* Declares an extension's function under its own name. */
#define LOAD(type, name) type name = (type)find_function(#name)

void *find_function(const char *name);

typedef struct canvas {
    EGLDisplay display;
    EGLSurface surface;
    EGLContext context;
} canvas;

/* Makes it current on this thread. The context to share with may be EGL_NO_CONTEXT. */
canvas canvas_open(EGLContext share, int samples);
void canvas_close(canvas c);

/* The fixture of GL_TEST. Closing fails the test if it left a GL error unchecked. */
int open_canvas(void **state);
int close_canvas(void **state);

GLuint compile_shader(GLenum type, const char *source);

/* Links and uses a program, with its attribute `position` at location 0. */
GLuint use_shaders(const char *vertex, const char *fragment);

/* The same, with a vertex shader that passes on `uv`, from 0 to 1 across the viewport. The source
 * comes after the declarations of `uv` and of highp floats. */
GLuint use_fragment_shader(const char *source);

/* The same in GLSL ES 3.00. */
GLuint use_shader_300(const char *source);

/* A program that draws vec4(expression), with a sampler `s` on unit 0. */
void use_expression(const char *sampler_type, const char *expression);

/* A program that draws its uniform `color`, which set_color sets. */
GLuint use_flat_color(void);
void set_color(float red, float green, float blue, float alpha);

/* A program that draws the texture on unit 0. */
GLuint use_texture_shader(void);

/* Binds a new buffer, and gives it those bytes, or zeros for NULL. */
GLuint make_buffer(GLenum target, size_t size, const void *data);

GLuint bind_new_texture(GLenum target, GLenum filter);

/* These bind a new 2D texture with nearest filters, and give it an image. */
GLuint make_storage(GLenum format, int width, int height);
GLuint make_texture(int width, int height, GLenum format, GLenum type, const void *pixels);

/* Binds a new framebuffer with that texture as its colours. */
GLuint make_framebuffer(GLuint texture);

/* The location of a uniform of the current program. */
GLint uniform(const char *name);

/* The corners of the viewport, as a triangle strip. */
extern const float quad_corners[4][2];
void draw_quad(void);

/* Draws the quad into one pixel. */
void draw_pixel(int x, int y);

void check_pixel(int x, int y, const double expected[4], double tolerance, const char *file,
                 int line);

/* Expected channels go from 0 to 255, and the pixel must be the nearest bytes to them. */
#define assert_pixel(x, y, ...) check_pixel(x, y, (double[]){__VA_ARGS__}, 0.5, __FILE__, __LINE__)
#define assert_pixel_near(x, y, ...)                                                               \
    check_pixel(x, y, (double[]){__VA_ARGS__}, 1, __FILE__, __LINE__)

/* Makes a call, and checks the error that it raises. */
#define assert_raises(error, call) ((void)(call), assert_int_equal(glGetError(), error))

GLint get_integer(GLenum name);
