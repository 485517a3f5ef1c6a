/* rig.h: a queue and a target, with kernels written in C, so that no compiler is involved. */
#pragma once

#include "raster/raster.h"

/* A clip position, and a number that the fragment kernel turns into the pixel. */
typedef struct vertex {
    float x, y, z, w, value;
} vertex;

typedef struct rig {
    raster_queue *queue;
    raster_target target;
    raster_draw draw; /* the next one; change it freely */
    uint32_t *pixels;
} rig;

/* The pixel is the value, rounded; the value's bits; or the old pixel plus the rounded value. */
extern const raster_blend REPLACE, REPLACE_BITS, ADD;

/* Discards fragments whose value is negative. */
bool discarding_kernel(const uint32_t *constants, kernel_row *rows, uint32_t lanes);

/* Colour 0, depth 1 and stencil 0; triangles with REPLACE and no tests. */
rig rig_open(cpu_isa isa, int threads, int width, int height, int samples);
void rig_close(rig *r);

void rig_draw(rig *r, const vertex *vertices, uint32_t count);

/* Draws a rectangle of window coordinates at a window depth. */
void rig_rectangle(rig *r, raster_rect rect, float depth, float value);

/* The vertex that lands on window coordinates. */
vertex rig_vertex(const rig *r, double x, double y, double depth, float value);

/* Rows of pixels from the bottom, until the next call. */
const uint32_t *rig_read(rig *r, raster_surface *surface);
uint32_t rig_pixel(rig *r, int x, int y);

double random_between(uint64_t *seed, double low, double high);

#define FOR_EACH_ISA(isa) for (cpu_isa isa = CPU_BASELINE; (isa) <= cpu_choose_isa(); (isa)++)
