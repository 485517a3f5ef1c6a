/* mesh.h: triangles in GL buffers. */
#pragma once

#include <sys/queue.h>

#include "sketch/gl.h"
#include "sketch/inputs.h"

struct sheen_mesh {
    sheen_canvas *canvas;
    LIST_ENTRY(sheen_mesh) link;
    GLuint arrays[VERTEX_ARRAY_COUNT], indices; /* 0 for those that it lacks */
    GLuint back_normals;                        /* reversed; 0 unless it is two-sided */
    GLsizei corner_count;                       /* three for each triangle */
    size_t size;                                /* bytes in its buffers */
    bool translucent;                           /* some vertex colour is */
    bool colors_tint_texture;
};

/* The floats that a vertex has in one of the arrays. */
int mesh_components(vertex_array array);

/* Frees the canvas's meshes, but not their GL objects. */
void mesh_free_all(sheen_canvas *canvas);
