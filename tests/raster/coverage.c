/* Which samples a primitive covers, and what is interpolated there. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/macros.h"
#include "raster/rig.h"
#include "test.h"

enum { SIZE = 128 }; /* a power of two, so that window coordinates survive exactly */

typedef struct point {
    int64_t x, y; /* in 256ths of a pixel */
} point;

static int64_t cross(point a, point b, point p)
{
    return (b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x);
}

/* Ties are settled by nudging the sample right, and by far less up. */
static bool contains(const point corners[3], point p)
{
    int64_t area = cross(corners[0], corners[1], corners[2]);

    for (int i = 0; i < 3; i++) {
        point a = corners[i], b = corners[(i + 1) % 3];
        int64_t side = cross(a, b, p);
        side = side ? side : a.y != b.y ? a.y - b.y : b.x - a.x;
        if (area == 0 || (side > 0) != (area > 0))
            return false;
    }
    return true;
}

static uint32_t expected_coverage(const point corners[3], int x, int y, int samples)
{
    static const point four[] = {{96, 32}, {224, 96}, {32, 160}, {160, 224}};
    uint32_t quarters = 0;

    for (int i = 0; i < 4; i++) {
        point offset = samples == 1 ? (point){128, 128} : four[i];
        quarters += contains(corners, (point){256 * x + offset.x, 256 * y + offset.y});
    }
    return quarters;
}

static void check_random_triangles(cpu_isa isa, int samples)
{
    static const double reaches[] = {2, 10, 100, 7000};
    rig r = rig_open(isa, 2, SIZE, SIZE, samples);
    static uint32_t expected[SIZE * SIZE];
    uint64_t seed = 1;

    memset(expected, 0, sizeof expected);
    r.draw.blends[0] = ADD;
    for (int n = 0; n < 240; n++) {
        /* Coarse grids put many samples exactly on edges. */
        int64_t grid = n % 3 == 0 ? 1 : n % 3 == 1 ? 32 : 128;
        double x = random_between(&seed, 0, SIZE), y = random_between(&seed, 0, SIZE);
        double reach = reaches[n % 4];
        point corners[3];
        vertex vertices[3];
        for (int i = 0; i < 3; i++) {
            corners[i].x = llrint((x + random_between(&seed, -reach, reach)) * 256) / grid * grid;
            corners[i].y = llrint((y + random_between(&seed, -reach, reach)) * 256) / grid * grid;
            vertices[i] =
                rig_vertex(&r, (double)corners[i].x / 256, (double)corners[i].y / 256, 0, 4);
        }
        rig_draw(&r, vertices, 3);
        for (int i = 0; i < SIZE * SIZE; i++)
            expected[i] += expected_coverage(corners, i % SIZE, i / SIZE, samples);
    }
    assert_memory_equal(rig_read(&r, r.target.colors[0]), expected, sizeof expected);
    rig_close(&r);
}

TEST(triangles_cover_exactly_the_samples_inside)
{
    FOR_EACH_ISA (isa) {
        check_random_triangles(isa, 1);
        check_random_triangles(isa, 4);
    }
}

/* A bumpy cube around the eye covers every direction once, and most of it needs clipping. */
static vertex cube_vertex(int face, int u, int v, int cells, double turn)
{
    double p[3];

    p[face % 3] = face < 3 ? 1 : -1;
    p[(face + 1) % 3] = 2.0 * u / cells - 1;
    p[(face + 2) % 3] = 2.0 * v / cells - 1;
    double radius = 3 + 2 * sin(5 * p[0] + 7 * p[1] + 3 * p[2]);
    double x = p[0] * cos(turn) + p[2] * sin(turn), z = p[2] * cos(turn) - p[0] * sin(turn);
    double y = p[1] * cos(2 * turn) + z * sin(2 * turn);
    double w = radius * (z * cos(2 * turn) - p[1] * sin(2 * turn));
    return (vertex){(float)(radius * x), (float)(radius * y), (float)(0.9 * w - 0.002), (float)w,
                    4};
}

static void check_closed_mesh(int cells, int samples, double turn)
{
    static const int corners[6][2] = {{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}};
    rig r = rig_open(cpu_choose_isa(), 3, 203, 131, samples);
    int count = 36 * cells * cells;
    vertex *vertices = calloc((size_t)count, sizeof *vertices);

    for (int i = 0; i < count; i++) {
        int cell = i / 6;
        vertices[i] = cube_vertex(cell / (cells * cells), cell % cells + corners[i % 6][0],
                                  cell / cells % cells + corners[i % 6][1], cells, turn);
    }
    r.draw.blends[0] = ADD;
    rig_draw(&r, vertices, (uint32_t)count);
    const uint32_t *pixels = rig_read(&r, r.target.colors[0]);
    for (int i = 0; i < 203 * 131; i++)
        assert_int_equal(pixels[i], 4);
    free(vertices);
    rig_close(&r);
}

