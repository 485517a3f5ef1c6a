#include "egl/x11/library.h"

#include <dlfcn.h>

x11_library x11;

static const char XLIB[] = "libX11.so.6", XLIB_XCB[] = "libX11-xcb.so.1", XCB[] = "libxcb.so.1",
                  XCB_SHM[] = "libxcb-shm.so.0";

static void *find_symbol(const char *file, const char *name)
{
    void *library = dlopen(file, RTLD_LAZY);

    return library ? dlsym(library, name) : NULL;
}

bool x11_load(void)
{
    static bool is_loaded;

#define FIND_SYMBOL(file, name) (x11.name = find_symbol(file, #name)) &&
    is_loaded = is_loaded || (X11_SYMBOLS(FIND_SYMBOL) true);
    return is_loaded;
}

bool x11_program_has_xlib(void)
{
    void *library = dlopen(XLIB, RTLD_LAZY | RTLD_NOLOAD);

    return library && dlclose(library) == 0;
}
