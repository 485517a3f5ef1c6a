/* binary_stl.h: the one format that is not left to assimp. Its files are often huge, it is no more
 * than an array, and assimp would take four times the memory for it and most of the time. */
#pragma once

#include <assimp/scene.h>

#include "io/importer/prepare.h"

bool is_binary_stl(const contents *file);

/* The size that the file's header promises. */
size_t binary_stl_size(const contents *file);

/* The file has that size. The scene's mesh has no array of faces: its vertices go in threes. */
const struct aiScene *read_binary_stl(const contents *file);
