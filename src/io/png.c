/* png.c: PNG's three chunks around libdeflate. libpng and libspng can only compress with zlib,
 * which takes several times as long as drawing the picture. */
#include "io/png.h"

#include <endian.h>
#include <libdeflate.h>
#include <stdlib.h>
#include <string.h>

#include "io/alpha.h"
#include "io/output.h"

/* Measured on rendered pictures: each filter costs time, and saves under a fifth of the size. */
enum { FILTER_NONE = 0, DEFLATE_LEVEL = 1 };

enum { COLOR_RGB = 2, COLOR_RGBA = 6, CHUNK_HEAD = 8, CHUNK_FRAME = 12, HEADER_SIZE = 13 };

static const uint8_t SIGNATURE[] = {0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n'};

static uint8_t *put_number(uint8_t *out, size_t number)
{
    uint32_t big_endian = htobe32((uint32_t)number);
    return mempcpy(out, &big_endian, sizeof big_endian);
}

/* Completes a chunk whose data is in place, and returns its end. */
static uint8_t *frame_chunk(uint8_t *chunk, const char type[4], size_t size)
{
    uint8_t *checked = put_number(chunk, size);
    uint8_t *end = (uint8_t *)mempcpy(checked, type, 4) + size;

    return put_number(end, libdeflate_crc32(0, checked, (size_t)(end - checked)));
}

static uint8_t *put_header(uint8_t *chunk, int width, int height, bool has_alpha)
{
    const uint8_t format[] = {8, has_alpha ? COLOR_RGBA : COLOR_RGB, 0, 0, 0};

    memcpy(put_number(put_number(chunk + CHUNK_HEAD, width), height), format, sizeof format);
    return frame_chunk(chunk, "IHDR", HEADER_SIZE);
}

/* Writes a byte past the last row, if there is no alpha. */
static void pack_rows(uint8_t *out, const uint8_t *rgba, int width, int height, size_t channels)
{
    for (int y = 0; y < height; y++) {
        *out++ = FILTER_NONE;
        for (int x = 0; x < width; x++, out += channels, rgba += 4)
            memcpy(out, rgba, 4);
    }
}

uint8_t *io_encode_png(const uint8_t *rgba, int width, int height, size_t *size)
{
    bool has_alpha = !io_is_opaque(rgba, (size_t)width * height);
    size_t channels = has_alpha ? 4 : 3, rows_size = (1 + width * channels) * height;
    size_t bound = libdeflate_zlib_compress_bound(NULL, rows_size);
    struct libdeflate_compressor *compressor = libdeflate_alloc_compressor(DEFLATE_LEVEL);
    uint8_t *rows = compressor ? malloc(rows_size + 1) : NULL;
    uint8_t *png = rows ? malloc(sizeof SIGNATURE + 3 * CHUNK_FRAME + HEADER_SIZE + bound) : NULL;

    if (png) {
        uint8_t *data =
            put_header(mempcpy(png, SIGNATURE, sizeof SIGNATURE), width, height, has_alpha);
        pack_rows(rows, rgba, width, height, channels);
        size_t used =
            libdeflate_zlib_compress(compressor, rows, rows_size, data + CHUNK_HEAD, bound);
        *size = (size_t)(frame_chunk(frame_chunk(data, "IDAT", used), "IEND", 0) - png);
    }
    free(rows);
    libdeflate_free_compressor(compressor);
    return png;
}

bool io_write_png(const char *path, const uint8_t *rgba, int width, int height, io_error *err)
{
    size_t size;
    uint8_t *png = io_encode_png(rgba, width, height, &size);
    bool written = png ? io_write_file(path, png, size, err)
                       : io_cannot_write(err, path, "there is not enough memory");

    free(png);
    return written;
}
