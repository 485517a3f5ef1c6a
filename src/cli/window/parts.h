/* parts.h: what the files of the window module share. */
#pragma once

#include <SDL.h>

#include "cli/window/window.h"

struct window {
    SDL_Window *sdl;
    SDL_Rect place;            /* where the picture was last painted */
    double picture_over_place; /* the ratio of their sizes */
    /* Those held as of the last event taken. SDL's own state runs ahead of its queue. */
    Uint32 buttons;
    Uint16 modifiers;
};

/* As in window_module. */
bool window_paint(window *w, const window_picture *picture, const char *message,
                  const char **cause);
bool window_wait(window *w, int milliseconds, window_event *event);
void window_wake(void);

/* Draws text on a panel across the top of the surface. What does not fit is cut off. */
void caption_draw(SDL_Surface *surface, const char *text);
