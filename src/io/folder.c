#include "io/folder.h"

#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool io_is_within(const char *folder, const char *path)
{
    size_t length = strlen(folder);

    return strncmp(path, folder, length) == 0 &&
           (path[length] == '/' || path[length] == '\0' || strcmp(folder, "/") == 0);
}

static bool resolve_nearest(const char *path, char real_path[PATH_MAX])
{
    char rest[PATH_MAX];

    if (snprintf(rest, sizeof rest, "%s", path) >= PATH_MAX)
        return false;
    for (char *part = rest; !realpath(part, real_path); part = dirname(part))
        if (strcmp(part, ".") == 0 || strcmp(part, "/") == 0)
            return false;
    return true;
}

bool io_leads_within(const char *folder, const char *path)
{
    char real_folder[PATH_MAX], real_path[PATH_MAX];

    return realpath(folder, real_folder) && resolve_nearest(path, real_path) &&
           io_is_within(real_folder, real_path);
}

int io_folder_length(const char *path)
{
    const char *slash = strrchr(path, '/');

    return slash ? (int)(slash + 1 - path) : 0;
}
