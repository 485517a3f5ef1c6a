/* welder.h: numbers items so that equal ones, such as the corners of triangles, are kept once.
 * It takes them as they come, so those of a large model never lie in memory unwelded. */
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct welder {
    size_t item_size;
    char *items;
    uint32_t count;
    uint32_t *slots; /* a hash table: an item's number plus one, under some bits of its hash */
    size_t slot_count;
} welder;

/* The size is a multiple of 4. It grows past `expected` items if it must. */
welder welder_create(size_t item_size, size_t expected);
void welder_free(welder *w);

/* The number of the item that has these bytes, counting from 0 in the order of first sight. */
uint32_t welder_add(welder *w, const void *item);

enum { WELDER_BATCH = 96 };

/* The same for up to WELDER_BATCH items that lie `stride` bytes apart. It is much faster, since
 * they all wait for memory at once. */
void welder_add_batch(welder *w, const void *items, size_t stride, size_t count, uint32_t *numbers);

static inline const void *welder_item(const welder *w, uint32_t number)
{
    return w->items + number * w->item_size;
}
