/* display.h: displays, and the objects that they own. Use these under BEGIN_CALL. */
#pragma once

#include "egl/call.h"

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

struct egl_display {
    EGLenum platform;
    bool is_initialized;
    egl_object *objects;
};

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
