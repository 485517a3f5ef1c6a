/* main.c: picks the subcommand. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/help.h"
#include "cli/info.h"
#include "cli/render.h"
#include "cli/report.h"
#include "cli/run.h"

int main(int argc, char **argv)
{
    if (argc < 2) {
        report_usage_error("no command; try 'sheen render sphere -o sphere.png'");
        return EXIT_USAGE;
    }
    const char *command = argv[1];
    if (strcmp(command, "run") == 0) /* first, since its program would inherit what follows */
        return run_command(argc - 1, argv + 1);

    /* A closed pipe or a limit on file size is then an error that can be reported. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);

    if (strcmp(command, "info") == 0)
        return info_command(argc - 1, argv + 1);
    if (strcmp(command, "render") == 0)
        return render_command(argc - 1, argv + 1);
    if (help_is_option(command)) {
        help_print();
        return EXIT_SUCCESS;
    }
    if (strcmp(command, "--version") == 0) {
        puts("sheen " SHEEN_VERSION);
        return EXIT_SUCCESS;
    }
    report_usage_error("unknown command '%s'; the commands are 'render', 'run' and 'info'",
                       command);
    return EXIT_USAGE;
}
