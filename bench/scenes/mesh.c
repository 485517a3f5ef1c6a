#include "mesh.h"

#include "allocate.h"

GLuint buffer_create(GLenum target, const void *data, size_t size)
{
    GLuint buffer;
    gl.GenBuffers(1, &buffer);
    gl.BindBuffer(target, buffer);
    gl.BufferData(target, (GLsizeiptr)size, data, GL_STATIC_DRAW);
    return buffer;
}

static GLuint create_vertices(surface *shape, int patches, int columns, int rows)
{
    size_t count = (size_t)patches * (rows + 1) * (columns + 1);
    vertex *vertices = allocate(count, sizeof *vertices), *next = vertices;
    for (int patch = 0; patch < patches; patch++)
        for (int row = 0; row <= rows; row++)
            for (int column = 0; column <= columns; column++) {
                vec2s uv = {{(float)column / columns, (float)row / rows}};
                *next = shape(patch, uv.x, uv.y);
                next++->uv = uv;
            }
    GLuint buffer = buffer_create(GL_ARRAY_BUFFER, vertices, count * sizeof *vertices);
    free(vertices);
    return buffer;
}

mesh mesh_create(surface *shape, int patches, int columns, int rows)
{
    int stride = columns + 1, count = patches * rows * columns * 6;
    const int corners[6] = {0, 1, stride + 1, 0, stride + 1, stride};
    GLuint *indices = allocate(count, sizeof *indices), *next = indices;
    for (int patch = 0; patch < patches; patch++)
        for (int row = 0; row < rows; row++)
            for (int column = 0; column < columns; column++)
                for (int i = 0; i < 6; i++)
                    *next++ = (patch * (rows + 1) + row) * stride + column + corners[i];

    mesh made = {.vertices = create_vertices(shape, patches, columns, rows),
                 .indices =
                     buffer_create(GL_ELEMENT_ARRAY_BUFFER, indices, count * sizeof *indices),
                 .index_count = count};
    free(indices);
    return made;
}

static void bind_attribute(GLuint attribute, int components, size_t offset)
{
    gl.VertexAttribPointer(attribute, components, GL_FLOAT, GL_FALSE, sizeof(vertex),
                           (void *)offset);
    gl.EnableVertexAttribArray(attribute);
}

void mesh_bind(const mesh *shape)
{
    gl.BindBuffer(GL_ARRAY_BUFFER, shape->vertices);
    gl.BindBuffer(GL_ELEMENT_ARRAY_BUFFER, shape->indices);
    bind_attribute(ATTRIBUTE_POSITION, 3, offsetof(vertex, position));
    bind_attribute(ATTRIBUTE_NORMAL, 3, offsetof(vertex, normal));
    bind_attribute(ATTRIBUTE_UV, 2, offsetof(vertex, uv));
}

void mesh_draw(const mesh *shape)
{
    gl.DrawElements(GL_TRIANGLES, shape->index_count, GL_UNSIGNED_INT, NULL);
}

static vertex sphere_point(int patch, float u, float v)
{
    (void)patch;
    float longitude = 2 * GLM_PIf * u, latitude = GLM_PIf * (v - 0.5f);
    vec3s point = {
        {cosf(latitude) * sinf(longitude), sinf(latitude), cosf(latitude) * cosf(longitude)}};
    return (vertex){.position = point, .normal = point};
}

static vertex box_point(int face, float u, float v)
{
    int axis = face % 3;
    float side = face < 3 ? 1 : -1;
    vertex point = {0};
    point.position.raw[axis] = point.normal.raw[axis] = side;
    point.position.raw[(axis + 1) % 3] = side * (2 * u - 1);
    point.position.raw[(axis + 2) % 3] = 2 * v - 1;
    return point;
}

static vertex square_point(int patch, float u, float v)
{
    (void)patch;
    return (vertex){.position = {{2 * u - 1, 2 * v - 1, 0}}, .normal = {{0, 0, 1}}};
}

mesh mesh_sphere(int columns, int rows)
{
    return mesh_create(sphere_point, 1, columns, rows);
}

mesh mesh_box(void)
{
    return mesh_create(box_point, 6, 1, 1);
}

mesh mesh_square(void)
{
    return mesh_create(square_point, 1, 1, 1);
}
