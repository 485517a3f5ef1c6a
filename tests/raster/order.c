/* Tests, clears and drawing order, and that no way of running the work changes a pixel. */
#include <stdlib.h>
#include <string.h>

#include "base/macros.h"
#include "raster/rig.h"
#include "test.h"

enum { WIDTH = 201, HEIGHT = 150, PIXEL_BYTES = sizeof(uint32_t) * WIDTH * HEIGHT };
static const raster_rect ALL = {0, 0, WIDTH, HEIGHT};

typedef enum route { BY_VISIBILITY, IN_ORDER, WITH_LATE_TESTS, IN_QUADS, ROUTES } route;

static void draw_soup(rig *r, uint64_t *seed, uint32_t triangles, double reach)
{
    vertex *vertices = calloc(3 * (size_t)triangles, sizeof *vertices);
    double x = 0, y = 0;

    for (uint32_t i = 0; i < 3 * triangles; i++) {
        if (i % 3 == 0) {
            x = random_between(seed, -1, 1);
            y = random_between(seed, -1, 1);
        }
        double w = random_between(seed, 0.5, 3);
        vertices[i].x = (float)(w * (x + random_between(seed, -reach, reach)));
        vertices[i].y = (float)(w * (y + random_between(seed, -reach, reach)));
        vertices[i].z = (float)(w * random_between(seed, -1.1, 1.1));
        vertices[i].w = (float)w;
        vertices[i].value = (float)random_between(seed, 1, 2);
    }
    rig_draw(r, vertices, 3 * triangles);
    free(vertices);
}

static bool copy_value(const uint32_t *constants, kernel_row *rows, uint32_t lanes)
{
    (void)constants;
    (void)lanes;
    memcpy(rows + ROW_TARGETS, rows + ROW_VARYINGS, sizeof *rows);
    memset(rows + ROW_DISCARD, 0, sizeof *rows);
    return true;
}

static rig draw_scene(cpu_isa isa, int threads, int samples, route how)
{
    rig r = rig_open(isa, threads, WIDTH, HEIGHT, samples);
    uint64_t seed = 3;

    r.draw.fragment_kernel = copy_value;
    r.draw.blends[0] = (raster_blend){REPLACE_BITS.kernel, .reads_pixel = how == IN_ORDER};
    r.draw.interface.discards = how == WITH_LATE_TESTS;
    r.draw.interface.takes_derivatives = how == IN_QUADS;
    r.draw.state.depth_compare = RASTER_LESS_EQUAL;
    r.draw.state.depth_write = true;
    draw_soup(&r, &seed, 10, 1);
    draw_soup(&r, &seed, 20000, 0.02);
    for (int i = 0; i < 1500; i++)
        draw_soup(&r, &seed, 2, i % 50 ? 0.1 : 0.6);
    rig_read(&r, r.target.colors[0]);
    return r;
}

static void check_same_scene(const rig *reference, rig other)
{
    assert_memory_equal(other.pixels, reference->pixels, PIXEL_BYTES);
    rig_close(&other);
}

TEST(every_path_thread_count_and_isa_gives_the_same_bits)
{
    for (int samples = 1; samples <= 4; samples += 3) {
        rig reference = draw_scene(CPU_BASELINE, 1, samples, BY_VISIBILITY);
        assert_int_not_equal(reference.pixels[WIDTH * HEIGHT / 2 + WIDTH / 2], 0);
        FOR_EACH_ISA (isa)
            for (int how = 0; how < ROUTES; how++)
                check_same_scene(&reference, draw_scene(isa, 2 + 2 * how, samples, (route)how));
        rig_close(&reference);
    }
}

