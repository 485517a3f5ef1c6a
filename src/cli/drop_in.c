#include "cli/drop_in.h"

#include <dlfcn.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/installed.h"
#include "cli/report.h"

bool drop_in_folder(char folder[PATH_MAX])
{
    if (!installed_path(folder, "egl_vendor.json"))
        return report_error("cannot find the drop-in in lib/sheen: %s", strerror(errno));
    *strrchr(folder, '/') = '\0';
    return true;
}

static bool is_from_glvnd(const char *name)
{
    void *library = dlopen(name, RTLD_LAZY);
    bool dispatches = library && dlsym(library, "__glDispatchInit");

    if (library)
        dlclose(library);
    return dispatches;
}

/* Sets a variable to `folder`, followed by `joint` and `rest` if there is a rest. */
static bool set_path(const char *variable, const char *folder, char joint, const char *rest)
{
    char *value;

    if (!rest || !*rest)
        return setenv(variable, folder, true) == 0;
    if (asprintf(&value, "%s%c%s", folder, joint, rest) < 0)
        return false;
    bool done = setenv(variable, value, true) == 0;
    free(value);
    return done;
}

/* Where the system has glvnd, being its only vendor serves more programs than replacing it would:
 * some take their gl* functions from glvnd's libGL or libOpenGL, which only its own libEGL feeds.
 */
static bool lead_to(const char *folder)
{
    if (!set_path("__EGL_VENDOR_LIBRARY_FILENAMES", folder, '/', "egl_vendor.json"))
        return false;
    return (is_from_glvnd("libEGL.so.1") && is_from_glvnd("libGLESv2.so.2")) ||
           set_path("LD_LIBRARY_PATH", folder, ':', getenv("LD_LIBRARY_PATH"));
}

bool drop_in_select(void)
{
    char folder[PATH_MAX];

    if (!drop_in_folder(folder))
        return false;
    if (strchr(folder, ':'))
        return report_error("'%s' cannot be in a search path, since it has a colon", folder);
    /* SDL 2 and SDL 3 would use GLX. */
    return (lead_to(folder) && setenv("SDL_VIDEO_X11_FORCE_EGL", "1", true) == 0 &&
            setenv("SDL_VIDEO_FORCE_EGL", "1", true) == 0) ||
           report_error("out of memory");
}
