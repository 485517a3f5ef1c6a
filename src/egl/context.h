/* context.h: contexts, and making them current. */
#pragma once

#include <sys/types.h>

#include "egl/surface.h"

struct egl_context {
    egl_object object;
    const egl_config *config; /* or NULL */
    gl_context *gl;
    pid_t process; /* that made it */
    bool keeps_queue_on_release;
    bool is_current;
    egl_surface *draw, *read; /* while it is current */
};

/* Returns NULL, with an error, for a handle that is no context of the display. */
egl_context *context_find(EGLDisplay display, EGLContext handle);
