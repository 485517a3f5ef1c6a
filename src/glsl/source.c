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

/* How many of the sorted values are at most the key. */
static int count_up_to(const uint32_t *values, int count, uint32_t key)
{
    int low = 0, high = count;

    while (low < high) {
        int middle = (low + high) / 2;
        if (values[middle] <= key)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static int line_index(const glsl_source *source, uint32_t offset)
{
    return count_up_to(source->line_starts, source->line_count, offset) - 1;
}

void glsl_source_renumber(glsl_source *source, arena *a, uint32_t offset, int number)
{
    int count = source->mark_count;

    ARENA_PUSH(a, source->marked_lines, count, line_index(source, offset) + 1);
    ARENA_PUSH(a, source->marked_numbers, source->mark_count, number);
}

int glsl_line_number(const glsl_source *source, uint32_t offset)
{
    int index = line_index(source, offset);
    int mark = count_up_to(source->marked_lines, source->mark_count, index) - 1;

    if (mark < 0)
        return index + 1;
    int64_t number = (int64_t)source->marked_numbers[mark] + index - source->marked_lines[mark];
    return (int)MIN(number, INT_MAX);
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
