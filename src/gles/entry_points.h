/* entry_points.h: finding functions by name. */
#pragma once

#include <stddef.h>

typedef struct entry_point {
    const char *name;
    void *function;
} entry_point;

/* Include an entry_points.def after these, between the braces of an array of entry_point. */
#define CORE(name) {#name, (void *)(name)},
#define EXTENSION(name) CORE(name)
#define ALIAS(name, function) {#name, (void *)(function)},

void *entry_point_find(const entry_point *list, size_t count, const char *name);
