#include "egl/device.h"

#include "egl/display.h"

static char identity;
void *const the_device = &identity;

EGLBoolean eglQueryDevicesEXT(EGLint max_devices, EGLDeviceEXT *devices, EGLint *num_devices)
{
    BEGIN_CALL();
    if (!require(num_devices && (!devices || max_devices > 0), EGL_BAD_PARAMETER))
        return EGL_FALSE;
    if (devices)
        devices[0] = the_device;
    *num_devices = 1;
    return EGL_TRUE;
}

EGLBoolean eglQueryDeviceAttribEXT(EGLDeviceEXT device, EGLint attribute UNUSED,
                                   EGLAttrib *value UNUSED)
{
    BEGIN_CALL();
    return fail(device == the_device ? EGL_BAD_ATTRIBUTE : EGL_BAD_DEVICE_EXT);
}

const char *eglQueryDeviceStringEXT(EGLDeviceEXT device, EGLint name)
{
    BEGIN_CALL();
    return require(device == the_device, EGL_BAD_DEVICE_EXT) &&
                   require(name == EGL_EXTENSIONS, EGL_BAD_PARAMETER)
               ? "EGL_MESA_device_software"
               : NULL;
}

EGLBoolean eglQueryDisplayAttribEXT(EGLDisplay dpy, EGLint attribute, EGLAttrib *value)
{
    BEGIN_CALL();
    if (!display_find_initialized(dpy) ||
        !require(attribute == EGL_DEVICE_EXT, EGL_BAD_ATTRIBUTE) ||
        !require(value, EGL_BAD_PARAMETER))
        return EGL_FALSE;
    *value = (EGLAttrib)the_device;
    return EGL_TRUE;
}
