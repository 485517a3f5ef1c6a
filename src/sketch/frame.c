/* frame.c: starting a frame, clearing, and saving and restoring state. */
#include <stdlib.h>

#include "sketch/canvas.h"
#include "sketch/lights.h"

typedef struct clear_command {
    GLbitfield buffers;
    vec4 color;
} clear_command;

static void run_clear(const gl_api *gl, const void *arguments)
{
    const clear_command *clear = arguments;

    gl->glClearColor(clear->color[0], clear->color[1], clear->color[2], clear->color[3]);
    gl->glDepthMask(GL_TRUE);
    gl->glClear(clear->buffers);
}

static void defer_clear(sheen_canvas *canvas, clear_command clear)
{
    *(clear_command *)device_defer_painting(&canvas->device, run_clear, sizeof clear) = clear;
}

void sheen_begin_frame(sheen_canvas *canvas, const sheen_frame_desc *desc)
{
    inputs_set_frame(&canvas->scene, desc ? desc : &(sheen_frame_desc){0}, canvas->width,
                     canvas->height);
    canvas->stale |= PART_FRAME;
    sheen_reset_matrix(canvas);
    lights_remove_all(canvas);
    defer_clear(canvas, (clear_command){.buffers = GL_DEPTH_BUFFER_BIT});
}

void sheen_background(sheen_canvas *canvas, sheen_color color)
{
    vec4 c;

    color_store(color, c);
    device_drop_painting(&canvas->device);
    defer_clear(canvas, (clear_command){GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT,
                                        {c[0] * c[3], c[1] * c[3], c[2] * c[3], c[3]}});
}

void sheen_clear(sheen_canvas *canvas)
{
    sheen_background(canvas, (sheen_color){0});
}

static bool grow_stack(sheen_canvas *canvas, sheen_error *err)
{
    if (canvas->depth == SHEEN_MAX_PUSH_DEPTH)
        return error_set(err, "push() was called %d times with no pop()", SHEEN_MAX_PUSH_DEPTH);

    size_t capacity = CLAMP(2 * canvas->stack_capacity, 8, SHEEN_MAX_PUSH_DEPTH);
    sketch_state *stack = reallocarray(canvas->stack, capacity, sizeof *stack);

    if (!stack)
        return error_out_of_memory(err);
    canvas->stack = stack;
    canvas->stack_capacity = capacity;
    return true;
}

void sheen_push(sheen_canvas *canvas)
{
    if (canvas->depth == canvas->stack_capacity && !grow_stack(canvas, canvas_error(canvas))) {
        canvas->failed = true;
        return;
    }
    canvas->stack[canvas->depth++] = canvas->scene.state;
    canvas->scene.state.edited = 0;
}

void sheen_pop(sheen_canvas *canvas)
{
    if (canvas->depth == 0) {
        canvas_warn_once(canvas, WARN_UNMATCHED_POP, "pop() was called with no push() to match");
        return;
    }
    canvas->stale |= canvas->scene.state.edited;
    canvas->scene.state = canvas->stack[--canvas->depth];
}
