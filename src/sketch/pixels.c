/* pixels.c: from GL's picture (bottom row first, premultiplied) to the one that files hold. */
#include "sketch/pixels.h"

#include <stdlib.h>

#include "io/png.h"
#include "sketch/canvas.h"

static bool read_framebuffer(sheen_canvas *canvas, uint8_t *rgba, sheen_error *err)
{
    device *dev = &canvas->device;

    if (!device_begin(dev, err))
        return false;

    const char *fault = device_read_pixels(dev, canvas->width, canvas->height, rgba);

    if (fault)
        error_set(err, "%s", fault);
    return device_end(dev, fault ? NULL : err) && !fault;
}

typedef uint32_t pixel __attribute__((aligned(1), may_alias));

/* Returns the bits that every pixel of both rows has set. The rows may be the same one. */
static uint32_t swap_rows(pixel *first, pixel *second, size_t width)
{
    uint32_t common = UINT32_MAX;

    for (size_t x = 0; x < width; x++) {
        uint32_t a = first[x], b = second[x];

        first[x] = b;
        second[x] = a;
        common &= a & b;
    }
    return common;
}

static void unpremultiply(uint8_t *rgba, size_t count)
{
    for (; count > 0; count--, rgba += 4) {
        unsigned alpha = rgba[3];

        if (alpha == 0 || alpha == 255)
            continue;
        for (int channel = 0; channel < 3; channel++)
            rgba[channel] = MIN((rgba[channel] * 255 + alpha / 2) / alpha, 255);
    }
}

bool pixels_flip(uint8_t *rgba, int width, int height)
{
    pixel *pixels = (pixel *)rgba;
    uint32_t common = UINT32_MAX;

    for (size_t y = 0; y < DIVIDE_UP((size_t)height, 2); y++)
        common &= swap_rows(pixels + y * width, pixels + (height - 1 - y) * width, width);
    return ((const uint8_t *)&common)[3] == 255;
}

bool sheen_read_pixels(sheen_canvas *canvas, uint8_t *rgba, sheen_error *err)
{
    if (!sheen_check(canvas, err) || !read_framebuffer(canvas, rgba, err))
        return false;
    if (!pixels_flip(rgba, canvas->width, canvas->height))
        unpremultiply(rgba, (size_t)canvas->width * canvas->height);
    return true;
}

bool sheen_save_png(sheen_canvas *canvas, const char *path, sheen_error *err)
{
    uint8_t *rgba = malloc((size_t)canvas->width * canvas->height * 4);
    io_error cause;

    if (!rgba)
        return error_out_of_memory(err);

    bool saved = sheen_read_pixels(canvas, rgba, err);

    if (saved && !io_write_png(path, rgba, canvas->width, canvas->height, &cause))
        saved = error_set(err, "%s", cause.message);
    free(rgba);
    return saved;
}
