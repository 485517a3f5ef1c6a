/* installed.h: where sheen's own files are. A build and an installation have the same layout, and
 * can be moved, so they are found from the program or library that asks. */
#pragma once

#include <limits.h>
#include <stdbool.h>

/* The true path of a file in lib/sheen. If there is none, returns false and sets errno. */
bool installed_path(char path[PATH_MAX], const char *name);

/* Loads a library from there for good, and returns one of its symbols. If that fails, returns NULL
 * and sets *cause, which lasts until the thread next uses the dynamic linker. */
void *installed_symbol(const char *library, const char *symbol, const char **cause);
