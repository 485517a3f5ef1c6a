#include "cli/timeline.h"

#include <math.h>
#include <stdlib.h>

#include "cli/report.h"

enum { LAST_FRAME = 100000000 };

static bool parse_frames(const option_use *use)
{
    timeline *time = use->field;
    char *end;
    long first = 1, last = strtol(use->text, &end, 10);

    if (*end == ':') {
        first = last;
        last = strtol(end + 1, &end, 10);
    }
    if (*end || first < 1 || last < first || last > LAST_FRAME)
        return option_refuse(use, "FIRST:LAST or a count, with frames numbered from 1 to %d",
                             LAST_FRAME);
    time->first = (int)first;
    time->last = (int)last;
    return true;
}

#define FIELD(name) offsetof(timeline, name)

static const option OPTIONS[] = {
    {"frame", "N", "draw this frame; the first is 1, at time 0", option_integer, FIELD(first),
     .least = 1, .most = LAST_FRAME},
    {"frames", "A:B", "draw frames A to B, both included; B alone is 1:B", .parse = parse_frames},
    {"fps", "RATE", "frames in a second of the animation; a GIF has 50 unless told", option_number,
     FIELD(rate), .preset = "60", .least = 0.01, .most = 1000},
    {"turntable", NULL, "go round a shape or a model; once, unless frames are given", option_flag,
     .field = FIELD(turns)},
    {"period", "SECONDS", "the time of one turn", option_number, FIELD(seconds_per_turn),
     .preset = "4", .least = 0.01, .most = 86400},
    {0},
};

const option_group timeline_option_group = {"Animation", OPTIONS};

/* A whole number, so that a turn loops without a jump. */
static int frames_per_turn(const timeline *time)
{
    return (int)MAX(1, round(time->seconds_per_turn * time->rate));
}

bool timeline_complete(timeline *time, const invocation *call)
{
    if (invocation_has(call, "frame") && invocation_has(call, "frames"))
        return report_usage_error("give either --frame or --frames");
    if (invocation_has(call, "period") && !time->turns)
        return report_usage_error("--period is the time of a turn, and needs --turntable");
    if (!time->first) {
        time->first = 1;
        time->last = time->turns ? frames_per_turn(time) : 1;
    }
    time->last = MAX(time->last, time->first);
    return true;
}

input_frame timeline_frame(const timeline *time, int number)
{
    input_frame frame = {.number = number, .rate = time->rate, .turns = time->turns};

    if (time->turns)
        frame.camera.yaw = 360.0 * ((number - 1) % frames_per_turn(time)) / frames_per_turn(time);
    return frame;
}
