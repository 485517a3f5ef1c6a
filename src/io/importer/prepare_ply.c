/* prepare_ply.c: steps through a PLY's data, to see that it has all that its header promises.
 * assimp hangs on a header that is cut short, and makes up the missing part of ASCII data. */
#include "io/importer/prepare.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "io/importer/process.h"

enum { MAX_PROPERTIES = 1024, WORD_SIZE = 32 };

typedef struct property {
    int value_size;
    int length_size; /* 0 unless it is a list */
} property;

typedef struct element {
    char name[WORD_SIZE];
    size_t count;
    property properties[MAX_PROPERTIES];
    int property_count;
} element;

/* The data that has not been stepped over yet. */
typedef struct cursor {
    enum { ASCII, LITTLE_ENDIAN_BYTES, BIG_ENDIAN_BYTES } encoding;
    const char *next, *end;
} cursor;

static int size_of_type(const char *name)
{
    static const struct {
        const char *name, *other_name;
        int size;
    } types[] = {{"char", "int8", 1},     {"uchar", "uint8", 1},   {"short", "int16", 2},
                 {"ushort", "uint16", 2}, {"int", "int32", 4},     {"uint", "uint32", 4},
                 {"float", "float32", 4}, {"double", "float64", 8}};

    for (size_t i = 0; i < COUNT_OF(types); i++)
        if (strcmp(name, types[i].name) == 0 || strcmp(name, types[i].other_name) == 0)
            return types[i].size;
    import_fail("its header has a property of the unknown type '%s'", name);
}

static bool skip_values(cursor *data, size_t count, int size)
{
    if (data->encoding != ASCII) {
        if (count > (size_t)(data->end - data->next) / (size_t)size)
            return false;
        data->next += count * (size_t)size;
        return true;
    }
    for (; count > 0; count--) {
        data->next += strspn(data->next, " \t");
        size_t length = strcspn(data->next, " \t\n");
        if (length == 0)
            return false;
        data->next += length;
    }
    return true;
}

static bool skip_list(cursor *data, const property *list)
{
    const char *start = data->next;
    size_t length = 0;

    if (!skip_values(data, 1, list->length_size))
        return false;
    if (data->encoding == ASCII)
        length = strtoul(start, NULL, 10);
    for (int i = 0; data->encoding != ASCII && i < list->length_size; i++) {
        int byte = data->encoding == BIG_ENDIAN_BYTES ? i : list->length_size - 1 - i;
        length = length << 8 | (unsigned char)start[byte];
    }
    return skip_values(data, length, list->value_size);
}

static void skip_element(cursor *data, const element *e)
{
    for (size_t item = 0; item < e->count && e->property_count > 0; item++) {
        for (int i = 0; i < e->property_count; i++) {
            const property *p = &e->properties[i];
            if (!(p->length_size ? skip_list(data, p) : skip_values(data, 1, p->value_size)))
                import_fail("it is cut short or damaged: %s %zu of %zu is not all there", e->name,
                            item + 1, e->count);
        }
        if (data->encoding == ASCII)
            data->next = strchr(data->next, '\n') + 1;
    }
}

static void add_property(element *e, const char *type, const char *length_type)
{
    if (e->property_count == MAX_PROPERTIES)
        import_fail("its %s has more than %d properties", e->name, MAX_PROPERTIES);
    e->properties[e->property_count++] =
        (property){size_of_type(type), length_type ? size_of_type(length_type) : 0};
}

/* Each element's data is stepped over when the next line shows that its description is whole. */
static void skip_elements(const char *header, cursor data)
{
    const char *header_end = data.next;
    element e = {0};

    for (const char *line = header; line < header_end; line = strchr(line, '\n') + 1) {
        char text[4 * WORD_SIZE] = "", words[4][WORD_SIZE] = {""};
        memcpy(text, line, MIN(strcspn(line, "\n"), sizeof text - 1));
        sscanf(text, "%31s %31s %31s %31s", words[0], words[1], words[2], words[3]);
        if (strcmp(words[0], "element") == 0) {
            skip_element(&data, &e);
            memcpy(e.name, words[1], WORD_SIZE);
            e.count = strtoul(words[2], NULL, 10);
            e.property_count = 0;
        } else if (strcmp(words[0], "property") == 0) {
            bool is_list = strcmp(words[1], "list") == 0;
            add_property(&e, words[is_list ? 3 : 1], is_list ? words[2] : NULL);
        }
    }
    skip_element(&data, &e);
}

static char *find_data(const contents *file)
{
    char *last_line = strstr(file->bytes, "\nend_header");
    char *line_end = last_line ? strchr(last_line + 1, '\n') : NULL;

    if (!line_end)
        import_fail("it is cut short: its header has no 'end_header' line");
    return line_end + 1;
}

/* assimp drops the data's first byte if it is 10, taking it for the second half of a CRLF. */
static void end_header_with_crlf(contents *file, char *data)
{
    if (data[0] != '\n' || data[-2] == '\r')
        return;
    memmove(data, data - 1, (size_t)(file->bytes + file->size - data) + 1);
    data[-1] = '\r';
    file->size++;
}

void prepare_ply(contents *file)
{
    cursor data = {.encoding = strstr(file->bytes, "\nformat binary_little") ? LITTLE_ENDIAN_BYTES
                               : strstr(file->bytes, "\nformat binary_big")  ? BIG_ENDIAN_BYTES
                                                                             : ASCII};

    if (data.encoding == ASCII)
        prepare_lines(file);
    if (strncasecmp(file->bytes, "ply", strlen("ply")) != 0)
        import_fail("it is not a PLY file");
    char *start = find_data(file);
    data.next = start;
    data.end = file->bytes + file->size;
    skip_elements(file->bytes, data);
    if (data.encoding != ASCII)
        end_header_with_crlf(file, start);
}
