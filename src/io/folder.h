/* folder.h: keeping the files that another file names to the folders that it may read. */
#pragma once

#include <stdbool.h>

/* Whether the path is the folder or lies below it. Both are absolute, and free of dots. */
bool io_is_within(const char *folder, const char *path);

/* The same for any two paths, once their links are resolved. A missing path is where the nearest
 * folder above it is, so a refusal need not tell whether there is such a file outside. */
bool io_leads_within(const char *folder, const char *path);

/* The length of a path's folder with its final slash; 0 for a bare name. */
int io_folder_length(const char *path);
