/* worker.h: a child process that draws one workload with one library.
 *
 * Libraries never share a process, so neither their symbols nor their memory mix. A worker sleeps
 * between requests. Calls return false when it has died; it has then printed why. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

#include "workload.h"

#define WORKER_FLAG "--worker"

typedef struct worker {
    pid_t pid;
    int socket;
} worker;

typedef struct worker_info {
    char renderer[128];
    double peak_mb; /* of resident memory, so far */
} worker_info;

/* The driver keeps its compiled shaders in cache_folder. */
worker worker_start(const char *library, const workload *work, const char *cache_folder);
bool worker_draw(worker child, int frame, double *milliseconds);
bool worker_describe(worker child, worker_info *info);
/* The frame last drawn: RGBA8, top row first. */
bool worker_read_picture(worker child, const workload *work, uint8_t *pixels);
bool worker_stop(worker child);

/* The child's side: this program, started as `WORKER_FLAG LIBRARY WORKLOAD`. */
void worker_serve(const char *library, const workload *work);
