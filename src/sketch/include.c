#include "sketch/include.h"

#include <string.h>

enum { MAX_DEPTH = 64, MAX_INCLUDES = 4096, MAX_SIZE = 2 << 20 };

typedef struct inclusion {
    const char *identity;
    int if_depth;
} inclusion;

typedef struct expander {
    source *out;
    include_finder *find;
    const void *context;
    inclusion *present; /* the files that are there whichever way each #if goes */
    int present_count;
    int if_depth, file_depth, include_count;
} expander;

static size_t comment_length(const char *text)
{
    if (text[0] != '/' || (text[1] != '/' && text[1] != '*'))
        return 0;
    if (text[1] == '/')
        return strcspn(text, "\r\n");

    const char *end = strstr(text + 2, "*/");

    return end ? (size_t)(end + 2 - text) : strlen(text);
}

char *include_blank_comments(arena *memory, const char *text)
{
    char *code = arena_copy_text(memory, text, strlen(text));

    for (char *c = code; *c;) {
        size_t length = comment_length(c);

        for (size_t i = 0; i < length; i++)
            if (c[i] != '\r' && c[i] != '\n')
                c[i] = ' ';
        c += MAX(length, 1);
    }
    return code;
}

static const char *skip_blanks(const char *text)
{
    return text + strspn(text, " \t");
}

const char *include_after_directive(const char *line, const char *word)
{
    line = skip_blanks(line);
    if (*line != '#')
        return NULL;
    line = skip_blanks(line + 1);
    return strncmp(line, word, strlen(word)) == 0 ? skip_blanks(line + strlen(word)) : NULL;
}

static void follow_conditions(expander *e, const char *line)
{
    bool ends = include_after_directive(line, "endif");

    if (ends || include_after_directive(line, "el"))
        while (e->present_count > 1 && e->present[e->present_count - 1].if_depth >= e->if_depth)
            e->present_count--;
    e->if_depth += (include_after_directive(line, "if") != NULL) - ends;
}

static bool is_present(const expander *e, const char *identity)
{
    for (int i = 0; i < e->present_count; i++)
        if (strcmp(e->present[i].identity, identity) == 0)
            return true;
    return false;
}

/* The length of a name with its quotes or angle brackets; 0 if the text starts with none. */
static size_t quoted_length(const char *text)
{
    const char *ends = *text == '"' ? "\"\r\n" : *text == '<' ? ">\r\n" : NULL;
    size_t length = ends ? strcspn(text + 1, ends) : 0;

    return length > 0 && text[1 + length] == ends[0] ? length + 2 : 0;
}

static shader_text find_included(expander *e, const char *includer, const char *quoted)
{
    size_t length = quoted_length(quoted);

    if (length == 0)
        return (shader_text){.text = "expected a file's name in quotes after #include"};
    if (e->file_depth == MAX_DEPTH || ++e->include_count > MAX_INCLUDES || e->out->size > MAX_SIZE)
        return (shader_text){.text = "#include brings in too many files, or too much text"};
    return e->find(e->context, e->out->memory, includer,
                   arena_copy_text(e->out->memory, quoted + 1, length - 2));
}

static void expand(expander *e, shader_text file);

static void replace_directive(expander *e, const char *includer, int line, const char *quoted)
{
    shader_text found = find_included(e, includer, quoted);

    if (!found.file)
        source_append_fault(e->out, includer, line, found.text);
    else if (!is_present(e, found.identity))
        expand(e, found);
}

static void expand(expander *e, shader_text file)
{
    const char *code = include_blank_comments(e->out->memory, file.text);
    const char *start = code; /* of what has not been appended */
    int start_line = 1, number = 1;

    e->present[e->present_count++] = (inclusion){file.identity, e->if_depth};
    e->file_depth++;
    for (const char *line = code; *line; line += source_line_length(line), number++) {
        const char *quoted = include_after_directive(line, "include");

        follow_conditions(e, line);
        if (!quoted)
            continue;
        source_append(e->out, file.file, start_line, file.text + (start - code),
                      skip_blanks(line) - start);
        replace_directive(e, file.file, number, file.text + (quoted - code));
        start = quoted + quoted_length(file.text + (quoted - code));
        start_line = number;
    }
    source_append(e->out, file.file, start_line, file.text + (start - code), strlen(start));
    e->file_depth--;
}

void include_expand(source *s, shader_text file, include_finder *find, const void *context)
{
    expander e = {s, find, context, .present = ARENA_ARRAY(s->memory, inclusion, MAX_INCLUDES + 1)};

    expand(&e, file);
}