TEST(a_closed_mesh_has_no_gaps_or_overlaps)
{
    for (int i = 0; i < 24; i++)
        check_closed_mesh(1 << i % 6, i % 4 ? 1 : 4, 0.37 * i);
}

TEST(varyings_are_perspective_correct_across_the_near_plane)
{
    /* A floor at y = -1 that runs from behind the eye. Its value is the distance ahead, w. */
    const vertex floor[] = {
        {-900, -1, -51, -50, -50}, {900, -1, -51, -50, -50}, {0, -1, 999, 1000, 1000}};

    FOR_EACH_ISA (isa) {
        rig r = rig_open(isa, 1, SIZE, SIZE, 1);
        r.draw.blends[0] = REPLACE_BITS;
        rig_draw(&r, floor, 3);
        for (int y = 0; y < SIZE / 2 - 4; y++) {
            uint32_t bits = rig_pixel(&r, 2 * y, y);
            float distance, expected = (float)(1 / (1 - (y + 0.5) * 2 / SIZE));
            memcpy(&distance, &bits, sizeof distance);
            assert_float_equal(distance, expected, expected * 1e-3F);
        }
        assert_int_equal(rig_pixel(&r, SIZE / 2, SIZE / 2), 0);
        rig_close(&r);
    }
}

static uint32_t sum_of_pixels(rig *r)
{
    const uint32_t *pixels = rig_read(r, r->target.colors[0]);
    uint32_t sum = 0;

    for (int i = 0; i < r->target.width * r->target.height; i++)
        sum += pixels[i];
    return sum;
}

TEST(a_vast_triangle_fills_the_target)
{
    for (int exponent = 3; exponent < 38; exponent += 5) {
        rig r = rig_open(cpu_choose_isa(), 1, SIZE, SIZE, 1);
        float k = powf(10, (float)exponent);

        r.draw.blends[0] = ADD;
        rig_draw(&r, (vertex[]){{-k, -k, 0, 1, 1}, {k, -k, 0, 1, 1}, {0, k, 0, 1, 1}}, 3);
        assert_int_equal(sum_of_pixels(&r), SIZE * SIZE);
        rig_close(&r);
    }
}

TEST(culling_follows_the_winding_of_strips_and_fans)
{
    rig r = rig_open(cpu_choose_isa(), 1, SIZE, SIZE, 1);
    const vertex strip[] = {{-1, -1, 0, 1, 1}, {1, -1, 0, 1, 1}, {-1, 1, 0, 1, 1}, {1, 1, 0, 1, 1}};
    const vertex fan[] = {strip[0], strip[1], strip[3], strip[2]};

    r.draw.blends[0] = ADD;
    r.draw.state.cull_back = true;
    for (int turned = 0; turned < 2; turned++) {
        r.draw.state.front_is_clockwise = turned;
        r.draw.primitive = RASTER_TRIANGLE_STRIP;
        rig_draw(&r, strip, 4);
        r.draw.primitive = RASTER_TRIANGLE_FAN;
        rig_draw(&r, fan, 4);
        assert_int_equal(sum_of_pixels(&r), 2 * SIZE * SIZE);
    }
    rig_close(&r);
}

TEST(a_line_loop_lights_each_pixel_once)
{
    rig r = rig_open(cpu_choose_isa(), 1, SIZE, SIZE, 1);
    const vertex loop[] = {rig_vertex(&r, 10.5, 10.5, 0, 1), rig_vertex(&r, 110.5, 10.5, 0, 1),
                           rig_vertex(&r, 110.5, 60.5, 0, 1)};

    r.draw.blends[0] = ADD;
    r.draw.primitive = RASTER_LINE_LOOP;
    rig_draw(&r, loop, 3);
    assert_int_equal(sum_of_pixels(&r), 100 + 50 + 100);
    assert_int_equal(rig_pixel(&r, 10, 10), 1);
    assert_int_equal(rig_pixel(&r, 110, 60), 1);
    assert_int_equal(rig_pixel(&r, 60, 35), 1);
    rig_close(&r);
}

TEST(a_point_is_a_square_of_its_size)
{
    rig r = rig_open(cpu_choose_isa(), 1, SIZE, SIZE, 1);
    const vertex points[] = {rig_vertex(&r, 64.5, 20.5, 0.5, 5), rig_vertex(&r, 9, 9, 1.5, 5)};

    r.draw.primitive = RASTER_POINTS;
    rig_draw(&r, points, 2);
    assert_int_equal(sum_of_pixels(&r), 5 * 5 * 5);
    assert_int_equal(rig_pixel(&r, 62, 18), 5);
    assert_int_equal(rig_pixel(&r, 66, 22), 5);
    rig_close(&r);
}

