/* interpolate.c: perspective-correct inputs for the fragment kernel, straight from the vertices.
 *
 * A vector of one triangle broadcasts its corners; a vector of many loads them transposed. The
 * arithmetic is the same, so a pixel does not depend on which neighbours it was packed with. */
#include "raster/stages/tile.h"

ALWAYS_INLINE corner_values corners_of(const triangle *triangles, bool just_one, uint32_t word)
{
    corner_values values;

    if (!just_one)
        return load_corners(triangles, word);
    for (int corner = 0; corner < 3; corner++)
        for (int i = 0; i < 4; i++)
            values.at[corner][i] =
                v_splat_float(((const float *)triangles->corners[corner])[word + i]);
    return values;
}

/* Stores the built-in inputs, and gives the weights of corners 1 and 2. */
ALWAYS_INLINE void locate_pixels(const tile *t, const corner_values *p, uint32_t lane,
                                 vfloat weights[2])
{
    const queued_draw *draw = t->batch.draw;
    kernel_row *rows = t->worker->rows;
    vint places = v_load(t->batch.places + lane), in_tile_x = places & 0xffff,
         in_tile_y = places >> 16;
    vfloat x = v_to_float(in_tile_x) + ((float)t->origin_x + 0.5F);
    vfloat y = v_to_float(in_tile_y) + ((float)t->origin_y + 0.5F);
    vfloat dx = x - p->at[0][VERTEX_X], dy = y - p->at[0][VERTEX_Y], area = signed_area(p);

    /* Each corner's share is the area of the triangle opposite, over its w. */
    vfloat share1 =
        v_fma(dx, from_first_corner(p, 2, VERTEX_Y), -(dy * from_first_corner(p, 2, VERTEX_X)));
    vfloat share2 =
        v_fma(dy, from_first_corner(p, 1, VERTEX_X), -(dx * from_first_corner(p, 1, VERTEX_Y)));
    vfloat share0 = (area - share1 - share2) * p->at[0][VERTEX_W];
    share1 *= p->at[1][VERTEX_W];
    share2 *= p->at[2][VERTEX_W];
    vfloat total = share0 + share1 + share2, per_share = 1 / total;
    weights[0] = share1 * per_share;
    weights[1] = share2 * per_share;

    if (draw->desc.interface.reads_position) {
        depth_plane plane = find_depth_plane(draw, p, area, t->origin_x, t->origin_y);
        vfloat depth = depth_from_origin(plane.per_x, plane.per_y, in_tile_x, in_tile_y);
        v_store_float(rows[ROW_POSITION] + lane, x);
        v_store_float(rows[ROW_POSITION + 1] + lane, y);
        v_store(rows[ROW_POSITION + 2] + lane, clamp_depth(depth + plane.at_origin));
        v_store_float(rows[ROW_POSITION + 3] + lane, total / area);
    }
    if (draw->desc.interface.reads_front_facing)
        v_store(rows[ROW_FRONT_FACING] + lane,
                v_select(v_mask(front_facing_lanes(draw, area)), v_splat(1), v_splat(0)));
}

ALWAYS_INLINE void interpolate_vector(const tile *t, const triangle *triangles, bool just_one,
                                      uint32_t lane)
{
    kernel_row *row = t->worker->rows + ROW_VARYINGS;
    corner_values values = corners_of(triangles, just_one, VERTEX_X);
    const queued_draw *draw = t->batch.draw;
    uint32_t words = draw->spare_word + (draw->corners == 1 ? SPARE_WORDS : 0);
    vfloat weights[2];

    locate_pixels(t, &values, lane, weights);
    for (uint32_t word = VERTEX_VARYINGS; word < words; word += 4, row += 4) {
        values = corners_of(triangles, just_one, word);
        for (int i = 0; i < 4; i++) {
            vfloat value = v_fma(weights[0], from_first_corner(&values, 1, i), values.at[0][i]);
            v_store_float(row[i] + lane,
                          v_fma(weights[1], from_first_corner(&values, 2, i), value));
        }
    }
}

static void store_point_coords(const tile *t)
{
    const queued_draw *draw = t->batch.draw;
    kernel_row *rows = t->worker->rows;

    if (draw->corners == 1)
        memcpy(rows + ROW_POINT_COORD, rows + ROW_VARYINGS + draw->desc.interface.varying_count,
               SPARE_WORDS * sizeof *rows);
    else
        memset(rows + ROW_POINT_COORD, 0, SPARE_WORDS * sizeof *rows);
}

void interpolate_batch(const tile *t, uint32_t lanes)
{
    for (uint32_t lane = 0; lane < lanes; lane += SIMD_LANES) {
        const uint32_t *ids = t->batch.ids + lane;
        triangle triangles[SIMD_LANES];

        if (v_bits(v_equal(v_load(ids), v_splat((int32_t)ids[0]))) == SIMD_ALL_LANES) {
            triangles[0] = t->triangles[ids[0] & ID_INDEX_MASK];
            interpolate_vector(t, triangles, true, lane);
            continue;
        }
        for (int i = 0; i < SIMD_LANES; i++)
            triangles[i] = t->triangles[ids[i] & ID_INDEX_MASK];
        interpolate_vector(t, triangles, false, lane);
    }
    if (t->batch.draw->desc.interface.reads_point_coord)
        store_point_coords(t);
}
