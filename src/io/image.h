/* image.h: reading a PNG or JPEG picture. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "io/error.h"

enum { IO_MAX_IMAGE_SIDE = 16384, IO_MAX_IMAGE_FILE_SIZE = 1 << 30 };

typedef struct io_image {
    int width, height;
    uint8_t *rgba; /* top row first, straight alpha; for its owner to free */
} io_image;

static inline size_t io_image_size(const io_image *image)
{
    return (size_t)image->width * (size_t)image->height * 4;
}

bool io_image_is_translucent(const io_image *image);

/* The format is told from the bytes, whatever the name. Any depth or palette becomes RGBA8. */
bool io_read_image(const char *path, io_image *image, io_error *err);

/* The same for a file's bytes. `name` is for the error. */
bool io_decode_image(const char *name, const void *bytes, size_t size, io_image *image,
                     io_error *err);
