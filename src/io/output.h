/* output.h: writing a file so that a failure loses nothing. */
#pragma once

#include <stddef.h>

#include "io/error.h"

/* Makes the file hold these bytes, or fails and leaves it as it was. An existing file keeps its
 * mode, and is refused if read-only. A symbolic link is followed. What cannot be replaced (a
 * device, a FIFO, /dev/stdout) is written to. */
bool io_write_file(const char *path, const void *bytes, size_t size, io_error *err);

/* Fails where io_write_file is sure to, so that it can be known before long work. */
bool io_check_writable(const char *path, io_error *err);

/* Whether the path is such a thing as io_write_file writes to rather than replaces. */
bool io_is_stream(const char *path);

/* Whether writing to either would make the same file, which need not exist yet. */
bool io_is_same_place(const char *path, const char *other);

/* An empty file with no name, to prepare what is bound for `path` in: on the same disk, or in the
 * temporary folder for a stream. Returns its descriptor, or -1. */
int io_open_scratch(const char *path, io_error *err);

/* Makes those of the folders above a file that are missing. */
bool io_make_folders_for(const char *path, io_error *err);

/* Writes all the bytes to a descriptor, or returns false with errno set. */
bool io_write_all(int fd, const void *bytes, size_t size);
