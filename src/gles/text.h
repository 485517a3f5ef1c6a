/* text.h: GL's ways of passing strings in and out. NULL counts as the empty string. */
#pragma once

#include "gles/api.h"
#include "gles/gles.h"

/* A negative length means that the text ends in a NUL. */
size_t text_length(const char *text, GLsizei length);

/* What the _LENGTH queries report: the size with the NUL, or 0 for no text. */
GLint text_query_size(const char *text);

/* Frees *owned, and puts a copy or NULL there. False, with a fault, when out of memory. */
bool text_replace(gl_context *ctx, char **owned, const char *text, size_t length);

/* Copies what fits into the caller's buffer. False, with an error, if its size is negative. */
bool text_return(gl_context *ctx, const char *text, GLsizei size, GLsizei *length, GLchar *buffer);
