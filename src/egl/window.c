#include "egl/window.h"

#include "egl/context.h"

/* ---- Creation ---- */

static bool has_surface(const egl_display *display, EGLNativeWindowType id)
{
    for (const egl_object *object = display->objects; object; object = object->next) {
        const egl_surface *surface = (egl_surface *)object;

        if (object->type == &surface_class && surface->window &&
            x11_window_id(surface->window) == id)
            return true;
    }
    return false;
}

static bool attach_window(egl_surface *surface, EGLNativeWindowType id)
{
    egl_display *display = surface->object.display;
    x11_server *server = display_x11_server(display);

    if (!require(server && id == (uint32_t)id, EGL_BAD_NATIVE_WINDOW) ||
        !require(!has_surface(display, id), EGL_BAD_ALLOC))
        return false;
    surface->window = x11_window_create(server, id);
    if (!surface->window)
        return false;
    surface->is_between_frames = true;
    window_follow_size(surface);
    return require(surface->drawable, EGL_BAD_ALLOC);
}

static EGLSurface create_window_surface(EGLDisplay display, EGLConfig config,
                                        EGLNativeWindowType id, attribute_list attributes)
{
    BEGIN_CALL();
    egl_surface *surface = surface_create(display, config, EGL_WINDOW_BIT, attributes);

    if (surface && attach_window(surface, id))
        return surface;
    display_destroy_object(surface);
    return EGL_NO_SURFACE;
}

EGLSurface eglCreateWindowSurface(EGLDisplay dpy, EGLConfig config, EGLNativeWindowType win,
                                  const EGLint *attrib_list)
{
    return create_window_surface(dpy, config, win, (attribute_list){.narrow = attrib_list});
}

/* The platform functions take the address of Xlib's Window. */
static EGLNativeWindowType window_at(const unsigned long *address)
{
    return address ? *address : 0;
}

EGLSurface eglCreatePlatformWindowSurface(EGLDisplay dpy, EGLConfig config, void *native_window,
                                          const EGLAttrib *attrib_list)
{
    return create_window_surface(dpy, config, window_at(native_window),
                                 (attribute_list){.wide = attrib_list});
}

EGLSurface eglCreatePlatformWindowSurfaceEXT(EGLDisplay dpy, EGLConfig config, void *native_window,
                                             const EGLint *attrib_list)
{
    return eglCreateWindowSurface(dpy, config, window_at(native_window), attrib_list);
}

/* ---- Frames ---- */

void window_follow_size(egl_surface *surface)
{
    int width, height;

    /* Without memory for the new size, the old one stays. */
    if (surface && surface->is_between_frames &&
        x11_window_size(surface->window, &width, &height) &&
        (width != surface->width || height != surface->height))
        surface_set_size(surface, width, height);
}

/* It takes no lock: only this thread may touch the drawable of a surface that is current on it. */
void window_begin_frame(void)
{
    const egl_context *context = this_thread.context;

    if (!context->draw || !context->draw->is_between_frames)
        return;
    window_follow_size(context->draw);
    context->draw->is_between_frames = false;
    gles_make_current(context->gl, context->draw->drawable, context->read->drawable);
}

bool window_present(egl_surface *surface)
{
    uint32_t *pixels = x11_window_picture(surface->window, surface->width, surface->height);

    if (!pixels)
        return false;
    gles_end_frame(pixels);
    surface->is_between_frames = true;
    return x11_window_show(surface->window, surface->config->has_alpha);
}
