/* models.h: a rippled ring of any fineness, as a model file. */
#pragma once

/* Each has 2 * around * across triangles, and no normals that a viewer could use. */
void write_binary_stl(const char *path, int around, int across);
void write_obj(const char *path, int around, int across);
