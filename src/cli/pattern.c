#include "cli/pattern.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "base/prefix.h"
#include "cli/report.h"

typedef struct piece {
    enum { LITERAL, NAME, EXTENSION, FRAME } kind;
    int length; /* in the pattern; a literal is its last character */
    int digits; /* that a frame has at least */
} piece;

static piece read_piece(const char *text)
{
    if (starts_with(text, "{name}"))
        return (piece){NAME, strlen("{name}"), 0};
    if (starts_with(text, "{ext}"))
        return (piece){EXTENSION, strlen("{ext}"), 0};
    if (starts_with(text, "%%") || starts_with(text, "%{"))
        return (piece){LITERAL, 2, 0};
    /* "100%done" and "my%20dog" are names that people have. */
    if (starts_with(text, "%d") && !isalpha((unsigned char)text[2]))
        return (piece){FRAME, strlen("%d"), 1};
    if (starts_with(text, "%0") && isdigit((unsigned char)text[2]) && text[3] == 'd')
        return (piece){FRAME, strlen("%04d"), text[2] - '0'};
    return (piece){LITERAL, 1, 0};
}

static bool has_piece(const char *pattern, unsigned kind)
{
    for (; *pattern; pattern += read_piece(pattern).length)
        if (read_piece(pattern).kind == kind)
            return true;
    return false;
}

bool pattern_has_input(const char *pattern)
{
    return has_piece(pattern, NAME) || has_piece(pattern, EXTENSION);
}

bool pattern_has_frame(const char *pattern)
{
    return has_piece(pattern, FRAME);
}

/* Dots at the start are the name's own, so a name is never empty, "." or "..". */
static const char *end_of_name(const char *file)
{
    const char *dot = strrchr(file + strspn(file, "."), '.');
    return dot ? dot : strchr(file, '\0');
}

bool pattern_expand(char path[PATH_MAX], const char *pattern, const char *input, int frame)
{
    const char *file = basename(input), *end = end_of_name(file);
    size_t used = 0;

    path[0] = '\0';
    for (const char *at = pattern; *at && used < PATH_MAX;) {
        piece p = read_piece(at);
        char *out = path + used;
        size_t room = PATH_MAX - used;

        at += p.length;
        if (p.kind == NAME)
            used += snprintf(out, room, "%.*s", (int)(end - file), file);
        else if (p.kind == EXTENSION)
            used += snprintf(out, room, "%s", *end ? end + 1 : "");
        else if (p.kind == FRAME)
            used += snprintf(out, room, "%0*d", p.digits, frame);
        else
            used += snprintf(out, room, "%c", at[-1]);
    }
    return used < PATH_MAX || report_error("the name '%.200s...' is too long", path);
}
