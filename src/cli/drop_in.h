/* drop_in.h: where the drop-in libraries are, and how a program is led to them. */
#pragma once

#include <limits.h>
#include <stdbool.h>

/* These print an error and return false if the libraries cannot be found or used. */
bool drop_in_folder(char folder[PATH_MAX]);

/* Sets the environment, so that programs started from now on get sheen. */
bool drop_in_select(void);
