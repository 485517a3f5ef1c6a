/* prepare_obj.c: an OBJ has no counts and no end mark. A cut shows only as a last line with no
 * line ending, which a whole file may have too, so that line and the faces are looked at. */
#include "io/importer/prepare.h"

#include <stdlib.h>
#include <string.h>

#include "io/importer/process.h"

static char *next_line(char *line)
{
    return strchr(line, '\n') + 1;
}

static bool is_statement(const char *line, const char *keywords)
{
    return strchr(keywords, line[0]) && strchr(" \t\n", line[1]);
}

/* Returns the word after the one at `word`, or NULL if that was the line's last. */
static const char *next_word(const char *word)
{
    word += strcspn(word, " \t\n");
    word += strspn(word, " \t");
    return *word == '\n' ? NULL : word;
}

static int count_slashes(const char *word)
{
    int count = 0;

    for (; !strchr(" \t\n", *word); word++)
        count += word[0] == '/' && !strchr(" \t\n", word[1]);
    return count;
}

/* A whole face has three corners or more, and its last has as many numbers as its first. */
static bool is_whole_face(const char *line)
{
    const char *first = next_word(line), *last = first;
    int corners = 0;

    for (const char *word = first; word; word = next_word(word), corners++)
        last = word;
    return corners >= 3 && count_slashes(last) == count_slashes(first);
}

static bool has_many_unused_vertices(contents *file)
{
    long capacity = (long)file->size / 2, count = 0, used_count = 0;
    bool *used = import_allocate((size_t)capacity, sizeof *used);

    for (char *line = file->bytes; *line; line = next_line(line)) {
        count += is_statement(line, "v");
        if (!is_statement(line, "flp"))
            continue;
        for (const char *word = next_word(line); word; word = next_word(word)) {
            long number = strtol(word, NULL, 10);
            long index = number < 0 ? count + number : number - 1;
            if (index >= 0 && index < capacity && !used[index]) {
                used[index] = true;
                used_count++;
            }
        }
    }
    free(used);
    return used_count < count - count / 10;
}

static void check_unended_line(contents *file)
{
    const char *before = memrchr(file->bytes, '\n', file->size - 1);
    const char *line = before ? before + 1 : file->bytes;

    if (line[0] == 'v' || (is_statement(line, "f") && !is_whole_face(line)))
        import_fail("it is cut short: it ends within a %s", line[0] == 'v' ? "vertex" : "face");
    if (has_many_unused_vertices(file))
        import_fail("it seems cut short: its last line has no line ending, and many vertices are "
                    "in no face; if it is whole, add the line ending");
}

/* assimp takes a comment after a vertex or a face for more numbers. */
static void blank_trailing_comments(contents *file)
{
    for (char *mark = file->bytes; (mark = strchr(mark, '#'));) {
        const char *before = memrchr(file->bytes, '\n', (size_t)(mark - file->bytes));
        size_t length = strcspn(mark, "\n");
        if (strchr("vflp", before ? before[1] : file->bytes[0]))
            memset(mark, ' ', length);
        mark += length;
    }
}

void prepare_obj(contents *file)
{
    bool ends_line = strchr("\r\n", file->bytes[file->size - 1]);

    prepare_lines(file);
    if (file->size == 0)
        import_fail("it is empty");
    blank_trailing_comments(file);
    if (!ends_line)
        check_unended_line(file);
    recentre_obj(file);
}
