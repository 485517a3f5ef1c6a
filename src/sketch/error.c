#include "sketch/error.h"

#include <stdio.h>
#include <string.h>

bool error_vset(sheen_error *err, const char *format, va_list args)
{
    static const char cut_short[] = "...";

    if (err &&
        (size_t)vsnprintf(err->message, sizeof err->message, format, args) >= sizeof err->message)
        memcpy(err->message + sizeof err->message - sizeof cut_short, cut_short, sizeof cut_short);
    return false;
}

bool error_set(sheen_error *err, const char *format, ...)
{
    va_list args;

    va_start(args, format);
    error_vset(err, format, args);
    va_end(args);
    return false;
}

bool error_out_of_memory(sheen_error *err)
{
    return error_set(err, "out of memory");
}
