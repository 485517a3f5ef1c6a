/* rig.h: a small OpenGL ES program. Nothing here asserts, so threads and children can use it. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GLES2/gl2.h>

#define ATTRIBUTES(...) ((const EGLint[]){__VA_ARGS__, EGL_NONE})
#define WIDE_ATTRIBUTES(...) ((const EGLAttrib[]){__VA_ARGS__, EGL_NONE})
#define ES2 ATTRIBUTES(EGL_CONTEXT_MAJOR_VERSION, 2)

#define assert_egl_error(result, error)                                                            \
    do {                                                                                           \
        assert_false(result);                                                                      \
        assert_int_equal(eglGetError(), error);                                                    \
    } while (0)

enum { RIG_SIZE = 256 };

typedef struct rig {
    EGLDisplay display;
    EGLConfig config;
    EGLSurface surface;
    EGLContext context;
} rig;

/* The best config for the attributes, or NULL. */
EGLConfig rig_choose(EGLDisplay display, const EGLint *attributes);

/* Initialises the display, and makes a new pbuffer and context current. Check `context`. */
rig rig_open(EGLDisplay display);
rig rig_open_default(void);
bool rig_bind(const rig *r);
bool rig_unbind(const rig *r);

/* Leaves the display initialised. */
void rig_close(const rig *r);

/* Fills the viewport with a shader that gives red `variant` (0 to 255), and green and blue that
 * depend on rounding. Each variant is different code. */
void rig_draw(int variant);

/* As 0xRRGGBBAA. */
uint32_t rig_pixel(int x, int y);

/* Draws, and returns a hash of the pixels; or 0 if any has the wrong red. */
uint64_t rig_render(int variant);

/* The same on a context of its own, from eglInitialize to eglTerminate. */
uint64_t rig_run(int variant);
