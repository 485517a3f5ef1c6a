/* ledger.h: the files that a run must not write over. They are known by what they are, so no
 * link or other spelling of a name gets past. */
#pragma once

#include "base/arena.h"
#include <stdbool.h>

/* Zero all but `memory` to start. */
typedef struct ledger {
    arena *memory; /* ends the command if it runs out */
    void *tree;
} ledger;

/* Both return whether the file exists. */
bool ledger_add_input(ledger *files, const char *path);
bool ledger_add_output(ledger *files, const char *path, const char *input);

/* Reports a file that is in the ledger, and returns false. */
bool ledger_allows(const ledger *files, const char *path);

void ledger_free(ledger *files);
