/* source.h: a shader's text as the compiler gets it, put together from files and from lines of our
 * own, and the way back from its line numbers to theirs. */
#pragma once

#include "base/arena.h"

/* A run of lines from one file. */
typedef struct source_part {
    const char *text;
    int length;
    int line; /* of its first line, in the whole */
    const char *file;
    int file_line;
    const char *fault; /* why it is an error for the compiler to reach it, or NULL */
} source_part;

/* Start from zero, with a name, and an arena that has on_failure set. */
typedef struct source {
    arena *memory;
    const char *name; /* what the compiler is to call the whole */
    source_part *parts;
    int part_count, line_count;
    size_t size;
} source;

/* Appends whole lines, of which the last need not be ended. Keeps the pointers. */
void source_append(source *s, const char *file, int file_line, const char *text, size_t length);

/* Appends a line at which compiling fails with this message, unless an #if leaves it out. */
void source_append_fault(source *s, const char *file, int file_line, const char *message);

/* The length of the first line, with its ending if it has one. */
size_t source_line_length(const char *text);

const char *source_text(const source *s);

/* A compiler's log, with each place in the whole changed to the place in its file. */
const char *source_relocate_log(const source *s, const char *log);
