/* race.h: measuring one workload on several libraries, which take turns so that drift cancels. */
#pragma once

#include "worker.h"

enum { MAX_LIBRARIES = 8 };

typedef struct library {
    const char *name, *path;
    const char *renderer_prefix; /* what GL_RENDERER must start with */
} library;

typedef struct race {
    library libraries[MAX_LIBRARIES];
    int library_count;
    int frames; /* timed, for each library */
} race;

typedef struct result {
    double milliseconds, peak_mb; /* medians; memory is measured only for starts */
    uint8_t *picture;             /* the caller's buffer, which gets the last frame */
} result;

/* Fills one result for each library. False if a library failed, which has then been reported. */
bool race_run(const race *setup, const workload *work, result *results);

/* Starts a library just to ask what it is. */
bool race_identify(const library *entrant, worker_info *info);
