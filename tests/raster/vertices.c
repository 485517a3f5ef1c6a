/* What a vertex kernel is given, seen through capturing its rows. */
#include <math.h>
#include <string.h>

#include "base/macros.h"
#include "raster/rig.h"
#include "test.h"

static bool echo(const uint32_t *constants, kernel_row *rows, uint32_t lanes)
{
    (void)constants;
    (void)lanes;
    memcpy(rows + ROW_CAPTURED, rows + ROW_VERTEX_ID, 2 * sizeof *rows);
    memcpy(rows + ROW_CAPTURED + 2, rows + ROW_ATTRIBUTES, 4 * sizeof *rows);
    return true;
}

static void capture(cpu_isa isa, raster_draw draw, void *ids, void *attributes)
{
    raster_queue *queue = raster_queue_create(isa, 3);

    draw.vertex_kernel = echo;
    draw.interface.reads_ids = true;
    draw.attribute_count = 1;
    raster_capture_vertices(queue, &draw, (raster_capture[]){{ids, 2}, {attributes, 4}}, 2);
    raster_queue_destroy(queue);
}

TEST(each_attribute_type_becomes_the_numbers_that_it_means)
{
    static const struct {
        raster_attribute format;
        uint32_t words[4 + BLOB_PADDING / 4];
        float expected[4];
    } cases[] = {
        {{.type = RASTER_FIXED, .size = 2}, {0x18000, 0xffff0000}, {1.5F, -1, 0, 1}},
        {{.type = RASTER_INT8, .size = 4, .normalized = true}, {0x80817f00}, {0, 1, -1, -1}},
        {{.type = RASTER_UINT8, .size = 3, .normalized = true}, {0x33ff00}, {0, 1, 0.2F, 1}},
        {{.type = RASTER_INT16, .size = 3}, {0x8000fffe, 7}, {-2, -32768, 7, 1}},
        {{.type = RASTER_UINT32, .size = 1}, {0x80000000}, {0x1p31F, 0, 0, 1}},
        {{.type = RASTER_HALF, .size = 4},
         {0x0001c100, 0x7bff7c00},
         {-2.5F, 0x1p-24F, INFINITY, 65504}},
        {{.type = RASTER_INT_2_10_10_10, .size = 4}, {0x800017ff}, {-1, 5, 0, -2}},
        {{.type = RASTER_UINT_2_10_10_10, .size = 4, .normalized = true},
         {0xc00003ff},
         {1, 0, 0, 1}},
    };

    FOR_EACH_ISA (isa) {
        for (size_t i = 0; i < COUNT_OF(cases); i++) {
            raster_attribute attribute = cases[i].format;
            uint32_t ids[2];
            float got[4];

            attribute.data = cases[i].words;
            attribute.elements = 1;
            capture(isa, (raster_draw){.count = 1, .instances = 1, .attributes = &attribute}, ids,
                    got);
            assert_memory_equal(got, cases[i].expected, sizeof got);
        }
    }
}

TEST(instances_step_through_their_attribute_and_whole_primitives_are_captured)
{
    enum { CORNERS = 9000, INSTANCES = 3 };
    static const int16_t steps[2 + BLOB_PADDING] = {-7, 8};
    static int32_t ids[INSTANCES * CORNERS + 1][2], got[INSTANCES * CORNERS][4];
    const raster_attribute attribute = {
        steps, 2, 2, .divisor = 2, .size = 1, .type = RASTER_INT16, .is_integer = true};

    capture(cpu_choose_isa(),
            (raster_draw){RASTER_TRIANGLES, 5, CORNERS + 2, INSTANCES, .attributes = &attribute},
            ids, got);
    for (int i = 0; i < INSTANCES * CORNERS; i++) {
        const int32_t expected[4] = {steps[i / CORNERS / 2], 0, 0, 1};
        assert_int_equal(ids[i][0], 5 + i % CORNERS);
        assert_int_equal(ids[i][1], i / CORNERS);
        assert_memory_equal(got[i], expected, sizeof expected);
    }
    assert_int_equal(ids[INSTANCES * CORNERS][0], 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_attribute_type_becomes_the_numbers_that_it_means),
        cmocka_unit_test(instances_step_through_their_attribute_and_whole_primitives_are_captured),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
