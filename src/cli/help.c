#include "cli/help.h"

#include <stdio.h>
#include <string.h>

#include "cli/commands.h"

enum { PAGE_WIDTH = 80, HELP_COLUMN = 26 };

const option help_option = {"help", NULL, "print the command's help", option_flag, .letter = 'h'};

help_text help_describe(const option *o)
{
    help_text help;

    snprintf(help.text, sizeof help.text, "%s%s%s%s%s%s", o->help, o->choices ? ": " : "",
             o->choices ? names_list(o->choices).text : "", o->preset ? " (default " : "",
             o->preset ? o->preset : "", o->preset ? ")" : "");
    return help;
}

/* Fills lines from `indent`, where the cursor is, to the page's edge. */
static void print_wrapped(const char *text, int indent)
{
    for (int column = indent; *text; text += strspn(text, " \n")) {
        int length = (int)strcspn(text, " \n");
        if (column > indent && column + 1 + length > PAGE_WIDTH)
            column = printf("\n%*s", indent, "") - 1;
        column += printf("%s%.*s", column > indent ? " " : "", length, text);
        text += length;
        if (*text == '\n')
            column = printf("\n\n%*s", indent, "") - 2;
    }
    putchar('\n');
}

static void print_option(const option *o)
{
    int column = o->letter ? printf("  -%c, --%s", o->letter, o->name) : printf("  --%s", o->name);

    if (o->value)
        column += printf(" %s", o->value);
    if (column + 2 > HELP_COLUMN)
        column = printf("\n") - 1;
    printf("%*s", HELP_COLUMN - column, "");
    print_wrapped(help_describe(o).text, HELP_COLUMN);
}

static void print_example(const command_example *example)
{
    printf("  # %s\n  %s\n", example->purpose, example->line);
}

void help_print_command(const command *cmd)
{
    printf("Usage: sheen %s%s%s\n\n", cmd->name, *cmd->synopsis ? " " : "", cmd->synopsis);
    print_wrapped(cmd->description, 0);
    for (const command_group *g = cmd->groups; g->group; g++) {
        printf("\n%s:\n", g->group->title);
        for (const option *o = g->group->options; o->name; o++)
            print_option(o);
    }
    puts("\nExamples:");
    for (const command_example *example = cmd->examples; example->line; example++)
        print_example(example);
}

void help_print_overview(void)
{
    puts("Usage: sheen COMMAND [ARGUMENT]...\n"
         "       sheen COMMAND --help\n\n"
         "sheen: " HELP_SUMMARY "\n\n"
         "Commands:");
    for (const command *const *cmd = COMMANDS; *cmd; cmd++)
        printf("  %-9s%s\n", (*cmd)->name, (*cmd)->summary);
    puts("\nOptions:");
    for (const top_option *top = TOP_OPTIONS; top->print; top++)
        print_option(&top->row);
    puts("\nExamples:");
    for (const command *const *cmd = COMMANDS; *cmd; cmd++)
        print_example(&(*cmd)->examples[0]);
}
