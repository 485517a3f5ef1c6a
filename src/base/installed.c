#include "base/installed.h"

#include <dlfcn.h>
#include <link.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/macros.h"

/* The folder of the library or program that holds this code. */
static bool find_own_folder(char folder[PATH_MAX])
{
    struct link_map *self;
    Dl_info info;

    if (!dladdr1((void *)find_own_folder, &info, (void **)&self, RTLD_DL_LINKMAP))
        return false;
    if (self->l_name[0]) /* as it was on loading, even if the working directory has changed since */
        return dlinfo(self, RTLD_DI_ORIGIN, folder) == 0;
    if (!realpath("/proc/self/exe", folder))
        return false;
    *strrchr(folder, '/') = '\0';
    return true;
}

bool installed_path(char path[PATH_MAX], const char *name)
{
    /* From lib/sheen itself, from lib, and from bin. */
    static const char *const ways[] = {"", "/sheen", "/../lib/sheen"};
    char folder[PATH_MAX], candidate[2 * PATH_MAX];

    if (!find_own_folder(folder))
        return false;
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        snprintf(candidate, sizeof candidate, "%s%s/%s", folder, ways[i], name);
        if (realpath(candidate, path))
            return true;
    }
    return false;
}

/* RTLD_LOCAL keeps it, and what it needs, apart from any copy that the host has. */
void *installed_symbol(const char *library, const char *symbol, const char **cause)
{
    char path[PATH_MAX];

    if (!installed_path(path, library)) {
        *cause = "it is missing from sheen's folder lib/sheen";
        return NULL;
    }
    void *handle = dlopen(path, RTLD_LAZY | RTLD_LOCAL | RTLD_NODELETE);
    void *address = handle ? dlsym(handle, symbol) : NULL;

    if (!address)
        *cause = dlerror();
    return address;
}
