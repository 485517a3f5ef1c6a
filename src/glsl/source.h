/* source.h: a shader's text, and places in it. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/arena.h"

/* Bytes of a glsl_source's text. What a macro made has the span of the macro's use. */
typedef struct glsl_span {
    uint32_t offset, length;
} glsl_span;

typedef struct glsl_source {
    const char *text; /* with no byte order mark or continued lines, and \n for line endings */
    uint32_t length;
    uint32_t *line_starts;
    int line_count;
    uint32_t *marked_lines; /* the indices of the lines that follow a #line, in order */
    int *marked_numbers;
    int mark_count;
} glsl_source;

typedef struct glsl_location {
    int line, column;      /* from 1; a column counts characters, not bytes */
    const char *line_text; /* the whole line; it does not end in a NUL */
    int line_length;
    int line_offset; /* bytes of the line before the place */
} glsl_location;

/* Copies the text into an arena that has on_failure set. */
void glsl_source_init(glsl_source *source, arena *a, const char *text, size_t length);

/* Gives a number to the line after the one that holds the offset. Offsets come in order. */
void glsl_source_renumber(glsl_source *source, arena *a, uint32_t offset, int number);

int glsl_line_number(const glsl_source *source, uint32_t offset);
glsl_location glsl_locate(const glsl_source *source, glsl_span span);

/* From the start of one to the end of the other. */
glsl_span glsl_join_spans(glsl_span first, glsl_span last);

/* False for the later bytes of a UTF-8 sequence. */
static inline bool glsl_starts_character(char byte)
{
    return (byte & 0xC0) != 0x80;
}
