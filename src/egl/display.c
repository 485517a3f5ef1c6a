#include "egl/display.h"

#include <stdlib.h>

/* The first is the default display. */
static egl_display displays[] = {
    {.platform = EGL_NONE},
    {.platform = EGL_PLATFORM_SURFACELESS_MESA},
};

static const char client_extensions[] = "EGL_EXT_client_extensions "
                                        "EGL_EXT_platform_base "
                                        "EGL_KHR_client_get_all_proc_addresses "
                                        "EGL_MESA_platform_surfaceless";

static const char display_extensions[] = "EGL_KHR_context_flush_control "
                                         "EGL_KHR_create_context "
                                         "EGL_KHR_fence_sync "
                                         "EGL_KHR_get_all_proc_addresses "
                                         "EGL_KHR_no_config_context "
                                         "EGL_KHR_surfaceless_context";

egl_display *display_find(EGLDisplay handle)
{
    for (size_t i = 0; i < COUNT_OF(displays); i++)
        if (handle == &displays[i])
            return &displays[i];
    fail(EGL_BAD_DISPLAY);
    return NULL;
}

egl_display *display_find_initialized(EGLDisplay handle)
{
    egl_display *display = display_find(handle);
    return display && require(display->is_initialized, EGL_NOT_INITIALIZED) ? display : NULL;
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

EGLDisplay eglGetDisplay(EGLNativeDisplayType display_id)
{
    BEGIN_CALL();
    return display_id == EGL_DEFAULT_DISPLAY ? displays : EGL_NO_DISPLAY;
}

static EGLDisplay get_platform_display(EGLenum platform, void *native_display, bool has_attributes)
{
    BEGIN_CALL();
    for (size_t i = 1; i < COUNT_OF(displays); i++)
        if (displays[i].platform == platform && !native_display)
            return require(!has_attributes, EGL_BAD_ATTRIBUTE) ? &displays[i] : EGL_NO_DISPLAY;
    fail(EGL_BAD_PARAMETER);
    return EGL_NO_DISPLAY;
}

EGLDisplay eglGetPlatformDisplay(EGLenum platform, void *native_display,
                                 const EGLAttrib *attrib_list)
{
    return get_platform_display(platform, native_display, !HAS_NO_ATTRIBUTES(attrib_list));
}

EGLDisplay eglGetPlatformDisplayEXT(EGLenum platform, void *native_display,
                                    const EGLint *attrib_list)
{
    return get_platform_display(platform, native_display, !HAS_NO_ATTRIBUTES(attrib_list));
}

EGLBoolean eglInitialize(EGLDisplay dpy, EGLint *major, EGLint *minor)
{
    BEGIN_CALL();
    egl_display *display = display_find(dpy);

    if (!display)
        return EGL_FALSE;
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
        return is_about_client ? client_extensions : display_extensions;
    case EGL_VENDOR:
        return "sheen";
    case EGL_VERSION:
        return "1.5 sheen " SHEEN_VERSION;
    default:
        fail(EGL_BAD_PARAMETER);
        return NULL;
    }
}
