#include "egl/display.h"

#include <stdlib.h>

#include "egl/extensions.h"

/* A display's handle stays valid for as long as the process lasts. */
static egl_display *displays;

egl_display *display_get(egl_platform platform)
{
    egl_display *display;

    for (display = displays; display; display = display->next)
        if (display->platform.name == platform.name &&
            display->platform.native == platform.native &&
            display->platform.screen == platform.screen)
            return display;
    display = malloc(sizeof *display);
    if (!require(display, EGL_BAD_ALLOC))
        return NULL;
    *display = (egl_display){.platform = platform, .next = displays};
    return displays = display;
}

egl_display *display_find(EGLDisplay handle)
{
    for (egl_display *display = displays; display; display = display->next)
        if (handle == display)
            return display;
    fail(EGL_BAD_DISPLAY);
    return NULL;
}

egl_display *display_find_initialized(EGLDisplay handle)
{
    egl_display *display = display_find(handle);
    return display && require(display->is_initialized, EGL_NOT_INITIALIZED) ? display : NULL;
}

/* ---- X11 ---- */

bool display_has_windows(const egl_display *display)
{
    return display->platform.name == EGL_NONE || display->platform.name == EGL_PLATFORM_X11_KHR;
}

static void disconnect(egl_display *display)
{
    shared_release((shared *)display->server);
    display->server = NULL;
}

x11_server *display_x11_server(egl_display *display)
{
    if (display->server && !x11_connection(display->server))
        disconnect(display);
    if (!display->server && display_has_windows(display))
        display->server = x11_connect(display->platform.native);
    return display->server;
}

static bool reaches_its_screen(egl_display *display)
{
    const x11_server *server = display_x11_server(display);

    return server && x11_has_screen(server, display->platform.screen);
}

/* ---- Objects ---- */

void *display_find_object(EGLDisplay display, const egl_class *type, const void *handle)
{
    const egl_display *found = display_find_initialized(display);

    if (!found)
        return NULL;
    for (egl_object *object = found->objects; object; object = object->next)
        if (object == handle && object->type == type)
            return object;
    fail(type->bad_handle_error);
    return NULL;
}

void *display_create_object(egl_display *display, const egl_class *type)
{
    egl_object *object = calloc(1, type->size);

    if (!require(object, EGL_BAD_ALLOC))
        return NULL;
    *object = (egl_object){type, display, 1, display->objects};
    return display->objects = object;
}

bool display_destroy_object(void *object)
{
    egl_object *destroyed = object;

    if (!destroyed)
        return false;

    egl_object **link = &destroyed->display->objects;

    while (*link != destroyed)
        link = &(*link)->next;
    *link = destroyed->next;
    display_release_object(destroyed);
    return true;
}

void display_retain_object(void *object)
{
    if (object)
        ((egl_object *)object)->owners++;
}

void display_release_object(void *object)
{
    egl_object *released = object;

    if (!released || --released->owners > 0)
        return;
    if (released->type->clean_up)
        released->type->clean_up(released);
    free(released);
}

/* ---- Entry points ---- */

EGLBoolean eglInitialize(EGLDisplay dpy, EGLint *major, EGLint *minor)
{
    BEGIN_CALL();
    egl_display *display = display_find(dpy);

    if (!display)
        return EGL_FALSE;
    if (display->platform.name == EGL_PLATFORM_X11_KHR && !reaches_its_screen(display)) {
        disconnect(display);
        return fail(EGL_NOT_INITIALIZED);
    }
    display->is_initialized = true;
    if (major)
        *major = 1;
    if (minor)
        *minor = 5;
    return EGL_TRUE;
}

EGLBoolean eglTerminate(EGLDisplay dpy)
{
    BEGIN_CALL();
    egl_display *display = display_find(dpy);

    if (!display)
        return EGL_FALSE;
    for (egl_object *object = display->objects, *next; object; object = next) {
        next = object->next;
        display_release_object(object);
    }
    display->objects = NULL;
    display->is_initialized = false;
    disconnect(display);
    return EGL_TRUE;
}

const char *eglQueryString(EGLDisplay dpy, EGLint name)
{
    BEGIN_CALL();
    bool is_about_client = dpy == EGL_NO_DISPLAY && (name == EGL_EXTENSIONS || name == EGL_VERSION);

    if (!is_about_client && !display_find_initialized(dpy))
        return NULL;
    switch (name) {
    case EGL_CLIENT_APIS:
        return "OpenGL_ES";
    case EGL_EXTENSIONS:
        return is_about_client ? CLIENT_EXTENSIONS : DISPLAY_EXTENSIONS;
    case EGL_VENDOR:
        return "sheen";
    case EGL_VERSION:
        return "1.5 sheen " SHEEN_VERSION;
    default:
        fail(EGL_BAD_PARAMETER);
        return NULL;
    }
}
