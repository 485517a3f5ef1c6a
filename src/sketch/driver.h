/* driver.h: the two things that a canvas can draw with: sheen's engine, or the system's EGL. Each
 * is loaded when a canvas first asks for it, and stays. */
#pragma once

#include "sketch/gl.h"

bool driver_load_own(gl_api *gl, sheen_error *err);
bool driver_load_system(gl_api *gl, sheen_error *err);

enum { DRIVER_MAX_DISPLAYS = 64 };

/* The displays of the system's devices, which need no window system; those that say that they are
 * software come last. Returns how many there are. */
int driver_list_displays(const gl_api *gl, EGLDisplay displays[DRIVER_MAX_DISPLAYS]);

/* Whether an initialised display is sheen's. The system's can be, as under `sheen run`. */
bool driver_is_own(const gl_api *gl, EGLDisplay display);

/* Judges by GL_RENDERER, since Mesa falls back to software on a device that it cannot drive. */
bool driver_is_software(const char *renderer);
