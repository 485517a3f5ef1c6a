/* progress.h: how far a long run has got, on a terminal. */
#pragma once

#include <stddef.h>

typedef struct progress {
    double started, shown; /* seconds */
    size_t input, input_count;
    int frame_count; /* of each input */
} progress;

progress progress_start(size_t input_count, int frame_count);

/* `frames` of the current input are drawn. Shows nothing at first, nor many times a second. */
void progress_show(progress *p, int frames);
