#include "raster/shapes.h"

#include <math.h>

float *new_vertices(worker *w, const queued_draw *draw, int count)
{
    return worker_alloc(w, record_bytes(draw, count), 16);
}

void copy_flat_varyings(const queued_draw *draw, const float *last, float *corner)
{
    memcpy(corner + draw->flat_word, last + draw->flat_word,
           sizeof(float) * draw->desc.interface.flat_count);
}

float snap_to_subpixel(double coordinate)
{
    return (float)(rint(coordinate * SUBPIXELS) / SUBPIXELS);
}
