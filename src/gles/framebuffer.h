/* framebuffer.h: framebuffer objects. A drawable is one too, with no name. */
#pragma once

#include "gles/renderbuffer.h"
#include "gles/texture.h"

enum {
    ATTACHMENT_COLOR, /* the first of MAX_DRAW_BUFFERS */
    ATTACHMENT_DEPTH = ATTACHMENT_COLOR + MAX_DRAW_BUFFERS,
    ATTACHMENT_STENCIL,
    ATTACHMENT_COUNT,
};

/* It owns a texture, a renderbuffer or neither. */
typedef struct gl_attachment {
    gl_texture *texture;
    int level, layer; /* a cube's layer is its face */
    gl_renderbuffer *renderbuffer;
} gl_attachment;

struct gl_framebuffer {
    gl_object object;
    gl_attachment attachments[ATTACHMENT_COUNT];
    GLenum draw_buffers[MAX_DRAW_BUFFERS]; /* each names its own attachment, or is GL_NONE */
    GLenum read_buffer;
};

/* ---- framebuffer.c ---- */

/* Where draws go, and where reads come from. NULL in a context with no surface. */
gl_framebuffer *framebuffer_for_drawing(const gl_context *ctx);
gl_framebuffer *framebuffer_for_reading(const gl_context *ctx);

/* One of those two, by a target's name. False, with an error, if it is no such name. */
bool check_framebuffer_target(gl_context *ctx, GLenum target, gl_framebuffer **framebuffer);

static inline bool framebuffer_is_object(const gl_framebuffer *framebuffer)
{
    return object_name(framebuffer) != 0;
}

/* These give an attachment with nothing in it where no colours are drawn or read. */
const gl_attachment *framebuffer_drawn(const gl_framebuffer *framebuffer, int index);
const gl_attachment *framebuffer_read_colors(const gl_framebuffer *framebuffer);

/* ---- attachment.c ---- */

/* NULL if nothing is attached. */
gl_image *attachment_image(const gl_attachment *attachment);
const gl_format *attachment_format(const gl_attachment *attachment); /* or if it is undefined */

void attachment_set(gl_attachment *attachment, gl_attachment wanted);

static inline bool is_color_attachment(GLenum name)
{
    return name >= GL_COLOR_ATTACHMENT0 && name <= GL_COLOR_ATTACHMENT31;
}

/* A bit for each of a framebuffer's attachments that the name stands for; or 0, with an error. */
unsigned attachments_named(gl_context *ctx, const gl_framebuffer *framebuffer, GLenum name);

/* Raises an error unless it names attachments of a framebuffer object. */
bool check_attachment_point(gl_context *ctx, GLenum name);

/* Takes a texture or renderbuffer off the bound framebuffers. */
void framebuffer_detach(gl_context *ctx, const gl_object *object);

/* ---- completeness.c ---- */

/* Raises an error that says why, unless the framebuffer is complete. */
bool check_complete(gl_context *ctx, const gl_framebuffer *framebuffer);

/* Of its first image, and 1 if it has none. */
int framebuffer_samples(const gl_framebuffer *framebuffer);

/* The part that all the images of a complete framebuffer have. */
raster_rect framebuffer_rect(const gl_framebuffer *framebuffer);

/* The complete framebuffer that is about to be drawn into; or NULL, with an error. */
const gl_framebuffer *framebuffer_begin_drawing(gl_context *ctx);

/* The colours that reads get, with their surface up to date; or NULL, with an error. */
const gl_image *framebuffer_read_image(gl_context *ctx);
