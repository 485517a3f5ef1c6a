/* batch.h: one input among many. */
#pragma once

#include "cli/job.h"

/* Puts in the ledger the files of each model whose folder already holds an output's name, since one
 * input's picture may have the name of another's texture. That costs a reading of those models. */
void batch_protect_textures(render_run *run, char *const *names, size_t count);

/* As job_render, but in a process of its own, so that nothing an input does can stop the next or
 * leave it less memory. The files that it writes go into the ledger. Before any thread starts. */
bool batch_render(render_run *run, const char *name);
