/* batch.h: one input among many. */
#pragma once

#include "cli/job.h"

/* As job_render, but in a process of its own, so that nothing an input does can stop the next or
 * leave it less memory. The files that it writes go into the ledger. Before any thread starts. */
bool batch_render(render_run *run, const char *name);
