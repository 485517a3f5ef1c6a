/* Texture lookups against the specification's formulas, in double precision. */
#include <sys/mman.h>

#include "ir/sample.h"
#include "jit/harness.h"

enum {
    ROW_COORDS = 0,
    ROW_DIVISOR = 3,
    ROW_LOD,
    ROW_DDX,
    ROW_DDY = ROW_DDX + 3,
    ROW_RGBA = ROW_DDY + 3
};
enum { DESCRIPTOR = 3, TEXTURE_BYTES = 1 << 20 };

static kernel_data data;

/* The lookup under test, and its texture. */
static sample_request request;
static sampler_descriptor descriptor;
static uint32_t *texels;

static int size_at(uint32_t size, int level)
{
    return MAX((int)size >> level, 1);
}

static int border(void)
{
    return request.target == SAMPLE_CUBE;
}

/* With the border. */
static int stored_size(int axis, int level)
{
    return size_at(descriptor.size[axis], level) + 2 * border();
}

/* Memory that ends, or starts, at a page that cannot be read. */
static uint32_t *fenced_words(size_t count)
{
    static char *middle;
    static bool at_start;

    if (!middle) {
        char *all = mmap(NULL, 3 * TEXTURE_BYTES, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);

        middle = all + TEXTURE_BYTES;
        assert_int_equal(mprotect(middle, TEXTURE_BYTES, PROT_READ | PROT_WRITE), 0);
    }
    at_start = !at_start;
    return at_start ? (uint32_t *)middle : (uint32_t *)(middle + TEXTURE_BYTES) - count;
}

/* Random texels, followed by the one word of padding that may be read, which is a NaN. */
static void make_texture(uint32_t width, uint32_t height)
{
    int words = pixel_layout_of(request.state.format).words,
        faces = request.target == SAMPLE_CUBE ? 6 : 1;
    uint32_t total = 0;

    descriptor = (sampler_descriptor){.size = {width, height, faces},
                                      .last_level = ilogb(MAX(width, height))};
    for (uint32_t level = 0; level < SAMPLER_MAX_LEVELS; level++) {
        descriptor.level_offsets[level] = level <= descriptor.last_level ? total : INT32_MAX;
        if (level <= descriptor.last_level)
            total += stored_size(0, level) * stored_size(1, level) * faces * words;
    }
    texels = fenced_words(total + 1);
    for (uint32_t at = 0; at < total; at += words)
        random_pixel(request.state.format, &texels[at]);
    texels[total] = UINT32_MAX;
    memcpy(descriptor.address, &texels, sizeof texels);
    memcpy(&data.constants[DESCRIPTOR], &descriptor, sizeof descriptor);
}

static const ir_func *build_lookup(void)
{
    ir_builder *b = begin_function();
    sample_request r = request;
    ir_value rgba[4];

    r.descriptor = DESCRIPTOR;
    r.lod = r.lod ? ir_load_row(b, IR_FLOAT, ROW_LOD) : 0;
    r.divisor = r.divisor ? ir_load_row(b, IR_FLOAT, ROW_DIVISOR) : 0;
    for (int axis = 0; axis < 3; axis++) {
        r.coords[axis] = ir_load_row(b, IR_FLOAT, ROW_COORDS + axis);
        r.ddx[axis] = ir_load_row(b, IR_FLOAT, ROW_DDX + axis);
        r.ddy[axis] = ir_load_row(b, IR_FLOAT, ROW_DDY + axis);
    }
    ir_sample(b, &r, rgba);
    for (int i = 0; i < 4; i++)
        ir_store_row(b, ROW_RGBA + i, rgba[i]);
    return ir_finish(b);
}

/* ---- The specification ---- */

typedef struct place {
    int face;
    double st[2];
} place;

static int wrap_index(sampler_wrap wrap, int i, int size)
{
    int folded = (i % (2 * size) + 2 * size) % (2 * size);

    if (border())
        return CLAMP(i + 1, 0, size + 1);
    if (wrap == SAMPLER_CLAMP)
        return CLAMP(i, 0, size - 1);
    return wrap == SAMPLER_REPEAT || folded < size ? folded % size : 2 * size - 1 - folded;
}

static double filter_level(place p, sampler_filter filter, int level, int channel)
{
    int width = size_at(descriptor.size[0], level), height = size_at(descriptor.size[1], level);
    double u = p.st[0] * width, v = p.st[1] * height, sum = 0, rgba[4];

    u = filter == SAMPLER_LINEAR ? u - 0.5 : floor(u);
    v = filter == SAMPLER_LINEAR ? v - 0.5 : floor(v);
    for (int corner = 0; corner < 4; corner++) {
        int i = (int)floor(u) + corner % 2, j = (int)floor(v) + corner / 2;
        int x = wrap_index(request.state.wraps[0], i, width),
            y = wrap_index(request.state.wraps[1], j, height);
        int at = ((p.face * stored_size(1, level) + y) * stored_size(0, level) + x) *
                 pixel_layout_of(request.state.format).words;

        decode_pixel(request.state.format, &texels[descriptor.level_offsets[level] + at], rgba);
        sum += rgba[channel] * (1 - fabs(u - i)) * (1 - fabs(v - j));
    }
    return sum;
}

