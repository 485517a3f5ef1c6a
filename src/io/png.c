#include "io/png.h"

#include <spng.h>
#include <stdlib.h>

#include "io/output.h"

/* Encoding can cost more than rendering. On rendered pictures these take a seventh of the time
 * of the defaults, for files under twice the size. */
enum { FILTER = SPNG_FILTER_CHOICE_NONE, ZLIB_LEVEL = 3 };

static int encode(spng_ctx *encoder, const uint8_t *pixels, int width, int height)
{
    struct spng_ihdr header = {.width = (uint32_t)width,
                               .height = (uint32_t)height,
                               .bit_depth = 8,
                               .color_type = SPNG_COLOR_TYPE_TRUECOLOR_ALPHA};

    spng_set_option(encoder, SPNG_ENCODE_TO_BUFFER, 1);
    spng_set_option(encoder, SPNG_FILTER_CHOICE, FILTER);
    spng_set_option(encoder, SPNG_IMG_COMPRESSION_LEVEL, ZLIB_LEVEL);
    int status = spng_set_ihdr(encoder, &header);
    if (status != SPNG_OK)
        return status;
    return spng_encode_image(encoder, pixels, (size_t)width * (size_t)height * 4, SPNG_FMT_PNG,
                             SPNG_ENCODE_FINALIZE);
}

bool io_write_png(const char *path, const uint8_t *pixels, int width, int height, io_error *err)
{
    spng_ctx *encoder = spng_ctx_new(SPNG_CTX_ENCODER);
    int status = encoder ? encode(encoder, pixels, width, height) : SPNG_EMEM;
    size_t size = 0;
    void *png = status == SPNG_OK ? spng_get_png_buffer(encoder, &size, &status) : NULL;
    bool written = png ? io_write_file(path, png, size, err)
                       : io_cannot_write(err, path, "%s", spng_strerror(status));

    free(png);
    spng_ctx_free(encoder);
    return written;
}
