#include "io/error.h"

#include <stdarg.h>
#include <stdio.h>

static void describe(io_error *err, const char *verb, const char *path, const char *format,
                     va_list args)
{
    /* The path is cut, if need be, so that there is always room for the cause. */
    int used = snprintf(err->message, sizeof err->message, "cannot %s '%.600s': ", verb, path);
    vsnprintf(err->message + used, sizeof err->message - (size_t)used, format, args);
}

bool io_cannot_read(io_error *err, const char *path, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    describe(err, "read", path, format, args);
    va_end(args);
    return false;
}

bool io_cannot_write(io_error *err, const char *path, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    describe(err, "write", path, format, args);
    va_end(args);
    return false;
}
