#include "sketch/device.h"

#include <stdalign.h>
#include <stdlib.h>

#include "sketch/error.h"

enum { QUEUE_SIZE = 2 * DEVICE_MAX_COMMAND_SIZE };

typedef struct command {
    device_command_fn *run;
    size_t size; /* from here to the next command */
    char arguments[];
} command;

typedef struct viewport_command {
    int width, height;
} viewport_command;

static bool egl_failed(const device *dev, const char *action, sheen_error *err)
{
    EGLint code = dev->gl.eglGetError();

    if (code == EGL_BAD_ALLOC)
        return error_set(err, "cannot %s: out of memory", action);
    return error_set(err, "cannot %s: EGL error 0x%x", action, (unsigned)code);
}

static bool choose_config(const device *dev, int samples, EGLConfig *config)
{
    /* clang-format off */
    const EGLint wanted[] = {
        EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_ES2_BIT,
        EGL_RED_SIZE, 8, EGL_GREEN_SIZE, 8, EGL_BLUE_SIZE, 8, EGL_ALPHA_SIZE, 8,
        EGL_DEPTH_SIZE, 24, EGL_SAMPLES, samples > 1 ? samples : 0, EGL_NONE};
    /* clang-format on */
    EGLint count = 0;

    return dev->gl.eglChooseConfig(dev->own.display, wanted, config, 1, &count) && count == 1;
}

static void set_viewport(const gl_api *gl, const void *arguments)
{
    const viewport_command *viewport = arguments;

    gl->glViewport(0, 0, viewport->width, viewport->height);
}

bool device_resize(device *dev, int width, int height, sheen_error *err)
{
    const EGLint size[] = {EGL_WIDTH, width, EGL_HEIGHT, height, EGL_NONE};
    EGLSurface surface = dev->gl.eglCreatePbufferSurface(dev->own.display, dev->config, size);

    if (!surface)
        return egl_failed(dev, "create the canvas", err);
    if (dev->own.draw)
        dev->gl.eglDestroySurface(dev->own.display, dev->own.draw);
    dev->own.draw = dev->own.read = surface;
    DEVICE_DEFER(dev, set_viewport, viewport_command, width, height);
    return true;
}

bool device_open(device *dev, int width, int height, int samples, sheen_error *err)
{
    const EGLint version[] = {EGL_CONTEXT_CLIENT_VERSION, 2, EGL_NONE};
    const gl_api *gl = &dev->gl;
    egl_binding *own = &dev->own;

    dev->queue = malloc(QUEUE_SIZE);
    if (!dev->queue)
        return error_out_of_memory(err);
    if (!gl_load(&dev->gl, sheen_engine_proc_address, err))
        return false;
    own->display = gl->eglGetDisplay(EGL_DEFAULT_DISPLAY);
    if (!gl->eglInitialize(own->display, NULL, NULL) || !choose_config(dev, samples, &dev->config))
        return egl_failed(dev, "start OpenGL ES", err);
    if (!device_resize(dev, width, height, err))
        return false;
    own->context = gl->eglCreateContext(own->display, dev->config, EGL_NO_CONTEXT, version);
    return own->context || egl_failed(dev, "create an OpenGL ES context", err);
}

/* The display stays initialised: other canvases, and perhaps the host, share it. */
void device_close(device *dev)
{
    if (dev->own.context)
        dev->gl.eglDestroyContext(dev->own.display, dev->own.context);
    if (dev->own.draw)
        dev->gl.eglDestroySurface(dev->own.display, dev->own.draw);
    free(dev->queue);
}

static bool make_current(const gl_api *gl, const egl_binding *binding)
{
    return gl->eglMakeCurrent(binding->display, binding->draw, binding->read, binding->context);
}

static egl_binding current_binding(const device *dev)
{
    const gl_api *gl = &dev->gl;
    EGLContext context = gl->eglGetCurrentContext();

    if (!context)
        return (egl_binding){.display = dev->own.display};
    return (egl_binding){gl->eglGetCurrentDisplay(), gl->eglGetCurrentSurface(EGL_DRAW),
                         gl->eglGetCurrentSurface(EGL_READ), context};
}

bool device_begin(device *dev, sheen_error *err)
{
    const char *end = dev->queue + dev->queued;

    dev->queued = 0;
    dev->host = current_binding(dev);
    if (!make_current(&dev->gl, &dev->own)) {
        dev->lost_work = true;
        return egl_failed(dev, "use the canvas", err);
    }
    for (const char *next = dev->queue; next < end;) {
        const command *deferred = (const command *)next;

        deferred->run(&dev->gl, deferred->arguments);
        next += deferred->size;
    }
    dev->lost_work |= dev->gl.glGetError() != GL_NO_ERROR;
    return true;
}

bool device_end(device *dev, sheen_error *err)
{
    GLenum code = dev->gl.glGetError();

    make_current(&dev->gl, &dev->host);
    if (code == GL_OUT_OF_MEMORY)
        return error_out_of_memory(err);
    return code == GL_NO_ERROR || error_set(err, "OpenGL ES error 0x%x", code);
}

void *device_defer(device *dev, device_command_fn *run, size_t size)
{
    size = ROUND_UP(sizeof(command) + size, alignof(command));
    if (dev->queued + size > QUEUE_SIZE && device_begin(dev, NULL))
        device_end(dev, NULL);

    command *deferred = (command *)(dev->queue + dev->queued);

    deferred->run = run;
    deferred->size = size;
    dev->queued += size;
    return deferred->arguments;
}
