/* subcommand.c: from a subcommand's arguments to its settings. */
#include "cli/subcommand.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/spelling.h"
#include "cli/help.h"
#include "cli/report.h"

/* What getopt_long returns for an operand, and for the first of our rows. */
enum { OPERAND = 1, FIRST_ROW = 256 };

/* A command's options in one list, and the same as getopt_long wants them. */
typedef struct parser {
    invocation call;
    option_use *rows;
    size_t row_count;
    struct option *long_options;
    const char *letters;
    bool wants_help;
} parser;

static void list_rows(parser *p)
{
    const command *cmd = p->call.command;
    arena *memory = p->call.memory;

    for (const command_group *g = cmd->groups; g->group; g++)
        for (const option *o = g->group->options; o->name; o++)
            ARENA_PUSH(
                memory, p->rows, p->row_count,
                (option_use){o, NULL, (char *)p->call.settings + g->offset + o->field, memory});
    ARENA_PUSH(memory, p->rows, p->row_count,
               (option_use){&help_option, NULL, &p->wants_help, memory});
}

static void describe_rows_to_getopt(parser *p)
{
    arena *memory = p->call.memory;

    /* "+" stops at an operand, "-" returns it in its place, and ":" leaves the messages to us. */
    p->letters = p->call.command->starts_program ? "+:" : "-:";
    p->long_options = ARENA_ARRAY(memory, struct option, p->row_count + 1);
    for (size_t i = 0; i < p->row_count; i++) {
        const option *o = p->rows[i].option;
        p->long_options[i] = (struct option){o->name, o->value ? required_argument : no_argument,
                                             NULL, o->letter ? o->letter : FIRST_ROW + (int)i};
        if (o->letter)
            p->letters = arena_printf(memory, "%s%c%s", p->letters, o->letter, o->value ? ":" : "");
    }
}

/* The index of the row that getopt_long gives this code for, or -1. */
static int row_of(const parser *p, int code)
{
    for (size_t i = 0; i < p->row_count; i++)
        if (p->long_options[i].val == code)
            return (int)i;
    return -1;
}

static bool apply(option_use use, const char *text)
{
    name_fn *choices = use.option->choices;

    use.text = text;
    if (choices && names_find(choices, text) < 0)
        return option_refuse(&use, "%s", names_list(choices).text);
    return use.option->parse(&use);
}

static bool refuse_unknown(const parser *p, const char *word)
{
    const char *name = word + strspn(word, "-");
    spelling_guess guess =
        spelling_start(arena_copy_text(p->call.memory, name, strcspn(name, "=")));

    for (size_t i = 0; i < p->row_count; i++)
        spelling_consider(&guess, p->rows[i].option->name);
    if (guess.best)
        return report_usage_error("unknown option '%s'; did you mean '--%s'?", word, guess.best);
    if (access(word, F_OK) == 0)
        return report_usage_error("unknown option '%s'; for the file, write './%s'", word, word);
    return report_usage_error("unknown option '%s'", word);
}

static void add_operand(invocation *call, char *operand)
{
    call->operands[call->operand_count++] = operand;
}

/* `word` is the argument that getopt_long found `code` in. */
static bool take(parser *p, int code, const char *word)
{
    int row = row_of(p, code);

    if (code == OPERAND) {
        add_operand(&p->call, optarg);
        return true;
    }
    if (code == ':')
        return report_usage_error("%s needs a value", word);
    if (row < 0 && row_of(p, optopt) >= 0)
        return report_usage_error("--%s takes no value", p->rows[row_of(p, optopt)].option->name);
    if (row < 0)
        return refuse_unknown(p, word);
    ARENA_PUSH(p->call.memory, p->call.given, p->call.given_count, p->rows[row].option);
    return apply(p->rows[row], optarg);
}

static bool parse(parser *p, int argc, char **argv)
{
    for (size_t i = 0; i < p->row_count; i++)
        if (p->rows[i].option->preset && !apply(p->rows[i], p->rows[i].option->preset))
            return false;
    while (!p->wants_help) {
        const char *word = argv[optind];
        int code = getopt_long(argc, argv, p->letters, p->long_options, NULL);
        if (code < 0)
            break;
        if (!take(p, code, word))
            return false;
    }
    while (optind < argc)
        add_operand(&p->call, argv[optind++]);
    return true;
}

static int parse_and_run(const command *cmd, int argc, char **argv, arena *memory)
{
    parser p = {.call = {.command = cmd,
                         .settings = arena_alloc(memory, cmd->settings_size),
                         .operands = ARENA_ARRAY(memory, char *, argc),
                         .memory = memory}};

    list_rows(&p);
    describe_rows_to_getopt(&p);
    if (!parse(&p, argc, argv))
        return EXIT_USAGE;
    if (!p.wants_help)
        return cmd->run(&p.call);
    help_print_command(cmd);
    return EXIT_SUCCESS;
}

int command_start(const command *cmd, int argc, char **argv)
{
    jmp_buf out_of_memory;
    arena memory = {.on_failure = &out_of_memory};

    if (setjmp(out_of_memory)) {
        report_error("there is not enough memory");
        return EXIT_FAILURE;
    }
    report_set_command(cmd->name);
    int status = parse_and_run(cmd, argc, argv, &memory);
    arena_free(&memory);
    return status;
}

const option *invocation_given_from(const invocation *call, const option_group *group)
{
    for (const option *o = group->options; o->name; o++)
        if (invocation_has(call, o->name))
            return o;
    return NULL;
}

bool invocation_has(const invocation *call, const char *name)
{
    for (size_t i = 0; i < call->given_count; i++)
        if (strcmp(call->given[i]->name, name) == 0)
            return true;
    return false;
}
