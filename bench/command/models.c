#include "command/models.h"

#include <err.h>
#include <math.h>
#include <stdint.h>
#include <stdio.h>

typedef struct point {
    float x, y, z;
} point;

/* Vertices are numbered across the tube, then around the ring. */
static point ring_point(int vertex, int around, int across)
{
    int step = vertex / across;
    double u = 2 * M_PI * step / around, v = 2 * M_PI * (vertex % across) / across;
    double tube = 0.35 + 0.04 * sin(9 * u) * sin(5 * v), radius = 1 + tube * cos(v);

    return (point){(float)(radius * cos(u)), (float)(radius * sin(u)), (float)(tube * sin(v))};
}

static int corner_vertex(int triangle, int corner, int around, int across)
{
    static const int offsets[2][3][2] = {{{0, 0}, {1, 0}, {1, 1}}, {{0, 0}, {1, 1}, {0, 1}}};
    const int *offset = offsets[triangle % 2][corner];
    int quad = triangle / 2;

    return (quad / across + offset[0]) % around * across + (quad + offset[1]) % across;
}

static FILE *create_file(const char *path)
{
    FILE *file = fopen(path, "wb");

    if (!file)
        err(1, "cannot create %s", path);
    return file;
}

static void close_file(FILE *file, const char *path)
{
    if (ferror(file) || fclose(file) != 0)
        err(1, "cannot write %s", path);
}

void write_binary_stl(const char *path, int around, int across)
{
    static const char unused[80] = "";
    FILE *file = create_file(path);
    int32_t count = 2 * around * across;

    fwrite(unused, sizeof unused, 1, file);
    fwrite(&count, sizeof count, 1, file);
    for (int triangle = 0; triangle < count; triangle++) {
        point normal_and_corners[4] = {0};
        for (int corner = 0; corner < 3; corner++)
            normal_and_corners[1 + corner] =
                ring_point(corner_vertex(triangle, corner, around, across), around, across);
        fwrite(normal_and_corners, sizeof normal_and_corners, 1, file);
        fwrite(unused, sizeof(uint16_t), 1, file);
    }
    close_file(file, path);
}

void write_obj(const char *path, int around, int across)
{
    FILE *file = create_file(path);

    for (int vertex = 0; vertex < around * across; vertex++) {
        point p = ring_point(vertex, around, across);
        fprintf(file, "v %f %f %f\n", p.x, p.y, p.z);
    }
    for (int triangle = 0; triangle < 2 * around * across; triangle++) {
        fputc('f', file);
        for (int corner = 0; corner < 3; corner++)
            fprintf(file, " %d", 1 + corner_vertex(triangle, corner, around, across));
        fputc('\n', file);
    }
    close_file(file, path);
}
