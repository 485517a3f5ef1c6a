#include "gles/storage.h"

#include <string.h>

#include "gles/context.h"

enum { MOST_ABANDONED_BYTES = 32 << 20 };

blob *storage_create(gl_context *ctx, size_t size)
{
    blob *created = blob_create(size);

    if (!created)
        report_fault(ctx, "%s: out of memory for %zu bytes", ctx->call, size);
    return created;
}

bool storage_make_writable(gl_context *ctx, blob **storage, bool keep_bytes)
{
    blob *old = *storage;

    if (!shared_has_one_owner(&old->shared) && old->size > STORAGE_LARGEST_COPY)
        context_finish(ctx);
    /* Another context's queue may hold it still. */
    if (shared_has_one_owner(&old->shared))
        return true;

    blob *copy = storage_create(ctx, old->size);

    if (!copy)
        return false;
    if (keep_bytes)
        memcpy(copy->bytes, old->bytes, old->size);
    *storage = copy;
    storage_release(old);
    return true;
}

void storage_release(blob *storage)
{
    gl_context *ctx = current_context;

    if (!storage)
        return;
    if (ctx && !shared_has_one_owner(&storage->shared)) {
        ctx->abandoned_bytes += storage->size;
        if (ctx->abandoned_bytes > MOST_ABANDONED_BYTES)
            context_finish(ctx);
    }
    shared_release(&storage->shared);
}

void *queue_copy(gl_context *ctx, const void *data, size_t size)
{
    void *copy = raster_alloc(ctx->queue, size);
    return copy ? memcpy(copy, data, size) : NULL;
}
