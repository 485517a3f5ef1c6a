#include "base/shared.h"

#include <stdint.h>
#include <stdlib.h>

static void destroy_blob(shared *object)
{
    free(object);
}

blob *blob_create(size_t size)
{
    blob *created = size < SIZE_MAX / 2 ? calloc(1, sizeof(blob) + size + BLOB_PADDING) : NULL;

    if (created) {
        shared_init(&created->shared, destroy_blob);
        created->size = size;
    }
    return created;
}
