/* commands.h: the subcommands. Each is defined in the file of its name. */
#pragma once

#include "cli/subcommand.h"

extern const command info_command;
extern const command render_command;
extern const command run_command;

/* All of them, in the order that help shows. Ends with NULL. */
extern const command *const COMMANDS[];
