/* transfer.h: copies pixels out of, into and between surfaces, on all threads. */
#pragma once

#include "base/pool.h"
#include "raster/surface.h"

enum { AVERAGE_OF_SAMPLES = -1 };

/* Where `from` or `to` is NULL, `pixels` takes its place. */
typedef struct transfer {
    raster_rect rect;
    const raster_surface *from, *to;
    int sample; /* to read into `pixels` */
    char *pixels;
    ptrdiff_t pitch;
} transfer;

void transfer_run(pool *threads, transfer t);
