#include "gles/entry_points.h"

#include <string.h>

#include "gles/api.h"
#include "gles/gles.h"

void *entry_point_find(const entry_point *list, size_t count, const char *name)
{
    for (size_t i = 0; i < count; i++)
        if (strcmp(list[i].name, name) == 0)
            return list[i].function;
    return NULL;
}

void *gles_proc_address(const char *name)
{
    static const entry_point functions[] = {
#include "gles/entry_points.def"
    };
    return entry_point_find(functions, COUNT_OF(functions), name);
}
