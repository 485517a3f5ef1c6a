/* files.h: the only files that assimp is given. */
#pragma once

#include <assimp/cfileio.h>

#include "io/format.h"

/* Reads and prepares the model, and returns a file system that has it under `name`, with the
 * regular files in or under its folder. Makes that the working folder. */
struct aiFileIO *files_open(const char *path, const char *name, io_model_format format);

/* Frees the model's bytes. */
void files_close(void);

/* Why a file that the model names was not given, such as "'a.mtl' is missing"; or NULL. */
const char *files_refusal(void);
