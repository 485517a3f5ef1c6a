#include "command/programs.h"

#include <signal.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "allocate.h"
#include "clock.h"
#include "support.h"

enum { ROUNDS = 5 };

static pid_t start_program(const char *const *arguments)
{
    pid_t child = fork();

    if (child < 0)
        err(1, "cannot start %s", arguments[0]);
    if (child > 0)
        return child;
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    execvp(arguments[0], (char *const *)arguments);
    warn("cannot start %s", arguments[0]);
    _exit(EXIT_FAILURE);
}

static double milliseconds_of(struct timeval time)
{
    return (double)time.tv_sec * 1e3 + (double)time.tv_usec / 1e3;
}

cost run_program(const char *const *arguments)
{
    double start = now_ms();
    struct rusage usage;
    int status;

    if (wait4(start_program(arguments), &status, 0, &usage) < 0 || status != 0)
        errx(1, "%s failed", arguments[0]);
    return (cost){now_ms() - start,
                  milliseconds_of(usage.ru_utime) + milliseconds_of(usage.ru_stime),
                  (double)usage.ru_maxrss / 1024};
}

void race_programs(const char *const *const programs[], int count, cost *medians)
{
    struct samples {
        double wall[ROUNDS], cpu[ROUNDS], peak[ROUNDS];
    } *samples = allocate(count, sizeof *samples);

    for (int i = 0; i < count; i++)
        run_program(programs[i]);
    for (int round = 0; round < ROUNDS; round++) {
        for (int i = 0; i < count; i++) {
            cost spent = run_program(programs[i]);
            samples[i].wall[round] = spent.milliseconds;
            samples[i].cpu[round] = spent.cpu_milliseconds;
            samples[i].peak[round] = spent.peak_mb;
        }
    }
    for (int i = 0; i < count; i++)
        medians[i] = (cost){median(samples[i].wall, ROUNDS), median(samples[i].cpu, ROUNDS),
                            median(samples[i].peak, ROUNDS)};
    free(samples);
}

void start_display(void)
{
    char descriptor[16], display[16] = ":";
    int ends[2];

    if (pipe(ends) != 0)
        err(1, "cannot start Xvfb");
    snprintf(descriptor, sizeof descriptor, "%d", ends[1]);
    /* Without -noreset, it starts afresh after each client, and the next would wait for that. */
    start_program((const char *[]){"Xvfb", "-displayfd", descriptor, "-nolisten", "tcp", "-noreset",
                                   "-screen", "0", "640x640x24", NULL});
    close(ends[1]);
    FILE *answer = fdopen(ends[0], "r");
    if (!answer || fscanf(answer, "%8[0-9]%*c", display + 1) != 1)
        errx(1, "Xvfb failed");
    fclose(answer);
    setenv("DISPLAY", display, 1);
}
