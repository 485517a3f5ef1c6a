/* framebuffer.h: framebuffer objects. A drawable is one too, with no name. */
#pragma once

#include "gles/renderbuffer.h"
#include "gles/texture.h"

enum { ATTACHMENT_COLOR, ATTACHMENT_DEPTH, ATTACHMENT_STENCIL, ATTACHMENT_COUNT };

/* It owns a texture, a renderbuffer or neither. */
typedef struct gl_attachment {
    gl_texture *texture;
    int level, face;
    gl_renderbuffer *renderbuffer;
} gl_attachment;

struct gl_framebuffer {
    gl_object object;
    gl_attachment attachments[ATTACHMENT_COUNT];
};

/* NULL if nothing is attached. */
gl_image *attachment_image(const gl_attachment *attachment);

/* Where draws go, and where reads come from. NULL in a context with no surface. */
gl_framebuffer *framebuffer_for_drawing(const gl_context *ctx);
gl_framebuffer *framebuffer_for_reading(const gl_context *ctx);

/* Raises an error that says why, unless the framebuffer is complete. */
bool check_complete(gl_context *ctx, const gl_framebuffer *framebuffer);

/* The colours that reads get, with their surface up to date; or NULL, with an error. */
const gl_image *framebuffer_read_image(gl_context *ctx);

/* Takes a texture or renderbuffer off the bound framebuffer. */
void framebuffer_detach(gl_context *ctx, const gl_object *object);
