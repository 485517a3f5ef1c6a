/* text.h: reading files whole, and shaders, sketches and others as text. */
#pragma once

#include <stddef.h>

#include "io/error.h"

enum { IO_MAX_TEXT_SIZE = 64 << 20 };

/* Returns the file's bytes, followed by a NUL, for the caller to free; or NULL. */
char *io_read_file(const char *path, size_t limit, size_t *size, io_error *err);

/* Returns the file's text as a string for the caller to free, without its byte order mark if it
 * had one. Line endings are kept as they are. Returns NULL and fills err if the file cannot be
 * read, is over IO_MAX_TEXT_SIZE, is UTF-16 or holds a NUL. */
char *io_read_text(const char *path, io_error *err);

/* The same for `size` bytes in memory, followed by a NUL: drops the byte order mark and returns
 * NULL, or returns why they are not text. */
const char *io_clean_text(char *text, size_t *size);
