/* error.h: how reading and writing files reports failure. */
#pragma once

#include <stdbool.h>

#include "base/macros.h"

/* One line that names the file and the cause, such as "cannot read 'a.frag': Is a directory". */
typedef struct io_error {
    char message[1024];
} io_error;

/* Fill err and return false. The format gives the cause. */
bool io_cannot_read(io_error *err, const char *path, const char *format, ...) PRINTF_LIKE(3);
bool io_cannot_write(io_error *err, const char *path, const char *format, ...) PRINTF_LIKE(3);
