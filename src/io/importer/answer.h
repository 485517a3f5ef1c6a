/* answer.h: what the importer, given a model's path, tells the process that started it.
 *
 * It writes an import_answer to IMPORT_ANSWER_FD. Unless that holds an error, each attribute that
 * the mesh has follows, and then its indices. */
#pragma once

#include "io/mesh.h"

enum { IMPORT_ANSWER_FD = 3, IMPORT_MAX_WARNINGS = 4, IMPORT_TEXT_SIZE = 400 };

typedef struct import_answer {
    uint32_t vertex_count, index_count;
    uint8_t has_attribute[IO_ATTRIBUTES];
    char error[IMPORT_TEXT_SIZE];                         /* the cause; empty on success */
    char warnings[IMPORT_MAX_WARNINGS][IMPORT_TEXT_SIZE]; /* the unused ones are empty */
} import_answer;
