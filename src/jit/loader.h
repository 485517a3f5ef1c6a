/* loader.h: makes an object's code callable, without LLVM. */
#pragma once

#include "jit/jit.h"
#include "jit/object.h"

/* Pages that are never writable and executable at once. */
typedef struct code_pages {
    unsigned char *start;
    size_t size;
} code_pages;

/* Maps the object and finds its first `count` functions. It trusts no offset or size in it. */
bool loader_map(jit_object object, int count, code_pages *pages, jit_entry *entries,
                jit_error *error);
void loader_unmap(code_pages pages);
