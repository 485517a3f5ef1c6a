#include "gles/pixels.h"

#include <math.h>
#include <string.h>

#include "gles/state.h"

/* A program's pixels need not be aligned. */
typedef uint16_t loose_uint16 __attribute__((aligned(1), may_alias));
typedef uint32_t loose_uint32 __attribute__((aligned(1), may_alias));
typedef float loose_float __attribute__((aligned(1), may_alias));

typedef float float4 __attribute__((vector_size(16)));
typedef int32_t int4 __attribute__((vector_size(16)));

static const uint32_t opaque = 0xFF000000U;

static uint32_t bits_of(float value)
{
    uint32_t bits;

    memcpy(&bits, &value, sizeof bits);
    return bits;
}

/* ---- From the program's formats ---- */

/* Defines an unpack_fn from what it makes of each pixel, `p`. */
#define DEFINE_UNPACK(name, pixel_type, stored_word)                                               \
    void name(const gl_format *format UNUSED, uint32_t *restrict stored,                           \
              const uint8_t *restrict pixels, size_t count)                                        \
    {                                                                                              \
        for (size_t i = 0; i < count; i++) {                                                       \
            uint32_t p = ((const pixel_type *)pixels)[i];                                          \
            stored[i] = stored_word;                                                               \
        }                                                                                          \
    }

/* The bits of `p` from `shift` up, scaled to the nearest byte. */
static inline uint32_t widen(uint32_t p, int shift, int bits)
{
    uint16_t largest = (1U << bits) - 1;
    return (uint16_t)((p >> shift & largest) * 255 + largest / 2) / largest;
}

static inline uint32_t rgba8(uint32_t r, uint32_t g, uint32_t b, uint32_t a)
{
    return r | g << 8 | b << 16 | a << 24;
}

static inline uint32_t swap_red_and_blue(uint32_t p)
{
    return (p & 0xFF00FF00U) | (p >> 16 & 0xFF) | (p & 0xFF) << 16;
}

DEFINE_UNPACK(unpack_bgra8, loose_uint32, swap_red_and_blue(p))
DEFINE_UNPACK(unpack_rgba4, loose_uint16,
              rgba8(widen(p, 12, 4), widen(p, 8, 4), widen(p, 4, 4), widen(p, 0, 4)))
DEFINE_UNPACK(unpack_rgb5_a1, loose_uint16,
              rgba8(widen(p, 11, 5), widen(p, 6, 5), widen(p, 1, 5), widen(p, 0, 1)))
DEFINE_UNPACK(unpack_rgb565, loose_uint16,
              rgba8(widen(p, 11, 5), widen(p, 5, 6), widen(p, 0, 5), 255))
DEFINE_UNPACK(unpack_luminance8, uint8_t, rgba8(p, p, p, 255))
DEFINE_UNPACK(unpack_luminance_alpha8, loose_uint16, rgba8(p & 0xFF, p & 0xFF, p & 0xFF, p >> 8))
DEFINE_UNPACK(unpack_alpha8, uint8_t, rgba8(0, 0, 0, p))
DEFINE_UNPACK(unpack_depth16, loose_uint16, bits_of((float)p / 0xFFFF))
DEFINE_UNPACK(unpack_depth24, loose_uint32, bits_of((float)(p >> 8) / 0xFFFFFF))

void unpack_as_is(const gl_format *format, uint32_t *restrict stored,
                  const uint8_t *restrict pixels, size_t count)
{
    memcpy(stored, pixels, count * format->pixel_size);
}

void unpack_rgb8(const gl_format *format UNUSED, uint32_t *restrict stored,
                 const uint8_t *restrict pixels, size_t count)
{
    /* Each load but the last can take a byte of the next pixel with it. */
    for (; count > 1; count--, pixels += 3)
        *stored++ = *(const loose_uint32 *)pixels | opaque;
    if (count)
        *stored = rgba8(pixels[0], pixels[1], pixels[2], 255);
}

enum { NO_CHANNEL = -1 };

