/* man_page.c: sheen(1), in the macros of man(7). */
#include <stdio.h>

#include "cli/commands.h"
#include "cli/help.h"
#include "cli/manual.h"

/* Prints text so that troff shows it as it is, and a command in it can be copied. */
static void print_escaped(const char *text)
{
    fputs("\\&", stdout);
    for (; *text; text++) {
        switch (*text) {
        case '-':
            fputs("\\-", stdout);
            break;
        case '\'':
            fputs("\\(aq", stdout);
            break;
        case '\\':
            fputs("\\e", stdout);
            break;
        case '\n':
            fputs("\n.PP\n\\&", stdout);
            break;
        default:
            putchar(*text);
        }
    }
}

static void print_line(const char *before, const char *text)
{
    fputs(before, stdout);
    print_escaped(text);
    putchar('\n');
}

static void print_synopsis(const command *cmd)
{
    printf(".B sheen %s\n", cmd->name);
    print_line("", cmd->synopsis);
}

static void print_option(const option *o)
{
    fputs(".TP\n\\fB", stdout);
    if (o->letter)
        printf("\\-%c\\fR, \\fB", o->letter);
    fputs("\\-\\-", stdout);
    print_escaped(o->name);
    fputs("\\fI ", stdout);
    print_escaped(o->value ? o->value : "");
    print_line("\\fR\n", help_describe(o).text);
}

/* The first command that has this group, which is where the page describes it. */
static const command *first_user_of(const option_group *group)
{
    for (const command *const *cmd = COMMANDS;; cmd++)
        for (const command_group *g = (*cmd)->groups; g->group; g++)
            if (g->group == group)
                return *cmd;
}

static void print_group(const command *cmd, const option_group *group)
{
    const command *first = first_user_of(group);

    print_line(".SS ", group->title);
    if (first != cmd) {
        printf("As for\n.BR \"sheen %s\" .\n", first->name);
        return;
    }
    for (const option *o = group->options; o->name; o++)
        print_option(o);
}

static void print_command(const command *cmd)
{
    printf(".SH \"sheen %s\"\n", cmd->name);
    print_line("", cmd->description);
    for (const command_group *g = cmd->groups; g->group; g++)
        print_group(cmd, g->group);
    puts(".SS Examples");
    for (const command_example *example = cmd->examples; example->line; example++) {
        print_line(".TP\n", example->purpose);
        print_line(".nf\n", example->line);
        puts(".fi");
    }
}

void manual_print_man_page(void)
{
    puts(".TH SHEEN 1 \"\" \"sheen " SHEEN_VERSION "\"\n.nh\n.ad l\n"
         ".SH NAME\nsheen \\- " HELP_SUMMARY "\n.SH SYNOPSIS");
    for (const command *const *cmd = COMMANDS; *cmd; cmd++) {
        print_synopsis(*cmd);
        puts(".br");
    }
    puts(".SH OPTIONS");
    for (const top_option *top = TOP_OPTIONS; top->print; top++)
        print_option(&top->row);
    for (const command *const *cmd = COMMANDS; *cmd; cmd++)
        print_command(*cmd);
    puts(".SH \"EXIT STATUS\"\nUnless the command says otherwise: 0 for success, 1 when an input "
         "or an output failed, and 2 for bad usage.\n"
         ".SH ENVIRONMENT\nNone of these changes a picture.\n"
         ".TP\n.B SHEEN_THREADS\nhow many threads to use\n"
         ".TP\n.B SHEEN_ISA\na narrower instruction set than the processor has\n"
         ".TP\n.B SHEEN_CACHE_DIR\nwhere compiled shaders are kept\n"
         ".SH \"SEE ALSO\"\n.BR ffmpeg (1),\n.BR parallel (1)");
}
