/* guard.h: a thread that watches a sketch's processor time and the process's memory. */
#pragma once

#include "script/script.h"

typedef struct guard guard;

/* Starts to watch the calling thread. Keeps the pointer to desc. NULL if no thread can start. */
guard *guard_start(const script_desc *desc);
void guard_stop(guard *g);

/* Restarts the clock for a stage of the sketch. The name, such as "draw()", is kept. NULL means
 * that the sketch is not running. */
void guard_begin_stage(guard *g, const char *name);

/* NULL while the sketch is within its limits; after that, why it must stop, and a line of help.
 * The text lasts until guard_stop. */
const char *guard_verdict(guard *g);
