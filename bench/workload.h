/* workload.h: what is raced. */
#pragma once

#include <stddef.h>

/* A process draws one scene, so a scene keeps its objects in static variables. */
typedef struct scene {
    void (*prepare)(int width, int height);
    void (*draw)(float seconds);
} scene;

typedef enum measure {
    MEASURE_FRAME,      /* one frame of a running program */
    MEASURE_COLD_START, /* process start to first frame, with an empty shader cache */
    MEASURE_WARM_START, /* the same, with a filled cache */
} measure;

typedef struct workload {
    const char *name, *summary;
    const scene *scene;
    int width, height, samples;
    measure measure;
    double min_agreement; /* percentage of pixels on which two right pictures agree */
} workload;

extern const workload workloads[];
extern const size_t workload_count;

/* NULL if there is none of that name. */
const workload *workload_find(const char *name);

static inline size_t workload_picture_size(const workload *work)
{
    return (size_t)work->width * work->height * 4;
}
