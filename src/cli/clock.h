/* clock.h: time as the user feels it. No picture that is saved depends on it. */
#pragma once

#include <time.h>

/* Seconds since some moment in the past. */
static inline double clock_now(void)
{
    struct timespec time;

    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}
