#include "gles/text.h"

#include <stdlib.h>
#include <string.h>

#include "gles/error.h"

size_t text_length(const char *text, GLsizei length)
{
    if (!text)
        return 0;
    return length < 0 ? strlen(text) : (size_t)length;
}

GLint text_query_size(const char *text)
{
    return text && *text ? (GLint)strlen(text) + 1 : 0;
}

bool text_replace(gl_context *ctx, char **owned, const char *text, size_t length)
{
    char *copy = text ? strndup(text, length) : NULL;

    if (text && !copy) {
        report_out_of_memory(ctx, "a string");
        return false;
    }
    free(*owned);
    *owned = copy;
    return true;
}

bool text_return(gl_context *ctx, const char *text, GLsizei size, GLsizei *length, GLchar *buffer)
{
    size_t copied = 0;

    if (!check_not_negative(ctx, size, "the buffer's size"))
        return false;
    if (buffer && size > 0) {
        if (text) {
            copied = strnlen(text, size - 1);
            memcpy(buffer, text, copied);
        }
        buffer[copied] = '\0';
    }
    if (length)
        *length = (GLsizei)copied;
    return true;
}
