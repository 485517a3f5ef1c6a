/* surface.h: pbuffers. */
#pragma once

#include "egl/config.h"
#include "egl/display.h"

typedef struct egl_surface {
    egl_object object;
    const egl_config *config;
    gl_framebuffer *drawable;
    EGLint width, height;
    EGLint largest_pbuffer, mipmap_level, swap_behavior; /* only reported back */
    egl_context *bound_to;                               /* the current context that uses it */
} egl_surface;

/* Returns NULL, with an error, for a handle that is no surface of the display. */
egl_surface *surface_find(EGLDisplay display, EGLSurface handle);
