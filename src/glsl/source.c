#include "glsl/source.h"

#include <limits.h>
#include <string.h>

/* The bytes in the line ending that the text starts with, if it does. */
static size_t ending_length(const char *text, const char *end)
{
    if (end - text >= 2 && text[0] == '\r' && text[1] == '\n')
        return 2;
    return text < end && (*text == '\r' || *text == '\n');
}

void glsl_source_init(glsl_source *source, arena *a, const char *text, size_t length)
{
    static const char byte_order_mark[3] = {'\xEF', '\xBB', '\xBF'};
    const char *end = text + length;
    char *clean = arena_alloc_raw(a, length + 1, 1);
    uint32_t size = 0;

    if (length >= sizeof byte_order_mark && !memcmp(text, byte_order_mark, sizeof byte_order_mark))
        text += sizeof byte_order_mark;
    *source = (glsl_source){.text = clean};
    ARENA_PUSH(a, source->line_starts, source->line_count, 0);
    while (text < end) {
        bool continued = *text == '\\';
        size_t ending = ending_length(text + continued, end);

        if (!ending) {
            clean[size++] = *text++;
            continue;
        }
        if (!continued)
            clean[size++] = '\n';
        ARENA_PUSH(a, source->line_starts, source->line_count, size);
        text += continued + ending;
    }
    clean[size] = '\0';
    source->length = size;
}

static int line_index(const glsl_source *source, uint32_t offset)
{
    int low = 0, high = source->line_count;

    while (high - low > 1) {
        int middle = (low + high) / 2;
        if (source->line_starts[middle] <= offset)
            low = middle;
        else
            high = middle;
    }
    return low;
}

void glsl_source_renumber(glsl_source *source, arena *a, uint32_t offset, int number)
{
    glsl_line_mark mark = {line_index(source, offset) + 1, number};

    ARENA_PUSH(a, source->marks, source->mark_count, mark);
}

int glsl_line_number(const glsl_source *source, uint32_t offset)
{
    int index = line_index(source, offset);

    for (int i = source->mark_count - 1; i >= 0; i--) {
        glsl_line_mark mark = source->marks[i];
        if (mark.index <= index)
            return (int)MIN((int64_t)mark.number + (index - mark.index), INT_MAX);
    }
    return index + 1;
}

glsl_location glsl_locate(const glsl_source *source, glsl_span span)
{
    int index = line_index(source, span.offset);
    uint32_t start = source->line_starts[index];
    uint32_t end = index + 1 < source->line_count ? source->line_starts[index + 1] : source->length;

    if (end > start && source->text[end - 1] == '\n')
        end--;
    glsl_location location = {
        .line = glsl_line_number(source, span.offset),
        .column = 1,
        .line_text = source->text + start,
        .line_length = (int)(end - start),
        .line_offset = (int)(span.offset - start),
    };

    for (int i = 0; i < location.line_offset; i++)
        location.column += glsl_starts_character(location.line_text[i]);
    return location;
}

glsl_span glsl_join_spans(glsl_span first, glsl_span last)
{
    uint32_t start = MIN(first.offset, last.offset);

    return (glsl_span){start, MAX(first.offset + first.length, last.offset + last.length) - start};
}
