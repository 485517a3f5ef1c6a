#include "cli/report.h"

#include <ctype.h>
#include <sheen/sheen.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char *command_name = "";
static bool has_status; /* guarded by the lock of stderr */

void report_set_command(const char *name)
{
    command_name = name;
}

/* A job in the background leaves the terminal to the one in front. */
static bool can_show_status(void)
{
    const char *terminal = getenv("TERM");

    return tcgetpgrp(STDERR_FILENO) == getpgrp() && !(terminal && strcmp(terminal, "dumb") == 0);
}

void report_clear_status(void)
{
    flockfile(stderr);
    if (has_status)
        fputs("\r\033[K", stderr);
    has_status = false;
    funlockfile(stderr);
}

void report_status(const char *text)
{
    if (!can_show_status())
        return;
    flockfile(stderr);
    fprintf(stderr, "\rsheen: %s\033[K", text);
    has_status = true;
    funlockfile(stderr);
}

/* Messages quote strangers' files and their names, which must not command the terminal. */
static void disarm(char *text)
{
    for (; *text; text++)
        if (iscntrl((unsigned char)*text) && !strchr("\n\t", *text))
            *text = '?';
}

/* In one write, so that it stays whole among the lines of other threads and processes. */
static void print_line(const char *start, const char *text)
{
    static char shown[sizeof(sheen_error)]; /* guarded by the lock of stderr */

    flockfile(stderr);
    snprintf(shown, sizeof shown, "%s", text);
    disarm(shown);
    report_clear_status();
    fprintf(stderr, "%s%s\n", start, shown);
    funlockfile(stderr);
}

static void print_formatted(const char *start, const char *format, va_list args)
{
    char text[8192];

    vsnprintf(text, sizeof text, format, args);
    print_line(start, text);
}

void report_note(const char *format, ...)
{
    va_list args;
    va_start(args, format);
    print_formatted("sheen: ", format, args);
    va_end(args);
}

bool report_error(const char *format, ...)
{
    va_list args;
    va_start(args, format);
    print_formatted("sheen: error: ", format, args);
    va_end(args);
    return false;
}

bool report_usage_error(const char *format, ...)
{
    va_list args;
    va_start(args, format);
    print_formatted("sheen: error: ", format, args);
    va_end(args);
    fprintf(stderr, "Try 'sheen %s%s--help'.\n", command_name, *command_name ? " " : "");
    return false;
}

bool report_failure(const char *message)
{
    print_line(strstr(message, "error: ") ? "" : "sheen: error: ", message);
    return false;
}

void report_warning(const char *message, void *unused)
{
    (void)unused;
    print_line(strstr(message, "warning: ") ? "" : "sheen: warning: ", message);
}