TEST(centroids_do_not_depend_on_the_thread_count)
{
    rig scenes[2];

    for (int i = 0; i < 2; i++) {
        uint64_t seed = 5;
        scenes[i] = rig_open(cpu_choose_isa(), 1 + 4 * i, 64, 64, 4);
        scenes[i].draw.blends[0] = REPLACE_BITS;
        scenes[i].draw.interface.centroid_count = 1;
        scenes[i].draw.state.depth_compare = RASTER_LESS;
        scenes[i].draw.state.depth_write = true;
        draw_soup(&scenes[i], &seed, 60000, 0.05);
        rig_read(&scenes[i], scenes[i].target.colors[0]);
    }
    assert_memory_equal(scenes[0].pixels, scenes[1].pixels, sizeof(uint32_t) * 64 * 64);
    rig_close(&scenes[0]);
    rig_close(&scenes[1]);
}

static bool value_as_depth_and_alpha(const uint32_t *constants, kernel_row *rows, uint32_t lanes)
{
    memcpy(rows + ROW_DEPTH, rows + ROW_VARYINGS, sizeof *rows);
    memcpy(rows + ROW_TARGETS + 3, rows + ROW_VARYINGS, sizeof *rows);
    copy_value(constants, rows, lanes);
    for (uint32_t lane = 0; lane < lanes; lane++)
        memcpy(&rows[ROW_TARGETS][lane], &(float){100}, sizeof(float));
    return true;
}

static float depth_at_origin(rig *r)
{
    float depth;

    raster_read_sample(r->queue, r->target.depth, 0, (raster_rect){0, 0, 1, 1}, &depth, 0);
    return depth;
}

TEST(depth_comes_from_the_shader_or_is_offset_by_the_slope)
{
    rig r = rig_open(cpu_choose_isa(), 1, 128, 128, 1);
    const vertex ramp[] = {rig_vertex(&r, 0.5, -9, 0.25, 0), rig_vertex(&r, 0.5, 9, 0.25, 0),
                           rig_vertex(&r, 32.5, 0, 0.75, 0)};

    r.draw.state.depth_write = true;
    r.draw.state.offset_factor = 2;
    r.draw.state.offset_depth = 0.125F;
    rig_draw(&r, ramp, 3);
    assert_float_equal(depth_at_origin(&r), 0.25 + 2 * 0.5 / 32 + 0.125, 1e-6);

    r.draw.fragment_kernel = value_as_depth_and_alpha;
    r.draw.interface.writes_depth = true;
    r.draw.state.depth_compare = RASTER_LESS;
    rig_rectangle(&r, ALL, 0.9F, 0.2F);
    rig_rectangle(&r, ALL, 0.1F, 0.3F);
    assert_float_equal(depth_at_origin(&r), 0.2, 1e-6);
    rig_close(&r);
}

TEST(alpha_and_a_mask_drop_samples_and_a_copy_averages_them)
{
    rig r = rig_open(cpu_choose_isa(), 2, WIDTH, HEIGHT, 4);
    raster_surface *resolved = raster_surface_create(WIDTH, HEIGHT, 1, 1);

    r.draw.fragment_kernel = value_as_depth_and_alpha;
    r.draw.state.alpha_to_coverage = true;
    rig_rectangle(&r, (raster_rect){0, 0, 2, 1}, 0, 0.75F);
    r.draw.state.dropped_samples = 0x3;
    rig_rectangle(&r, (raster_rect){2, 0, 2, 1}, 0, 1);
    raster_copy(r.queue, resolved, r.target.colors[0], (raster_rect){1, 0, 100, 100});
    assert_memory_equal(rig_read(&r, resolved), ((uint32_t[]){0, 75, 50, 50, 0}),
                        5 * sizeof(uint32_t));
    shared_release(&resolved->shared);
    rig_close(&r);
}

TEST(each_depth_comparison_passes_what_it_names)
{
    for (int compare = RASTER_NEVER; compare <= RASTER_ALWAYS; compare++) {
        rig r = rig_open(cpu_choose_isa(), 1, WIDTH, HEIGHT, 1);
        r.draw.state.depth_write = true;
        rig_rectangle(&r, ALL, 0.5F, 0);
        r.draw.state.depth_compare = (uint8_t)compare;
        for (int i = 0; i < 3; i++)
            rig_rectangle(&r, (raster_rect){10 * i, 0, 10, 10}, 0.5F * (float)i, 1);
        for (int i = 0; i < 3; i++)
            assert_int_equal(rig_pixel(&r, 10 * i + 5, 5), compare >> i & 1);
        rig_close(&r);
    }
}

