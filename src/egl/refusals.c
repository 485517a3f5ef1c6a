/* refusals.c: calls about things that no display or config offers. Each fails as EGL says it must.
 */
#include "egl/context.h"

static bool check_display_and_config(EGLDisplay display, EGLConfig config)
{
    return display_find_initialized(display) && config_find(config);
}

static EGLSurface refuse_pixmap(EGLDisplay display, EGLConfig config)
{
    BEGIN_CALL();
    if (check_display_and_config(display, config))
        fail(display_has_windows(display) ? EGL_BAD_MATCH : EGL_BAD_NATIVE_PIXMAP);
    return EGL_NO_SURFACE;
}

EGLSurface eglCreatePixmapSurface(EGLDisplay dpy, EGLConfig config,
                                  EGLNativePixmapType pixmap UNUSED,
                                  const EGLint *attrib_list UNUSED)
{
    return refuse_pixmap(dpy, config);
}

EGLSurface eglCreatePlatformPixmapSurface(EGLDisplay dpy, EGLConfig config,
                                          void *native_pixmap UNUSED,
                                          const EGLAttrib *attrib_list UNUSED)
{
    return refuse_pixmap(dpy, config);
}

EGLSurface eglCreatePbufferFromClientBuffer(EGLDisplay dpy, EGLenum buftype UNUSED,
                                            EGLClientBuffer buffer UNUSED, EGLConfig config,
                                            const EGLint *attrib_list UNUSED)
{
    BEGIN_CALL();
    if (check_display_and_config(dpy, config))
        fail(EGL_BAD_PARAMETER);
    return EGL_NO_SURFACE;
}

EGLBoolean eglCopyBuffers(EGLDisplay dpy, EGLSurface surface, EGLNativePixmapType target UNUSED)
{
    BEGIN_CALL();
    return surface_find(dpy, surface) && fail(EGL_BAD_NATIVE_PIXMAP);
}

EGLBoolean eglBindTexImage(EGLDisplay dpy, EGLSurface surface, EGLint buffer)
{
    BEGIN_CALL();
    const egl_surface *found = surface_find(dpy, surface);

    return found && require(buffer == EGL_BACK_BUFFER, EGL_BAD_PARAMETER) &&
           fail(found->window ? EGL_BAD_SURFACE : EGL_BAD_MATCH);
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

EGLImage eglCreateImage(EGLDisplay dpy, EGLContext ctx, EGLenum target UNUSED,
                        EGLClientBuffer buffer UNUSED, const EGLAttrib *attrib_list UNUSED)
{
    BEGIN_CALL();
    if (display_find_initialized(dpy) && (!ctx || context_find(dpy, ctx)))
        fail(EGL_BAD_PARAMETER);
    return EGL_NO_IMAGE;
}
