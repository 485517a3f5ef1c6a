#include "sketch/driver.h"

#include <dlfcn.h>
#include <string.h>

#include "base/installed.h"
#include "sketch/error.h"

bool driver_load_own(gl_api *gl, sheen_error *err)
{
    const char *cause;
    void *entry = installed_symbol(ENGINE_FILE, "sheen_engine_proc_address", &cause);

    if (!entry)
        return error_set(err, "cannot load " ENGINE_FILE ": %s", cause);
    return gl_load(gl, (gl_proc_address_fn *)entry, err);
}

bool driver_load_system(gl_api *gl, sheen_error *err)
{
    void *library = dlopen("libEGL.so.1", RTLD_LAZY | RTLD_LOCAL | RTLD_NODELETE);
    void *entry = library ? dlsym(library, "eglGetProcAddress") : NULL;

    if (!entry)
        return error_set(err, "cannot use a GPU: the system has no EGL: %s", dlerror());
    return gl_load(gl, (gl_proc_address_fn *)entry, err);
}

static bool has_extension(const char *list, const char *name)
{
    size_t length = strlen(name);

    for (const char *at = list; at && (at = strstr(at, name)); at += length)
        if (at[length] == ' ' || at[length] == '\0')
            return true;
    return false;
}

static bool says_software(const gl_api *gl, EGLDeviceEXT device)
{
    return has_extension(gl->eglQueryDeviceStringEXT(device, EGL_EXTENSIONS),
                         "EGL_MESA_device_software");
}

int driver_list_displays(const gl_api *gl, EGLDisplay displays[DRIVER_MAX_DISPLAYS])
{
    EGLDeviceEXT devices[DRIVER_MAX_DISPLAYS];
    EGLint device_count = 0;
    int count = 0;

    if (has_extension(gl->eglQueryString(EGL_NO_DISPLAY, EGL_EXTENSIONS),
                      "EGL_EXT_platform_device"))
        gl->eglQueryDevicesEXT(COUNT_OF(devices), devices, &device_count);
    for (int software = false; software <= true; software++)
        for (int i = 0; i < device_count; i++)
            if (says_software(gl, devices[i]) == software)
                displays[count++] =
                    gl->eglGetPlatformDisplayEXT(EGL_PLATFORM_DEVICE_EXT, devices[i], NULL);
    if (count == 0) /* as on boards whose one driver lists no devices */
        displays[count++] = gl->eglGetDisplay(EGL_DEFAULT_DISPLAY);
    return count;
}

bool driver_is_own(const gl_api *gl, EGLDisplay display)
{
    const char *vendor = gl->eglQueryString(display, EGL_VENDOR);

    return vendor && strcmp(vendor, "sheen") == 0;
}

bool driver_is_software(const char *renderer)
{
    static const char *const names[] = {"llvmpipe", "softpipe", "SwiftShader", "sheen"};

    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (strcasestr(renderer, names[i]))
            return true;
    return false;
}
