/* blit.c: glBlitFramebuffer. */
#include <math.h>
#include <string.h>

#include "gles/context.h"
#include "gles/framebuffer.h"
#include "gles/read_pixels.h"
#include "gles/storage.h"
#include "gles/texels.h"

/* ---- Geometry ---- */

/* One axis of a blit: the pixels that it writes, and where their centres are in the source. */
typedef struct blit_axis {
    int first, count;
    double origin, step; /* the source's coordinate of a destination's 0, and its slope */
    int source_first, source_count; /* what a filter can reach */
} blit_axis;

typedef struct blit {
    blit_axis x, y;
    bool is_linear;
} blit;

static double source_of(const blit_axis *axis, int pixel)
{
    return axis->origin + (pixel + 0.5) * axis->step;
}

/* Pixels whose centres fall outside the source are left alone. */
static blit_axis map_axis(const GLint from[2], const GLint to[2], int source_size, int low,
                          int high)
{
    blit_axis axis = {0};

    if (from[0] == from[1] || to[0] == to[1])
        return axis;
    axis.step = ((double)from[1] - from[0]) / ((double)to[1] - to[0]);
    axis.origin = from[0] - to[0] * axis.step;
    low = MAX(low, MIN(to[0], to[1]));
    high = MIN(high, MAX(to[0], to[1]));
    for (int pixel = low; pixel < high; pixel++) {
        double at = source_of(&axis, pixel);

        if (at >= 0 && at < source_size && axis.count++ == 0)
            axis.first = pixel;
    }
    if (axis.count == 0)
        return axis;

    double start = source_of(&axis, axis.first),
           end = source_of(&axis, axis.first + axis.count - 1);

    axis.source_first = (int)MAX(MIN(start, end) - 0.5, 0);
    axis.source_count = (int)MIN(ceil(MAX(start, end) + 0.5), source_size) - axis.source_first;
    return axis;
}

static raster_rect written_rect(const blit *b)
{
    return (raster_rect){b->x.first, b->y.first, b->x.count, b->y.count};
}

static raster_rect source_rect(const blit *b)
{
    return (raster_rect){b->x.source_first, b->y.source_first, b->x.source_count,
                         b->y.source_count};
}

/* ---- Scaling ---- */

/* Where a written pixel's centre is among the pixels that were read. Both count from 0. */
static double place_of(const blit_axis *axis, int index)
{
    return source_of(axis, axis->first + index) - axis->source_first;
}

ALWAYS_INLINE void pick_pixels(const int *columns, size_t count, size_t size, uint8_t *picked,
                               const uint8_t *row)
{
    for (size_t x = 0; x < count; x++)
        memcpy(picked + x * size, row + columns[x] * size, size);
}

static void scale_nearest(const blit *b, pixel_rows to, pixel_rows from, pixel_value *scratch)
{
    int *columns = (int *)(scratch + b->x.count);
    uint8_t *picked = (uint8_t *)scratch;

    for (int x = 0; x < b->x.count; x++)
        columns[x] = (int)place_of(&b->x, x);
    for (int y = 0; y < b->y.count; y++) {
        const uint8_t *row = from.first + (size_t)place_of(&b->y, y) * from.pitch;

        if (from.packing.size == sizeof(uint32_t))
            pick_pixels(columns, b->x.count, sizeof(uint32_t), picked, row);
        else
            pick_pixels(columns, b->x.count, from.packing.size, picked, row);
        pixels_convert(&to.packing, to.first + y * to.pitch, &from.packing, picked, b->x.count);
    }
}

/* The two pixels around a centre, and the second's weight. */
typedef struct neighbours {
    int first, second;
    float weight;
} neighbours;

static neighbours find_neighbours(const blit_axis *axis, int index)
{
    int last = axis->source_count - 1;
    double at = CLAMP(place_of(axis, index) - 0.5, 0, last);

    return (neighbours){(int)at, MIN((int)at + 1, last), (float)(at - (int)at)};
}

