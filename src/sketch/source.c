#include "sketch/source.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

size_t source_line_length(const char *text)
{
    size_t length = strcspn(text, "\r\n");

    length += text[length] == '\r';
    return length + (text[length] == '\n');
}

void source_append(source *s, const char *file, int file_line, const char *text, size_t length)
{
    if (length == 0)
        return;
    ARENA_PUSH(s->memory, s->parts, s->part_count,
               (source_part){text, (int)length, s->line_count + 1, file, file_line, NULL});
    for (size_t at = 0; at < length; at += source_line_length(text + at))
        s->line_count++;
    s->size += length;
}

void source_append_fault(source *s, const char *file, int file_line, const char *message)
{
    static const char error[] = "#error\n";

    source_append(s, file, file_line, error, strlen(error));
    s->parts[s->part_count - 1].fault = message;
}

const char *source_text(const source *s)
{
    char *text = arena_alloc(s->memory, s->size + s->part_count + 1), *end = text;

    for (const source_part *part = s->parts; part < s->parts + s->part_count; part++) {
        if (end > text && end[-1] != '\n')
            *end++ = '\n';
        end = mempcpy(end, part->text, part->length);
    }
    return text;
}

/* Reads "NAME:LINE" and returns what follows it, or NULL. */
static const char *read_place(const source *s, const char *entry, long *line)
{
    size_t length = strlen(s->name);
    char *rest;

    if (strncmp(entry, s->name, length) != 0 || entry[length] != ':' ||
        !isdigit((unsigned char)entry[length + 1]))
        return NULL;
    *line = strtol(entry + length + 1, &rest, 10);
    return rest;
}

static const source_part *part_at(const source *s, long line)
{
    const source_part *part = s->parts + s->part_count - 1;

    while (part > s->parts && part->line > line)
        part--;
    return part;
}

/* The line under a place quotes the source, after its number. */
static const char *relocate_quote(const source *s, const char *quote, long line, long file_line)
{
    char *rest;

    if (strtol(quote, &rest, 10) != line || strncmp(rest, " |", 2) != 0)
        return quote;
    return arena_printf(s->memory, "%*ld%s", (int)(rest - quote), file_line, rest);
}

const char *source_relocate_log(const source *s, const char *log)
{
    source relocated = {.memory = s->memory};
    long line = 0, file_line = 0;

    if (s->part_count == 0)
        return log;
    for (size_t length; (length = source_line_length(log)); log += length) {
        const char *entry = arena_copy_text(s->memory, log, length);
        const char *rest = read_place(s, entry, &line);

        if (rest) {
            const source_part *part = part_at(s, line);

            file_line = line - part->line + part->file_line;
            if (part->fault) /* the errors after it would be its consequences */
                return arena_printf(s->memory, "%s%s:%ld: error: %s", source_text(&relocated),
                                    part->file, file_line, part->fault);
            entry = arena_printf(s->memory, "%s:%ld%s", part->file, file_line, rest);
        } else {
            entry = relocate_quote(s, entry, line, file_line);
        }
        source_append(&relocated, NULL, 0, entry, strlen(entry));
    }
    return source_text(&relocated);
}
