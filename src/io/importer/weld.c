/* weld.c: meshoptimizer does this many times faster than assimp's JoinIdenticalVertices. */
#include "io/importer/steps.h"

#include <meshoptimizer.h>
#include <stdlib.h>

#include "io/importer/process.h"

void weld_vertices(io_mesh *corners)
{
    struct meshopt_Stream streams[IO_ATTRIBUTES];
    size_t stream_count = 0, count = corners->vertex_count;

    for (io_attribute a = 0; a < IO_ATTRIBUTES; a++)
        if (corners->attributes[a])
            streams[stream_count++] = (struct meshopt_Stream){
                corners->attributes[a], io_attribute_size(a), io_attribute_size(a)};
    corners->index_count = count;
    corners->indices = import_allocate(count, sizeof *corners->indices);
    corners->vertex_count = meshopt_generateVertexRemapMulti(corners->indices, NULL, count, count,
                                                             streams, stream_count);
    for (io_attribute a = 0; a < IO_ATTRIBUTES; a++) {
        if (!corners->attributes[a])
            continue;
        float *welded = import_allocate(corners->vertex_count, io_attribute_size(a));
        meshopt_remapVertexBuffer(welded, corners->attributes[a], count, io_attribute_size(a),
                                  corners->indices);
        free(corners->attributes[a]);
        corners->attributes[a] = welded;
    }
}
