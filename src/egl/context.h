/* context.h: contexts, and making them current. */
#pragma once

#include "egl/surface.h"

struct egl_context {
    egl_object object;
    const egl_config *config; /* or NULL */
    gl_context *gl;
    bool keeps_queue_on_release;
    bool is_current;
    egl_surface *draw, *read; /* while it is current */
};
