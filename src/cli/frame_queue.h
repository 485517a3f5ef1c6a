/* frame_queue.h: while one frame is drawn, earlier ones are encoded side by side on other threads,
 * then delivered one at a time and in order. A few are kept at most. */
#pragma once

#include <limits.h>
#include <stdint.h>

#include "io/error.h"

typedef struct frame {
    int number, width, height;
    uint8_t *rgba;
    uint8_t *encoded; /* from malloc, if the encoding step makes any; the queue frees it */
    size_t encoded_size;
    /* Each is empty if there is none. */
    char path[PATH_MAX], expected_path[PATH_MAX], difference_path[PATH_MAX];
} frame;

/* After a step fails, no later frame is delivered. */
typedef bool frame_step(void *user, frame *f, io_error *err);

typedef struct frame_queue frame_queue;

/* NULL without memory. */
frame_queue *frame_queue_create(frame_step *encode, frame_step *deliver, void *user);

/* Waits for room, and returns a frame of this size to fill and submit. NULL once the queue
 * has failed or finished. */
frame *frame_queue_next(frame_queue *queue, int width, int height);
void frame_queue_submit(frame_queue *queue);

/* Takes no more frames, and waits for those submitted. Any thread may call it. Gives the number
 * that were delivered, and the first failure. */
bool frame_queue_finish(frame_queue *queue, int *delivered, io_error *err);

/* Once it has finished. */
void frame_queue_destroy(frame_queue *queue);
