/* manual.h: the subcommands' tables, printed for other programs. */
#pragma once

void manual_print_man_page(void);
void manual_print_completion(void); /* for bash */