static void scale_linear(const blit *b, pixel_rows to, pixel_rows from, pixel_value *scratch)
{
    int width = b->x.source_count;
    pixel_value *lower = scratch, *upper = lower + width, *mixed = upper + width;
    neighbours *columns = (neighbours *)(mixed + b->x.count), loaded = {.first = -1};

    for (int x = 0; x < b->x.count; x++)
        columns[x] = find_neighbours(&b->x, x);
    for (int y = 0; y < b->y.count; y++) {
        neighbours up = find_neighbours(&b->y, y);

        if (up.first != loaded.first) {
            pixels_load(&from.packing, from.first + up.first * from.pitch, lower, width);
            pixels_load(&from.packing, from.first + up.second * from.pitch, upper, width);
            loaded = up;
        }
        for (int x = 0; x < b->x.count; x++) {
            neighbours n = columns[x];
            pixel_value left = lower[n.first] + (upper[n.first] - lower[n.first]) * up.weight;
            pixel_value right = lower[n.second] + (upper[n.second] - lower[n.second]) * up.weight;

            mixed[x] = left + (right - left) * n.weight;
        }
        pixels_store(&to.packing, to.first + y * to.pitch, mixed, b->x.count);
    }
}

/* ---- Moving pixels ---- */

/* The colours, depths or stencil values of an image. */
typedef struct plane {
    raster_surface *surface;
    pixel_packing packing;
} plane;

static plane plane_of(const gl_image *image, int attachment)
{
    return attachment == ATTACHMENT_STENCIL
               ? (plane){image->stencil, image_stencil_packing()}
               : (plane){image->surface, format_packing(image->format)};
}

static void read_scaled(gl_context *ctx, const blit *b, plane source, pixel_rows to)
{
    raster_rect rect = source_rect(b);
    size_t pitch = (size_t)rect.width * source.packing.size;
    size_t scratch_size = sizeof(pixel_value[2]) * (rect.width + b->x.count);
    blob *memory = storage_create(ctx, scratch_size + pitch * rect.height);

    if (!memory)
        return;

    pixel_rows from = {source.packing, memory->bytes + scratch_size, pitch};

    read_surface(ctx, source.surface, source.packing, rect, from);

    uint64_t host_mode = cpu_enter_float_mode();

    (b->is_linear ? scale_linear : scale_nearest)(b, to, from, (pixel_value *)memory->bytes);
    cpu_leave_float_mode(host_mode);
    storage_release(memory);
}

static bool is_plain_copy(const blit *b)
{
    return b->x.step == 1 && b->y.step == 1;
}

static void produce(gl_context *ctx, const blit *b, plane source, pixel_rows to)
{
    if (is_plain_copy(b))
        read_surface(ctx, source.surface, source.packing, source_rect(b), to);
    else
        read_scaled(ctx, b, source, to);
}

static void write_plane(gl_context *ctx, const blit *b, plane source, plane to)
{
    raster_rect rect = written_rect(b);

    if (is_plain_copy(b) && b->x.origin == 0 && b->y.origin == 0 &&
        packing_fits(&to.packing, &source.packing) &&
        resolves_by_bytes(source.surface, &source.packing)) {
        raster_copy(ctx->queue, to.surface, source.surface, rect);
        return;
    }

    size_t pitch = (size_t)rect.width * to.packing.size;
    blob *pixels = storage_create(ctx, pitch * rect.height);

    if (pixels) {
        produce(ctx, b, source, (pixel_rows){to.packing, pixels->bytes, pitch});
        raster_write(ctx->queue, to.surface, rect, pixels->bytes, (ptrdiff_t)pitch);
    }
    storage_release(pixels);
}

static void blit_attachment(gl_context *ctx, blit b, int index, const gl_attachment *to,
                            const gl_attachment *from)
{
    gl_image *source = attachment_image(from), *image = attachment_image(to);

    if (!texels_to_surface(ctx, from->texture, source))
        return;
    /* A texture that is replaced whole is likely to be sampled next. */
    if (to->texture && index != ATTACHMENT_STENCIL && b.x.count == image->width &&
        b.y.count == image->height) {
        pixel_rows texels = {format_packing(image->format),
                             texels_edit(ctx, to->texture, image, false), image_pitch(image)};

        if (texels.first)
            produce(ctx, &b, plane_of(source, index), texels);
    } else if (texels_hand_to_surface(ctx, to->texture, image)) {
        write_plane(ctx, &b, plane_of(source, index), plane_of(image, index));
    }
}

/* ---- The call ---- */

typedef struct blit_call {
    GLint from[2][2], to[2][2]; /* [x or y][start or end] */
    GLbitfield mask;
    bool is_linear;
    const gl_framebuffer *source, *destination;
} blit_call;

