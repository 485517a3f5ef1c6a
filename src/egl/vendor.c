/* vendor.c: libEGL's other face, as one of the drivers behind glvnd's libEGL. */
#include <string.h>

#include "base/engine.h"
#include "egl/extensions.h"

#define EGL_NO_X11
#include <glvnd/libeglabi.h>

static const __EGLapiExports *glvnd;

/* glvnd knows only core functions. For each extension function it takes a dispatcher from some
 * driver, which must then serve the other drivers' displays and devices too. */
/* clang-format off */
#define DISPATCHED_FUNCTIONS(X)                                                                    \
    X(EGLint, eglClientWaitSyncKHR, Display,                                                       \
      (EGLDisplay owner, EGLSyncKHR sync, EGLint flags, EGLTimeKHR timeout),                       \
      (owner, sync, flags, timeout))                                                               \
    X(EGLSyncKHR, eglCreateSyncKHR, Display,                                                       \
      (EGLDisplay owner, EGLenum type, const EGLint *attributes), (owner, type, attributes))       \
    X(EGLBoolean, eglDestroySyncKHR, Display, (EGLDisplay owner, EGLSyncKHR sync), (owner, sync))  \
    X(EGLBoolean, eglGetSyncAttribKHR, Display,                                                    \
      (EGLDisplay owner, EGLSyncKHR sync, EGLint name, EGLint *value), (owner, sync, name, value)) \
    X(EGLBoolean, eglQueryDeviceAttribEXT, Device,                                                 \
      (EGLDeviceEXT owner, EGLint name, EGLAttrib *value), (owner, name, value))                   \
    X(const char *, eglQueryDeviceStringEXT, Device, (EGLDeviceEXT owner, EGLint name),            \
      (owner, name))
/* clang-format on */

enum { BAD_Display = EGL_BAD_DISPLAY, BAD_Device = EGL_BAD_DEVICE_EXT };

static void *find_in_vendor(__EGLvendorInfo *vendor, int index, EGLint error)
{
    void *function = vendor ? (void *)glvnd->fetchDispatchEntry(vendor, index) : NULL;

    if (function)
        glvnd->setLastVendor(vendor);
    else
        glvnd->setEGLError(error);
    return function;
}

#define DEFINE_DISPATCHER(result, name, kind, parameters, arguments)                               \
    static int name##_index;                                                                       \
    static result dispatch_##name parameters                                                       \
    {                                                                                              \
        glvnd->threadInit();                                                                       \
        __typeof__(dispatch_##name) *function =                                                    \
            find_in_vendor(glvnd->getVendorFrom##kind(owner), name##_index, BAD_##kind);           \
        return function ? function arguments : 0;                                                  \
    }
DISPATCHED_FUNCTIONS(DEFINE_DISPATCHER)

typedef struct dispatcher {
    const char *name;
    void *function;
    int *index;
} dispatcher;

static const dispatcher *find_dispatcher(const char *name)
{
#define LIST_DISPATCHER(result, name, ...) {#name, (void *)dispatch_##name, &name##_index},
    static const dispatcher dispatchers[] = {DISPATCHED_FUNCTIONS(LIST_DISPATCHER)};

    for (size_t i = 0; i < COUNT_OF(dispatchers); i++)
        if (strcmp(dispatchers[i].name, name) == 0)
            return &dispatchers[i];
    return NULL;
}

static void *get_dispatch_address(const char *name)
{
    const dispatcher *found = find_dispatcher(name);

    return found ? found->function : NULL;
}

static void set_dispatch_index(const char *name, int index)
{
    const dispatcher *found = find_dispatcher(name);

    if (found)
        *found->index = index;
}

/* Calling these two by name would reach glvnd's. */
static EGLDisplay get_platform_display(EGLenum platform, void *native, const EGLAttrib *attributes)
{
    PFNEGLGETDISPLAYPROC get_default = sheen_engine_proc_address("eglGetDisplay");
    PFNEGLGETPLATFORMDISPLAYPROC get = sheen_engine_proc_address("eglGetPlatformDisplay");

    return platform == EGL_NONE ? get_default(native) : get(platform, native, attributes);
}

static EGLBoolean supports_api(EGLenum api)
{
    return api == EGL_OPENGL_ES_API;
}

static const char *get_vendor_string(int name)
{
    return name == __EGL_VENDOR_STRING_PLATFORM_EXTENSIONS ? PLATFORM_EXTENSIONS : NULL;
}

/* NOLINTNEXTLINE(bugprone-reserved-identifier): the name is glvnd's */
EXPORTED EGLBoolean __egl_Main(uint32_t version, const __EGLapiExports *exports,
                               __EGLvendorInfo *vendor, __EGLapiImports *imports)
{
    (void)vendor;
    if (EGL_VENDOR_ABI_GET_MAJOR_VERSION(version) != EGL_VENDOR_ABI_MAJOR_VERSION)
        return EGL_FALSE;
    glvnd = exports;
    imports->getPlatformDisplay = get_platform_display;
    imports->getSupportsAPI = supports_api;
    imports->getVendorString = get_vendor_string;
    imports->getProcAddress = sheen_engine_proc_address;
    imports->getDispatchAddress = get_dispatch_address;
    imports->setDispatchIndex = set_dispatch_index;
    return EGL_TRUE;
}
