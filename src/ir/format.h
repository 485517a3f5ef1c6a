/* format.h: the formats in which textures and colour targets store their pixels.
 *
 * A stored pixel is 1, 2 or 4 words, with red in the lowest bits of the first. Every format of the
 * API is kept in one of these, and is widened when it is uploaded. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum pixel_encoding { PIXEL_UNORM8, PIXEL_HALF, PIXEL_FLOAT } pixel_encoding;

/* X(name, words, encoding, channels). Three channels leave room for an alpha that always reads as
 * 1, and that blending writes as 1. One channel is a depth d, which reads as (d, d, d, 1). */
#define PIXEL_FORMATS(X)                                                                           \
    X(NONE, 0, UNORM8, 0)                                                                          \
    X(RGBA8, 1, UNORM8, 4)                                                                         \
    X(RGBX8, 1, UNORM8, 3)                                                                         \
    X(RGBA16F, 2, HALF, 4)                                                                         \
    X(RGBX16F, 2, HALF, 3)                                                                         \
    X(RGBA32F, 4, FLOAT, 4)                                                                        \
    X(RGBX32F, 4, FLOAT, 3)                                                                        \
    X(DEPTH32F, 1, FLOAT, 1)

typedef enum pixel_format {
#define X(name, words, encoding, channels) PIXEL_##name,
    PIXEL_FORMATS(X)
#undef X
        PIXEL_FORMAT_COUNT
} pixel_format;

enum { PIXEL_MAX_WORDS = 4 };

typedef struct pixel_layout {
    uint8_t words;
    uint8_t encoding; /* pixel_encoding */
    uint8_t channels;
} pixel_layout;

static inline pixel_layout pixel_layout_of(pixel_format format)
{
    static const pixel_layout layouts[] = {
#define X(name, words, encoding, channels) {words, PIXEL_##encoding, channels},
        PIXEL_FORMATS(X)
#undef X
    };
    return layouts[format];
}
