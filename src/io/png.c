/* png.c: rows are filtered a strip at a time, and compressed by ISA-L while they are in the cache.
 * libpng and libspng can only compress with zlib, which takes longer than drawing the picture. */
#include "io/png.h"

#include <endian.h>
#include <isa-l/crc.h>
#include <isa-l/igzip_lib.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "io/alpha.h"
#include "io/output.h"

enum { FILTER_UP = 2, COLOR_RGB = 2, COLOR_RGBA = 6 };
enum { STRIP_BYTES = 128 << 10, CHUNK_BYTES = 64 << 10 };

/* In filtered rows of a rendering, a short match from far back costs more bits than it saves. */
enum { WINDOW_BITS = 10 };

static const uint8_t SIGNATURE[] = {0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n'};

typedef struct encoder {
    FILE *out;
    const uint8_t *rgba;
    size_t width, height, channels;
    bool is_whole;
    struct isal_zstream stream;
    _Alignas(16) uint8_t workspace[ISAL_DEF_LVL2_DEFAULT];
    uint8_t chunk[CHUNK_BYTES];
    uint8_t strip[]; /* STRIP_BYTES, and the row that reaches past them */
} encoder;

static uint8_t *put_number(uint8_t *out, size_t number)
{
    uint32_t big_endian = htobe32((uint32_t)number);
    return mempcpy(out, &big_endian, sizeof big_endian);
}

static void write_bytes(encoder *e, const uint8_t *bytes, size_t size)
{
    e->is_whole &= fwrite(bytes, 1, size, e->out) == size;
}

/* Its data is in e->chunk, up to `end`. */
static void write_chunk(encoder *e, const char type[4], const uint8_t *end)
{
    size_t size = (size_t)(end - e->chunk);
    uint8_t head[8], check[4];

    memcpy(put_number(head, size), type, 4);
    put_number(check, crc32_gzip_refl(crc32_gzip_refl(0, head + 4, 4), e->chunk, size));
    write_bytes(e, head, sizeof head);
    write_bytes(e, e->chunk, size);
    write_bytes(e, check, sizeof check);
}

static void write_header(encoder *e)
{
    const uint8_t format[] = {8, e->channels == 4 ? COLOR_RGBA : COLOR_RGB, 0, 0, 0};
    uint8_t *after_size = put_number(put_number(e->chunk, e->width), e->height);

    write_bytes(e, SIGNATURE, sizeof SIGNATURE);
    write_chunk(e, "IHDR", mempcpy(after_size, format, sizeof format));
}

/* Dropping every fourth byte is quick only with a byte shuffle, which SSE2 lacks. */
#ifdef __x86_64__
__attribute__((target_clones("avx2", "default")))
#endif
static void
subtract_rows(uint8_t *restrict out, const uint8_t *row, const uint8_t *above, size_t width,
              size_t channels)
{
    if (channels == 4) {
        for (size_t i = 0; i < 4 * width; i++)
            out[i] = row[i] - above[i];
        return;
    }
    for (size_t x = 0; x < width; x++)
        for (size_t i = 0; i < 3; i++)
            out[3 * x + i] = row[4 * x + i] - above[4 * x + i];
}

/* Each byte less the one above it. Returns the end. */
static uint8_t *filter_row(const encoder *e, uint8_t *out, size_t y)
{
    const uint8_t *row = e->rgba + y * e->width * 4;

    *out++ = FILTER_UP;
    if (y > 0)
        subtract_rows(out, row, row - e->width * 4, e->width, e->channels);
    for (size_t x = 0; y == 0 && x < e->width; x++)
        memcpy(out + x * e->channels, row + 4 * x, e->channels);
    return out + e->width * e->channels;
}

/* Compresses the input that the stream has been given. */
static void write_data(encoder *e)
{
    struct isal_zstream *stream = &e->stream;

    do {
        e->is_whole &= isal_deflate(stream) == COMP_OK;
        if (!stream->avail_out || stream->internal_state.state == ZSTATE_END) {
            write_chunk(e, "IDAT", stream->next_out);
            stream->next_out = e->chunk;
            stream->avail_out = sizeof e->chunk;
        }
    } while (e->is_whole && (stream->end_of_stream ? stream->internal_state.state != ZSTATE_END
                                                   : stream->avail_in));
}

static void write_picture(encoder *e)
{
    struct isal_zstream *stream = &e->stream;

    write_header(e);
    isal_deflate_init(stream);
    stream->level = 2;
    stream->level_buf = e->workspace;
    stream->level_buf_size = sizeof e->workspace;
    stream->hist_bits = WINDOW_BITS;
    stream->gzip_flag = IGZIP_ZLIB;
    stream->next_out = e->chunk;
    stream->avail_out = sizeof e->chunk;
    for (size_t y = 0; y < e->height;) {
        uint8_t *end = e->strip;

        while (y < e->height && end < e->strip + STRIP_BYTES)
            end = filter_row(e, end, y++);
        stream->next_in = e->strip;
        stream->avail_in = (uint32_t)(end - e->strip);
        stream->end_of_stream = y == e->height;
        write_data(e);
    }
    write_chunk(e, "IEND", e->chunk);
}

static bool write_png(FILE *out, const uint8_t *rgba, size_t width, size_t height)
{
    encoder *e = malloc(sizeof *e + STRIP_BYTES + 4 * width);

    if (!e)
        return false;
    e->out = out;
    e->rgba = rgba;
    e->width = width;
    e->height = height;
    e->channels = io_is_opaque(rgba, width * height) ? 3 : 4;
    e->is_whole = true;
    write_picture(e);

    bool written = e->is_whole;
    free(e);
    return written;
}

uint8_t *io_encode_png(const uint8_t *rgba, int width, int height, size_t *size)
{
    char *png = NULL;
    FILE *out = open_memstream(&png, size);

    if (!out)
        return NULL;
    bool written = write_png(out, rgba, width, height);
    if (fclose(out) == 0 && written)
        return (uint8_t *)png;
    free(png);
    return NULL;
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