/* Which of a pixel's numbers, as the program passes them, a channel gets. */
static int channel_source(GLenum base, int channel)
{
    bool is_alpha = channel == 3;

    switch (base) {
    case GL_ALPHA:
        return is_alpha ? 0 : NO_CHANNEL;
    case GL_LUMINANCE:
        return is_alpha ? NO_CHANNEL : 0;
    case GL_LUMINANCE_ALPHA:
        return is_alpha;
    default:
        return is_alpha && base == GL_RGB ? NO_CHANNEL : channel;
    }
}

void unpack_channels(const gl_format *format, uint32_t *restrict stored,
                     const uint8_t *restrict pixels, size_t count)
{
    bool is_half = format_encoding(format) == PIXEL_HALF;

    for (int channel = 0; channel < 4; channel++) {
        int source = channel_source(format->base, channel);

        for (size_t i = 0; i < count; i++) {
            const void *pixel = pixels + i * format->pixel_size;

            if (is_half)
                ((loose_uint16 *)stored)[4 * i + channel] =
                    source == NO_CHANNEL ? 0 : ((const loose_uint16 *)pixel)[source];
            else
                stored[4 * i + channel] =
                    source == NO_CHANNEL ? 0 : ((const loose_uint32 *)pixel)[source];
        }
    }
}

/* ---- Between stored formats ---- */

static float float_from_half(uint16_t half)
{
    int exponent = half >> 10 & 31, fraction = half & 1023;
    float magnitude = exponent == 31 ? (fraction ? NAN : INFINITY)
                      : exponent == 0
                          ? (float)fraction * 0x1p-24F
                          : (float)(fraction + 1024) * 0x1p-25F * (float)(1 << exponent);

    return half >> 15 ? -magnitude : magnitude;
}

/* Rounds to nearest, with ties to even. */
static uint16_t half_from_float(float value)
{
    enum { INFINITE = 0x7C00, NOT_A_NUMBER = 0x7E00, EXPONENT_SHIFT = (127 - 15) << 23 };
    uint32_t sign = bits_of(value) >> 16 & 0x8000, bits = bits_of(fabsf(value));

    if (isnan(value))
        return NOT_A_NUMBER;
    if (fabsf(value) < 0x1p-14F)
        return sign | lrintf(fabsf(value) * 0x1p24F);
    return sign | MIN((bits - EXPONENT_SHIFT + 0xFFF + (bits >> 13 & 1)) >> 13, INFINITE);
}

static inline float4 load(pixel_format format, const void *pixel)
{
    pixel_layout layout = pixel_layout_of(format);
    float4 rgba;

    if (layout.encoding == PIXEL_UNORM8) {
        /* Each lane keeps one byte where it is, and is scaled from there. */
        int32_t p = (int32_t)(*(const loose_uint32 *)pixel);
        int4 bytes = (int4){p, p, p, p >> 8} & (int4){0xFF, 0xFF00, 0xFF0000, 0xFF0000};

        rgba = __builtin_convertvector(bytes, float4) / (float4){0xFF, 0xFF00, 0xFF0000, 0xFF0000};
    } else if (layout.encoding == PIXEL_HALF) {
        const loose_uint16 *p = pixel;

        rgba = (float4){float_from_half(p[0]), float_from_half(p[1]), float_from_half(p[2]),
                        float_from_half(p[3])};
    } else {
        memcpy(&rgba, pixel, sizeof rgba);
    }
    if (layout.channels < 4)
        rgba[3] = 1;
    return rgba;
}

static inline void store(pixel_format format, float4 rgba, void *pixel)
{
    pixel_layout layout = pixel_layout_of(format);

    if (layout.channels < 4)
        rgba[3] = 1;
    for (int i = 0; i < 4; i++)
        if (layout.encoding == PIXEL_UNORM8)
            ((uint8_t *)pixel)[i] = (uint8_t)lrintf(saturate(rgba[i]) * 255);
        else if (layout.encoding == PIXEL_HALF)
            ((loose_uint16 *)pixel)[i] = half_from_float(rgba[i]);
        else
            ((loose_float *)pixel)[i] = rgba[i];
}

void pixel_store(pixel_format format, const float rgba[4], void *pixel)
{
    store(format, (float4){rgba[0], rgba[1], rgba[2], rgba[3]}, pixel);
}

