/* deflate.h: quick compression (RFC 1951) of the filtered rows of rendered pictures. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    DEFLATE_MAX_PIECE = 1 << 18,
    DEFLATE_MAX_OUTPUT = 2 * DEFLATE_MAX_PIECE + 256, /* no byte takes over 15 bits */
};

typedef struct deflater deflater;

/* Working memory, for the caller to free. NULL if there is none. */
deflater *deflate_create(void);

/* Compresses a piece by itself, and returns the size. Pieces join end to end into a stream. */
size_t deflate_piece(deflater *d, uint8_t out[DEFLATE_MAX_OUTPUT], const uint8_t *bytes,
                     size_t size, bool is_last);
