/* completion.c: a bash function that completes commands, options, choices and files. */
#include <stdio.h>
#include <string.h>

#include "cli/commands.h"
#include "cli/help.h"
#include "cli/manual.h"

static void print_names(name_fn *name_at)
{
    for (size_t i = 0; name_at && name_at(i); i++)
        printf(" %s", name_at(i));
}

static void print_option_names(const option *options)
{
    for (const option *o = options; o->name; o++)
        printf(" --%s", o->name);
}

/* A branch of a `case` on "COMMAND PREVIOUS-WORD", for an option that takes a value. */
static void print_value_branch(const command *cmd, const option *o)
{
    printf("    '%s --%s'", cmd->name, o->name);
    if (o->letter)
        printf(" | '%s -%c'", cmd->name, o->letter);
    printf(") files=%s words='", strcmp(o->value, "FILE") == 0 ? "file" : "''");
    print_names(o->choices);
    puts("' ;;");
}

static void print_branches(const command *cmd)
{
    for (const command_group *g = cmd->groups; g->group; g++)
        for (const option *o = g->group->options; o->name; o++)
            if (o->value)
                print_value_branch(cmd, o);
    printf("    '%s '*) files=%s options='--%s", cmd->name,
           cmd->starts_program ? "command" : "file", help_option.name);
    for (const command_group *g = cmd->groups; g->group; g++)
        print_option_names(g->group->options);
    fputs("' words='", stdout);
    print_names(cmd->operand_names);
    puts("' ;;");
}

void manual_print_completion(void)
{
    puts("# shellcheck shell=bash\n"
         "_sheen() {\n"
         "    local word=$2 previous=$3 command=${COMP_WORDS[1]} files='' options='' words=''\n"
         "    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}\n"
         "    ((COMP_CWORD == 1)) && command=''\n"
         "    case \"$command $previous\" in");
    for (const command *const *cmd = COMMANDS; *cmd; cmd++)
        print_branches(*cmd);
    fputs("    ' '*) options='", stdout);
    for (const top_option *top = TOP_OPTIONS; top->print; top++)
        printf(" --%s", top->row.name);
    fputs("' words='", stdout);
    print_names(commands_name);
    puts("' ;;\n"
         "    esac\n"
         "    [[ $word == -* && $options ]] && files='' words=$options\n"
         "    [[ $files == command && $COMP_CWORD -gt 2 && $previous != -- ]] && files='file'\n"
         "    mapfile -t COMPREPLY < <(\n"
         "        compgen -W \"$words\" -- \"$word\"\n"
         "        [[ $files ]] && compgen -A \"$files\" -- \"$word\"\n"
         "    )\n"
         "}\n"
         "complete -o filenames -F _sheen sheen");
}
