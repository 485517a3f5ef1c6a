#pragma once

#include <stdint.h>
#include <sys/mman.h>
#include <unistd.h>

/* For memory that is about to be filled: faulting it in a small page at a time can take longer than
 * the work that fills it. Only a hint, and only for large sizes. Returns `memory`, even if NULL. */
static inline void *prefer_huge_pages(void *memory, size_t size)
{
    enum { WORTH_HUGE_PAGES = 4 << 20 };

    if (memory && size >= WORTH_HUGE_PAGES) {
        size_t before_page = -(uintptr_t)memory % (size_t)getpagesize();
        madvise((char *)memory + before_page, size - before_page, MADV_HUGEPAGE);
    }
    return memory;
}
