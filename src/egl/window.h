/* window.h: window surfaces. One takes its window's size when a frame's first drawing comes, and
 * not at the swap before: a program may have waited for an event, and a new size, in between. */
#pragma once

#include "egl/surface.h"

/* Gives a window surface that is between frames a drawable of its window's size. Any other surface
 * is left alone, and NULL too. */
void window_follow_size(egl_surface *surface);

/* For gles_context_desc's before_drawing. */
void window_begin_frame(void);

/* Shows the surface that this thread draws to. Returns false, with an error, if it cannot. */
bool window_present(egl_surface *surface);
