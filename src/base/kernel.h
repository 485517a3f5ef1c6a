/* kernel.h: the contract between generated code and the rasterizer.
 *
 * A kernel maps over lanes (vertices or fragments). Its inputs and outputs are rows: one 32-bit
 * word for each lane. It knows nothing of triangles, tiles or vertex formats. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    KERNEL_GROUP = 16,      /* lanes come in whole groups */
    KERNEL_MAX_LANES = 128, /* in one call */
    /* The spare group lets callers append unaligned vectors, and spreads rows over cache sets. */
    KERNEL_ROW_WORDS = KERNEL_MAX_LANES + KERNEL_GROUP,

    KERNEL_MAX_TARGETS = 4,
    KERNEL_MAX_ATTRIBUTES = 32,
    KERNEL_MAX_VARYINGS = 128, /* scalars */
    KERNEL_MAX_CAPTURED = 128, /* scalars */
};

typedef uint32_t kernel_row[KERNEL_ROW_WORDS];

/* A colour target's rows. A blend kernel's rows start at its target's. */
enum {
    TARGET_ROW_COLOR = 0, /* red, green, blue and alpha, from the fragment kernel */
    TARGET_ROW_PIXEL = 4, /* up to four words of the stored pixel, read and rewritten by blending */
    TARGET_ROW_COUNT = 8,
};

/* Values are floats unless it says otherwise, or they are a shader's own integers. Booleans are 0
 * or 1. */
enum {
    ROW_POSITION = 0, /* four: a vertex's clip position, or a fragment's x, y, z and 1/w */
    ROW_POINT_SIZE = 4,
    ROW_FRONT_FACING, /* boolean */
    ROW_POINT_COORD,  /* two */
    ROW_DEPTH = ROW_POINT_COORD + 2,
    ROW_DISCARD,     /* boolean */
    ROW_VERTEX_ID,   /* integer */
    ROW_INSTANCE_ID, /* integer */
    ROW_TARGETS,
    ROW_ATTRIBUTES = ROW_TARGETS + TARGET_ROW_COUNT * KERNEL_MAX_TARGETS, /* four a location */
    ROW_CAPTURED = ROW_ATTRIBUTES + 4 * KERNEL_MAX_ATTRIBUTES, /* for transform feedback */
    ROW_VARYINGS = ROW_CAPTURED + KERNEL_MAX_CAPTURED,
    ROW_COUNT = ROW_VARYINGS + KERNEL_MAX_VARYINGS + 4, /* the last are the rasterizer's own */
};

/* Runs lanes 0 to `lanes`, a positive multiple of KERNEL_GROUP; rows are aligned to 64 bytes.
 * Callers pad a shader's lanes with copies of real ones. Where derivatives are taken, each four
 * lanes are a quad: (x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1).
 * Call it in the mode of cpu_enter_float_mode. Returns false if a lane ran out of loop budget. */
typedef bool kernel_fn(const uint32_t *constants, kernel_row *rows, uint32_t lanes);

/* The work that is the same for all lanes, run once for a draw: it reads the uniforms at the start
 * of `constants` and writes its results after them. Returns as a kernel does. */
typedef bool kernel_prologue_fn(uint32_t *constants);

/* What a vertex and fragment kernel pair reads and writes, so that the rasterizer does no more. */
typedef struct kernel_interface {
    uint8_t varying_count;  /* rows from ROW_VARYINGS that pass from one to the other */
    uint8_t flat_count;     /* the last of those rows: any bits, from a primitive's last vertex */
    uint8_t centroid_count; /* those before the flat ones: interpolated at a covered sample */
    bool reads_ids, writes_point_size;                          /* the vertex kernel does */
    bool reads_position, reads_front_facing, reads_point_coord; /* the fragment kernel does */
    bool takes_derivatives, discards, writes_depth;
} kernel_interface;
