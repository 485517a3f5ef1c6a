#include "cli/batch.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cli/interrupt.h"
#include "cli/pattern.h"
#include "cli/report.h"
#include "io/folder.h"
#include "io/format.h"
#include "io/model.h"

typedef struct path_list {
    const char **items;
    size_t count;
} path_list;

static void list_if_present(render_run *run, path_list *list, const char *pattern, const char *name)
{
    arena *memory = run->files.memory;
    char path[PATH_MAX], real_path[PATH_MAX];

    if (pattern && pattern_expand(path, pattern, name, run->options->time.first) &&
        realpath(path, real_path))
        ARENA_PUSH(memory, list->items, list->count, arena_printf(memory, "%s", real_path));
}

/* A model uses no file outside its folder, and an STL none at all. */
static bool may_use_any(const char *name, const path_list *paths)
{
    io_model_format format = io_model_format_of(name);
    char folder[PATH_MAX], real_folder[PATH_MAX];

    snprintf(folder, sizeof folder, "%.*s.", io_folder_length(name), name);
    if (format == IO_NOT_A_MODEL || format == IO_STL || !realpath(folder, real_folder))
        return false;
    for (size_t i = 0; i < paths->count; i++)
        if (io_is_within(real_folder, paths->items[i]))
            return true;
    return false;
}

static void note_source(const char *path, void *files)
{
    ledger_add_input(files, path);
}

void batch_protect_textures(render_run *run, char *const *names, size_t count)
{
    path_list present = {0};

    for (size_t i = 0; i < count; i++) {
        list_if_present(run, &present, run->options->output.pattern, names[i]);
        list_if_present(run, &present, run->options->difference.picture, names[i]);
    }
    for (size_t i = 0; i < count; i++) {
        io_model_desc desc = {names[i], .is_plain = true, .on_read = note_source,
                              .user_data = &run->files};
        io_model model;
        io_error reported_later;

        if (may_use_any(names[i], &present) && io_read_model(&desc, &model, &reported_later))
            io_model_free(&model);
    }
}

static _Noreturn void render_and_exit(render_run *run, const char *name)
{
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    bool done = job_render(run, name);
    fflush(stdout);
    _exit(done ? EXIT_SUCCESS : EXIT_FAILURE);
}

/* Returns the wait status. A signal to this process goes to the child, and then ends this one. */
static int wait_for(pid_t child)
{
    int status = W_EXITCODE(EXIT_FAILURE, 0);

    interrupt_hold();
    interrupt_pass_to(child);
    (void)TEMP_FAILURE_RETRY(waitpid(child, &status, 0));
    interrupt_pass_to(0);
    interrupt_release();
    return status;
}

/* Frames are written in order, so the first that is missing is the end. */
static void note_outputs(render_run *run, const char *pattern, const char *name)
{
    const timeline *time = &run->options->time;
    char path[PATH_MAX];

    if (!pattern)
        return;
    int last = pattern_has_frame(pattern) ? time->last : time->first;
    for (int number = time->first; number <= last; number++)
        if (!pattern_expand(path, pattern, name, number) ||
            !ledger_add_output(&run->files, path, name))
            return;
}

bool batch_render(render_run *run, const char *name)
{
    pid_t child = fork();

    if (child < 0)
        return report_error("cannot render '%s': %s", name, strerror(errno));
    if (child == 0)
        render_and_exit(run, name);
    int status = wait_for(child);

    run->is_under_way = true;
    note_outputs(run, run->options->output.pattern, name);
    note_outputs(run, run->options->difference.picture, name);
    if (WIFSIGNALED(status))
        return report_error("cannot render '%s': %s", name, strsignal(WTERMSIG(status)));
    return status == 0;
}
