#include "cli/report.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static const char *command_name = "";

void report_set_command(const char *name)
{
    command_name = name;
}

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
    fprintf(stderr, "Try 'sheen %s%s--help'.\n", command_name, *command_name ? " " : "");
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
