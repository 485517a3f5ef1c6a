#include "xvfb.h"

#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

static pid_t server;

/* `shm` is "+extension" or "-extension". */
static int start_server(const char *shm)
{
    char name[16] = ":";
    int ends[2];

    if (pipe(ends) != 0)
        return -1;
    server = fork();
    if (server == 0) {
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        dup2(ends[1], STDOUT_FILENO);
        execlp("Xvfb", "Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-extension",
               "GLX", shm, "MIT-SHM", "-screen", "0", "200x200x24", "-screen", "1", "200x200x16",
               NULL);
        perror("Xvfb");
        _exit(EXIT_FAILURE);
    }
    close(ends[1]);
    FILE *output = fdopen(ends[0], "r");
    bool is_ready = fscanf(output, "%14s", name + 1) == 1;
    fclose(output);
    return is_ready ? setenv("DISPLAY", name, true) : -1;
}

int xvfb_start(void **state)
{
    (void)state;
    return start_server("+extension");
}

int xvfb_start_without_shared_memory(void **state)
{
    (void)state;
    return start_server("-extension");
}

int xvfb_stop(void **state)
{
    (void)state;
    return server <= 0 || kill(server, SIGTERM) != 0 || waitpid(server, NULL, 0) != server;
}
