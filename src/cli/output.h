/* output.h: one input's frames on their way to pictures, a stream or a video. */
#pragma once

#include "cli/frame_queue.h"
#include "cli/output_options.h"
#include "io/video.h"

/* Set `options` and `rate`, and zero the rest. */
typedef struct output {
    const output_options *options;
    double rate;
    io_video *video;
    io_video_desc video_desc;
    char video_path[PATH_MAX];
    int stream;
    bool has_stream;
} output;

/* The two steps of a frame_queue. The first may change the pixels. */
bool output_encode(const output *out, frame *f, io_error *err);
bool output_deliver(output *out, const frame *f, io_error *err);

/* Writes the video, if there is one, from the frames delivered. */
bool output_finish(output *out, io_error *err);

/* A video that was not finished is dropped. */
void output_close(output *out);

/* Makes the folders of a name that comes from a pattern with a frame or an input in it. */
bool output_prepare_folder(const char *pattern, const char *path, io_error *err);
