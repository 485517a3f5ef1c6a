/* process.h: the importer's limits and its answer. The process reads one model and ends, so any
 * failure ends it at once, and it frees only what is large. */
#pragma once

#include "base/macros.h"
#include "io/model.h"

/* Sets the limits on processor time and memory to those for a small file. */
void import_start(void);

/* Raises them by what a file of this many bytes may need. */
void import_allow(size_t bytes);

/* Zeroed memory; never NULL. */
void *import_allocate(size_t count, size_t size);

/* As reallocarray, but never NULL. */
void *import_reallocate(void *memory, size_t count, size_t size);

/* Names a file that the model needs, whether or not it is there. */
void import_note_reading(const char *path);

void import_warn(const char *format, ...) PRINTF_LIKE(1);

/* Each answers and ends the process. The format gives the cause, without the model's name. */
_Noreturn void import_fail(const char *format, ...) PRINTF_LIKE(1);
_Noreturn void import_succeed(const io_model *model);
