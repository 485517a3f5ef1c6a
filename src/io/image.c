#include "io/image.h"

#include <spng.h>
#include <stdlib.h>
#include <string.h>
#include <turbojpeg.h>

#include "io/text.h"

typedef struct encoded {
    const char *name;
    const uint8_t *bytes;
    size_t size;
} encoded;

bool io_image_is_translucent(const io_image *image)
{
    for (size_t alpha = 3; alpha < io_image_size(image); alpha += 4)
        if (image->rgba[alpha] < 255)
            return true;
    return false;
}

static bool allocate(const encoded *file, io_image *image, io_error *err)
{
    if (MAX(image->width, image->height) > IO_MAX_IMAGE_SIDE)
        return io_cannot_read(err, file->name, "it is %dx%d, and a side can be at most %d pixels",
                              image->width, image->height, IO_MAX_IMAGE_SIDE);
    image->rgba = malloc(io_image_size(image));
    return image->rgba || io_cannot_read(err, file->name, "there is not enough memory for it");
}

static bool damaged(const encoded *file, const char *cause, io_error *err)
{
    return io_cannot_read(err, file->name, "it is cut short or damaged (%s)", cause);
}

static bool decode_png_with(spng_ctx *png, const encoded *file, io_image *image, io_error *err)
{
    struct spng_ihdr header;

    spng_set_png_buffer(png, file->bytes, file->size);
    int code = spng_get_ihdr(png, &header);
    if (code)
        return damaged(file, spng_strerror(code), err);
    *image = (io_image){.width = (int)header.width, .height = (int)header.height};
    if (!allocate(file, image, err))
        return false;
    code =
        spng_decode_image(png, image->rgba, io_image_size(image), SPNG_FMT_RGBA8, SPNG_DECODE_TRNS);
    return !code || damaged(file, spng_strerror(code), err);
}

static bool decode_png(const encoded *file, io_image *image, io_error *err)
{
    spng_ctx *png = spng_ctx_new(0);
    bool decoded = png ? decode_png_with(png, file, image, err)
                       : io_cannot_read(err, file->name, "there is not enough memory for it");

    spng_ctx_free(png);
    return decoded;
}

static bool decode_jpeg_with(tjhandle jpeg, const encoded *file, io_image *image, io_error *err)
{
    const int flags = TJFLAG_ACCURATEDCT | TJFLAG_LIMITSCANS; /* the first is alike on every CPU */
    int subsampling, color_space;

    if (tjDecompressHeader3(jpeg, file->bytes, file->size, &image->width, &image->height,
                            &subsampling, &color_space) != 0 ||
        image->width < 1)
        return damaged(file, tjGetErrorStr2(jpeg), err);
    if (color_space == TJCS_CMYK || color_space == TJCS_YCCK)
        return io_cannot_read(err, file->name, "its colours are CMYK; save it as RGB");
    if (!allocate(file, image, err))
        return false;
    return tjDecompress2(jpeg, file->bytes, file->size, image->rgba, 0, 0, 0, TJPF_RGBA, flags) ==
               0 ||
           damaged(file, tjGetErrorStr2(jpeg), err);
}

static bool decode_jpeg(const encoded *file, io_image *image, io_error *err)
{
    tjhandle jpeg = tjInitDecompress();

    if (!jpeg)
        return io_cannot_read(err, file->name, "there is not enough memory for it");
    bool decoded = decode_jpeg_with(jpeg, file, image, err);
    tjDestroy(jpeg);
    return decoded;
}

static bool has_signature(const encoded *file, const char *signature)
{
    return file->size >= strlen(signature) &&
           memcmp(file->bytes, signature, strlen(signature)) == 0;
}

bool io_decode_image(const char *name, const void *bytes, size_t size, io_image *image,
                     io_error *err)
{
    const encoded file = {name, bytes, size};

    *image = (io_image){0};
    bool decoded = has_signature(&file, "\x89PNG") ? decode_png(&file, image, err)
                   : has_signature(&file, "\xff\xd8")
                       ? decode_jpeg(&file, image, err)
                       : io_cannot_read(err, name, "it is not a PNG or JPEG picture");
    if (!decoded) {
        free(image->rgba);
        *image = (io_image){0};
    }
    return decoded;
}

bool io_read_image(const char *path, io_image *image, io_error *err)
{
    size_t size;
    char *bytes = io_read_file(path, IO_MAX_IMAGE_FILE_SIZE, &size, err);
    bool decoded = bytes && io_decode_image(path, bytes, size, image, err);

    free(bytes);
    return decoded;
}
