/* cache.h: compiled objects on disk, shared by the user's processes. Trouble is only ever a miss.
 */
#pragma once

#include <stdint.h>

#include "jit/object.h"

enum {
    /* Files are spread over subfolders that each keep to their share of the size limit, so that
     * adding a file means listing one subfolder and never the whole cache. */
    CACHE_SHARDS = 64,
    CACHE_MAX_BYTES = 128 << 20,
};

typedef struct cache_key {
    uint64_t words[2];
} cache_key;

bool cache_read(cache_key key, jit_object *object);
void cache_write(cache_key key, jit_object object);
