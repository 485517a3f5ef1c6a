/* main.c: picks the subcommand. */
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/commands.h"
#include "cli/help.h"
#include "cli/manual.h"
#include "cli/report.h"

const command *const COMMANDS[] = {
    &render_command, &view_command, &new_command, &compare_command,
    &run_command,    &info_command, NULL,
};

static void print_version(void)
{
    puts("sheen " SHEEN_VERSION);
}

const top_option TOP_OPTIONS[] = {
    {{"help", .help = "print help, here or after a command", .letter = 'h'}, help_print_overview},
    {{"version", .help = "print the version"}, print_version},
    {{"man-page", .help = "print the source of the man page"}, manual_print_man_page},
    {{"completion", .help = "print the completion script for bash"}, manual_print_completion},
    {{0}, NULL},
};

const char *commands_name(size_t index)
{
    return COMMANDS[index] ? COMMANDS[index]->name : NULL;
}

static const char *top_option_name(size_t index)
{
    return TOP_OPTIONS[index].row.name;
}

static const top_option *find_top_option(const char *word)
{
    for (const top_option *top = TOP_OPTIONS; top->print && word[0] == '-'; top++)
        if ((word[1] == '-' && strcmp(word + 2, top->row.name) == 0) ||
            (top->row.letter && word[1] == top->row.letter && !word[2]))
            return top;
    return NULL;
}

static int refuse_unknown(const char *word)
{
    const char *command_guess = names_guess(commands_name, word);
    const char *option_guess = names_guess(top_option_name, word + strspn(word, "-"));

    if (command_guess)
        report_usage_error("unknown command '%s'; did you mean '%s'?", word, command_guess);
    else if (option_guess)
        report_usage_error("unknown command '%s'; did you mean '--%s'?", word, option_guess);
    else
        report_usage_error("unknown command '%s'; choose %s", word, names_list(commands_name).text);
    return EXIT_USAGE;
}

/* A closed pipe or a limit on file size becomes an error that can be reported. A standard stream
 * that came closed keeps its number, which a file of ours would otherwise take. */
static void make_bad_writes_fail(void)
{
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
        if (fcntl(fd, F_GETFD) < 0)
            (void)!open("/dev/null", O_RDONLY);
}

/* argv[0] is the first word after "sheen". */
static int dispatch(int argc, char **argv)
{
    int index = names_find(commands_name, argv[0]);

    if (index < 0 || !COMMANDS[index]->starts_program) {
        make_bad_writes_fail();
        signal(SIGCHLD, SIG_DFL); /* if it came ignored, a child's status would be lost */
    }
    if (index >= 0)
        return command_start(COMMANDS[index], argc, argv);
    const top_option *top = find_top_option(argv[0]);
    if (!top)
        return refuse_unknown(argv[0]);
    top->print();
    return EXIT_SUCCESS;
}

int main(int argc, char **argv)
{
    if (argc < 2) {
        report_usage_error("no command; try 'sheen render sphere -o sphere.png'");
        return EXIT_USAGE;
    }
    int status = dispatch(argc - 1, argv + 1);

    if ((fflush(stdout) == 0 && !ferror(stdout)) || status != EXIT_SUCCESS)
        return status;
    report_error("cannot write to standard output: %s", strerror(errno));
    return EXIT_FAILURE;
}
