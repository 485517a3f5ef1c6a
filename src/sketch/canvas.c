/* canvas.c: a canvas's life, and what it reports. */
#include "sketch/canvas.h"

#include <stdio.h>
#include <stdlib.h>

#include "sketch/camera.h"
#include "sketch/driver.h"
#include "sketch/mesh.h"
#include "sketch/shader.h"
#include "sketch/texture.h"

static bool check_size(int width, int height, sheen_error *err)
{
    if (MIN(width, height) >= 1 && MAX(width, height) <= SHEEN_MAX_CANVAS_SIZE)
        return true;
    return error_set(err, "a canvas cannot be %dx%d: each side must be from 1 to %d pixels", width,
                     height, SHEEN_MAX_CANVAS_SIZE);
}

static bool check_desc(const sheen_canvas_desc *desc, sheen_error *err)
{
    if (!check_size(desc->width, desc->height, err))
        return false;
    if (desc->samples != 0 && desc->samples != 1 && desc->samples != 4)
        return error_set(err, "a canvas has 1 or 4 samples, not %d", desc->samples);
    return true;
}

static void set_fixed_gl_state(const gl_api *gl, const void *no_arguments)
{
    (void)no_arguments;
    gl->glEnable(GL_DEPTH_TEST);
    gl->glDepthFunc(GL_LEQUAL);
    gl->glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

static void set_defaults(sheen_canvas *canvas)
{
    device_defer(&canvas->device, set_fixed_gl_state, 0);
    camera_reset(canvas);
    sheen_no_lights(canvas);
    sheen_fill(canvas, sheen_gray(255));
    glm_vec4_one(canvas->scene.state.surface.ambient);
    sheen_begin_frame(canvas, NULL);
    sheen_clear(canvas);
}

sheen_canvas *sheen_canvas_create(const sheen_canvas_desc *desc, sheen_error *err)
{
    if (!check_desc(desc, err))
        return NULL;

    sheen_canvas *canvas = calloc(1, sizeof *canvas);

    if (!canvas) {
        error_out_of_memory(err);
        return NULL;
    }
    canvas->width = desc->width;
    canvas->height = desc->height;
    canvas->on_warning = desc->on_warning;
    canvas->user_data = desc->user_data;
    shape_cache_init(&canvas->shapes);
    if (!device_open(&canvas->device, desc->width, desc->height, desc->samples ? desc->samples : 4,
                     desc->gpu, err)) {
        sheen_canvas_destroy(canvas);
        return NULL;
    }
    set_defaults(canvas);
    return canvas;
}

/* GL objects go with their context, and drawing that was never read is not done at all. */
void sheen_canvas_destroy(sheen_canvas *canvas)
{
    if (!canvas)
        return;
    device_close(&canvas->device);
    shape_cache_free(&canvas->shapes);
    mesh_free_all(canvas);
    shader_free_all(canvas);
    texture_free_all(canvas);
    free(canvas->stack);
    free(canvas);
}

void sheen_canvas_size(const sheen_canvas *canvas, int *width, int *height)
{
    *width = canvas->width;
    *height = canvas->height;
}

sheen_renderer sheen_canvas_renderer(const sheen_canvas *canvas)
{
    const device *dev = &canvas->device;
    sheen_renderer renderer = {SHEEN_RENDERER_OWN, dev->renderer};

    if (dev->is_foreign)
        renderer.kind =
            driver_is_software(dev->renderer) ? SHEEN_RENDERER_SOFTWARE : SHEEN_RENDERER_GPU;
    return renderer;
}

bool sheen_resize(sheen_canvas *canvas, int width, int height, sheen_error *err)
{
    if (!check_size(width, height, err) || !device_resize(&canvas->device, width, height, err))
        return false;
    canvas->width = width;
    canvas->height = height;
    camera_reset(canvas);
    sheen_begin_frame(canvas, NULL);
    sheen_clear(canvas);
    return true;
}

bool sheen_check(sheen_canvas *canvas, sheen_error *err)
{
    if (!canvas->failed)
        return true;
    canvas->failed = false;
    return error_set(err, "%s", canvas->error.message);
}

void canvas_fail(sheen_canvas *canvas, const char *format, ...)
{
    va_list args;

    va_start(args, format);
    error_vset(canvas_error(canvas), format, args);
    va_end(args);
    canvas->failed = true;
}

void canvas_warn(sheen_canvas *canvas, const char *format, ...)
{
    sheen_error warning;
    va_list args;

    if (!canvas->on_warning)
        return;
    va_start(args, format);
    error_vset(&warning, format, args);
    va_end(args);
    canvas->on_warning(warning.message, canvas->user_data);
}

void canvas_warn_once(sheen_canvas *canvas, canvas_warning warning, const char *message)
{
    if (!(canvas->warned & warning))
        canvas_warn(canvas, "%s", message);
    canvas->warned |= warning;
}
