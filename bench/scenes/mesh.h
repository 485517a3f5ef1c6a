/* mesh.h: indexed triangles in GL buffers, and the shapes that scenes share. */
#pragma once

#include <cglm/struct.h>

#include "gl.h"

enum { ATTRIBUTE_POSITION, ATTRIBUTE_NORMAL, ATTRIBUTE_UV };

typedef struct vertex {
    vec3s position, normal;
    vec2s uv;
} vertex;

typedef struct mesh {
    GLuint vertices, indices;
    GLsizei index_count;
} mesh;

/* Gives the position and normal at (u, v), both from 0 to 1, on one patch of a shape. Seen from
 * the front, u runs to the right and v up. */
typedef vertex surface(int patch, float u, float v);

/* Makes a buffer, and leaves it bound. */
GLuint buffer_create(GLenum target, const void *data, size_t size);

/* Cuts each patch into a grid of quads. */
mesh mesh_create(surface *shape, int patches, int columns, int rows);
void mesh_bind(const mesh *shape);
/* The mesh must be bound. */
void mesh_draw(const mesh *shape);

/* Each reaches from -1 to 1. The square faces +z. */
mesh mesh_sphere(int columns, int rows);
mesh mesh_box(void);
mesh mesh_square(void);
