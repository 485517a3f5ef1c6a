/* names.h: sets of names that a user chooses from. */
#pragma once

#include <stddef.h>

/* Gives names from index 0, and NULL after the last. */
typedef const char *name_fn(size_t index);

typedef struct name_list {
    char text[256];
} name_list;

/* Such as "box, cone or torus". */
name_list names_list(name_fn *name_at);

/* The name's index, or -1. */
int names_find(name_fn *name_at, const char *name);

/* The name that a mistyped word is most like, or NULL if it is like none. */
const char *names_guess(name_fn *name_at, const char *word);
