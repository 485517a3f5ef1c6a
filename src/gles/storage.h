/* storage.h: changing the blobs of buffers and textures, which queued draws may still read. */
#pragma once

#include "base/shared.h"
#include "gles/gles.h"

/* Copying this much takes about as long as waking the threads for a small batch. */
enum { STORAGE_LARGEST_COPY = 256 << 10 };

/* Zeroed. NULL, with a fault, when out of memory. */
blob *storage_create(gl_context *ctx, size_t size);

/* Makes *storage a blob that no draw reads. Unless `keep_bytes` is set, the caller will overwrite
 * all of it. False, with a fault, when out of memory. */
bool storage_make_writable(gl_context *ctx, blob **storage, bool keep_bytes);

/* Lets go of a blob or NULL. It runs the queue when too much lives on only for the queue's sake. */
void storage_release(blob *storage);

/* A copy that lasts until the queue has run; or NULL, with a fault. */
void *queue_copy(gl_context *ctx, const void *data, size_t size);
