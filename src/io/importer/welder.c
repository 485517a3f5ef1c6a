#include "io/importer/welder.h"

#define XXH_INLINE_ALL
#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

#include "io/importer/process.h"

static size_t capacity(const welder *w)
{
    return w->slot_count / 3 * 2;
}

/* The rest of a slot's bits spare most comparisons with other items. */
enum { NUMBER_MASK = (1 << 28) - 1 };

_Static_assert(3LL * IO_MAX_TRIANGLES < NUMBER_MASK, "every corner can have a number");

static inline uint64_t hash_of(const welder *w, const void *item)
{
    return XXH3_64bits(item, w->item_size);
}

static uint32_t tag_of(uint64_t hash)
{
    return (uint32_t)(hash >> 32) & ~(uint32_t)NUMBER_MASK;
}

/* For items this small, calling memcmp would take longer than comparing. */
static inline bool are_equal(const char *a, const char *b, size_t size)
{
    bool equal = true;

    for (size_t i = 0; i < size; i += 4)
        equal &= memcmp(a + i, b + i, 4) == 0;
    return equal;
}

/* The slot that has the item, or the empty one where it belongs. */
static inline uint32_t *find_slot(const welder *w, const void *item, uint64_t hash)
{
    for (size_t i = hash;; i++) {
        uint32_t *slot = &w->slots[i & (w->slot_count - 1)];
        uint32_t number = *slot ^ tag_of(hash);

        if (!*slot ||
            (number <= NUMBER_MASK && are_equal(welder_item(w, number - 1), item, w->item_size)))
            return slot;
    }
}

static void grow(welder *w, size_t least)
{
    while (capacity(w) < least)
        w->slot_count *= 2;
    w->items = import_reallocate(w->items, capacity(w), w->item_size);
    free(w->slots);
    w->slots = import_allocate(w->slot_count, sizeof *w->slots);
    for (uint32_t i = 0; i < w->count; i++) {
        uint64_t hash = hash_of(w, welder_item(w, i));

        *find_slot(w, welder_item(w, i), hash) = tag_of(hash) | (i + 1);
    }
}

welder welder_create(size_t item_size, size_t expected)
{
    welder w = {.item_size = item_size, .slot_count = 64};

    grow(&w, expected);
    return w;
}

void welder_free(welder *w)
{
    free(w->items);
    free(w->slots);
}

void welder_add_batch(welder *w, const void *items, size_t stride, size_t count, uint32_t *numbers)
{
    uint64_t hashes[WELDER_BATCH];

    if (w->count + count > capacity(w))
        grow(w, w->count + count);
    for (size_t i = 0; i < count; i++) {
        hashes[i] = hash_of(w, (const char *)items + i * stride);
        __builtin_prefetch(&w->slots[hashes[i] & (w->slot_count - 1)]);
    }
    for (size_t i = 0; i < count; i++) {
        const char *item = (const char *)items + i * stride;
        uint32_t *slot = find_slot(w, item, hashes[i]);

        if (!*slot) {
            memcpy(w->items + w->count * w->item_size, item, w->item_size);
            *slot = tag_of(hashes[i]) | ++w->count;
        }
        numbers[i] = (*slot & NUMBER_MASK) - 1;
    }
}

uint32_t welder_add(welder *w, const void *item)
{
    uint32_t number;

    welder_add_batch(w, item, 0, 1, &number);
    return number;
}
