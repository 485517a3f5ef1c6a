/* recentre_obj.c: assimp keeps floats, which at a surveyor's coordinates are half a metre apart.
 * So an OBJ that lies far from the origin for its size is written again, moved to the origin. */
#include "io/importer/prepare.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "io/importer/process.h"

/* From here on, floats miss a thousandth of a unit, or a hundred-thousandth of the model. */
static const double FAR_UNITS = 1e4, FAR_SIZES = 100;

/* Returns what follows a vertex's three coordinates, or NULL if the line is no such vertex. */
static const char *read_vertex(const char *line, dvec3 *point)
{
    double *coordinates[] = {&point->x, &point->y, &point->z};
    const char *next = line + 1;

    if (line[0] != 'v' || (*next != ' ' && *next != '\t'))
        return NULL;
    for (size_t i = 0; i < COUNT_OF(coordinates); i++) {
        char *end;

        next += strspn(next, " \t");
        *coordinates[i] = strtod(next, &end);
        if (*next == '\n' || end == next)
            return NULL;
        next = end;
    }
    return next;
}

/* It gives up at the first vertex that is near, so other files cost nothing. */
static bool find_far_centre(const contents *file, dvec3 *centre)
{
    bounds box = BOUNDS_EMPTY;
    dvec3 point;

    for (const char *line = file->bytes; *line; line = strchr(line, '\n') + 1) {
        if (!read_vertex(line, &point) || !isfinite(dvec3_length(point)))
            continue;
        if (dvec3_length(point) < FAR_UNITS)
            return false;
        bounds_include(&box, point);
    }
    *centre = bounds_centre(&box);
    return dvec3_length(*centre) > FAR_SIZES * dvec3_length(dvec3_sub(box.high, box.low));
}

void recentre_obj(contents *file)
{
    dvec3 centre, point;
    contents moved;

    if (!find_far_centre(file, &centre))
        return;

    FILE *out = open_memstream(&moved.bytes, &moved.size);
    for (const char *line = file->bytes, *end; out && *line; line = end) {
        const char *rest = read_vertex(line, &point);

        end = strchr(line, '\n') + 1;
        if (rest) {
            point = dvec3_sub(point, centre);
            fprintf(out, "v %.9g %.9g %.9g", point.x, point.y, point.z);
            line = rest;
        }
        fwrite(line, 1, (size_t)(end - line), out);
    }
    if (!out || ferror(out) || fclose(out) != 0)
        import_fail("there is not enough memory for it");
    *file = moved;
}
