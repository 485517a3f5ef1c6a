/* target.h: pointing the queue at the framebuffer that draws and clears go to. */
#pragma once

#include "gles/api.h"
#include "gles/gles.h"
#include "ir/format.h"

typedef struct gl_target {
    uint64_t image_epoch; /* the share group's, when this was derived */
    bool is_empty;
    int samples;
    pixel_format color_formats[MAX_DRAW_BUFFERS]; /* PIXEL_NONE where no colours are drawn */
} gl_target;

/* Brings ctx->target and the queue's target up to date, and counts the attached images as drawn
 * into. It may run the queue. Returns false if there is nowhere to draw, with an error if due. */
bool target_prepare(gl_context *ctx);

/* Raises an error unless a mask has only the bits of colour, depth and stencil. */
bool check_buffer_bits(gl_context *ctx, GLbitfield mask);
