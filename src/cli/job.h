/* job.h: rendering the frames of one input. */
#pragma once

#include "cli/difference.h"
#include "cli/ledger.h"
#include "cli/output_options.h"
#include "cli/progress.h"
#include "cli/timeline.h"

typedef struct render_options {
    input_options drawing;
    timeline time;
    output_options output;
    const char *expected; /* a pattern, or NULL */
    difference_options difference;
} render_options;

/* What the inputs of a run share. */
typedef struct render_run {
    const render_options *options;
    ledger files;
    progress progress;
    bool is_under_way; /* an earlier input has been tried */
} render_run;

/* Reports what fails, and returns false. Once in a process, which a signal or a runaway sketch
 * may end from here. */
bool job_render(render_run *run, const char *name);
