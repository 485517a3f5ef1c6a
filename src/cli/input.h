/* input.h: anything that the command draws (a shape, a model, a fragment shader or a sketch),
 * frame by frame. Use an input on the thread that opened it. Warnings go to standard error. */
#pragma once

#include <sheen/sheen.h>
#include <stdio.h>

#include "cli/input_options.h"

typedef struct input input;

typedef struct input_desc {
    const char *name;             /* a shape, or a file's path; it must outlast the input */
    const input_options *options; /* so must these */
    FILE *printed;                /* takes what a sketch prints; default: standard output */

    /* Optional. Told of each file that the input is made from, before it is read: so also of one
     * that is missing or faulty. A sketch may name more as it draws, and a file may come twice. */
    void (*on_source)(const char *path, void *user_data);
    /* Optional. A sketch that cannot be interrupted is stopped by ending the process, from another
     * thread, which calls this first. */
    void (*before_exit)(void *user_data);
    void *user_data;
} input_desc;

/* A move away from the view that the options give; all zero stays there. Only shapes and models
 * follow it. */
typedef struct input_camera {
    double yaw, pitch;   /* degrees that the eye goes round to the right, and up */
    double pan_x, pan_y; /* picture heights that the subject goes right, and down */
    double zoom;         /* doublings of the subject's size */
} input_camera;

typedef struct input_frame {
    int number;  /* from 1 */
    double rate; /* frames a second; frame 1 is at time 0 */
    input_camera camera;
    bool turns; /* frame the subject so that it fits at any yaw, as a turntable needs */
    double mouse_x, mouse_y; /* pixels from the top left */
    bool mouse_is_pressed;
} input_frame;

/* Loads and compiles all that it can. Keeps no pointer to desc. A sketch runs its setup. */
input *input_open(const input_desc *desc, sheen_error *err);
void input_close(input *in); /* accepts NULL */

/* Draws a frame. A sketch first runs those that it has not yet run, and cannot go back: asked for
 * an earlier frame, it keeps its picture. After a sketch has failed, it can only be closed. */
bool input_draw(input *in, const input_frame *frame, sheen_error *err);

/* Whether frames can differ by their number alone. */
bool input_is_animated(const input *in);

/* In pixels, once a frame has been drawn. A sketch chooses its own size, and may change it. */
void input_size(const input *in, int *width, int *height);

/* For the frames drawn from now on. It does nothing to a sketch. */
bool input_resize(input *in, int width, int height, sheen_error *err);

/* The frame last drawn, as sheen_read_pixels gives it. */
bool input_read_pixels(input *in, uint8_t *rgba, sheen_error *err);
