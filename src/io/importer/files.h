/* files.h: the only files that assimp is given. */
#pragma once

#include <assimp/cfileio.h>
#include <limits.h>

#include "io/importer/prepare.h"

/* Reads and prepares the model, and returns a file system that has it under `name`, with the
 * regular files in or under its folder. Makes that the working folder. */
struct aiFileIO *files_open(const char *path, const char *name, io_model_format format);

/* The model's bytes as they were prepared, until files_close frees them. */
const contents *files_model(void);
void files_close(void);

/* Finds a file that the model names. Returns NULL, or why it may not be read: "is missing"... */
const char *files_find(const char *name, char real_path[PATH_MAX]);

/* Why a file that the model names was not given, such as "'a.mtl' is missing"; or NULL. */
const char *files_refusal(void);
