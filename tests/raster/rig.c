#include "raster/rig.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "test.h"

static float lane_value(const kernel_row row, uint32_t lane)
{
    float value;
    memcpy(&value, &row[lane], sizeof value);
    return value;
}

static bool vertex_kernel(const uint32_t *constants, kernel_row *rows, uint32_t lanes)
{
    (void)constants;
    (void)lanes;
    memcpy(rows + ROW_POSITION, rows + ROW_ATTRIBUTES, 4 * sizeof *rows);
    memcpy(rows + ROW_VARYINGS, rows + ROW_ATTRIBUTES + 4, sizeof *rows);
    memcpy(rows + ROW_POINT_SIZE, rows + ROW_ATTRIBUTES + 4, sizeof *rows);
    return true;
}

bool discarding_kernel(const uint32_t *constants, kernel_row *rows, uint32_t lanes)
{
    (void)constants;
    memcpy(rows + ROW_TARGETS, rows + ROW_VARYINGS, sizeof *rows);
    for (uint32_t lane = 0; lane < lanes; lane++)
        rows[ROW_DISCARD][lane] = lane_value(rows[ROW_VARYINGS], lane) < 0;
    return true;
}

static bool replace_bits(const uint32_t *constants, kernel_row *rows, uint32_t lanes)
{
    (void)constants;
    memcpy(rows[TARGET_ROW_PIXEL], rows[TARGET_ROW_COLOR], sizeof(uint32_t) * lanes);
    return true;
}

static bool add(const uint32_t *constants, kernel_row *rows, uint32_t lanes)
{
    (void)constants;
    for (uint32_t lane = 0; lane < lanes; lane++)
        rows[TARGET_ROW_PIXEL][lane] += (uint32_t)lrintf(lane_value(rows[TARGET_ROW_COLOR], lane));
    return true;
}

static bool replace(const uint32_t *constants, kernel_row *rows, uint32_t lanes)
{
    memset(rows + TARGET_ROW_PIXEL, 0, sizeof *rows);
    return add(constants, rows, lanes);
}

const raster_blend REPLACE = {replace, false}, REPLACE_BITS = {replace_bits, false};
const raster_blend ADD = {add, true};

rig rig_open(cpu_isa isa, int threads, int width, int height, int samples)
{
    const raster_rect all = {0, 0, width, height};
    const uint32_t farthest = 0x3f800000;
    rig r = {
        .queue = raster_queue_create(isa, threads),
        .target = {width, height, .colors = {raster_surface_create(width, height, samples, 1)},
                   .depth = raster_surface_create(width, height, samples, 1),
                   .stencil = raster_surface_create(width, height, samples, 1)},
        .draw = {.primitive = RASTER_TRIANGLES,
                 .instances = 1,
                 .vertex_kernel = vertex_kernel,
                 .fragment_kernel = discarding_kernel,
                 .interface = {.varying_count = 1, .writes_point_size = true},
                 .blends = {REPLACE},
                 .state = {all, all, .depth_far = 1, .line_width = 1,
                           .depth_compare = RASTER_ALWAYS}},
        .pixels = calloc((size_t)width * height, sizeof(uint32_t)),
    };

    raster_set_target(r.queue, &r.target);
    raster_add_clear(r.queue, &(raster_clear){all, .depth = {{farthest}, {UINT32_MAX}}});
    return r;
}

void rig_close(rig *r)
{
    raster_queue_destroy(r->queue);
    shared_release(&r->target.colors[0]->shared);
    shared_release(&r->target.depth->shared);
    shared_release(&r->target.stencil->shared);
    free(r->pixels);
}

void rig_draw(rig *r, const vertex *vertices, uint32_t count)
{
    vertex *copy = raster_alloc(r->queue, sizeof *copy * count);
    raster_attribute *attributes = raster_alloc(r->queue, 2 * sizeof *attributes);
    raster_draw draw = r->draw;

    memcpy(copy, vertices, sizeof *copy * count);
    attributes[0] = (raster_attribute){&copy->x, sizeof *copy, count, .location = 0, .size = 4};
    attributes[1] = (raster_attribute){&copy->value, sizeof *copy, count, .location = 1, .size = 1};
    draw.attributes = attributes;
    draw.attribute_count = 2;
    if (!draw.indices)
        draw.count = count;
    raster_add_draw(r->queue, &draw);
}

vertex rig_vertex(const rig *r, double x, double y, double depth, float value)
{
    return (vertex){(float)(2 * x / r->target.width - 1), (float)(2 * y / r->target.height - 1),
                    (float)(2 * depth - 1), 1, value};
}

void rig_rectangle(rig *r, raster_rect rect, float depth, float value)
{
    static const int corners[6][2] = {{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}};
    vertex vertices[6];

    for (int i = 0; i < 6; i++)
        vertices[i] = rig_vertex(r, rect.x + corners[i][0] * rect.width,
                                 rect.y + corners[i][1] * rect.height, depth, value);
    rig_draw(r, vertices, 6);
}

const uint32_t *rig_read(rig *r, raster_surface *surface)
{
    raster_rect all = {0, 0, r->target.width, r->target.height};

    raster_read(r->queue, surface, all, r->pixels, (ptrdiff_t)sizeof(uint32_t) * all.width);
    return r->pixels;
}

uint32_t rig_pixel(rig *r, int x, int y)
{
    uint32_t pixel = 0;

    raster_read(r->queue, r->target.colors[0], (raster_rect){x, y, 1, 1}, &pixel, 0);
    return pixel;
}

double random_between(uint64_t *seed, double low, double high)
{
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return low + (high - low) * ldexp((double)(*seed >> 11), -53);
}
