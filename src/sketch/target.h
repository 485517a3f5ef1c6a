/* target.h: where another driver draws. Not all of them resolve a multisampled pbuffer when it is
 * read (Mesa 22.3 does not), so this is a framebuffer object. Every function needs the context. */
#pragma once

#include "sketch/gl.h"

enum { TARGET_DRAWN, TARGET_RESOLVED, TARGET_FRAMEBUFFERS };
enum { TARGET_COLOR, TARGET_DEPTH, TARGET_RESOLVED_COLOR, TARGET_RENDERBUFFERS };

typedef struct target {
    GLuint framebuffers[TARGET_FRAMEBUFFERS];
    GLuint renderbuffers[TARGET_RENDERBUFFERS];
    int width, height;
} target;

/* Replaces a target, which may be zeroed, and binds it. On failure nothing changes. */
bool target_resize(target *t, const gl_api *gl, int width, int height, int samples,
                   sheen_error *err);

/* Brings what has been drawn to where glReadPixels reads. */
void target_resolve(const target *t, const gl_api *gl);