static double filter_at(place p, double lod, int channel)
{
    sampler_state s = request.state;

    if (lod <= 0)
        return filter_level(p, s.mag_filter, 0, channel);
    lod = s.mip == SAMPLER_MIP_NONE ? 0 : fmin(lod, descriptor.last_level);
    if (s.mip == SAMPLER_MIP_NEAREST)
        lod = ceil(lod + 0.5) - 1;
    double weight = lod - floor(lod);
    return (1 - weight) * filter_level(p, s.min_filter, (int)lod, channel) +
           weight * filter_level(p, s.min_filter, (int)ceil(lod), channel);
}

static int face_of(const double r[3])
{
    int axis = fabs(r[0]) >= fmax(fabs(r[1]), fabs(r[2])) ? 0 : fabs(r[1]) >= fabs(r[2]) ? 1 : 2;

    return request.target == SAMPLE_CUBE ? 2 * axis + (r[axis] < 0) : 0;
}

static place project(const double r[3], int face)
{
    const double sc[] = {-r[2], r[2], r[0], r[0], r[0], -r[0]};
    const double tc[] = {-r[1], -r[1], r[2], -r[2], -r[1], -r[1]};
    double major = fabs(r[face / 2]);

    if (request.target == SAMPLE_2D)
        return (place){0, {r[0], r[1]}};
    return (place){face, {(sc[face] / major + 1) / 2, (tc[face] / major + 1) / 2}};
}

static double coord_of(int lane, int axis)
{
    return (double)float_at(&data, ROW_COORDS + axis, lane) /
           (request.divisor ? float_at(&data, ROW_DIVISOR, lane) : 1);
}

/* How many texels a pixel's step in x (0) or y (1) covers, from a tiny part of that step. */
static double step_length(int lane, const double r[3], int direction)
{
    const double part = 1e-5;
    double moved[3];

    for (int axis = 0; axis < 3; axis++)
        moved[axis] = r[axis] + part * (request.lod_source == SAMPLE_LOD_GRADIENTS
                                            ? float_at(&data, ROW_DDX + 3 * direction + axis, lane)
                                            : coord_of(lane ^ (1 << direction), axis) - r[axis]);
    place from = project(r, face_of(r)), to = project(moved, from.face);
    return hypot((to.st[0] - from.st[0]) * descriptor.size[0],
                 (to.st[1] - from.st[1]) * descriptor.size[1]) /
           part;
}

/* The result must lie among those for nearly the same place and level of detail, give or take
 * what rounding two weights to eight bits can do. */
static void check_lane(int lane)
{
    const double r[] = {coord_of(lane, 0), coord_of(lane, 1), coord_of(lane, 2)};
    const double lod_error = 0.008, place_error = 1e-6, weight_error = 1.0 / 256 + 1e-4;
    double lod = request.lod ? float_at(&data, ROW_LOD, lane) : 0;

    if (request.lod_source != SAMPLE_LOD_EXPLICIT)
        lod += log2(fmax(step_length(lane, r, 0), step_length(lane, r, 1)));
    for (int channel = 0; channel < 4; channel++) {
        double low = INFINITY, high = -INFINITY;

        for (int n = 0; n < 12; n++) {
            place p = project(r, face_of(r));

            p.st[0] += n & 1 ? place_error : -place_error;
            p.st[1] += n & 2 ? place_error : -place_error;
            double value = filter_at(p, lod + ((n >> 2) - 1) * lod_error, channel);
            low = fmin(low, value);
            high = fmax(high, value);
        }
        assert_near(float_at(&data, ROW_RGBA + channel, lane), (low + high) / 2,
                    (high - low) / 2 + weight_error);
    }
}

/* ---- Tests ---- */

/* Each quad has a scale of its own, from strong magnification to beyond the last level. */
static void fill_quads(void)
{
    for (int quad = 0; quad < LANES; quad += 4) {
        double scale = exp2(random_between(-8, 1));

        for (int axis = 0; axis < 3; axis++) {
            double centre = random_between(-3, 3);

            for (int lane = quad; lane < quad + 4; lane++) {
                set_float(&data, ROW_COORDS + axis, lane, centre + random_between(-scale, scale));
                set_float(&data, ROW_DDX + axis, lane, random_between(-scale, scale));
                set_float(&data, ROW_DDY + axis, lane, random_between(-scale, scale));
                set_float(&data, ROW_DIVISOR, lane, 2 + random_between(0, scale));
                set_float(&data, ROW_LOD, lane, random_between(-2, 4));
            }
        }
    }
}

