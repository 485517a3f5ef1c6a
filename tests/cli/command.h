/* command.h: runs the real command in the test's folder. */
#pragma once

#include "io/scratch.h"

/* The arguments are split by the shell. Standard output and error go to the files "out" and "err".
 * Fails the test unless the command exits with `status`. */
void run_sheen(int status, const char *format, ...) PRINTF_LIKE(2);

/* The same for any shell line, whose output is not redirected. $SHEEN is the command. */
void run_shell(int status, const char *format, ...) PRINTF_LIKE(2);

/* Writes a 16x12 sketch with this body of draw(). */
void write_sketch(const char *path, const char *draw);

/* Writes flat.vert and flat.frag, which draw everything in the uniform `tint`, times `gain` if
 * `boosted`. */
void write_flat_shaders(void);
