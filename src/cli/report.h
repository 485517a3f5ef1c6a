/* report.h: what the command says on standard error, and the status that it ends with. */
#pragma once

#include <stdbool.h>

#include "base/macros.h"

enum { EXIT_USAGE = 2 }; /* beside EXIT_SUCCESS, and EXIT_FAILURE for input that failed */

/* Names the subcommand whose help a usage error points to. */
void report_set_command(const char *name);

/* Print an error and return false. The second is for mistakes in the arguments. */
bool report_error(const char *format, ...) PRINTF_LIKE(1);
bool report_usage_error(const char *format, ...) PRINTF_LIKE(1);

/* Prints a library's error, which may already start with a place in a file. Returns false. */
bool report_failure(const char *message);

/* Prints a library's warning. Fits sheen_warning_fn and io_warning_fn. */
void report_warning(const char *message, void *unused);

/* Prints a line that is not an error. */
void report_note(const char *format, ...) PRINTF_LIKE(1);

/* On a terminal, shows a line that the next one printed replaces. */
void report_status(const char *text);
void report_clear_status(void);
