/* prepare.h: what is done to a model's bytes before assimp sees them.
 *
 * assimp takes an OBJ, PLY or ASCII STL that is cut short for a whole one, and silently misreads
 * some sound files. These steps fail on the former, and rewrite the latter in a form it reads. */
#pragma once

#include <stddef.h>

#include "io/format.h"

enum { CONTENTS_SPARE = 2 };

/* The bytes are followed by CONTENTS_SPARE zeros: one to grow into, and one to end the text. */
typedef struct contents {
    char *bytes;
    size_t size;
} contents;

void prepare_model(contents *file, io_model_format format);
void prepare_obj(contents *file);
void recentre_obj(contents *file); /* its last step */
void prepare_ply(contents *file);

/* A 32-bit number of its header. Fails if the file is too short for it. */
size_t little_endian_at(const contents *file, size_t offset);

/* Fails unless the file is 8-bit text, and drops its byte order mark. */
void prepare_text(contents *file);

/* Also drops indentation and blank lines, and ends every line with one LF. */
void prepare_lines(contents *file);
