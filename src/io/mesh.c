#include "io/mesh.h"

#include <stdlib.h>
#include <string.h>

/* The sides from which a vertex's triangles are seen. */
enum { FRONT = 1, BACK = 2, BOTH = FRONT | BACK };

/* The front is the side that the normals are on, whichever way the corners run. */
static int side_seen(const io_mesh *mesh, const uint32_t corners[3], dvec3 eye)
{
    dvec3 points[3], normals = {0};

    for (int i = 0; i < 3; i++) {
        points[i] = io_mesh_vector(mesh, IO_POSITION, corners[i]);
        normals = dvec3_add(normals, io_mesh_vector(mesh, IO_NORMAL, corners[i]));
    }
    dvec3 plane = triangle_normal(points[0], points[1], points[2]);
    double agreement = dvec3_dot(plane, normals) * dvec3_dot(plane, dvec3_sub(eye, points[0]));
    return agreement < 0 ? BACK : FRONT;
}

static bool reserve_vertices(io_mesh *mesh, size_t count)
{
    for (io_attribute a = 0; a < IO_ATTRIBUTES; a++) {
        if (!mesh->attributes[a])
            continue;
        float *grown = realloc(mesh->attributes[a], count * io_attribute_size(a));
        if (!grown)
            return false;
        mesh->attributes[a] = grown;
    }
    return true;
}

static size_t copy_vertex(io_mesh *mesh, size_t vertex)
{
    size_t copy = mesh->vertex_count++;

    for (io_attribute a = 0; a < IO_ATTRIBUTES; a++)
        if (mesh->attributes[a])
            memcpy(io_mesh_at(mesh, a, copy), io_mesh_at(mesh, a, vertex), io_attribute_size(a));
    return copy;
}

/* Reverses the normals of vertices seen from the back, on a copy where the front is seen too.
 * Replaces each one's entry in `sides` with the index to use for its back. */
static bool make_back_vertices(io_mesh *mesh, uint32_t *sides)
{
    size_t count = mesh->vertex_count, copies = 0;

    for (size_t v = 0; v < count; v++)
        copies += sides[v] == BOTH;
    if (copies && !reserve_vertices(mesh, count + copies))
        return false;
    for (size_t v = 0; v < count; v++) {
        if (!(sides[v] & BACK))
            continue;
        sides[v] = (uint32_t)(sides[v] == BOTH ? copy_vertex(mesh, v) : v);
        float *normal = io_mesh_at(mesh, IO_NORMAL, sides[v]);
        dvec3_store(normal, dvec3_scale(dvec3_load(normal), -1));
    }
    return true;
}

bool io_mesh_face_eye(io_mesh *mesh, dvec3 eye)
{
    uint32_t *vertex_sides = calloc(mesh->vertex_count, sizeof *vertex_sides);
    uint8_t *triangle_sides = calloc(mesh->index_count / 3, 1);
    bool done = vertex_sides && triangle_sides;

    for (size_t i = 0; done && i < mesh->index_count; i++) {
        if (i % 3 == 0)
            triangle_sides[i / 3] = (uint8_t)side_seen(mesh, &mesh->indices[i], eye);
        vertex_sides[mesh->indices[i]] |= triangle_sides[i / 3];
    }
    done = done && make_back_vertices(mesh, vertex_sides);
    for (size_t i = 0; done && i < mesh->index_count; i++)
        if (triangle_sides[i / 3] == BACK)
            mesh->indices[i] = vertex_sides[mesh->indices[i]];
    free(vertex_sides);
    free(triangle_sides);
    return done;
}

void io_mesh_free(io_mesh *mesh)
{
    for (io_attribute a = 0; a < IO_ATTRIBUTES; a++)
        free(mesh->attributes[a]);
    free(mesh->indices);
    *mesh = (io_mesh){0};
}
