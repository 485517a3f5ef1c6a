/* mesh.h: triangles in memory. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "io/vector.h"

typedef enum io_attribute { IO_POSITION, IO_NORMAL, IO_UV, IO_COLOR, IO_ATTRIBUTES } io_attribute;

typedef struct io_mesh {
    size_t vertex_count, index_count;
    float *attributes[IO_ATTRIBUTES]; /* IO_UV and IO_COLOR may be NULL */
    uint32_t *indices;                /* three for each triangle */
} io_mesh;

/* The floats that one vertex has of an attribute. */
static inline size_t io_attribute_width(io_attribute attribute)
{
    return attribute == IO_UV ? 2 : attribute == IO_COLOR ? 4 : 3;
}

static inline size_t io_attribute_size(io_attribute attribute)
{
    return io_attribute_width(attribute) * sizeof(float);
}

static inline float *io_mesh_at(const io_mesh *mesh, io_attribute attribute, size_t vertex)
{
    return mesh->attributes[attribute] + vertex * io_attribute_width(attribute);
}

static inline dvec3 io_mesh_vector(const io_mesh *mesh, io_attribute attribute, size_t vertex)
{
    return dvec3_load(io_mesh_at(mesh, attribute, vertex));
}
