/* assemble.h: from what a shader was given as, to the two sources that are compiled. */
#pragma once

#include "sketch/include.h"

typedef struct program_source {
    shader_text vertex; /* with no text, ours covers the canvas */
    shader_text fragment;
    const char *defines; /* lines that go before both, or NULL */
    include_finder *find;
    const void *context; /* for `find` */
} program_source;

void assemble_sources(const program_source *given, arena *memory, source *vertex, source *fragment);

/* One of the files of shaders/, which are built in. */
shader_text embedded_file(const char *name);
