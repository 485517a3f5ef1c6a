/* texture.h: pictures in GL textures. */
#pragma once

#include <sys/queue.h>

#include "sketch/device.h"

struct sheen_texture {
    sheen_canvas *canvas;
    LIST_ENTRY(sheen_texture) link;
    GLuint id;
    int width, height;
    bool translucent; /* some pixel is */
};

/* Queues its binding to a unit. NULL leaves the unit empty, which reads as opaque black. */
void texture_bind(device *dev, const sheen_texture *texture, int unit);

/* Frees the canvas's textures, but not their GL objects. */
void texture_free_all(sheen_canvas *canvas);
