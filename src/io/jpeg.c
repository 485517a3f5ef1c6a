#include "io/jpeg.h"

#include <stdbool.h>
#include <stdlib.h>
#include <turbojpeg.h>

/* Colour at half resolution would smear the sharp edges that renderings have. The accurate
 * transform gives the same bytes on every CPU. */
enum { SAMPLING = TJSAMP_444, FLAGS = TJFLAG_ACCURATEDCT | TJFLAG_NOREALLOC };

uint8_t *io_encode_jpeg(const uint8_t *rgba, int width, int height, int quality, size_t *size)
{
    unsigned long used = tjBufSize(width, height, SAMPLING);
    uint8_t *jpeg = malloc(used);
    tjhandle encoder = jpeg ? tjInitCompress() : NULL;
    bool encoded = encoder && tjCompress2(encoder, rgba, width, 0, height, TJPF_RGBX, &jpeg, &used,
                                          SAMPLING, quality, FLAGS) == 0;

    if (encoder)
        tjDestroy(encoder);
    *size = used;
    if (encoded)
        return jpeg;
    free(jpeg);
    return NULL;
}
