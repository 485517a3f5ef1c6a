/* model.h: reading a 3D model. */
#pragma once

#include "io/error.h"
#include "io/image.h"
#include "io/mesh.h"

enum { IO_MAX_TRIANGLES = 50 * 1000 * 1000, IO_MAX_MODEL_SIZE = 2000 << 20 };

typedef enum io_axis {
    IO_UNKNOWN_AXIS,
    IO_X,
    IO_Y,
    IO_Z,
    IO_MINUS_X,
    IO_MINUS_Y,
    IO_MINUS_Z,
    IO_AXES
} io_axis;

typedef enum io_wrap { IO_REPEAT, IO_CLAMP, IO_MIRROR, IO_WRAPS } io_wrap;

/* Its bottom row is at v = 0. */
typedef struct io_texture {
    io_image image;
    io_wrap wrap_x, wrap_y;
} io_texture;

enum { IO_NO_TEXTURE = -1 };

/* A run of a model's triangles that are drawn alike. The first part starts at the first triangle,
 * and each other where the last ended. */
typedef struct io_part {
    uint32_t triangle_count;
    int32_t texture; /* multiplies the vertex colours */
    uint32_t is_translucent;
} io_part;

/* The mesh has at least one triangle, is centred, fits in the unit sphere, and has y up. Its
 * normals are unit vectors, on the side from which a triangle's corners run anticlockwise. It has
 * colours only if the file has colours or textures. */
typedef struct io_model {
    io_mesh mesh;
    io_part *parts;
    io_texture *textures;
    size_t part_count, texture_count;
} io_model;

typedef void io_text_fn(const char *text, void *user_data);

typedef struct io_model_desc {
    const char *path;       /* in one of the formats of format.h */
    io_axis up;             /* the file's axis that is to point up; default: as it says, or y */
    bool is_plain;          /* leave out its colours and textures */
    io_text_fn *on_warning; /* gets a line that starts with the path; optional */
    io_text_fn *on_read;    /* gets the path of each other file that it names; optional */
    void *user_data;
} io_model_desc;

/* The work is done by another process, so no file can crash or hang this one. */
bool io_read_model(const io_model_desc *desc, io_model *model, io_error *err);

/* Frees its arrays and pictures, and leaves it empty. */
void io_model_free(io_model *model);
