#include "sketch/mesh.h"

#include <stdlib.h>

#include "sketch/canvas.h"

int mesh_components(vertex_array array)
{
    static const int components[VERTEX_ARRAY_COUNT] = {
        [VERTEX_POSITIONS] = 3, [VERTEX_NORMALS] = 3, [VERTEX_UVS] = 2, [VERTEX_COLORS] = 4};

    return components[array];
}

static size_t count_corners(const sheen_mesh_desc *desc)
{
    return desc->indices ? desc->index_count : desc->vertex_count;
}

static bool check_desc(const sheen_mesh_desc *desc, sheen_error *err)
{
    size_t corners = count_corners(desc);

    if (!desc->positions || corners == 0)
        return error_set(err, "the mesh has no triangles");
    if (!desc->indices && desc->index_count > 0)
        return error_set(err, "the mesh has an index count but no indices");
    if (MAX(corners, desc->vertex_count) > INT32_MAX)
        return error_set(err, "a mesh can have at most %d vertices and indices", INT32_MAX);
    if (corners % 3 != 0)
        return error_set(err, "the mesh has %zu %s, which is not a multiple of 3", corners,
                         desc->indices ? "indices" : "vertices and no indices");
    for (size_t i = 0; i < desc->index_count; i++)
        if (desc->indices[i] >= desc->vertex_count)
            return error_set(err, "index %zu of the mesh is %u, but it has only %zu vertices", i,
                             desc->indices[i], desc->vertex_count);
    for (size_t i = 0; i < 3 * desc->vertex_count; i++)
        if (!isfinite(desc->positions[i]))
            return error_set(err, "the position of the mesh's vertex %zu is not finite", i / 3);
    return true;
}

/* Each triangle counts the same at its three vertices. Returns an array to free, or NULL. */
static vec3 *average_normals(const sheen_mesh_desc *desc)
{
    vec3 *normals = calloc(desc->vertex_count, sizeof *normals);
    vec3 *positions = (vec3 *)desc->positions; /* cglm takes nothing as const */

    if (!normals)
        return NULL;
    for (size_t first = 0; first < count_corners(desc); first += 3) {
        size_t corner[3];
        vec3 sides[2], face;

        for (int i = 0; i < 3; i++)
            corner[i] = desc->indices ? desc->indices[first + i] : first + i;
        for (int i = 0; i < 2; i++) {
            glm_vec3_sub(positions[corner[i + 1]], positions[corner[0]], sides[i]);
            glm_vec3_normalize(sides[i]); /* or a tiny triangle's normal would underflow */
        }
        glm_vec3_crossn(sides[0], sides[1], face);
        for (int i = 0; i < 3; i++)
            glm_vec3_add(normals[corner[i]], face, normals[corner[i]]);
    }
    for (size_t i = 0; i < desc->vertex_count; i++)
        glm_vec3_normalize(normals[i]);
    return normals;
}

static bool has_translucent_colors(const sheen_mesh_desc *desc)
{
    for (size_t i = 0; desc->colors && i < desc->vertex_count; i++)
        if (desc->colors[4 * i + 3] < 1)
            return true;
    return false;
}

static GLuint upload_buffer(sheen_mesh *mesh, GLenum target, const void *data, size_t size)
{
    const gl_api *gl = &mesh->canvas->device.gl;
    GLuint buffer = 0;

    if (data) {
        gl->glGenBuffers(1, &buffer);
        gl->glBindBuffer(target, buffer);
        gl->glBufferData(target, (GLsizeiptr)size, data, GL_STATIC_DRAW);
        mesh->size += size;
    }
    return buffer;
}

/* Returns an array to free, or NULL. */
static float *reverse_normals(const float *normals, size_t vertex_count)
{
    float *reversed = reallocarray(NULL, vertex_count, sizeof(vec3));

    for (size_t i = 0; reversed && i < 3 * vertex_count; i++)
        reversed[i] = -normals[i];
    return reversed;
}

static bool upload(sheen_mesh *mesh, const sheen_mesh_desc *desc, const float *normals,
                   const float *back_normals, sheen_error *err)
{
    const float *arrays[VERTEX_ARRAY_COUNT] = {
        [VERTEX_POSITIONS] = desc->positions,
        [VERTEX_NORMALS] = normals,
        [VERTEX_UVS] = desc->uvs,
        [VERTEX_COLORS] = desc->colors,
    };
    device *dev = &mesh->canvas->device;

    if (!normals || (desc->two_sided && !back_normals))
        return error_out_of_memory(err);
    if (!device_begin(dev, err))
        return false;
    mesh->canvas->bound_mesh = NULL;
    for (vertex_array i = 0; i < VERTEX_ARRAY_COUNT; i++)
        mesh->arrays[i] = upload_buffer(mesh, GL_ARRAY_BUFFER, arrays[i],
                                        sizeof(float) * mesh_components(i) * desc->vertex_count);
    mesh->back_normals =
        upload_buffer(mesh, GL_ARRAY_BUFFER, back_normals, sizeof(vec3) * desc->vertex_count);
    mesh->indices = upload_buffer(mesh, GL_ELEMENT_ARRAY_BUFFER, desc->indices,
                                  sizeof(uint32_t) * desc->index_count);
    return device_end(dev, err);
}

sheen_mesh *sheen_mesh_create(sheen_canvas *canvas, const sheen_mesh_desc *desc, sheen_error *err)
{
    if (!check_desc(desc, err))
        return NULL;

    sheen_mesh *mesh = calloc(1, sizeof *mesh);

    if (!mesh) {
        error_out_of_memory(err);
        return NULL;
    }
    mesh->canvas = canvas;
    mesh->corner_count = (GLsizei)count_corners(desc);
    mesh->translucent = has_translucent_colors(desc);
    mesh->colors_tint_texture = desc->colors_tint_texture;
    LIST_INSERT_HEAD(&canvas->meshes, mesh, link);

    vec3 *computed = desc->normals ? NULL : average_normals(desc);
    const float *normals = desc->normals ? desc->normals : (float *)computed;
    float *reversed =
        desc->two_sided && normals ? reverse_normals(normals, desc->vertex_count) : NULL;
    bool uploaded = upload(mesh, desc, normals, reversed, err);

    free(reversed);
    free(computed);
    if (!uploaded) {
        sheen_mesh_destroy(mesh);
        return NULL;
    }
    return mesh;
}

void sheen_mesh_destroy(sheen_mesh *mesh)
{
    if (!mesh)
        return;

    device *dev = &mesh->canvas->device;

    if (device_begin(dev, NULL)) {
        dev->gl.glDeleteBuffers(VERTEX_ARRAY_COUNT, mesh->arrays);
        dev->gl.glDeleteBuffers(1, &mesh->back_normals);
        dev->gl.glDeleteBuffers(1, &mesh->indices);
        device_end(dev, NULL);
    }
    mesh->canvas->bound_mesh = NULL;
    LIST_REMOVE(mesh, link);
    free(mesh);
}

void mesh_free_all(sheen_canvas *canvas)
{
    for (sheen_mesh *mesh = LIST_FIRST(&canvas->meshes), *next; mesh; mesh = next) {
        next = LIST_NEXT(mesh, link);
        free(mesh);
    }
}