static void fill_with_extremes(void)
{
    static const float extremes[] = {NAN,    -NAN,    INFINITY,      -INFINITY, 3e38F,
                                     -3e38F, 0x1p31F, 1e-40F,        -1e-10F,   0,
                                     1,      -1,      0x1.fffffep-1F};

    for (int row = 0; row < ROW_RGBA; row++)
        for (int lane = 0; lane < LANES; lane++)
            set_float(&data, row, lane, extremes[random_word() % COUNT_OF(extremes)]);
}

static void check_request(sample_request r)
{
    static const uint32_t sizes[][2] = {{32, 16}, {13, 21}, {1, 5}, {1, 1}};

    request = r;
    kernels k = compile_for_each_isa(build_lookup());
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        make_texture(sizes[i][0], sizes[i][r.target == SAMPLE_2D]);
        fill_quads();
        assert_true(run_kernels(&k, &data));
        for (int lane = 0; lane < LANES; lane++)
            check_lane(lane);

        make_texture(descriptor.size[0], descriptor.size[1]);
        fill_with_extremes();
        assert_true(run_kernels(&k, &data));
        for (int n = 0; n < 4 * LANES; n++)
            assert_near(float_at(&data, ROW_RGBA + n % 4, n / 4), 0.5, 0.5);
    }
    release_kernels(&k);
}

static sampler_state trilinear(pixel_format format)
{
    return (sampler_state){.format = format,
                           .mag_filter = SAMPLER_LINEAR,
                           .min_filter = SAMPLER_LINEAR,
                           .mip = SAMPLER_MIP_LINEAR};
}

TEST(every_filter_and_wrap)
{
    for (int n = 0; n < 2 * 2 * 3 * 3; n++)
        check_request((sample_request){.state = {.format = PIXEL_RGBA8,
                                                 .mag_filter = n % 2,
                                                 .min_filter = n / 2 % 2,
                                                 .mip = n / 4 % 3,
                                                 .wraps = {n / 12, (n / 12 + 1) % 3}}});
}

TEST(every_format)
{
    for (int i = 0; i < TESTED_FORMAT_COUNT; i++) {
        sampler_state state = trilinear(tested_formats[i]);

        check_request((sample_request){.state = state});
        state.min_filter = SAMPLER_NEAREST;
        state.wraps[0] = state.wraps[1] = SAMPLER_CLAMP;
        check_request((sample_request){.state = state, .target = i % 2 ? SAMPLE_CUBE : SAMPLE_2D});
    }
}

TEST(every_source_of_the_level_of_detail)
{
    for (sample_target target = SAMPLE_2D; target <= SAMPLE_CUBE; target++)
        for (sample_lod_source source = 0; source <= SAMPLE_LOD_GRADIENTS; source++)
            for (int has_lod = 0; has_lod < (source == SAMPLE_LOD_GRADIENTS ? 1 : 2); has_lod++)
                check_request((sample_request){.state = trilinear(PIXEL_RGBA8),
                                               .target = target,
                                               .lod_source = source,
                                               .lod = has_lod});
    check_request((sample_request){.state = trilinear(PIXEL_RGBA8), .divisor = true});
}

static void run_once(void)
{
    kernels k = compile_for_each_isa(build_lookup());

    assert_true(run_kernels(&k, &data));
    release_kernels(&k);
}

TEST(a_plain_colour_comes_through_the_filter_exactly)
{
    static const float wanted[] = {0, 1, 128 * (1.0F / 255), 1};

    request = (sample_request){.state = trilinear(PIXEL_RGBA8)};
    make_texture(4, 4);
    for (int i = 0; i < 16 + 4 + 1; i++)
        texels[i] = 0xff80ff00;
    fill_quads();
    run_once();
    for (int n = 0; n < 4 * LANES; n++)
        assert_near(float_at(&data, ROW_RGBA + n % 4, n / 4), wanted[n % 4], 0);
}

TEST(an_incomplete_texture_is_opaque_black)
{
    request = (sample_request){0};
    memset(data.constants, 0, sizeof data.constants);
    run_once();
    for (int channel = 0; channel < 4; channel++)
        assert_near(float_at(&data, ROW_RGBA + channel, 0), channel == 3, 0);
}

static bool takes_derivatives(sampler_state state)
{
    request = (sample_request){.state = state};
    return strstr(ir_dump(build_lookup()), ir_op_text(IR_QUAD));
}

TEST(derivatives_are_taken_only_where_they_matter)
{
    assert_false(takes_derivatives((sampler_state){.format = PIXEL_RGBA8}));
    assert_true(
        takes_derivatives((sampler_state){.format = PIXEL_RGBA8, .mag_filter = SAMPLER_LINEAR}));
    assert_true(takes_derivatives(trilinear(PIXEL_RGBA8)));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_filter_and_wrap),
        cmocka_unit_test(every_format),
        cmocka_unit_test(every_source_of_the_level_of_detail),
        cmocka_unit_test(a_plain_colour_comes_through_the_filter_exactly),
        cmocka_unit_test(an_incomplete_texture_is_opaque_black),
        cmocka_unit_test(derivatives_are_taken_only_where_they_matter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
