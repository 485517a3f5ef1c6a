/* answer.h: what the importer tells the process that started it, on IMPORT_ANSWER_FD.
 *
 * It writes messages until one is an error or a model. The latter is followed by an import_counts,
 * each attribute that the mesh has, its indices, the parts, the textures, and the pixels of each.
 */
#pragma once

#include <limits.h>

#include "io/model.h"

enum { IMPORT_ANSWER_FD = 3 };

typedef struct import_message {
    enum { IMPORT_WARNING, IMPORT_READING, IMPORT_ERROR, IMPORT_MODEL } kind;
    char text[PATH_MAX]; /* a cause, or the path of a file */
} import_message;

typedef struct import_counts {
    uint32_t vertices, indices, parts, textures;
    uint8_t has_attribute[IO_ATTRIBUTES];
} import_counts;
