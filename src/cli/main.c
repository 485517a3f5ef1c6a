/* main.c: picks the subcommand. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/help.h"
#include "cli/render.h"
#include "cli/report.h"

int main(int argc, char **argv)
{
    /* A closed pipe or a limit on file size is then an error that can be reported. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);

    if (argc < 2) {
        report_usage_error("no command; try 'sheen render sphere -o sphere.png'");
        return EXIT_USAGE;
    }
    const char *command = argv[1];
    if (strcmp(command, "render") == 0)
        return render_command(argc - 1, argv + 1);
    if (strcmp(command, "--help") == 0 || strcmp(command, "-h") == 0) {
        help_print();
        return EXIT_SUCCESS;
    }
    if (strcmp(command, "--version") == 0) {
        puts("sheen " SHEEN_VERSION);
        return EXIT_SUCCESS;
    }
    report_usage_error("unknown command '%s'; the command is 'render'", command);
    return EXIT_USAGE;
}
