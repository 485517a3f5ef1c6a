/* video.h: frames to a video, through the ffmpeg program. The caller ignores SIGPIPE. */
#pragma once

#include <stdint.h>

#include "io/error.h"

/* MP4 has no alpha, and gets an odd width or height made even with a copy of the edge. */
typedef enum io_video_format { IO_MP4, IO_WEBM, IO_GIF } io_video_format;

typedef struct io_video_desc {
    const char *path; /* where the video is bound, though nothing is written there; it is kept */
    io_video_format format;
    int width, height;
    double rate; /* frames a second */
} io_video_desc;

typedef struct io_video io_video;

io_video *io_video_start(const io_video_desc *desc, io_error *err);

/* Takes pixels as io_encode_png does. After a failure, the video can only be destroyed. */
bool io_video_add(io_video *video, const uint8_t *rgba, io_error *err);

/* Returns the whole file's bytes, which last as long as the video, or NULL. */
const void *io_video_finish(io_video *video, size_t *size, io_error *err);

void io_video_destroy(io_video *video); /* accepts NULL */
