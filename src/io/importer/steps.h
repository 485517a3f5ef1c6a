/* steps.h: from a file to a model, in order. Each step ends the process if it fails. */
#pragma once

#include <assimp/scene.h>

#include "io/format.h"
#include "io/importer/welder.h"
#include "io/model.h"

typedef struct import_job {
    const char *path;
    io_model_format format;
    io_axis up;
    bool is_plain;
} import_job;

static inline bool is_gltf(const import_job *job)
{
    return job->format == IO_GLTF || job->format == IO_GLB;
}

/* The normal is zero where the file has none that can be used. */
typedef struct draft_vertex {
    float position[3], normal[3], uv[2], color[4];
} draft_vertex;

/* A model that is whole but for its mesh's attributes. */
typedef struct draft {
    io_model result;
    welder vertices; /* each is a draft_vertex, up to the last field that the model uses */
    bool has_uvs, has_colors;
} draft;

/* A scene whose indices are in range and whose polygons are triangles. See also binary_stl.h. */
const struct aiScene *load_scene(const import_job *job);

/* Every placed triangle, fitted into the unit sphere. */
draft flatten_scene(const struct aiScene *scene, const import_job *job);

/* Computes the normals that are zero, and makes the mesh's attributes. */
void finish_mesh(draft *model);
