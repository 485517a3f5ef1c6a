#include "gl.h"

#include <EGL/egl.h>
#include <dlfcn.h>
#include <err.h>
#include <stdbool.h>
#include <string.h>

gl_functions gl;

static void *egl_library;
static EGLDisplay display;

/* The named function of the loaded library, with its proper type. */
#define EGL(name) ((__typeof__(egl##name) *)egl_symbol("egl" #name))

static void *egl_symbol(const char *name)
{
    void *symbol = dlsym(egl_library, name);
    if (!symbol)
        errx(1, "%s", dlerror());
    return symbol;
}

static void require(bool succeeded, const char *step)
{
    if (!succeeded)
        errx(1, "cannot %s (EGL error 0x%x)", step, EGL(GetError)());
}

static EGLConfig choose_config(EGLint api_bit, int samples)
{
    // clang-format off
    const EGLint wanted[] = {
        EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, api_bit,
        EGL_RED_SIZE, 8, EGL_GREEN_SIZE, 8, EGL_BLUE_SIZE, 8, EGL_ALPHA_SIZE, 8,
        EGL_DEPTH_SIZE, 24, EGL_SAMPLES, samples, EGL_NONE,
    };
    // clang-format on
    EGLConfig config = NULL;
    EGLint count = 0;
    require(EGL(ChooseConfig)(display, wanted, &config, 1, &count) && count == 1,
            "find an RGBA8 config with the workload's samples");
    return config;
}

static void (*gl_symbol(const char *name))(void)
{
    void (*symbol)(void) = EGL(GetProcAddress)(name);
    if (!symbol)
        errx(1, "the library has no %s", name);
    return symbol;
}

void gl_open(const char *library, int width, int height, int samples)
{
    egl_library = dlopen(library, RTLD_LAZY);
    if (!egl_library)
        errx(1, "%s", dlerror());
    display = EGL(GetDisplay)(EGL_DEFAULT_DISPLAY);
    require(EGL(Initialize)(display, NULL, NULL), "initialise the display");

    /* Mesa can be built without OpenGL ES. Its desktop OpenGL takes the same calls and shaders. */
    bool has_es = strstr(EGL(QueryString)(display, EGL_CLIENT_APIS), "OpenGL_ES") != NULL;
    require(EGL(BindAPI)(has_es ? EGL_OPENGL_ES_API : EGL_OPENGL_API), "choose an API");

    const EGLint size[] = {EGL_WIDTH, width, EGL_HEIGHT, height, EGL_NONE};
    const EGLint version[] = {EGL_CONTEXT_CLIENT_VERSION, 3, EGL_NONE};
    EGLConfig config = choose_config(has_es ? EGL_OPENGL_ES3_BIT : EGL_OPENGL_BIT, samples);
    EGLSurface surface = EGL(CreatePbufferSurface)(display, config, size);
    require(surface != EGL_NO_SURFACE, "create a pbuffer");
    EGLContext context = EGL(CreateContext)(display, config, EGL_NO_CONTEXT, version);
    require(context != EGL_NO_CONTEXT, "create a context");
    require(EGL(MakeCurrent)(display, surface, surface, context), "make the context current");

#define LOAD(name) gl.name = (__typeof__(gl.name))gl_symbol("gl" #name);
    GL_FUNCTIONS(LOAD)
#undef LOAD
}

void gl_close(void)
{
    EGL(MakeCurrent)(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    EGL(Terminate)(display);
}
