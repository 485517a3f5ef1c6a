/* platform.c: finding a display, by its platform and the native thing that it stands for. */
#include "egl/device.h"
#include "egl/display.h"

static bool is_offered(EGLenum platform, const void *native)
{
    switch (platform) {
    case EGL_PLATFORM_SURFACELESS_MESA:
        return native == EGL_DEFAULT_DISPLAY;
    case EGL_PLATFORM_DEVICE_EXT:
        return native == the_device;
    default:
        return platform == EGL_PLATFORM_X11_KHR;
    }
}

static bool read_attribute(egl_platform *platform, EGLAttrib name, EGLAttrib value)
{
    platform->screen = (int)value;
    return require(platform->name == EGL_PLATFORM_X11_KHR && name == EGL_PLATFORM_X11_SCREEN_KHR &&
                       value >= 0 && value == platform->screen,
                   EGL_BAD_ATTRIBUTE);
}

static EGLDisplay get_platform_display(EGLenum name, void *native, attribute_list attributes)
{
    BEGIN_CALL();
    egl_platform platform = {name, native, X11_DEFAULT_SCREEN};

    if (!require(is_offered(name, native), EGL_BAD_PARAMETER))
        return EGL_NO_DISPLAY;
    for (attribute a; attribute_next(&attributes, &a);)
        if (!read_attribute(&platform, a.name, a.value))
            return EGL_NO_DISPLAY;
    return display_get(platform);
}

EGLDisplay eglGetPlatformDisplay(EGLenum platform, void *native_display,
                                 const EGLAttrib *attrib_list)
{
    return get_platform_display(platform, native_display, (attribute_list){.wide = attrib_list});
}

EGLDisplay eglGetPlatformDisplayEXT(EGLenum platform, void *native_display,
                                    const EGLint *attrib_list)
{
    return get_platform_display(platform, native_display, (attribute_list){.narrow = attrib_list});
}

EGLDisplay eglGetDisplay(EGLNativeDisplayType display_id)
{
    BEGIN_CALL();
    if (display_id == EGL_DEFAULT_DISPLAY)
        return display_get((egl_platform){EGL_NONE, NULL, X11_DEFAULT_SCREEN});
    if (x11_is_xlib_display(display_id))
        return display_get((egl_platform){EGL_PLATFORM_X11_KHR, display_id, X11_DEFAULT_SCREEN});
    return EGL_NO_DISPLAY;
}
