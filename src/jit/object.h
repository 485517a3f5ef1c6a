/* object.h: what passes between the compiler, the cache and the loader. */
#pragma once

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

#include "base/macros.h"
#include "jit/jit.h"

/* A relocatable ELF file that needs no outside symbol. Its owner frees `bytes`. */
typedef struct jit_object {
    unsigned char *bytes;
    size_t size;
} jit_object;

/* The symbol of an object's nth function. */
static inline const char *jit_entry_name(int index)
{
    static const char names[JIT_MAX_FUNCS][3] = {"f0", "f1", "f2", "f3", "f4", "f5", "f6", "f7"};
    return names[index];
}

/* Fills `error` and returns false. */
PRINTF_LIKE(2) static inline bool jit_fail(jit_error *error, const char *format, ...)
{
    va_list args;

    va_start(args, format);
    vsnprintf(error->text, sizeof error->text, format, args);
    va_end(args);
    return false;
}