TEST(opaque_draws_blended_draws_and_clears_keep_their_order)
{
    rig r = rig_open(cpu_choose_isa(), 4, WIDTH, HEIGHT, 4);

    rig_rectangle(&r, ALL, 0, 10);
    r.draw.blends[0] = ADD;
    rig_rectangle(&r, (raster_rect){50, 0, 151, HEIGHT}, 0, 5);
    raster_add_clear(r.queue, &(raster_clear){{101, 3, 100, 140}, .colors = {{{0x40}, {0xf0}}}});
    rig_rectangle(&r, (raster_rect){150, 0, 51, HEIGHT}, 0, 1);
    r.draw.blends[0] = REPLACE;
    rig_rectangle(&r, (raster_rect){190, 0, 11, HEIGHT}, 0, 7);

    const uint32_t expected[][2] = {{49, 10}, {100, 15}, {101, 0x4f}, {150, 0x50}, {200, 7}};
    for (size_t i = 0; i < COUNT_OF(expected); i++)
        assert_int_equal(rig_pixel(&r, (int)expected[i][0], 3), expected[i][1]);
    assert_int_equal(rig_pixel(&r, 101, 2), 15);
    rig_close(&r);
}

TEST(a_discarded_fragment_leaves_depth_and_stencil_alone)
{
    rig r = rig_open(cpu_choose_isa(), 1, WIDTH, HEIGHT, 1);
    raster_state *s = &r.draw.state;

    r.draw.interface.discards = true;
    s->depth_compare = RASTER_LESS;
    s->depth_write = s->stencil_test = true;
    s->stencil_front =
        (raster_stencil){RASTER_ALWAYS, .write_mask = 0xff, .on_depth_fail = RASTER_INVERT,
                         .on_pass = RASTER_INCREMENT};
    rig_rectangle(&r, ALL, 0.1F, -1);
    rig_rectangle(&r, ALL, 0.5F, 2);
    rig_rectangle(&r, (raster_rect){0, 0, 1, 1}, 0.7F, 3);
    assert_int_equal(rig_pixel(&r, 0, 0), 2);
    assert_int_equal(rig_read(&r, r.target.stencil)[0], 0xfe);
    assert_int_equal(r.pixels[1], 1);

    s->stencil_front = (raster_stencil){RASTER_LESS, .reference = 1, .compare_mask = 0xff};
    rig_rectangle(&r, ALL, 0, 9);
    assert_int_equal(rig_pixel(&r, 0, 0), 9);
    assert_int_equal(rig_pixel(&r, 1, 0), 2);
    rig_close(&r);
}

TEST(only_a_sample_that_passes_is_noted)
{
    rig r = rig_open(cpu_choose_isa(), 2, WIDTH, HEIGHT, 1);
    atomic_bool any_passed = false;

    r.draw.state.depth_compare = RASTER_LESS;
    r.draw.state.depth_write = true;
    rig_rectangle(&r, (raster_rect){1, 0, WIDTH, HEIGHT}, 0.5F, 1);
    r.draw.any_passed = &any_passed;
    for (int x = 1; x >= 0; x--) {
        rig_rectangle(&r, (raster_rect){x, 0, WIDTH, HEIGHT}, 0.6F, 1);
        raster_finish(r.queue);
        assert_int_equal(any_passed, x == 0);
    }
    rig_close(&r);
}

TEST(indices_past_the_last_vertex_read_the_last)
{
    rig r = rig_open(cpu_choose_isa(), 1, WIDTH, HEIGHT, 1);
    const vertex vertices[] = {{-1, -1, 0, 1, 6}, {3, -1, 0, 1, 6}, {-1, 3, 0, 1, 6}};
    static const uint32_t indices[3 + BLOB_PADDING] = {0, 1, UINT32_MAX};

    r.draw.indices = indices;
    r.draw.index_size = 4;
    r.draw.count = 3;
    rig_draw(&r, vertices, 3);
    assert_int_equal(rig_pixel(&r, WIDTH - 1, HEIGHT - 1), 6);
    rig_close(&r);
}

