/* shared.h: objects with several owners, on any threads. The last to let go destroys them. */
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

/* The first member of such an object. */
typedef struct shared {
    atomic_uint owners;
    void (*destroy)(struct shared *object);
} shared;

static inline void shared_init(shared *object, void (*destroy)(shared *))
{
    atomic_init(&object->owners, 1);
    object->destroy = destroy;
}

static inline void shared_retain(shared *object)
{
    atomic_fetch_add_explicit(&object->owners, 1, memory_order_relaxed);
}

/* NULL is ignored. */
static inline void shared_release(shared *object)
{
    if (object && atomic_fetch_sub_explicit(&object->owners, 1, memory_order_acq_rel) == 1)
        object->destroy(object);
}

static inline bool shared_has_one_owner(shared *object)
{
    return atomic_load_explicit(&object->owners, memory_order_acquire) == 1;
}

/* A vector load that starts at any of a blob's bytes stays inside its padding. */
enum { BLOB_PADDING = 64 };

/* Shared bytes: the storage of a buffer or a texture. */
typedef struct blob {
    shared shared;
    size_t size;
    _Alignas(16) unsigned char bytes[];
} blob;

/* Zeroed, with one owner. Returns NULL when out of memory. */
blob *blob_create(size_t size);
