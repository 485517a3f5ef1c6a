#include "glsl/names.h"

#include <stdint.h>
#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

enum { FIRST_CAPACITY = 1024 };

static glsl_name **find_slot(const glsl_names *names, const char *text, size_t length)
{
    /* The seed changes from run to run, so that no source can be made to collide. */
    for (size_t i = XXH3_64bits_withSeed(text, length, (uintptr_t)names->memory);; i++) {
        glsl_name **slot = &names->slots[i & (names->capacity - 1)];
        if (!*slot || ((*slot)->length == length && !memcmp((*slot)->text, text, length)))
            return slot;
    }
}

static void grow(glsl_names *names)
{
    glsl_names old = *names;

    names->capacity = MAX(2 * old.capacity, (size_t)FIRST_CAPACITY);
    names->slots = ARENA_ARRAY(names->memory, glsl_name *, names->capacity);
    for (size_t i = 0; i < old.capacity; i++) {
        if (old.slots[i])
            *find_slot(names, old.slots[i]->text, old.slots[i]->length) = old.slots[i];
    }
}

glsl_name *glsl_intern(glsl_names *names, const char *text, size_t length)
{
    if (2 * names->count >= names->capacity)
        grow(names);
    glsl_name **slot = find_slot(names, text, length);
    if (!*slot) {
        *slot = ARENA_NEW(names->memory, glsl_name);
        (*slot)->text = arena_copy_text(names->memory, text, length);
        (*slot)->length = length;
        names->count++;
    }
    return *slot;
}

glsl_name *glsl_intern_text(glsl_names *names, const char *text)
{
    return glsl_intern(names, text, strlen(text));
}

bool glsl_name_is(const glsl_name *name, const char *text)
{
    return !strcmp(name->text, text);
}

bool glsl_name_starts_with(const glsl_name *name, const char *prefix)
{
    return !strncmp(name->text, prefix, strlen(prefix));
}