void pixels_convert(const gl_format *to, void *converted, const gl_format *from, const void *stored,
                    size_t count)
{
    for (size_t i = 0; i < count; i++) {
        float4 rgba = load(from->storage, (const uint8_t *)stored + i * format_stored_size(from));

        if (to->base == GL_ALPHA)
            rgba[0] = 0;
        if (!format_is_color_renderable(to))
            rgba[1] = rgba[2] = rgba[0];
        store(to->storage, rgba, (uint8_t *)converted + i * format_stored_size(to));
    }
}

void pixels_make_opaque(uint8_t *pixels, size_t count)
{
    for (size_t i = 0; i < count; i++)
        ((loose_uint32 *)pixels)[i] |= opaque;
}

void pixels_swap_red_and_blue(uint8_t *pixels, size_t count)
{
    for (size_t i = 0; i < count; i++)
        ((loose_uint32 *)pixels)[i] = swap_red_and_blue(((loose_uint32 *)pixels)[i]);
}

/* ---- Mipmaps ---- */

/* Each byte's rounded mean, two bytes at a time. */
static inline uint32_t mean_rgba8(uint32_t a, uint32_t b, uint32_t c, uint32_t d)
{
    const uint32_t even = 0x00FF00FF, rounding = 0x00020002;
    uint32_t low = (a & even) + (b & even) + (c & even) + (d & even) + rounding;
    uint32_t high =
        (a >> 8 & even) + (b >> 8 & even) + (c >> 8 & even) + (d >> 8 & even) + rounding;

    return (low >> 2 & even) | (high >> 2 & even) << 8;
}

static void halve_even_rgba8(uint32_t *restrict smaller, const uint32_t *restrict larger,
                             size_t width, size_t height)
{
    for (size_t y = 0; y < height / 2; y++, smaller += width / 2) {
        const uint32_t *lower = larger + 2 * y * width, *upper = lower + width;

        for (size_t x = 0; x < width / 2; x++)
            smaller[x] = mean_rgba8(lower[2 * x], lower[2 * x + 1], upper[2 * x], upper[2 * x + 1]);
    }
}

/* Along one axis, the pixels from `first` that a smaller pixel covers, and how much of each. */
typedef struct box_taps {
    int first, count;
    float weights[3];
} box_taps;

static box_taps find_taps(int index, int size)
{
    int smaller = size / 2;

    if (size == 1)
        return (box_taps){0, 1, {1}};
    if (size % 2 == 0)
        return (box_taps){2 * index, 2, {0.5F, 0.5F}};
    return (box_taps){2 * index,
                      3,
                      {(float)(smaller - index) / (float)size, (float)smaller / (float)size,
                       (float)(index + 1) / (float)size}};
}

static void halve_any(pixel_format format, uint32_t *restrict smaller,
                      const uint32_t *restrict larger, int width, int height)
{
    size_t words = pixel_layout_of(format).words;

    for (int y = 0; y < MAX(height / 2, 1); y++) {
        box_taps up = find_taps(y, height);

        for (int x = 0; x < MAX(width / 2, 1); x++, smaller += words) {
            box_taps across = find_taps(x, width);
            float4 sum = {0};

            for (int row = 0; row < up.count; row++) {
                size_t first = (size_t)(up.first + row) * width + across.first;

                for (int i = 0; i < across.count; i++)
                    sum += load(format, larger + (first + i) * words) *
                           (up.weights[row] * across.weights[i]);
            }
            store(format, sum, smaller);
        }
    }
}

/* Flattened, so that bytes get a loop of their own with no other format's conversions in it. */
__attribute__((flatten)) void pixels_halve(pixel_format format, uint32_t *restrict smaller,
                                           const uint32_t *restrict larger, int width, int height)
{
    if (pixel_layout_of(format).encoding != PIXEL_UNORM8)
        halve_any(format, smaller, larger, width, height);
    else if (width % 2 || height % 2)
        halve_any(PIXEL_RGBA8, smaller, larger, width, height);
    else
        halve_even_rgba8(smaller, larger, width, height);
}
