/* main.c: picks the subcommand. */
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/commands.h"
#include "cli/help.h"
#include "cli/report.h"

const command *const COMMANDS[] = {
    &render_command,
    &run_command,
    &info_command,
    NULL,
};

static const char *command_name(size_t index)
{
    return COMMANDS[index] ? COMMANDS[index]->name : NULL;
}

static int refuse_unknown(const char *word)
{
    const char *guess = names_guess(command_name, word);

    if (guess)
        report_usage_error("unknown command '%s'; did you mean '%s'?", word, guess);
    else
        report_usage_error("unknown command '%s'; choose %s", word, names_list(command_name).text);
    return EXIT_USAGE;
}

/* argv[0] is the first word after "sheen". */
static int dispatch(int argc, char **argv)
{
    int index = names_find(command_name, argv[0]);

    /* A closed pipe or a limit on file size is then an error that can be reported. */
    if (index < 0 || !COMMANDS[index]->starts_program) {
        signal(SIGPIPE, SIG_IGN);
        signal(SIGXFSZ, SIG_IGN);
    }
    if (index >= 0)
        return command_start(COMMANDS[index], argc, argv);
    if (strcmp(argv[0], "--help") == 0 || strcmp(argv[0], "-h") == 0)
        help_print_overview();
    else if (strcmp(argv[0], "--version") == 0)
        puts("sheen " SHEEN_VERSION);
    else
        return refuse_unknown(argv[0]);
    return EXIT_SUCCESS;
}

int main(int argc, char **argv)
{
    if (argc < 2) {
        report_usage_error("no command; try 'sheen render sphere -o sphere.png'");
        return EXIT_USAGE;
    }
    int status = dispatch(argc - 1, argv + 1);

    if (fflush(stdout) == 0 || status != EXIT_SUCCESS)
        return status;
    report_error("cannot write to standard output: %s", strerror(errno));
    return EXIT_FAILURE;
}
