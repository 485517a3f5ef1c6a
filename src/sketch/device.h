/* device.h: a canvas's EGL context, and what it draws into.
 *
 * The context is current only between device_begin and device_end. So the host's own context is
 * left alone, and a canvas can move between threads. Switching contexts costs more than a small
 * draw, so drawing is deferred, and runs in order at the next device_begin. */
#pragma once

#include "sketch/gl.h"
#include "sketch/target.h"

typedef struct egl_binding {
    EGLDisplay display;
    EGLSurface draw, read;
    EGLContext context;
} egl_binding;

typedef struct device {
    gl_api gl;
    EGLConfig config;
    egl_binding own;
    egl_binding host; /* what was current before device_begin */
    char *queue;      /* deferred commands */
    size_t queued;    /* bytes of them */
    size_t covered;   /* bytes at its start whose painting has been dropped */
    bool lost_work;   /* some deferred command failed */
    int samples;
    char renderer[256];
    bool is_foreign; /* the driver is not sheen; only then are the next two in use */
    target target;
    struct device *checker; /* sheen's engine, which judges each shader first */
} device;

/* Starts from a zeroed device. Call device_close even if it fails. */
bool device_open(device *dev, int width, int height, int samples, bool gpu, sheen_error *err);
void device_close(device *dev);

/* The picture is lost. On failure nothing changes. */
bool device_resize(device *dev, int width, int height, sheen_error *err);

/* Call device_end only if device_begin succeeded. It fails if a GL call between the two did. */
bool device_begin(device *dev, sheen_error *err);
bool device_end(device *dev, sheen_error *err);

/* Between those two: waits for drawing, and reads it, bottom row first. Returns why the picture is
 * wrong, or NULL. */
const char *device_read_pixels(device *dev, int width, int height, uint8_t *rgba);

enum { DEVICE_MAX_COMMAND_SIZE = 256 << 10 };

typedef void device_command_fn(const gl_api *gl, const void *arguments);

/* Queues a command, and returns room for its arguments, to be filled at once. Not for use between
 * device_begin and device_end. */
void *device_defer(device *dev, device_command_fn *run, size_t size);

/* The same for a command that changes only the picture and its depths. */
void *device_defer_painting(device *dev, device_command_fn *run, size_t size);

/* Drops those that are still queued, when the next will paint over all that they would do. */
void device_drop_painting(device *dev);

#define DEVICE_DEFER(dev, run, type, ...)                                                          \
    (*(type *)device_defer(dev, run, sizeof(type)) = (type){__VA_ARGS__})
