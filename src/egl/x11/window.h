/* window.h: showing pictures in a program's X window. Create and destroy under BEGIN_CALL. */
#pragma once

#include "egl/x11/server.h"

typedef struct x11_window x11_window;

/* Returns NULL, with an error, if the window does not exist or cannot show sheen's pixels. */
x11_window *x11_window_create(x11_server *server, uint32_t id);

/* The window itself stays. NULL is ignored. */
void x11_window_destroy(x11_window *window);

uint32_t x11_window_id(const x11_window *window);

/* Asks the server. If the window has gone, returns false and leaves the size alone. */
bool x11_window_size(const x11_window *window, int *width, int *height);

/* Room for the next picture: RGBA, top row first. NULL, with an error, when out of memory. */
uint32_t *x11_window_picture(x11_window *window, int width, int height);

/* Returns when the server has shown the picture, which is spent; or false, with an error. */
bool x11_window_show(x11_window *window, bool has_alpha);
