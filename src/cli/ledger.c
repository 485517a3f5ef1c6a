#include "cli/ledger.h"

#include <search.h>
#include <string.h>
#include <sys/stat.h>

#include "cli/report.h"

typedef struct record {
    dev_t device;
    ino_t inode;
    const char *input; /* that it is, or was made from */
    bool is_output;
} record;

static int compare_records(const void *left, const void *right)
{
    const record *a = left, *b = right;

    if (a->device != b->device)
        return a->device < b->device ? -1 : 1;
    return (a->inode > b->inode) - (a->inode < b->inode);
}

static bool identify(record *file, const char *path)
{
    struct stat status;

    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode))
        return false;
    file->device = status.st_dev;
    file->inode = status.st_ino;
    return true;
}

static bool add(ledger *files, const char *path, record file)
{
    if (!identify(&file, path))
        return false;
    if (tfind(&file, &files->tree, compare_records))
        return true;
    record *kept = ARENA_NEW(files->memory, record);
    *kept = file;
    kept->input = arena_copy_text(files->memory, file.input, strlen(file.input));
    if (!tsearch(kept, &files->tree, compare_records))
        longjmp(*files->memory->on_failure, 1);
    return true;
}

bool ledger_add_input(ledger *files, const char *path)
{
    return add(files, path, (record){.input = path});
}

bool ledger_add_output(ledger *files, const char *path, const char *input)
{
    return add(files, path, (record){.input = input, .is_output = true});
}

bool ledger_allows(const ledger *files, const char *path)
{
    record file;
    record **found = identify(&file, path) ? tfind(&file, &files->tree, compare_records) : NULL;

    if (!found)
        return true;
    if ((*found)->is_output)
        return report_error("cannot write '%s': it is already the output of '%s'", path,
                            (*found)->input);
    return report_error("cannot write '%s': it is the same file as the input '%s'", path,
                        (*found)->input);
}

static void leave_to_arena(void *file)
{
    (void)file;
}

void ledger_free(ledger *files)
{
    tdestroy(files->tree, leave_to_arena);
    files->tree = NULL;
}
