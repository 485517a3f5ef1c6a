/* refusals.c: calls about things that no display or config offers. Each fails as EGL says it must.
 */
#include "egl/surface.h"

static EGLSurface refuse_surface(EGLDisplay display, EGLConfig config, EGLint error)
{
    BEGIN_CALL();
    if (display_find_initialized(display) && config_find(config))
        fail(error);
    return EGL_NO_SURFACE;
}

/* Defines a function that makes a surface from a native window or pixmap. */
#define REFUSE_NATIVE_SURFACE(name, native_type, attribute_type, error)                            \
    EGLSurface name(EGLDisplay dpy, EGLConfig config, native_type native UNUSED,                   \
                    const attribute_type *attrib_list UNUSED)                                      \
    {                                                                                              \
        return refuse_surface(dpy, config, error);                                                 \
    }

REFUSE_NATIVE_SURFACE(eglCreateWindowSurface, EGLNativeWindowType, EGLint, EGL_BAD_NATIVE_WINDOW)
REFUSE_NATIVE_SURFACE(eglCreatePlatformWindowSurface, void *, EGLAttrib, EGL_BAD_NATIVE_WINDOW)
REFUSE_NATIVE_SURFACE(eglCreatePlatformWindowSurfaceEXT, void *, EGLint, EGL_BAD_NATIVE_WINDOW)
REFUSE_NATIVE_SURFACE(eglCreatePixmapSurface, EGLNativePixmapType, EGLint, EGL_BAD_NATIVE_PIXMAP)
REFUSE_NATIVE_SURFACE(eglCreatePlatformPixmapSurface, void *, EGLAttrib, EGL_BAD_NATIVE_PIXMAP)
REFUSE_NATIVE_SURFACE(eglCreatePlatformPixmapSurfaceEXT, void *, EGLint, EGL_BAD_NATIVE_PIXMAP)

EGLSurface eglCreatePbufferFromClientBuffer(EGLDisplay dpy, EGLenum buftype UNUSED,
                                            EGLClientBuffer buffer UNUSED, EGLConfig config,
                                            const EGLint *attrib_list UNUSED)
{
    return refuse_surface(dpy, config, EGL_BAD_PARAMETER);
}

EGLBoolean eglCopyBuffers(EGLDisplay dpy, EGLSurface surface, EGLNativePixmapType target UNUSED)
{
    BEGIN_CALL();
    return surface_find(dpy, surface) && fail(EGL_BAD_NATIVE_PIXMAP);
}

EGLBoolean eglBindTexImage(EGLDisplay dpy, EGLSurface surface, EGLint buffer)
{
    BEGIN_CALL();
    return surface_find(dpy, surface) &&
           fail(buffer == EGL_BACK_BUFFER ? EGL_BAD_MATCH : EGL_BAD_PARAMETER);
}

EGLBoolean eglReleaseTexImage(EGLDisplay dpy, EGLSurface surface, EGLint buffer)
{
    return eglBindTexImage(dpy, surface, buffer);
}

EGLBoolean eglDestroyImage(EGLDisplay dpy, EGLImage image UNUSED)
{
    BEGIN_CALL();
    return display_find_initialized(dpy) && fail(EGL_BAD_PARAMETER);
}

EGLImage eglCreateImage(EGLDisplay dpy, EGLContext ctx UNUSED, EGLenum target UNUSED,
                        EGLClientBuffer buffer UNUSED, const EGLAttrib *attrib_list UNUSED)
{
    BEGIN_CALL();
    if (display_find_initialized(dpy))
        fail(EGL_BAD_PARAMETER);
    return EGL_NO_IMAGE;
}
