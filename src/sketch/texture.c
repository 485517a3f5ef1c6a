#include "sketch/texture.h"

#include <stdlib.h>
#include <string.h>

#include "io/image.h"
#include "sketch/canvas.h"
#include "sketch/pixels.h"
#include "sketch/shader.h"

static const GLint wraps[] = {
    [SHEEN_CLAMP] = GL_CLAMP_TO_EDGE,
    [SHEEN_REPEAT] = GL_REPEAT,
    [SHEEN_MIRROR] = GL_MIRRORED_REPEAT,
};

static const struct {
    GLint shrunk, enlarged;
} filters[] = {
    [SHEEN_LINEAR] = {GL_LINEAR, GL_LINEAR},
    [SHEEN_NEAREST] = {GL_NEAREST, GL_NEAREST},
    [SHEEN_MIPMAP] = {GL_LINEAR_MIPMAP_LINEAR, GL_LINEAR},
};

static bool check_desc(const sheen_texture_desc *desc, sheen_error *err)
{
    if (!desc->file == !desc->rgba)
        return error_set(err, "a texture needs either a file or pixels");
    if (desc->rgba && (MIN(desc->width, desc->height) < 1 ||
                       MAX(desc->width, desc->height) > SHEEN_MAX_TEXTURE_SIZE))
        return error_set(err, "a texture cannot be %dx%d: each side must be from 1 to %d pixels",
                         desc->width, desc->height, SHEEN_MAX_TEXTURE_SIZE);
    if (desc->wrap_x >= COUNT_OF(wraps) || desc->wrap_y >= COUNT_OF(wraps) ||
        desc->filter >= COUNT_OF(filters))
        return error_set(err, "the texture's wrap or filter is not one of those in sheen.h");
    return true;
}

/* Gives pixels of our own, to change and to free. */
static bool load_pixels(const sheen_texture_desc *desc, io_image *image, sheen_error *err)
{
    io_error cause;

    if (desc->file)
        return io_read_image(desc->file, image, &cause) || error_set(err, "%s", cause.message);
    *image = (io_image){.width = desc->width, .height = desc->height};
    image->rgba = malloc(io_image_size(image));
    if (!image->rgba)
        return error_out_of_memory(err);
    memcpy(image->rgba, desc->rgba, io_image_size(image));
    return true;
}

static void premultiply(io_image *image)
{
    for (uint8_t *pixel = image->rgba; pixel < image->rgba + io_image_size(image); pixel += 4)
        for (int channel = 0; channel < 3; channel++)
            pixel[channel] = (uint8_t)((pixel[channel] * pixel[3] + 127) / 255);
}

static bool upload(sheen_texture *texture, const sheen_texture_desc *desc, const io_image *image,
                   sheen_error *err)
{
    device *dev = &texture->canvas->device;
    const gl_api *gl = &dev->gl;

    if (!device_begin(dev, err))
        return false;
    gl->glGenTextures(1, &texture->id);
    gl->glBindTexture(GL_TEXTURE_2D, texture->id);
    gl->glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, image->width, image->height, 0, GL_RGBA,
                     GL_UNSIGNED_BYTE, image->rgba);
    gl->glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wraps[desc->wrap_x]);
    gl->glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wraps[desc->wrap_y]);
    gl->glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filters[desc->filter].shrunk);
    gl->glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filters[desc->filter].enlarged);
    if (desc->filter == SHEEN_MIPMAP)
        gl->glGenerateMipmap(GL_TEXTURE_2D);
    return device_end(dev, err);
}

static sheen_texture *create(sheen_canvas *canvas, const sheen_texture_desc *desc, io_image *image,
                             sheen_error *err)
{
    sheen_texture *texture = malloc(sizeof *texture);

    if (!texture) {
        error_out_of_memory(err);
        return NULL;
    }
    *texture = (sheen_texture){.canvas = canvas,
                               .width = image->width,
                               .height = image->height,
                               .translucent = io_image_is_translucent(image)};
    LIST_INSERT_HEAD(&canvas->textures, texture, link);
    if (texture->translucent && !desc->straight_alpha)
        premultiply(image);
    if (desc->flip_y)
        pixels_flip(image->rgba, image->width, image->height);
    if (upload(texture, desc, image, err))
        return texture;
    sheen_texture_destroy(texture);
    return NULL;
}

sheen_texture *sheen_texture_create(sheen_canvas *canvas, const sheen_texture_desc *desc,
                                    sheen_error *err)
{
    io_image image = {0};

    if (!check_desc(desc, err) || !load_pixels(desc, &image, err))
        return NULL;

    sheen_texture *texture = create(canvas, desc, &image, err);

    free(image.rgba);
    return texture;
}

void sheen_texture_size(const sheen_texture *texture, int *width, int *height)
{
    *width = texture->width;
    *height = texture->height;
}

static void stop_using(surface_state *surface, const sheen_texture *texture)
{
    if (surface->texture == texture)
        surface->texture = NULL;
}

void sheen_texture_destroy(sheen_texture *texture)
{
    if (!texture)
        return;

    sheen_canvas *canvas = texture->canvas;

    stop_using(&canvas_edit(canvas, PART_SURFACE)->surface, texture);
    for (size_t i = 0; i < canvas->depth; i++)
        stop_using(&canvas->stack[i].surface, texture);
    shader_forget_texture(canvas, texture);
    if (device_begin(&canvas->device, NULL)) {
        canvas->device.gl.glDeleteTextures(1, &texture->id);
        device_end(&canvas->device, NULL);
    }
    LIST_REMOVE(texture, link);
    free(texture);
}

void texture_free_all(sheen_canvas *canvas)
{
    for (sheen_texture *texture = LIST_FIRST(&canvas->textures), *next; texture; texture = next) {
        next = LIST_NEXT(texture, link);
        free(texture);
    }
}

typedef struct bind_command {
    GLenum unit;
    GLuint texture;
} bind_command;

static void run_bind(const gl_api *gl, const void *arguments)
{
    const bind_command *bind = arguments;

    gl->glActiveTexture(bind->unit);
    gl->glBindTexture(GL_TEXTURE_2D, bind->texture);
}

void texture_bind(device *dev, const sheen_texture *texture, int unit)
{
    DEVICE_DEFER(dev, run_bind, bind_command, GL_TEXTURE0 + unit, texture ? texture->id : 0);
}
