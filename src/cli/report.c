#include "cli/report.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static void print_error(const char *format, va_list args)
{
    fputs("sheen: error: ", stderr);
    vfprintf(stderr, format, args);
    fputc('\n', stderr);
}

bool report_error(const char *format, ...)
{
    va_list args;
    va_start(args, format);
    print_error(format, args);
    va_end(args);
    return false;
}

bool report_usage_error(const char *format, ...)
{
    va_list args;
    va_start(args, format);
    print_error(format, args);
    va_end(args);
    fputs("Try 'sheen --help'.\n", stderr);
    return false;
}

bool report_failure(const char *message)
{
    if (!strstr(message, "error: "))
        return report_error("%s", message);
    fprintf(stderr, "%s\n", message);
    return false;
}

void report_warning(const char *message, void *unused)
{
    (void)unused;
    fprintf(stderr, "%s%s\n", strstr(message, "warning: ") ? "" : "sheen: warning: ", message);
}
