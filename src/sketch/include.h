/* include.h: #include, which GLSL ES lacks. It is done before compiling, so any driver has it. */
#pragma once

#include <stdbool.h>

#include "sketch/source.h"

typedef struct shader_text {
    const char *file; /* for messages, and to find the files beside it */
    const char *text;
    const char *identity; /* the same for every name of one file */
} shader_text;

/* Finds the file that `includer` names. Its strings must last as long as the arena. If there is
 * none that may be read, the result has no file, and its text says why. */
typedef shader_text include_finder(const void *context, arena *memory, const char *includer,
                                   const char *name);

/* Appends a file, with the files that it includes in place of their #include lines. A file that is
 * surely there already is left out. One that cannot be had is an error only if no #if leaves it
 * out. */
void include_expand(source *s, shader_text file, include_finder *find, const void *context);

/* A copy of GLSL text with spaces for its comments. */
char *include_blank_comments(arena *memory, const char *text);

/* What follows the word, if the line is a directive that starts with it; else NULL. */
const char *include_after_directive(const char *line, const char *word);
