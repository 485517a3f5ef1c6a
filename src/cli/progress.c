#include "cli/progress.h"

#include <math.h>
#include <stdio.h>

#include "cli/clock.h"
#include "cli/report.h"

static const double QUIET_SECONDS = 0.5, SECONDS_BETWEEN = 0.1;

progress progress_start(size_t input_count, int frame_count)
{
    return (progress){
        .started = clock_now(), .input_count = input_count, .frame_count = frame_count};
}

void progress_show(progress *p, int frames)
{
    double share = ((double)p->input + (double)frames / p->frame_count) / (double)p->input_count;
    double spent = clock_now() - p->started;
    char inputs[64] = "", frame[64] = "", line[200];

    if (spent < QUIET_SECONDS || spent - p->shown < SECONDS_BETWEEN || share == 0)
        return;
    p->shown = spent;
    if (p->input_count > 1)
        snprintf(inputs, sizeof inputs, "input %zu of %zu, ", p->input + 1, p->input_count);
    if (p->frame_count > 1)
        snprintf(frame, sizeof frame, "frame %d of %d, ", frames, p->frame_count);
    long left = lround(spent / share - spent);
    snprintf(line, sizeof line, "%s%s%ld:%02ld left", inputs, frame, left / 60, left % 60);
    report_status(line);
}
