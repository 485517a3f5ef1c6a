/* timeline.h: which frames to draw, and what each is. A frame depends on its number and the
 * options, never on the time of day or on which other frames are asked for. */
#pragma once

#include "cli/input.h"

typedef struct timeline {
    int first, last; /* 0 until they are given or completed */
    double rate;
    bool turns;
    double seconds_per_turn;
} timeline;

extern const option_group timeline_option_group;

/* Reports options that do not go together and returns false, or fills in the frames. */
bool timeline_complete(timeline *time, const invocation *call);

static inline int timeline_length(const timeline *time)
{
    return time->last - time->first + 1;
}

input_frame timeline_frame(const timeline *time, int number);
