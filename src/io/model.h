/* model.h: reading a 3D model. */
#pragma once

#include "io/error.h"
#include "io/mesh.h"

enum { IO_MAX_TRIANGLES = 50 * 1000 * 1000, IO_MAX_MODEL_SIZE = 2000 << 20 };

typedef void io_warning_fn(const char *message, void *user_data);

/* Reads a file in one of the formats of format.h as a single mesh, for the caller to free. The
 * mesh has at least one triangle and unit normals, is centred, fits in the unit sphere, and has y
 * up. It is opaque, and has colours only if the file does.
 *
 * The work is done by another process, so no file can crash or hang this one. Each warning is one
 * line, which starts with the path. */
bool io_read_model(const char *path, io_mesh *mesh, io_warning_fn *on_warning, void *user_data,
                   io_error *err);
