#include "io/text.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/prefix.h"

static const char UTF8_MARK[] = "\xef\xbb\xbf";

/* Reads to the end, since a pipe has no size to ask for. Stops just past the limit. */
static char *read_all(FILE *file, size_t limit, size_t *size)
{
    char *text = NULL;

    *size = 0;
    for (size_t room = 16 << 10;; room = MIN(room * 4, limit + 1)) {
        char *grown = realloc(text, room + 1);
        if (!grown)
            break;
        text = grown;
        *size += fread(text + *size, 1, room - *size, file);
        if (ferror(file))
            break;
        if (*size < room || *size > limit) {
            text[*size] = '\0';
            return text;
        }
    }
    free(text);
    return NULL;
}

const char *io_clean_text(char *text, size_t *size)
{
    if (starts_with(text, "\xff\xfe") || starts_with(text, "\xfe\xff"))
        return "it is saved as UTF-16; save it as UTF-8";
    if (strlen(text) < *size)
        return "it has NUL bytes, so it is not text, or is UTF-16; save it as UTF-8";
    if (starts_with(text, UTF8_MARK)) {
        *size -= strlen(UTF8_MARK);
        memmove(text, text + strlen(UTF8_MARK), *size);
        memset(text + *size, 0, strlen(UTF8_MARK));
    }
    return NULL;
}

char *io_read_file(const char *path, size_t limit, size_t *size, io_error *err)
{
    FILE *file = fopen(path, "rbe");
    char *bytes = file ? read_all(file, limit, size) : NULL;

    if (!bytes)
        io_cannot_read(err, path, "%s", strerror(errno));
    if (file)
        fclose(file);
    if (!bytes || *size <= limit)
        return bytes;
    io_cannot_read(err, path, "it is larger than %zu MB", limit >> 20);
    free(bytes);
    return NULL;
}

char *io_read_text(const char *path, io_error *err)
{
    size_t size;
    char *text = io_read_file(path, IO_MAX_TEXT_SIZE, &size, err);
    const char *fault = text ? io_clean_text(text, &size) : NULL;

    if (!fault)
        return text;
    io_cannot_read(err, path, "%s", fault);
    free(text);
    return NULL;
}
