/* steps.h: from a file to a mesh, in order. Each step ends the process if it fails. */
#pragma once

#include <assimp/scene.h>

#include "io/format.h"
#include "io/mesh.h"

/* A scene whose indices are in range and whose polygons are triangles. */
const struct aiScene *load_scene(const char *path, io_model_format format);

/* Every placed triangle, with three vertices of its own and no indices, fitted into the unit
 * sphere. A normal is zero where the file has none that can be used. */
io_mesh flatten_scene(const struct aiScene *scene, io_model_format format);

/* Computes the normals that are zero. */
void fill_normals(io_mesh *corners);

/* Merges equal vertices, and so makes the indices. */
void weld_vertices(io_mesh *corners);
