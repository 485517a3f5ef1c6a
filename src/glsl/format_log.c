/* format_log.c: a log as text, with each entry's source line and a caret under the place. */
#include <stdio.h>
#include <stdlib.h>

#include "glsl/diag.h"

/* Of a long line, only this many bytes on each side of the place are shown. */
enum { CONTEXT_BYTES = 100 };

/* The bytes in the character at the start of the text, or 0 if a terminal could not show it. */
static int printable_length(const char *text, int room)
{
    unsigned char first = (unsigned char)text[0];

    if (first < 0x80)
        return first == '\t' || (first >= ' ' && first != 0x7F);
    int length = first < 0xC2 || first > 0xF4 ? 0 : 2 + (first >= 0xE0) + (first >= 0xF0);
    for (int i = 1; i < length; i++) {
        if (i == room || glsl_starts_character(text[i]))
            return 0;
    }
    return length;
}

/* As blanks, it takes the same width, so that a caret can follow. */
static void write_source(FILE *out, const char *text, int size, bool as_blanks)
{
    for (int i = 0; i < size;) {
        int length = printable_length(text + i, size - i);

        if (as_blanks)
            fputc(text[i] == '\t' ? '\t' : ' ', out);
        else if (length)
            fwrite(text + i, 1, (size_t)length, out);
        else
            fputc('?', out);
        i += MAX(length, 1);
    }
}

static void write_excerpt(FILE *out, const glsl_location *at)
{
    int start = MAX(at->line_offset - CONTEXT_BYTES, 0);
    int end = MIN(at->line_offset + CONTEXT_BYTES, at->line_length);
    int margin = fprintf(out, "%5d", at->line);

    fprintf(out, " | %s", start ? "..." : "");
    write_source(out, at->line_text + start, end - start, false);
    fprintf(out, "%s\n%*s | %s", end < at->line_length ? "..." : "", margin, "",
            start ? "   " : "");
    write_source(out, at->line_text + start, at->line_offset - start, true);
    fputs("^\n", out);
}

static void write_entry(FILE *out, const glsl_diagnostic *entry, const char *file_name)
{
    static const char *const severities[] = {"error", "warning", "note"};
    const glsl_location *at = &entry->location;

    fputs(file_name ? file_name : glsl_stage_name(entry->stage), out);
    if (at->line_text)
        fprintf(out, ":%d:%d", at->line, at->column);
    fprintf(out, ": %s: %s\n", severities[entry->severity], entry->message);
    if (at->line_text && !entry->brief)
        write_excerpt(out, at);
    if (entry->help)
        fprintf(out, "help: %s\n", entry->help);
}

char *glsl_format_log(const glsl_log *log, const char *const file_names[GLSL_STAGE_COUNT])
{
    char *text = NULL;
    size_t size;
    FILE *out = open_memstream(&text, &size);

    if (!out)
        return NULL;
    for (int i = 0; i < log->count; i++)
        write_entry(out, &log->entries[i], file_names[log->entries[i].stage]);
    bool failed = ferror(out);
    if (fclose(out) != 0 || failed) {
        free(text);
        return NULL;
    }
    return text;
}
