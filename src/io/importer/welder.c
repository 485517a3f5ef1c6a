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

/* The slot that has the item, or the empty one where it belongs. */
static uint32_t *find_slot(const welder *w, const void *item)
{
    for (size_t i = XXH3_64bits(item, w->item_size);; i++) {
        uint32_t *slot = &w->slots[i & (w->slot_count - 1)];

        if (!*slot || memcmp(welder_item(w, *slot - 1), item, w->item_size) == 0)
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
    for (uint32_t i = 0; i < w->count; i++)
        *find_slot(w, welder_item(w, i)) = i + 1;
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

uint32_t welder_add(welder *w, const void *item)
{
    if (w->count == capacity(w))
        grow(w, w->count + 1);

    uint32_t *slot = find_slot(w, item);
    if (!*slot) {
        memcpy(w->items + w->count * w->item_size, item, w->item_size);
        *slot = ++w->count;
    }
    return *slot - 1;
}
