/* help.h: what the command says about itself. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

bool help_is_option(const char *argument);
void help_print(void);

/* Gives names from index 0, and NULL after the last. */
typedef const char *name_fn(size_t index);

typedef struct name_list {
    char text[256];
} name_list;

/* Such as "box, cone or torus". */
name_list help_list(name_fn *name_at);

const char *help_model_extension(size_t index);
