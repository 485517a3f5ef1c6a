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
