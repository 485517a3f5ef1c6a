#include "cli/difference.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/report.h"
#include "io/alpha.h"
#include "io/format.h"
#include "io/png.h"

#define FIELD(name) offsetof(difference_options, name)

static const option OPTIONS[] = {
    {"tolerance", "LEVELS", "how far a pixel's channels may be off, out of 255", option_integer,
     FIELD(tolerance), .preset = "0", .most = 255},
    {"allow", "PERCENT", "the share of pixels that may be off by more", option_number,
     FIELD(allowed_percent), .preset = "0", .most = 100},
    {"diff", "FILE",
     "write a PNG that is red where pixels are past the tolerance, and yellow where they differ "
     "within it",
     option_text, .field = FIELD(picture)},
    {0},
};

const option_group difference_option_group = {"Comparing", OPTIONS};

bool difference_options_check(const difference_options *options)
{
    return !options->picture || io_has_extension(options->picture, ".png") ||
           report_usage_error("--diff takes a name that ends in .png, not '%s'", options->picture);
}

/* A pixel that is wholly transparent has no colour. */
static int distance_at(const io_image *a, const io_image *b, size_t index)
{
    const uint8_t *p = a->rgba + 4 * index, *q = b->rgba + 4 * index;
    int most = 0;

    for (int channel = 0; channel < 4; channel++)
        most = MAX(most, abs(p[channel] - q[channel]));
    return p[3] || q[3] ? most : 0;
}

static difference count_differences(const io_image *a, const io_image *b,
                                    const difference_options *options)
{
    size_t count = (size_t)a->width * a->height, past = 0, worst = 0;
    int most = 0;

    for (size_t i = 0; i < count; i++) {
        int distance = distance_at(a, b, i);
        past += distance > options->tolerance;
        worst = distance > most ? i : worst;
        most = MAX(most, distance);
    }
    double percent = 100 * (double)past / (double)count;
    difference result = {percent <= options->allowed_percent, "are identical"};

    if (most)
        snprintf(
            result.summary, sizeof result.summary,
            "%s: %zu of %zu pixels (%.3g%%) are off by more than %d; the most is %d, at %zu,%zu",
            result.matches ? "match" : "differ", past, count, percent, options->tolerance, most,
            worst % a->width, worst / a->width);
    return result;
}

/* The marks are on a pale grey copy of `a`, which shows where in the picture they are. */
static bool save_picture(const io_image *a, const io_image *b, int tolerance, const char *path,
                         io_error *err)
{
    static const uint8_t red[] = {255, 0, 0}, yellow[] = {255, 200, 0};
    size_t count = (size_t)a->width * a->height;
    uint8_t *rgba = malloc(count * 4);

    if (!rgba)
        return io_cannot_write(err, path, "there is not enough memory");
    memcpy(rgba, a->rgba, count * 4);
    io_flatten_on_white(rgba, count);
    for (size_t i = 0; i < count; i++) {
        uint8_t *pixel = rgba + 4 * i;
        int distance = distance_at(a, b, i);
        if (distance)
            memcpy(pixel, distance > tolerance ? red : yellow, 3);
        else
            memset(pixel, 192 + (pixel[0] + 2 * pixel[1] + pixel[2]) / 16, 3);
    }
    bool saved = io_write_png(path, rgba, a->width, a->height, err);
    free(rgba);
    return saved;
}

bool difference_measure(const io_image *a, const io_image *b, const difference_options *options,
                        const char *picture_path, difference *result, io_error *err)
{
    if (a->width != b->width || a->height != b->height) {
        result->matches = false;
        snprintf(result->summary, sizeof result->summary, "differ in size: %dx%d and %dx%d",
                 a->width, a->height, b->width, b->height);
        return true;
    }
    *result = count_differences(a, b, options);
    return !picture_path || save_picture(a, b, options->tolerance, picture_path, err);
}
