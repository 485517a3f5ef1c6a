/* feedback.h: transform feedback, which writes what a vertex shader makes to buffers. */
#pragma once

#include "gles/buffer.h"

typedef struct gl_program gl_program;

typedef struct gl_feedback {
    gl_object object;
    gl_buffer_range buffers[MAX_FEEDBACK_BUFFERS];

    gl_program *program; /* owned: the one that it began with; NULL unless it is active */
    GLenum primitive;
    bool is_paused;
    uint64_t vertices_written;
} gl_feedback;

extern const gl_class feedback_class;

static inline bool feedback_is_recording(const gl_feedback *feedback)
{
    return feedback->program && !feedback->is_paused;
}

/* These raise GL_INVALID_OPERATION. A paused object is active, but does not record. */
bool check_feedback_inactive(gl_context *ctx, const gl_feedback *feedback);
bool check_not_recording(gl_context *ctx);

/* Says where each buffer's share of a draw goes. Returns how many buffers get one; or -1, with an
 * error. It runs the queue. */
int feedback_prepare(gl_context *ctx, const raster_draw *draw,
                     raster_capture captures[MAX_FEEDBACK_BUFFERS]);

/* Records the draw, once it has its snapshot. False, with an error, if it cannot. */
bool feedback_record(gl_context *ctx, const raster_draw *draw, const raster_capture *captures,
                     int capture_count);
