/* format.h: the formats in which textures and colour targets store their pixels.
 *
 * A stored pixel is 1, 2 or 4 words, with red in the lowest bits of the first. Every format of the
 * API is kept in one of these, and is widened when it is uploaded. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* What a channel's bits mean. */
typedef enum pixel_number {
    NUMBER_UNORM,  /* 0 to 1 */
    NUMBER_SRGB,   /* the same, on the curve of srgb.h; alpha is linear */
    NUMBER_SNORM,  /* -1 to 1 */
    NUMBER_FLOAT,  /* a float or a half */
    NUMBER_UFLOAT, /* the same, but never negative */
    NUMBER_INT,
    NUMBER_UINT,
} pixel_number;

/* X(name, number, bits in a channel). With ten bits, two are left for alpha. */
#define PIXEL_ENCODINGS(X)                                                                         \
    X(UNORM8, UNORM, 8)                                                                            \
    X(SRGB8, SRGB, 8)                                                                              \
    X(SNORM8, SNORM, 8)                                                                            \
    X(UNORM10, UNORM, 10)                                                                          \
    X(HALF, FLOAT, 16)                                                                             \
    X(UHALF, UFLOAT, 16)                                                                           \
    X(FLOAT, FLOAT, 32)                                                                            \
    X(INT, INT, 32)                                                                                \
    X(UINT, UINT, 32)

typedef enum pixel_encoding {
#define X(name, number, bits) PIXEL_##name,
    PIXEL_ENCODINGS(X)
#undef X
} pixel_encoding;

/* A format is an encoding and 1 to 4 channels. Those that it lacks read as (0, 0, 0, 1), whatever
 * is in the room that is left for them. A depth is one float channel. */
typedef uint8_t pixel_format;

#define PIXEL_FORMAT(encoding, channels) ((encoding) << 3 | (channels))

enum {
    PIXEL_NONE = 0,
    PIXEL_RGBX8 = PIXEL_FORMAT(PIXEL_UNORM8, 3),
    PIXEL_RGBA8 = PIXEL_FORMAT(PIXEL_UNORM8, 4),
    PIXEL_RGBA16F = PIXEL_FORMAT(PIXEL_HALF, 4),
    PIXEL_RGBA32F = PIXEL_FORMAT(PIXEL_FLOAT, 4),
};

enum { PIXEL_MAX_WORDS = 4 };

typedef struct pixel_layout {
    uint8_t words;
    uint8_t encoding; /* pixel_encoding */
    uint8_t channels;
    uint8_t number; /* pixel_number */
    uint8_t bits;
} pixel_layout;

static inline pixel_layout pixel_layout_of(pixel_format format)
{
    static const pixel_layout layouts[] = {
#define X(name, kind, width) {.encoding = PIXEL_##name, .number = NUMBER_##kind, .bits = (width)},
        PIXEL_ENCODINGS(X)
#undef X
    };
    pixel_layout layout = layouts[format >> 3];
    int in_word = layout.bits < 16 ? 4 : 32 / layout.bits;

    layout.channels = format & 7;
    layout.words = ((layout.channels == 3 ? 4 : layout.channels) + in_word - 1) / in_word;
    return layout;
}

/* Where a channel is in a pixel. It has no bits if the pixel does not have it. */
typedef struct pixel_field {
    uint8_t offset, bits;
} pixel_field;

/* The room for a channel, even for one that the format lacks. */
static inline pixel_field pixel_field_of(pixel_format format, int channel)
{
    pixel_layout layout = pixel_layout_of(format);
    int offset = channel * layout.bits, left = layout.words * 32 - offset;

    return left > 0 ? (pixel_field){offset, left < layout.bits ? left : layout.bits}
                    : (pixel_field){0};
}

static inline uint32_t pixel_field_ones(pixel_field field)
{
    return (uint32_t)((1ULL << field.bits) - 1);
}

/* The bits of a stored pixel's word that hold the channels in `channel_mask` (bit 0 for red). */
static inline uint32_t pixel_channel_bits(pixel_format format, int word, unsigned channel_mask)
{
    uint32_t bits = 0;

    for (int channel = 0; channel < 4; channel++) {
        pixel_field field = pixel_field_of(format, channel);
        if (field.offset / 32 == word && channel_mask >> channel & 1)
            bits |= pixel_field_ones(field) << field.offset % 32;
    }
    return bits;
}

/* A colour mask that changes the same channels of a format. It takes in those that the format
 * lacks, since whole pixels are the fastest to write. */
static inline unsigned pixel_widen_mask(pixel_format format, unsigned channel_mask)
{
    unsigned present = (1U << pixel_layout_of(format).channels) - 1;

    return channel_mask & present ? (channel_mask | ~present) & 0xf : 0;
}

static inline bool number_is_integer(pixel_number number)
{
    return number == NUMBER_INT || number == NUMBER_UINT;
}

static inline bool number_is_float(pixel_number number)
{
    return number == NUMBER_FLOAT || number == NUMBER_UFLOAT;
}
