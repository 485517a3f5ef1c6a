/* transfer.h: pixels in the program's memory or in a pixel buffer: what a format and a type say of
 * each, and where the pixel store puts them. */
#pragma once

#include "gles/api.h"
#include "gles/gles.h"
#include "gles/pixels.h"

typedef struct gl_extent {
    int width, height, depth;
} gl_extent;

typedef struct gl_transfer {
    pixel_rows rows; /* of the first layer's colours or depths; at NULL if there are none */
    size_t layer_pitch;
} gl_transfer;

typedef enum transfer_kind { TRANSFER_UPLOAD_2D, TRANSFER_UPLOAD_3D, TRANSFER_READ } transfer_kind;

/* Raises an error unless those are a pixel format and a pixel type. */
bool check_transfer_enums(gl_context *ctx, GLenum format, GLenum type);

/* Finds the pixels that a call's pointer stands for, with a format and type that go together.
 * Returns false, with an error, if a pixel buffer cannot serve. A read may run the queue. */
bool transfer_locate(gl_context *ctx, transfer_kind kind, GLenum format, GLenum type,
                     gl_extent extent, const void *pointer, gl_transfer *transfer);

/* The same for an upload's bytes as they come. */
bool transfer_locate_bytes(gl_context *ctx, size_t size, const void *pointer,
                           const uint8_t **bytes);

/* The stencil values among depths with that packing, as a channel of integers. */
pixel_packing transfer_stencil(pixel_packing depths);
