/* subcommand.h: a subcommand, as a description that main.c lists. */
#pragma once

#include "cli/option.h"

enum { COMMAND_MAX_GROUPS = 16, COMMAND_MAX_EXAMPLES = 16 };

typedef struct command command;

/* A command line that has been parsed. */
typedef struct invocation {
    const command *command;
    void *settings;  /* zeroed, then filled by the presets and the options */
    char **operands; /* ends with NULL */
    size_t operand_count;
    const option **given; /* the rows that the user named */
    size_t given_count;
    arena *memory; /* ends the command if it runs out */
} invocation;

typedef struct command_group {
    const option_group *group;
    size_t offset; /* of the group's settings within the command's */
} command_group;

typedef struct command_example {
    const char *purpose, *line;
} command_example;

struct command {
    const char *name;
    const char *synopsis;    /* what follows the name, such as "INPUT [OPTION]..." */
    const char *summary;     /* a phrase in lower case */
    const char *description; /* sentences; a newline starts a paragraph */
    command_group groups[COMMAND_MAX_GROUPS];       /* ends with an empty one, */
    command_example examples[COMMAND_MAX_EXAMPLES]; /* as this does */
    name_fn *operand_names;                         /* are completed beside files */
    bool starts_program; /* its first operand ends the options, and it keeps the signals it got */
    size_t settings_size;
    int (*run)(const invocation *call); /* returns the exit status */
};

/* Parses the arguments, of which the first is the command's name, and runs the command or prints
 * its help. Returns the exit status. */
int command_start(const command *cmd, int argc, char **argv);

/* The first of a group's options that the user gave, or NULL. */
const option *invocation_given_from(const invocation *call, const option_group *group);

/* Whether the user gave the option of that name. */
bool invocation_has(const invocation *call, const char *name);
