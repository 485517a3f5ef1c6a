/* mipmap.c: glGenerateMipmap. Each texel is the mean of what it covers in the level above. */
#include <string.h>

#include "gles/context.h"
#include "gles/storage.h"
#include "gles/texels.h"
#include "gles/texture_image.h"

/* Along one axis, the texels from `first` that a smaller texel covers, and how much of each. */
typedef struct box_taps {
    int first, count;
    float weights[3];
} box_taps;

static box_taps find_taps(int index, int size, int smaller)
{
    if (size == smaller)
        return (box_taps){index, 1, {1}};
    if (size == 2 * smaller)
        return (box_taps){2 * index, 2, {0.5F, 0.5F}};
    return (box_taps){2 * index,
                      3,
                      {(float)(smaller - index) / (float)size, (float)smaller / (float)size,
                       (float)(index + 1) / (float)size}};
}

/* An image to fill, and the layers of the level above that it covers. */
typedef struct halving {
    const gl_image *smaller, *larger;
    uint8_t *to;
    const uint8_t *from; /* the first of those layers */
    box_taps layers;
    pixel_value *row, *sums; /* each as wide as the larger image */
} halving;

/* Each byte's rounded mean, two bytes at a time. */
static inline uint32_t mean_of_bytes(uint32_t a, uint32_t b, uint32_t c, uint32_t d)
{
    const uint32_t even = 0x00FF00FF, rounding = 0x00020002;
    uint32_t low = (a & even) + (b & even) + (c & even) + (d & even) + rounding;
    uint32_t high =
        (a >> 8 & even) + (b >> 8 & even) + (c >> 8 & even) + (d >> 8 & even) + rounding;

    return (low >> 2 & even) | (high >> 2 & even) << 8;
}

static void halve_even_bytes(const halving *h, int y)
{
    const uint32_t *lower = (const uint32_t *)(h->from + image_step(h->larger, 0, 2 * y));
    const uint32_t *upper = (const uint32_t *)(h->from + image_step(h->larger, 0, 2 * y + 1));
    uint32_t *restrict to = (uint32_t *)(h->to + image_step(h->smaller, 0, y));
    size_t width = h->smaller->width;

    for (size_t x = 0; x < width; x++)
        to[x] = mean_of_bytes(lower[2 * x], lower[2 * x + 1], upper[2 * x], upper[2 * x + 1]);
}

static void halve_any(const halving *h, int y)
{
    pixel_packing packing = format_packing(h->larger->format);
    box_taps rows = find_taps(y, h->larger->height, h->smaller->height);
    int width = h->larger->width;

    memset(h->sums, 0, width * sizeof *h->sums);
    for (int z = 0; z < h->layers.count; z++)
        for (int i = 0; i < rows.count; i++) {
            const uint8_t *layer = h->from + z * image_size(h->larger);
            float weight = h->layers.weights[z] * rows.weights[i];

            pixels_load(&packing, layer + image_step(h->larger, 0, rows.first + i), h->row, width);
            for (int x = 0; x < width; x++)
                h->sums[x] += h->row[x] * weight;
        }
    for (int x = 0; x < h->smaller->width; x++) {
        box_taps across = find_taps(x, width, h->smaller->width);
        pixel_value sum = {0};

        for (int i = 0; i < across.count; i++)
            sum += h->sums[across.first + i] * across.weights[i];
        h->row[x] = sum;
    }
    pixels_store(&packing, h->to + image_step(h->smaller, 0, y), h->row, h->smaller->width);
}

static void halve(const halving *h)
{
    bool is_even_bytes = pixel_layout_of(h->larger->format->storage).encoding == PIXEL_UNORM8 &&
                         h->larger->width % 2 == 0 && h->larger->height % 2 == 0 &&
                         h->layers.count == 1;
    uint64_t host_mode = cpu_enter_float_mode();

    for (int y = 0; y < h->smaller->height; y++)
        (is_even_bytes ? halve_even_bytes : halve_any)(h, y);
    cpu_leave_float_mode(host_mode);
}

static bool fill_level(gl_context *ctx, gl_texture *texture, int level, pixel_value *scratch)
{
    const gl_level *larger = &texture->levels[level - 1], *smaller = &texture->levels[level];

    for (int z = 0; z < smaller->count; z++) {
        halving h = {
            .smaller = &smaller->images[z],
            .larger = larger->images,
            .to = texels_edit(ctx, texture, &smaller->images[z], false),
            .layers = find_taps(z, larger->count, smaller->count),
            .row = scratch,
            .sums = scratch + larger->images->width,
        };

        if (!h.to)
            return false;
        h.from = texels_of(texture, &larger->images[h.layers.first]);
        halve(&h);
    }
    return true;
}

static void generate(gl_context *ctx, gl_texture *texture, level_range levels)
{
    const gl_format *format = texture_image(texture, levels.first, 0)->format;
    gl_extent base = texture_level_extent(texture, levels.first);

    for (int level = levels.first + 1; level <= levels.last; level++)
        if (!site_define(ctx, (image_site){texture, level, 0}, format,
                         texture_shrink(texture->target, base, level - levels.first), true))
            return;

    blob *scratch = storage_create(ctx, sizeof(pixel_value[2]) * base.width);
    bool is_well = scratch && texels_gather(ctx, texture, levels);

    for (int level = levels.first + 1; is_well && level <= levels.last; level++)
        is_well = fill_level(ctx, texture, level, (pixel_value *)scratch->bytes);
    storage_release(scratch);
}

static bool can_be_halved(const gl_format *format)
{
    return format->flags & (FORMAT_UNSIZED | FORMAT_RENDERABLE) && format_has_color(format) &&
           !format_is_integer(format);
}

void glGenerateMipmap(GLenum target)
{
    ENTER(ctx);
    gl_texture *texture = texture_bound_to(ctx, target);

    if (!texture)
        return;

    level_range levels = texture_mipmap_range(texture);
    const gl_image *base = texture_image(texture, levels.first, 0);
    const char *flaw = texture_find_flaw(texture, (level_range){levels.first, levels.first});

    if (base->format && !CHECK_OPERATION(ctx, can_be_halved(base->format),
                                         "mipmaps are generated only for colours that can be "
                                         "filtered and drawn into"))
        return;
    if (base->format && image_is_empty(base) && target != GL_TEXTURE_CUBE_MAP)
        return;
    if (CHECK_OPERATION(ctx, !flaw, "the texture cannot have mipmaps, because %s", flaw) &&
        levels.first < levels.last)
        generate(ctx, texture, levels);
}
