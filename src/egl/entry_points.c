/* entry_points.c: the one function that the engine exports, and EGL's own name for it. */
#include "gles/entry_points.h"
#include "base/engine.h"
#include "egl/call.h"

void *sheen_engine_proc_address(const char *name)
{
    static const entry_point functions[] = {
#include "egl/entry_points.def"
    };

    if (!name)
        return NULL;
    return name[0] == 'e' ? entry_point_find(functions, COUNT_OF(functions), name)
                          : gles_proc_address(name);
}

__eglMustCastToProperFunctionPointerType eglGetProcAddress(const char *procname)
{
    return (__eglMustCastToProperFunctionPointerType)sheen_engine_proc_address(procname);
}
