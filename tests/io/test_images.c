/* Reading pictures. */
#include <spng.h>
#include <stdlib.h>

#include "io/image.h"
#include "io/jpeg.h"
#include "io/scratch.h"

static io_image image;
static io_error err;

/* Writes a PNG of one pixel, whose one palette entry is translucent orange. */
static size_t write_png(const char *path, int color_type, int depth, const void *pixel, size_t size)
{
    spng_ctx *png = spng_ctx_new(SPNG_CTX_ENCODER);
    struct spng_ihdr header = {1, 1, depth, color_type, .interlace_method = SPNG_INTERLACE_ADAM7};
    int code;

    spng_set_option(png, SPNG_ENCODE_TO_BUFFER, 1);
    spng_set_ihdr(png, &header);
    if (color_type == SPNG_COLOR_TYPE_INDEXED) {
        spng_set_plte(png, &(struct spng_plte){1, {{255, 128, 0, 0}}});
        spng_set_trns(png, &(struct spng_trns){.n_type3_entries = 1, .type3_alpha = {64}});
    }
    assert_int_equal(spng_encode_image(png, pixel, size, SPNG_FMT_RAW, SPNG_ENCODE_FINALIZE), 0);
    void *bytes = spng_get_png_buffer(png, &size, &code);
    write_bytes(path, bytes, size);
    free(bytes);
    spng_ctx_free(png);
    return size;
}

static void assert_first_pixel(const char *path, const uint8_t expected[4], int tolerance)
{
    if (!io_read_image(path, &image, &err))
        fail_msg("%s", err.message);
    for (int c = 0; c < 4; c++)
        assert_in_range(abs(image.rgba[c] - expected[c]), 0, tolerance);
    free(image.rgba);
}

static void assert_refused(const char *path, const char *cause)
{
    assert_false(io_read_image(path, &image, &err));
    assert_contains(err.message, path);
    assert_contains(err.message, cause);
}

TEST(every_kind_of_png_becomes_rgba)
{
    write_png("a.png", SPNG_COLOR_TYPE_INDEXED, 8, "\0", 1);
    assert_first_pixel("a.png", (uint8_t[]){255, 128, 0, 64}, 0);
    write_png("a.png", SPNG_COLOR_TYPE_GRAYSCALE, 2, "\x80", 1);
    assert_first_pixel("a.png", (uint8_t[]){170, 170, 170, 255}, 0);
    write_png("a.png", SPNG_COLOR_TYPE_GRAYSCALE_ALPHA, 16, "\x10\x10\x20\x20", 4);
    assert_first_pixel("a.png", (uint8_t[]){16, 16, 16, 32}, 0);
    write_png("named.jpg", SPNG_COLOR_TYPE_TRUECOLOR, 16, "\x01\x01\x02\x02\x03\x03", 6);
    assert_first_pixel("named.jpg", (uint8_t[]){1, 2, 3, 255}, 0);
}

TEST(a_jpeg_is_read_whole_or_refused)
{
    const uint8_t color[] = {200, 100, 50, 255};
    size_t size;
    uint8_t *bytes = io_encode_jpeg(color, 1, 1, 100, &size);

    write_bytes("a.jpg", bytes, size);
    assert_first_pixel("a.jpg", color, 2);
    for (size_t cut = 2; cut < size - 2; cut += 7) {
        write_bytes("a.jpg", bytes, cut);
        assert_refused("a.jpg", "cut short");
    }
    free(bytes);
}

TEST(what_is_no_picture_is_refused)
{
    size_t size = write_png("a.png", SPNG_COLOR_TYPE_GRAYSCALE, 8, "\0", 1);

    write_bytes("a.png", text_of("a.png"), size - 20);
    assert_refused("a.png", "cut short");
    write_text("a.png", "GIF89a");
    assert_refused("a.png", "not a PNG or JPEG");
    assert_refused("none.png", "No such file");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(every_kind_of_png_becomes_rgba),
        SCRATCH_TEST(a_jpeg_is_read_whole_or_refused),
        SCRATCH_TEST(what_is_no_picture_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
