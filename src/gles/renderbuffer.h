/* renderbuffer.h: renderbuffer objects. */
#pragma once

#include "gles/image.h"
#include "gles/object.h"

typedef struct gl_renderbuffer {
    gl_object object;
    gl_image image;
} gl_renderbuffer;

extern const gl_class renderbuffer_class;

/* Raises an error for anything but GL_RENDERBUFFER. */
bool check_renderbuffer_target(gl_context *ctx, GLenum target);
