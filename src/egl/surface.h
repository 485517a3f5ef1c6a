/* surface.h: what pbuffers and window surfaces have in common. */
#pragma once

#include "egl/config.h"
#include "egl/display.h"
#include "egl/x11/window.h"

typedef struct egl_surface {
    egl_object object;
    const egl_config *config;
    gl_framebuffer *drawable;
    EGLint width, height;
    egl_context *bound_to; /* the current context that uses it */

    x11_window *window;     /* NULL in a pbuffer */
    bool is_between_frames; /* it is a window's, and nothing was drawn since the last swap */

    /* Only reported back. */
    EGLint largest_pbuffer, mipmap_level, render_buffer, swap_behavior;
} egl_surface;

extern const egl_class surface_class;

/* Returns NULL, with an error, for a handle that is no surface of the display. */
egl_surface *surface_find(EGLDisplay display, EGLSurface handle);

/* A surface with no drawable yet; or NULL, with an error. `type` is a bit of EGL_SURFACE_TYPE. */
egl_surface *surface_create(EGLDisplay display, EGLConfig config, EGLint type,
                            attribute_list attributes);

/* Gives it a new, empty drawable. Returns false, and changes nothing, if there is no room. */
bool surface_set_size(egl_surface *surface, int width, int height);
