#pragma once

#include <err.h>
#include <stdlib.h>

/* Zeroed memory, or the end of the program. */
static inline void *allocate(size_t count, size_t size)
{
    void *memory = calloc(count, size);
    if (!memory)
        errx(1, "out of memory");
    return memory;
}
