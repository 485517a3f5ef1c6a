/* server.h: a connection to an X server: the program's own, or one to $DISPLAY. Everything goes
 * through XCB, whose errors come back to the caller and never reach the program's Xlib handler.
 * Connect and release under BEGIN_CALL. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/shared.h"

/* Let go of it with shared_release. */
typedef struct x11_server x11_server;

enum { X11_DEFAULT_SCREEN = -1 };

/* Whether eglGetDisplay's argument is Xlib's Display, and not Wayland's or GBM's. */
bool x11_is_xlib_display(void *native);

/* `xlib_display` may be NULL. Returns NULL if there is no server, library or memory. */
x11_server *x11_connect(void *xlib_display);

/* NULL once the program has closed its Display, and in a forked child. */
struct xcb_connection_t *x11_connection(const x11_server *server);

bool x11_has_screen(const x11_server *server, int screen);

/* A visual of the screen that x11_pixel_size knows, the root's if it will do; or 0. */
uint32_t x11_choose_visual(const x11_server *server, int screen);

/* In bytes: 4 for blue, green, red and a byte that may be alpha; 2 for 5, 6 and 5 bits with blue
 * lowest; 0 for any other visual. */
int x11_pixel_size(const x11_server *server, uint32_t visual);
