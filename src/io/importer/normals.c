/* normals.c: a corner's normal is the mean of the faces that meet at its position, leaving out
 * those beyond a crease. So a cube stays sharp, and a scan looks smooth. */
#include "io/importer/steps.h"

#include <meshoptimizer.h>
#include <stdlib.h>

#include "io/importer/process.h"

/* Of 40 degrees: the sides of an octagonal prism stay flat, and those of a 10-sided one do not. */
static const double CREASE_COSINE = 0.766;

/* Where more faces meet, they are smoothed in groups, since the work grows with the square. */
enum { MAX_FAN = 256 };

/* One face at a position. */
typedef struct blade {
    uint32_t corner;
    dvec3 normal;
    double weight;
} blade;

static bool lacks_normal(const io_mesh *corners, size_t corner)
{
    dvec3 normal = io_mesh_vector(corners, IO_NORMAL, corner);
    return dvec3_dot(normal, normal) == 0;
}

/* Weighing by area keeps a wide face flat beside a narrow bevel. Weighing by 1 - cos of the angle
 * too makes it matter little how a polygon was cut into triangles. */
static blade make_blade(const io_mesh *corners, uint32_t corner)
{
    uint32_t first = corner - corner % 3;
    dvec3 here = io_mesh_vector(corners, IO_POSITION, corner);
    dvec3 u = dvec3_sub(io_mesh_vector(corners, IO_POSITION, first + (corner + 1) % 3), here);
    dvec3 v = dvec3_sub(io_mesh_vector(corners, IO_POSITION, first + (corner + 2) % 3), here);
    dvec3 normal = dvec3_cross(u, v);
    double area = dvec3_length(normal);

    if (area == 0)
        return (blade){.corner = corner};
    double cosine = dvec3_dot(u, v) / sqrt(dvec3_dot(u, u) * dvec3_dot(v, v));
    return (blade){corner, dvec3_scale(normal, 1 / area), area * MAX(1 - cosine, 1e-9)};
}

static void smooth_fan(io_mesh *corners, const blade *fan, int count)
{
    for (int i = 0; i < count; i++) {
        dvec3 sum = {0};

        if (!lacks_normal(corners, fan[i].corner))
            continue;
        for (int j = 0; j < count; j++)
            if (dvec3_dot(fan[i].normal, fan[j].normal) > CREASE_COSINE)
                sum = dvec3_add(sum, dvec3_scale(fan[j].normal, fan[j].weight));
        /* A face that shrank to nothing when it was rounded to floats is never seen. */
        dvec3_store(io_mesh_at(corners, IO_NORMAL, fan[i].corner),
                    fan[i].weight > 0 ? dvec3_normalize(sum) : (dvec3){0, 0, 1});
    }
}

void fill_normals(io_mesh *corners)
{
    const uint32_t none = UINT32_MAX;
    size_t count = corners->vertex_count, with_normals = 0;

    while (with_normals < count && !lacks_normal(corners, with_normals))
        with_normals++;
    if (with_normals == count)
        return;

    /* Each corner's entry is its position's number, and then the next corner at that position. */
    uint32_t *links = import_allocate(count, sizeof *links);
    size_t positions =
        meshopt_generateVertexRemap(links, NULL, count, corners->attributes[IO_POSITION], count,
                                    io_attribute_size(IO_POSITION));
    uint32_t *heads = import_allocate(positions, sizeof *heads);

    for (size_t p = 0; p < positions; p++)
        heads[p] = none;
    for (uint32_t corner = 0; corner < count; corner++) {
        uint32_t position = links[corner];
        links[corner] = heads[position];
        heads[position] = corner;
    }
    for (size_t p = 0; p < positions; p++) {
        for (uint32_t corner = heads[p]; corner != none;) {
            blade fan[MAX_FAN];
            int size = 0;
            for (; corner != none && size < MAX_FAN; corner = links[corner])
                fan[size++] = make_blade(corners, corner);
            smooth_fan(corners, fan, size);
        }
    }
    free(heads);
    free(links);
}
