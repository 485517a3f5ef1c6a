/* error.h: filling a sheen_error. Every function accepts NULL for it. */
#pragma once

#include <stdarg.h>

#include "base/macros.h"
#include "sheen/sheen.h"

/* These return false, so that a caller can report and fail in one statement. */
bool error_set(sheen_error *err, const char *format, ...) PRINTF_LIKE(2);
bool error_vset(sheen_error *err, const char *format, va_list args);
bool error_out_of_memory(sheen_error *err);
