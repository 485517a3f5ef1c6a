#include "base/arena.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SMALLEST_BLOCK = 16 << 10, LARGEST_SHARED_BLOCK = 1 << 20, FIRST_CAPACITY = 4 };

struct arena_block {
    arena_block *next;
    size_t size;
    char bytes[];
};

static void *fail(arena *a)
{
    if (a->on_failure)
        longjmp(*a->on_failure, 1);
    return NULL;
}

static arena_block *take_spare(arena *a, size_t size)
{
    for (arena_block **link = &a->spare; *link; link = &(*link)->next) {
        arena_block *block = *link;
        if (block->size >= size) {
            *link = block->next;
            return block;
        }
    }
    return NULL;
}

static arena_block *new_block(arena *a, size_t size)
{
    size_t usual = CLAMP(a->size, (size_t)SMALLEST_BLOCK, (size_t)LARGEST_SHARED_BLOCK);

    size = MAX(size, usual);
    if (a->limit && a->size + size > a->limit)
        return NULL;
    arena_block *block = malloc(sizeof *block + size);
    if (block) {
        block->size = size;
        a->size += size;
    }
    return block;
}

void *arena_alloc_raw(arena *a, size_t size, size_t alignment)
{
    if (size > SIZE_MAX / 4)
        return fail(a);
    if (!a->next || size + alignment > (size_t)(a->end - a->next)) {
        arena_block *block = take_spare(a, size + alignment);
        if (!block)
            block = new_block(a, size + alignment);
        if (!block)
            return fail(a);
        block->next = a->blocks;
        a->blocks = block;
        a->next = block->bytes;
        a->end = block->bytes + block->size;
    }
    char *start = a->next + (-(uintptr_t)a->next & (alignment - 1));
    a->next = start + size;
    return start;
}

void *arena_alloc(arena *a, size_t size)
{
    void *memory = arena_alloc_raw(a, size, 16);
    return memory ? memset(memory, 0, size) : NULL;
}

void *arena_grow(arena *a, void *items, size_t count, size_t item_size)
{
    /* The capacity is not stored: it is the next power of two. */
    if (count && (count < FIRST_CAPACITY || (count & (count - 1))))
        return items;
    void *larger = arena_alloc(a, MAX(2 * count, (size_t)FIRST_CAPACITY) * item_size);
    if (larger && count)
        memcpy(larger, items, count * item_size);
    return larger;
}

char *arena_copy_text(arena *a, const char *text, size_t length)
{
    char *copy = arena_alloc_raw(a, length + 1, 1);
    if (copy) {
        memcpy(copy, text, length);
        copy[length] = '\0';
    }
    return copy;
}

char *arena_vprintf(arena *a, const char *format, va_list args)
{
    va_list measured;

    va_copy(measured, args);
    int length = vsnprintf(NULL, 0, format, measured);
    va_end(measured);
    char *text = length < 0 ? fail(a) : arena_alloc_raw(a, (size_t)length + 1, 1);
    if (text)
        vsnprintf(text, (size_t)length + 1, format, args);
    return text;
}

char *arena_printf(arena *a, const char *format, ...)
{
    va_list args;

    va_start(args, format);
    char *text = arena_vprintf(a, format, args);
    va_end(args);
    return text;
}

void arena_reset(arena *a)
{
    /* Blocks that sat idle since the last reset go back, so that one large job is not held. */
    while (a->spare) {
        arena_block *idle = a->spare;
        a->spare = idle->next;
        a->size -= idle->size;
        free(idle);
    }
    while (a->blocks) {
        arena_block *used = a->blocks;
        a->blocks = used->next;
        used->next = a->spare;
        a->spare = used;
    }
    a->next = a->end = NULL;
}

void arena_free(arena *a)
{
    arena_reset(a); /* makes every block spare */
    arena_reset(a); /* frees the spare ones */
}
