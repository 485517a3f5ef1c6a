/* help.h: what the command says about itself, on standard output. */
#pragma once

#include "cli/subcommand.h"

#define HELP_SUMMARY "render lit 3D scenes with GLSL shaders, with no GPU and no browser"

/* The row that every subcommand has. */
extern const option help_option;

void help_print_overview(void);
void help_print_command(const command *cmd);

/* An option's help, with its choices and its default. */
typedef struct help_text {
    char text[1024];
} help_text;
help_text help_describe(const option *o);
