/* display.h: displays, and the objects that they own. Use these under BEGIN_CALL. */
#pragma once

#include "egl/call.h"
#include "egl/x11/server.h"

typedef struct egl_display egl_display;
typedef struct egl_object egl_object;

typedef struct egl_class {
    size_t size;
    EGLint bad_handle_error;
    void (*clean_up)(egl_object *object); /* or NULL */
} egl_class;

/* The first member of a context, a surface or a sync. Its address is its handle. */
struct egl_object {
    const egl_class *type;
    egl_display *display;
    int owners; /* its display while the handle is valid, and each use by a current context */
    egl_object *next;
};

/* What tells one display from another. */
typedef struct egl_platform {
    EGLenum name; /* EGL_NONE in the default display, which has windows if there is a server */
    void *native;
    int screen;
} egl_platform;

struct egl_display {
    egl_platform platform;
    bool is_initialized;
    egl_object *objects;
    x11_server *server; /* see display_x11_server */
    egl_display *next;
};

/* Always the same one for the same platform. NULL, with an error, when out of memory. */
egl_display *display_get(egl_platform platform);

bool display_has_windows(const egl_display *display);

/* Connects, the first time. NULL if the display has no windows, or no server answers. */
x11_server *display_x11_server(egl_display *display);

/* These return NULL, with an error, for a handle that is not what they look for. */
egl_display *display_find(EGLDisplay handle);
egl_display *display_find_initialized(EGLDisplay handle);
void *display_find_object(EGLDisplay display, const egl_class *type, const void *handle);

/* A zeroed object with a valid handle. NULL, with an error, when out of memory. */
void *display_create_object(egl_display *display, const egl_class *type);

/* Ends a handle; the object lasts while it is current. Returns false if the object is NULL. */
bool display_destroy_object(void *object);

/* These ignore NULL. */
void display_retain_object(void *object);
void display_release_object(void *object);
