/* clip.c: Sutherland-Hodgman clipping, in doubles.
 *
 * An edge is always cut from its inner end, and corners that are inside keep their records, so
 * triangles that shared an edge still share it exactly. */
#include <math.h>

#include "raster/shapes.h"

typedef struct clip_corner {
    double position[4];
    double weights[3];   /* of the primitive's own corners */
    const float *record; /* if it is one of them, and inside */
} clip_corner;

static bool load_corner(const queued_draw *draw, const float *record, int index,
                        clip_corner *corner)
{
    double *position = corner->position;

    *corner = (clip_corner){.position = {record[0], record[1], record[2], record[3]}};
    corner->weights[index] = 1;
    if (!vertex_is_outside(record)) {
        corner->record = record;
        position[3] = 1 / position[3];
        position[2] *= position[3];
        for (int axis = 0; axis < 2; axis++)
            position[axis] = record[draw->spare_word + axis];
    }
    return isfinite(position[0] + position[1] + position[2] + position[3]);
}

static int guard_axis(clip_plane plane)
{
    return plane == PLANE_BOTTOM || plane == PLANE_TOP;
}

static double guard_edge(clip_plane plane)
{
    return plane == PLANE_LEFT || plane == PLANE_BOTTOM ? GUARD_LOW : GUARD_HIGH;
}

/* Positive inside. */
static double plane_distance(const queued_draw *draw, clip_plane plane, const double position[4])
{
    double w = position[3];
    int axis = guard_axis(plane);
    double window = position[axis] * draw->scale[axis] + draw->center[axis] * w;

    switch (plane) {
    case PLANE_NEAR:
        return w + position[2];
    case PLANE_FAR:
        return w - position[2];
    case PLANE_EYE:
        return w - SMALLEST_W;
    default:
        return (window - guard_edge(plane) * w) * (guard_edge(plane) < 0 ? 1 : -1);
    }
}

static clip_corner cut_edge(const clip_corner *inner, double inner_distance,
                            const clip_corner *outer, double outer_distance)
{
    /* Both shares come from a division: 1 - t would lose a corner that is very far away. */
    double length = inner_distance - outer_distance;
    double of_inner = -outer_distance / length, of_outer = inner_distance / length;
    clip_corner cut = {0};

    for (int i = 0; i < 4; i++)
        cut.position[i] = of_inner * inner->position[i] + of_outer * outer->position[i];
    for (int i = 0; i < 3; i++)
        cut.weights[i] = of_inner * inner->weights[i] + of_outer * outer->weights[i];
    return cut;
}

/* Between ends that are very far away, rounding can miss the guard band by more than its width. */
static void move_onto_guard(const queued_draw *draw, clip_plane plane, double position[4])
{
    if (plane >= PLANE_LEFT) {
        int axis = guard_axis(plane);
        position[axis] = (guard_edge(plane) - draw->center[axis]) / draw->scale[axis] * position[3];
    }
}

static int clip_to_plane(const queued_draw *draw, clip_plane plane, clip_corner *corners, int count)
{
    clip_corner kept[2 * MOST_POLYGON_CORNERS];
    double distances[MOST_POLYGON_CORNERS];
    int kept_count = 0, inside = 0;

    for (int i = 0; i < count; i++) {
        distances[i] = plane_distance(draw, plane, corners[i].position);
        if (corners[i].record) /* rounding must not move it outside */
            distances[i] = MAX(distances[i], 0);
        inside += distances[i] >= 0;
    }
    if (inside == 0 || inside == count)
        return inside;
    for (int i = 0; i < count; i++) {
        int next = (i + 1) % count;
        if (distances[i] >= 0)
            kept[kept_count++] = corners[i];
        if ((distances[i] >= 0) == (distances[next] >= 0) || (draw->corners == 2 && next == 0))
            continue;
        int inner = distances[i] >= 0 ? i : next, outer = i + next - inner;
        kept[kept_count] =
            cut_edge(&corners[inner], distances[inner], &corners[outer], distances[outer]);
        move_onto_guard(draw, plane, kept[kept_count++].position);
    }
    /* Rounding can make a sliver cross a plane more than twice. */
    kept_count = MIN(kept_count, MOST_POLYGON_CORNERS);
    memcpy(corners, kept, sizeof *kept * kept_count);
    return kept_count;
}

static void store_corner(const queued_draw *draw, const clip_corner *corner,
                         const void *const *sources, int source_count, float *record)
{
    const double *position = corner->position;
    double w = MAX(position[3], SMALLEST_W);

    for (int axis = 0; axis < 2; axis++) {
        double window = position[axis] / w * draw->scale[axis] + draw->center[axis];
        record[axis] = snap_to_subpixel(CLAMP(window, GUARD_LOW, GUARD_HIGH));
    }
    record[VERTEX_Z] = (float)CLAMP(position[2] / w, -1, 1);
    record[VERTEX_W] = (float)(1 / w);
    for (uint32_t word = VERTEX_VARYINGS; word < draw->flat_word; word++) {
        double sum = 0;
        for (int i = 0; i < source_count; i++)
            sum += corner->weights[i] * ((const float *)sources[i])[word];
        record[word] = (float)sum;
    }
}

polygon clip_primitive(worker *w, const queued_draw *draw, const void *const *corners, int count)
{
    clip_corner kept[MOST_POLYGON_CORNERS] = {0};
    polygon result = {.count = count};

    for (int i = 0; i < count; i++)
        if (!load_corner(draw, corners[i], i, &kept[i]))
            return (polygon){0};
    for (clip_plane plane = PLANE_NEAR; plane < CLIP_PLANES; plane++)
        result.count = clip_to_plane(draw, plane, kept, result.count);
    for (int i = 0; i < result.count; i++) {
        result.corners[i] = kept[i].record;
        if (kept[i].record && !draw->desc.interface.flat_count)
            continue;
        float *record = new_vertices(w, draw, 1);
        if (!record)
            return (polygon){0};
        if (kept[i].record)
            memcpy(record, kept[i].record, sizeof(float) * draw->flat_word);
        else
            store_corner(draw, &kept[i], corners, count, record);
        copy_flat_varyings(draw, corners[count - 1], record);
        result.corners[i] = record;
    }
    return result;
}