/* What is copied to one of the destination's attachments, or NULL. */
static const gl_attachment *find_source(const blit_call *call, int index)
{
    GLbitfield bit = index == ATTACHMENT_DEPTH     ? GL_DEPTH_BUFFER_BIT
                     : index == ATTACHMENT_STENCIL ? GL_STENCIL_BUFFER_BIT
                                                   : GL_COLOR_BUFFER_BIT;
    const gl_attachment *from = bit == GL_COLOR_BUFFER_BIT ? framebuffer_read_colors(call->source)
                                                           : &call->source->attachments[index];

    return call->mask & bit && attachment_image(from) &&
                   attachment_image(framebuffer_drawn(call->destination, index))
               ? from
               : NULL;
}

static bool check_images(gl_context *ctx, const blit_call *call, const gl_image *to,
                         const gl_image *from)
{
    bool has_integers = format_is_integer(from->format) || format_is_integer(to->format);

    if (!CHECK_OPERATION(ctx, to != from, "an image cannot be blitted to itself"))
        return false;
    if (!format_has_color(from->format))
        return CHECK_OPERATION(ctx,
                               !format_has_depth(from->format) || !format_has_depth(to->format) ||
                                   format_component_type(from->format) ==
                                       format_component_type(to->format),
                               "the formats of depth and stencil differ");
    return CHECK_OPERATION(
               ctx, !has_integers || format_number(from->format) == format_number(to->format),
               "integers are blitted only to and from integers of the same sign") &&
           CHECK_OPERATION(ctx, !has_integers || !call->is_linear, "integers cannot be filtered") &&
           CHECK_OPERATION(ctx, from->samples == 1 || formats_match(from->format, to->format),
                           "samples are resolved only into the same format");
}

static bool check_call(gl_context *ctx, const blit_call *call)
{
    if (!CHECK_OPERATION(ctx, !call->is_linear || !(call->mask & ~GL_COLOR_BUFFER_BIT),
                         "depth and stencil cannot be filtered") ||
        !CHECK_OPERATION(ctx, framebuffer_samples(call->destination) == 1,
                         "the destination is multisampled") ||
        !CHECK_OPERATION(ctx,
                         framebuffer_samples(call->source) == 1 ||
                             memcmp(call->from, call->to, sizeof call->to) == 0,
                         "samples are resolved only into the same rectangle"))
        return false;
    for (int i = 0; i < ATTACHMENT_COUNT; i++) {
        const gl_attachment *from = find_source(call, i);

        if (from && !check_images(ctx, call, attachment_image(&call->destination->attachments[i]),
                                  attachment_image(from)))
            return false;
    }
    return true;
}

static void run_call(gl_context *ctx, const blit_call *call)
{
    raster_rect room =
        rect_intersection(framebuffer_rect(call->destination), state_scissor(&ctx->state));
    raster_rect source = framebuffer_rect(call->source);
    uint64_t host_mode = cpu_enter_float_mode();
    blit b = {
        map_axis(call->from[0], call->to[0], source.width, room.x, room.x + room.width),
        map_axis(call->from[1], call->to[1], source.height, room.y, room.y + room.height),
        call->is_linear,
    };

    cpu_leave_float_mode(host_mode);
    for (int i = 0; b.x.count && b.y.count && i < ATTACHMENT_COUNT; i++) {
        const gl_attachment *from = find_source(call, i);

        if (from)
            blit_attachment(ctx, b, i, &call->destination->attachments[i], from);
    }
    report_queue_fault(ctx);
}

void glBlitFramebuffer(GLint srcX0, GLint srcY0, GLint srcX1, GLint srcY1, GLint dstX0, GLint dstY0,
                       GLint dstX1, GLint dstY1, GLbitfield mask, GLenum filter)
{
    ENTER(ctx);
    blit_call call = {
        .from = {{srcX0, srcX1}, {srcY0, srcY1}},
        .to = {{dstX0, dstX1}, {dstY0, dstY1}},
        .mask = mask,
        .is_linear = filter == GL_LINEAR,
    };

    if (!check_buffer_bits(ctx, mask) ||
        !check_enum(ctx, call.is_linear || filter == GL_NEAREST, filter, "GL_NEAREST or GL_LINEAR"))
        return;
    call.destination = framebuffer_begin_drawing(ctx);
    call.source = framebuffer_for_reading(ctx);
    if (call.destination && check_complete(ctx, call.source) && check_call(ctx, &call))
        run_call(ctx, &call);
}
