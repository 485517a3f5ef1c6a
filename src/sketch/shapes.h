/* shapes.h: the basic shapes, whose meshes are kept for the next time. */
#pragma once

#include <stddef.h>
#include <sys/queue.h>

typedef struct shape_cache {
    TAILQ_HEAD(cached_shapes, cached_shape) entries; /* the most recently drawn first */
    size_t count, size;
} shape_cache;

void shape_cache_init(shape_cache *cache);

/* The meshes stay: they are freed with the canvas's others. */
void shape_cache_free(shape_cache *cache);