TEST(a_restart_index_closes_one_loop_and_starts_another)
{
    rig r = rig_open(cpu_choose_isa(), 1, SIZE, SIZE, 1);
    static const uint8_t indices[9 + BLOB_PADDING] = {0, 1, 2, 0xff, 0xff, 3, 4, 5, 0xff};
    vertex corners[6];

    for (int i = 0; i < 6; i++)
        corners[i] = rig_vertex(&r, (i % 3 ? 20.5 : 10.5) + (i < 3 ? 0 : 50),
                                i % 3 == 2 ? 15.5 : 10.5, 0, 1);
    r.draw.blends[0] = ADD;
    r.draw.primitive = RASTER_LINE_LOOP;
    r.draw.indices = indices;
    r.draw.index_size = 1;
    r.draw.count = 9;
    r.draw.instances = 3;
    r.draw.restarts = true;
    rig_draw(&r, corners, 6);
    assert_int_equal(sum_of_pixels(&r), 3 * 2 * (10 + 5 + 10));
    rig_close(&r);
}

TEST(a_flat_varying_is_the_last_corners_even_when_that_is_clipped_away)
{
    rig r = rig_open(cpu_choose_isa(), 1, SIZE, SIZE, 1);
    const vertex corners[] = {{-1, -1, 0, 1, 1}, {3, -1, 0, 1, 2}, {-1, 9, 2, 1, 3}};

    r.draw.interface.flat_count = 1;
    rig_draw(&r, corners, 3);
    assert_int_equal(sum_of_pixels(&r), 3 * SIZE * SIZE);
    rig_close(&r);
}

TEST(a_centroid_varying_is_never_extrapolated)
{
    for (uint8_t centroid = 0; centroid < 2; centroid++) {
        rig r = rig_open(cpu_choose_isa(), 1, SIZE, SIZE, 4);
        /* The value is 100 (x - 0.75), so -25 at the centre of the pixel, where it is discarded. */
        const vertex corners[] = {rig_vertex(&r, 0.75, -9, 0, 0), rig_vertex(&r, 0.75, 9, 0, 0),
                                  rig_vertex(&r, 3.95, 0, 0, 320)};
        r.draw.interface.centroid_count = centroid;
        r.draw.interface.discards = true;
        rig_draw(&r, corners, 3);
        assert_int_equal(rig_pixel(&r, 0, 0), centroid ? 3 : 0); /* one sample in four, of 12.5 */
        assert_int_equal(rig_pixel(&r, 1, 0), 75);
        rig_close(&r);
    }
}

TEST(wild_vertices_stay_inside_the_scissor)
{
    const float wild[] = {NAN, INFINITY, -INFINITY, 3e38F, -3e38F, 1e-38F, 1e9F, 0, 1, -1, 0.5F};
    const int kinds = COUNT_OF(wild);
    uint64_t seed = 7;

    for (int primitive = RASTER_POINTS; primitive <= RASTER_TRIANGLE_FAN; primitive++) {
        rig r = rig_open(cpu_choose_isa(), 2, 70, 70, primitive % 2 ? 4 : 1);
        static vertex vertices[3000];
        for (size_t i = 0; i < COUNT_OF(vertices); i++) {
            float p[4];
            for (int axis = 0; axis < 4; axis++)
                p[axis] = wild[(int)random_between(&seed, 0, kinds)];
            vertices[i] = (vertex){p[0], p[1], p[2], p[3], 9};
        }
        r.draw.primitive = (raster_primitive)primitive;
        r.draw.state.scissor = (raster_rect){1, 1, 68, 68};
        rig_draw(&r, vertices, COUNT_OF(vertices));
        assert_int_not_equal(sum_of_pixels(&r), 0);
        for (int i = 0; i < 70; i++)
            assert_int_equal(rig_pixel(&r, i, 0) | rig_pixel(&r, i, 69) | rig_pixel(&r, 0, i) |
                                 rig_pixel(&r, 69, i),
                             0);
        rig_close(&r);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(triangles_cover_exactly_the_samples_inside),
        cmocka_unit_test(a_closed_mesh_has_no_gaps_or_overlaps),
        cmocka_unit_test(varyings_are_perspective_correct_across_the_near_plane),
        cmocka_unit_test(a_vast_triangle_fills_the_target),
        cmocka_unit_test(culling_follows_the_winding_of_strips_and_fans),
        cmocka_unit_test(a_line_loop_lights_each_pixel_once),
        cmocka_unit_test(a_point_is_a_square_of_its_size),
        cmocka_unit_test(a_restart_index_closes_one_loop_and_starts_another),
        cmocka_unit_test(a_flat_varying_is_the_last_corners_even_when_that_is_clipped_away),
        cmocka_unit_test(a_centroid_varying_is_never_extrapolated),
        cmocka_unit_test(wild_vertices_stay_inside_the_scissor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
