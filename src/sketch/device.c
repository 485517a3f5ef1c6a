#include "sketch/device.h"

#include <stdalign.h>
#include <stdio.h>
#include <stdlib.h>

#include "sketch/driver.h"
#include "sketch/error.h"

/* The queue has room for a frame of thousands of shapes, so that all of one that is never read can
 * be dropped. Small frames keep to its start, and leave the rest of its memory untouched. */
enum { QUEUE_SIZE = 8 << 20, USUAL_QUEUE_SIZE = 256 << 10 };

typedef struct command {
    device_command_fn *run; /* NULL once it is dropped */
    uint32_t size;          /* from here to the next command */
    bool paints;
    alignas(void *) char arguments[];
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

static void set_viewport(const gl_api *gl, const void *arguments)
{
    const viewport_command *viewport = arguments;

    gl->glViewport(0, 0, viewport->width, viewport->height);
}

static bool resize_pbuffer(device *dev, int width, int height, sheen_error *err)
{
    const EGLint size[] = {EGL_WIDTH, width, EGL_HEIGHT, height, EGL_NONE};
    EGLSurface surface = dev->gl.eglCreatePbufferSurface(dev->own.display, dev->config, size);

    if (!surface)
        return egl_failed(dev, "create the canvas", err);
    if (dev->own.draw)
        dev->gl.eglDestroySurface(dev->own.display, dev->own.draw);
    dev->own.draw = dev->own.read = surface;
    return true;
}

static bool resize_target(device *dev, int width, int height, sheen_error *err)
{
    if (!device_begin(dev, err))
        return false;

    bool resized = target_resize(&dev->target, &dev->gl, width, height, dev->samples, err);

    return device_end(dev, resized ? err : NULL) && resized;
}

bool device_resize(device *dev, int width, int height, sheen_error *err)
{
    if (!(dev->is_foreign ? resize_target : resize_pbuffer)(dev, width, height, err))
        return false;
    DEVICE_DEFER(dev, set_viewport, viewport_command, width, height);
    return true;
}

static bool choose_config(device *dev)
{
    int samples = dev->samples > 1 && !dev->is_foreign ? dev->samples : 0;
    /* clang-format off */
    const EGLint wanted[] = {
        EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_ES3_BIT,
        EGL_RED_SIZE, 8, EGL_GREEN_SIZE, 8, EGL_BLUE_SIZE, 8, EGL_ALPHA_SIZE, 8,
        EGL_DEPTH_SIZE, 24, EGL_SAMPLES, samples, EGL_NONE};
    /* clang-format on */
    EGLint count = 0;

    return dev->gl.eglChooseConfig(dev->own.display, wanted, &dev->config, 1, &count) && count == 1;
}

/* The host may have chosen desktop OpenGL for this thread. */
static bool create_context(device *dev, sheen_error *err)
{
    const EGLint version[] = {EGL_CONTEXT_CLIENT_VERSION, 3, EGL_NONE};
    const gl_api *gl = &dev->gl;
    EGLenum hosts_api = gl->eglQueryAPI();

    gl->eglBindAPI(EGL_OPENGL_ES_API);
    dev->own.context = gl->eglCreateContext(dev->own.display, dev->config, EGL_NO_CONTEXT, version);
    if (!dev->own.context)
        egl_failed(dev, "create an OpenGL ES 3.0 context", err);
    gl->eglBindAPI(hosts_api);
    return dev->own.context;
}

/* The display stays initialised: other canvases, and perhaps the host, share it. */
static void disconnect(device *dev)
{
    if (dev->own.context)
        dev->gl.eglDestroyContext(dev->own.display, dev->own.context);
    if (dev->own.draw)
        dev->gl.eglDestroySurface(dev->own.display, dev->own.draw);
    dev->own = (egl_binding){0};
}

/* Leaves the device with a context and a pbuffer of one pixel, in place of any that it had. */
static bool connect_to(device *dev, EGLDisplay display, sheen_error *err)
{
    disconnect(dev);
    dev->own.display = display;
    if (!display)
        return error_set(err, "no EGL driver is installed");
    if (!dev->gl.eglInitialize(display, NULL, NULL))
        return egl_failed(dev, "start EGL", err);
    dev->is_foreign = !driver_is_own(&dev->gl, display);
    if (!choose_config(dev))
        return error_set(err, "the driver has no offscreen OpenGL ES 3.0");
    if (!create_context(dev, err) || !resize_pbuffer(dev, 1, 1, err) || !device_begin(dev, err))
        return false;
    snprintf(dev->renderer, sizeof dev->renderer, "%s", dev->gl.glGetString(GL_RENDERER));
    dev->lost_work = false;
    return device_end(dev, err);
}

/* A device that is listed may still be out of bounds to this user, or lack its driver. */
static bool connect_to_best(device *dev, sheen_error *err)
{
    EGLDisplay displays[DRIVER_MAX_DISPLAYS], software = EGL_NO_DISPLAY;
    int count = driver_list_displays(&dev->gl, displays);
    sheen_error cause;

    for (int i = 0; i < count; i++) {
        if (!connect_to(dev, displays[i], &cause))
            continue;
        if (!driver_is_software(dev->renderer) || i == count - 1)
            return true;
        software = displays[i];
    }
    if (software)
        return connect_to(dev, software, err);
    return error_set(err, "cannot use a GPU: %s", cause.message);
}

static bool open_checker(device *dev, sheen_error *err)
{
    dev->checker = calloc(1, sizeof *dev->checker);
    return dev->checker ? device_open(dev->checker, 1, 1, 1, false, err) : error_out_of_memory(err);
}

static bool open_own(device *dev, sheen_error *err)
{
    return driver_load_own(&dev->gl, err) &&
           connect_to(dev, dev->gl.eglGetDisplay(EGL_DEFAULT_DISPLAY), err);
}

static bool open_system(device *dev, sheen_error *err)
{
    return driver_load_system(&dev->gl, err) && connect_to_best(dev, err) &&
           (!dev->is_foreign || open_checker(dev, err));
}

bool device_open(device *dev, int width, int height, int samples, bool gpu, sheen_error *err)
{
    dev->samples = samples;
    dev->queue = malloc(QUEUE_SIZE);
    if (!dev->queue)
        return error_out_of_memory(err);
    return (gpu ? open_system : open_own)(dev, err) && device_resize(dev, width, height, err);
}

void device_close(device *dev)
{
    if (dev->checker)
        device_close(dev->checker);
    free(dev->checker);
    disconnect(dev);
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

    dev->queued = dev->covered = 0;
    dev->host = current_binding(dev);
    if (!make_current(&dev->gl, &dev->own)) {
        dev->lost_work = true;
        return egl_failed(dev, "use the canvas", err);
    }
    for (const char *next = dev->queue; next < end;) {
        const command *deferred = (const command *)next;

        if (deferred->run)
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

const char *device_read_pixels(device *dev, int width, int height, uint8_t *rgba)
{
    if (dev->is_foreign)
        target_resolve(&dev->target, &dev->gl);
    dev->gl.glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, rgba);

    const char *fault = dev->is_foreign ? NULL : dev->gl.glGetFaultSHEEN();

    if (!fault && dev->lost_work)
        fault = "some shapes could not be drawn: out of memory";
    dev->lost_work = false;
    return fault;
}

static void run_queue(device *dev)
{
    if (device_begin(dev, NULL))
        device_end(dev, NULL);
}

static void *append(device *dev, device_command_fn *run, size_t size, bool paints)
{
    size = ROUND_UP(sizeof(command) + size, alignof(command));
    if (dev->queued + size > QUEUE_SIZE)
        run_queue(dev);

    command *deferred = (command *)(dev->queue + dev->queued);

    *deferred = (command){run, (uint32_t)size, paints};
    dev->queued += size;
    return deferred->arguments;
}

void *device_defer(device *dev, device_command_fn *run, size_t size)
{
    return append(dev, run, size, false);
}

void *device_defer_painting(device *dev, device_command_fn *run, size_t size)
{
    return append(dev, run, size, true);
}

void device_drop_painting(device *dev)
{
    while (dev->covered < dev->queued) {
        command *deferred = (command *)(dev->queue + dev->covered);

        if (deferred->paints)
            deferred->run = NULL;
        dev->covered += deferred->size;
    }
    if (dev->queued > USUAL_QUEUE_SIZE)
        run_queue(dev);
}
