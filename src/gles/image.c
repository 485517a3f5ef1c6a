#include "gles/image.h"

#include "gles/context.h"
#include "gles/storage.h"

void image_define(gl_context *ctx, gl_image *image, gl_image shape)
{
    image_free(image);
    *image = shape;
    ctx->group->image_epoch++;
}

void image_free(gl_image *image)
{
    shared_release((shared *)image->surface);
    shared_release((shared *)image->stencil);
    storage_release(image->loose);
}

static bool create_surface(const gl_image *image, raster_surface **surface, int words)
{
    if (!*surface && words > 0 && !image_is_empty(image)) {
        *surface = raster_surface_create(image->width, image->height, image->samples, words);
        return *surface;
    }
    return true;
}

bool image_create_surfaces(gl_image *image)
{
    return create_surface(image, &image->surface, pixel_layout_of(image->format->storage).words) &&
           create_surface(image, &image->stencil, format_has_stencil(image->format));
}

bool image_require_surfaces(gl_context *ctx, gl_image *image)
{
    bool has_them = image_create_surfaces(image);

    if (!has_them)
        report_out_of_memory(ctx, "an image to draw into");
    return has_them;
}
