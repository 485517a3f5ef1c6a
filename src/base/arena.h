/* arena.h: many small allocations that are freed together. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include "base/macros.h"

typedef struct arena_block arena_block;

/* Zero-initialise one to start. It belongs to one thread at a time. */
typedef struct arena {
    /* When set, a failed allocation jumps here, so that the compiler's passes need no checks.
     * When not, it returns NULL. */
    jmp_buf *on_failure;
    size_t limit; /* the most bytes to take from the system; 0 for no limit */
    size_t size;  /* bytes taken from the system */
    arena_block *blocks, *spare;
    char *next, *end;
} arena;

/* Zeroed memory, aligned to 16 bytes. */
void *arena_alloc(arena *a, size_t size);
#define ARENA_NEW(a, type) ((type *)arena_alloc(a, sizeof(type)))
#define ARENA_ARRAY(a, type, count) ((type *)arena_alloc(a, sizeof(type) * (size_t)(count)))

/* Memory that is not zeroed. The alignment is a power of two. */
void *arena_alloc_raw(arena *a, size_t size, size_t alignment);

/* Makes room for one more item in an array that has only ever grown through this call, from NULL
 * and a count of 0. Returns the array, which may have moved. */
void *arena_grow(arena *a, void *items, size_t count, size_t item_size);

/* Appends to such an array. For arenas with on_failure set. */
#define ARENA_PUSH(a, items, count, ...)                                                           \
    ((items) = arena_grow(a, items, count, sizeof(__typeof__(*(items)))),                          \
     (items)[count] = (__VA_ARGS__), (count)++)

/* A copy of `length` bytes, followed by a NUL. */
char *arena_copy_text(arena *a, const char *text, size_t length);
char *arena_printf(arena *a, const char *format, ...) PRINTF_LIKE(2);
char *arena_vprintf(arena *a, const char *format, va_list args);

/* Forgets every allocation, and keeps the memory that they used for the next ones. */
void arena_reset(arena *a);

/* Returns all memory to the system. The arena can be used again. */
void arena_free(arena *a);
