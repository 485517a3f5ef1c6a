/* commands.h: the subcommands. Each is defined in the file of its name. */
#pragma once

#include "cli/subcommand.h"

extern const command compare_command;
extern const command info_command;
extern const command new_command;
extern const command render_command;
extern const command run_command;
extern const command view_command;

/* All of them, in the order that help shows. Ends with NULL. */
extern const command *const COMMANDS[];
const char *commands_name(size_t index);

/* An option that stands in place of a subcommand. */
typedef struct top_option {
    option row;
    void (*print)(void);
} top_option;

/* Ends with an empty one. */
extern const top_option TOP_OPTIONS[];
