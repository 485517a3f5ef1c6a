/* run.c: starts a program with sheen as its OpenGL ES, stands in for it until it ends, and says so
 * if it never used sheen. */
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/witness.h"
#include "cli/commands.h"
#include "cli/drop_in.h"
#include "cli/report.h"

/* As in a shell. */
enum { EXIT_CANNOT_START = 126, EXIT_NOT_FOUND = 127, EXIT_SIGNAL_BASE = 128 };

typedef struct witness {
    int fd; /* or -1 */
    char path[PATH_MAX];
} witness;

static witness witness_open(void)
{
    const char *folder = getenv("TMPDIR");
    witness w;

    snprintf(w.path, sizeof w.path, "%s/sheen-run-XXXXXX",
             folder && folder[0] == '/' ? folder : P_tmpdir);
    w.fd = mkostemp(w.path, O_CLOEXEC);
    if (w.fd < 0)
        fprintf(stderr, "sheen: warning: cannot check that the program uses sheen: %s: %s\n",
                w.path, strerror(errno));
    return w;
}

static void witness_close(const witness *w, const char *program)
{
    struct stat status;

    if (w->fd < 0)
        return;
    if (fstat(w->fd, &status) == 0 && status.st_size > 0)
        witness_sign(); /* for another `sheen run` around this one */
    else
        fprintf(stderr,
                "sheen: warning: '%s' never made a sheen context, so sheen drew nothing. sheen "
                "serves OpenGL ES through EGL, and not desktop OpenGL or GLX.\n",
                program);
    close(w->fd);
    unlink(w->path);
}

/* What the program inherits, and this process changes for itself. */
typedef struct inheritance {
    pid_t parent;
    sigset_t blocked;
    sighandler_t on_child;
} inheritance;

static _Noreturn void become_program(char **argv, const witness *w, const inheritance *from)
{
    /* SIGKILL is the one signal that cannot be passed on by hand. */
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() != from->parent)
        _exit(EXIT_FAILURE);
    signal(SIGCHLD, from->on_child);
    sigprocmask(SIG_SETMASK, &from->blocked, NULL);
    if (w->fd >= 0)
        setenv(WITNESS_VARIABLE, w->path, true);
    execvp(argv[0], argv);

    int cause = errno;
    report_error("cannot run '%s': %s", argv[0], strerror(cause));
    witness_sign(); /* the error says enough */
    _exit(cause == ENOENT ? EXIT_NOT_FOUND : EXIT_CANNOT_START);
}

/* All but those that stop and continue a job, which reach its whole process group. */
static sigset_t signals_to_pass_on(void)
{
    static const int job_control[] = {SIGTSTP, SIGTTIN, SIGTTOU, SIGCONT};
    sigset_t signals;

    sigfillset(&signals);
    for (size_t i = 0; i < COUNT_OF(job_control); i++)
        sigdelset(&signals, job_control[i]);
    return signals;
}

/* A terminal signals a whole job, and the program should not get Ctrl-C twice. Only its hanging up
 * goes to the session's leader alone. */
static bool program_got_it_too(const siginfo_t *info)
{
    return info->si_code == SI_KERNEL && !(info->si_signo == SIGHUP && getsid(0) == getpid());
}

/* Returns the wait status. The signals are blocked. */
static int wait_passing_on(pid_t program, const sigset_t *signals)
{
    siginfo_t info;
    int status = 0;

    while (waitpid(program, &status, WNOHANG) == 0)
        if (sigwaitinfo(signals, &info) > 0 && info.si_signo != SIGCHLD &&
            !program_got_it_too(&info))
            kill(program, info.si_signo);
    return status;
}

static int end_as(int status)
{
    sigset_t fatal;

    if (WIFEXITED(status))
        return WEXITSTATUS(status);
    prctl(PR_SET_DUMPABLE, 0); /* a core of ours would replace the program's */
    signal(WTERMSIG(status), SIG_DFL);
    sigemptyset(&fatal);
    sigaddset(&fatal, WTERMSIG(status));
    sigprocmask(SIG_UNBLOCK, &fatal, NULL);
    raise(WTERMSIG(status));
    return EXIT_SIGNAL_BASE + WTERMSIG(status); /* a container's first process survives that */
}

static int run_program(char **argv)
{
    inheritance inherited = {.parent = getpid(), .on_child = signal(SIGCHLD, SIG_DFL)};
    sigset_t signals = signals_to_pass_on();

    sigprocmask(SIG_BLOCK, &signals, &inherited.blocked);
    witness w = witness_open();
    pid_t program = fork();

    if (program == 0)
        become_program(argv, &w, &inherited);
    if (program < 0)
        report_error("cannot run '%s': %s", argv[0], strerror(errno));

    int status =
        program < 0 ? W_EXITCODE(EXIT_CANNOT_START, 0) : wait_passing_on(program, &signals);

    witness_close(&w, argv[0]);
    return end_as(status);
}

/* If a signal ends the program, the same signal ends this process. */
static int run(const invocation *call)
{
    if (!call->operand_count) {
        report_usage_error("no program; write 'sheen run -- PROGRAM ARGS...'");
        return EXIT_USAGE;
    }
    return drop_in_select() ? run_program(call->operands) : EXIT_FAILURE;
}

const command run_command = {
    .name = "run",
    .synopsis = "-- PROGRAM [ARGUMENT]...",
    .summary = "start an OpenGL ES program on sheen",
    .description = "Starts a program with sheen as its OpenGL ES and EGL, and passes on its exit "
                   "status. Warns if the program never made a sheen context.",
    .examples = {{"Run a project's tests with no GPU", "sheen run -- make test"},
                 {"Run a benchmark", "sheen run -- glmark2-es2 --off-screen"}},
    .starts_program = true,
    .run = run,
};