TEST(more_work_than_one_pass_holds_is_all_drawn)
{
    enum { INSTANCES = 400000 };
    rig r = rig_open(cpu_choose_isa(), 2, WIDTH, HEIGHT, 1);

    r.draw.blends[0] = ADD;
    r.draw.instances = INSTANCES;
    rig_rectangle(&r, (raster_rect){63, 63, 2, 2}, 0, 1);
    assert_int_equal(rig_pixel(&r, 63, 64), INSTANCES);
    rig_close(&r);
}

static bool never_ends(const uint32_t *constants, kernel_row *rows, uint32_t lanes)
{
    return !copy_value(constants, rows, lanes);
}

TEST(a_kernel_fault_is_reported_and_the_queue_recovers)
{
    rig r = rig_open(cpu_choose_isa(), 2, WIDTH, HEIGHT, 1);
    raster_fault fault;

    r.draw.fragment_kernel = never_ends;
    r.draw.label = "loop.frag";
    rig_rectangle(&r, ALL, 0, 1);
    raster_finish(r.queue);
    assert_true(raster_take_fault(r.queue, &fault));
    assert_int_equal(fault.kind, RASTER_FRAGMENT_BUDGET);
    assert_string_equal(fault.label, "loop.frag");

    r.draw.fragment_kernel = copy_value;
    rig_rectangle(&r, (raster_rect){0, 0, 9, 9}, 0, 2);
    assert_int_equal(rig_pixel(&r, 8, 8), 2);
    assert_int_equal(rig_pixel(&r, 9, 9), 0);
    assert_false(raster_take_fault(r.queue, &fault));
    rig_close(&r);
}

TEST(written_pixels_of_any_size_read_back)
{
    const raster_rect rect = {3, 61, 130, 70};
    static uint32_t written[WIDTH * HEIGHT * 4], read[WIDTH * HEIGHT * 4];
    raster_queue *queue = raster_queue_create(cpu_choose_isa(), 2);

    for (uint32_t i = 0; i < COUNT_OF(written); i++)
        written[i] = (i + 1) * 2654435761U;
    for (int words = 1; words <= RASTER_MAX_PIXEL_WORDS; words *= 2) {
        raster_surface *surface = raster_surface_create(WIDTH, HEIGHT, 1, words);
        ptrdiff_t pitch = (ptrdiff_t)sizeof(uint32_t) * WIDTH * words;

        raster_write(queue, surface, rect, written + (rect.y * WIDTH + rect.x) * words, pitch);
        raster_read(queue, surface, ALL, read, pitch);
        for (int i = 0; i < WIDTH * HEIGHT * words; i++) {
            int x = i / words % WIDTH - rect.x, y = i / words / WIDTH - rect.y;
            bool inside = x >= 0 && x < rect.width && y >= 0 && y < rect.height;
            assert_int_equal(read[i], inside ? written[i] : 0);
        }
        shared_release(&surface->shared);
    }
    raster_queue_destroy(queue);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_path_thread_count_and_isa_gives_the_same_bits),
        cmocka_unit_test(centroids_do_not_depend_on_the_thread_count),
        cmocka_unit_test(depth_comes_from_the_shader_or_is_offset_by_the_slope),
        cmocka_unit_test(alpha_and_a_mask_drop_samples_and_a_copy_averages_them),
        cmocka_unit_test(each_depth_comparison_passes_what_it_names),
        cmocka_unit_test(opaque_draws_blended_draws_and_clears_keep_their_order),
        cmocka_unit_test(a_discarded_fragment_leaves_depth_and_stencil_alone),
        cmocka_unit_test(only_a_sample_that_passes_is_noted),
        cmocka_unit_test(indices_past_the_last_vertex_read_the_last),
        cmocka_unit_test(more_work_than_one_pass_holds_is_all_drawn),
        cmocka_unit_test(a_kernel_fault_is_reported_and_the_queue_recovers),
        cmocka_unit_test(written_pixels_of_any_size_read_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
