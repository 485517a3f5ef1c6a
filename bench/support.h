/* support.h: what both benchmarks need. */
#pragma once

#include <limits.h>

/* Makes a new folder among the temporary files, or ends the program. */
void create_scratch_folder(char path[PATH_MAX]);
void remove_folder(const char *path);

/* Sorts the values. */
double median(double *values, int count);
