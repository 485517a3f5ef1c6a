/* events.c: from SDL's events to ours. */
#include "cli/window/parts.h"

static window_event pointer_event(const window *w, int x, int y, int dx, int dy)
{
    int height;

    SDL_GetWindowSize(w->sdl, NULL, &height);
    return (window_event){
        WINDOW_POINTER,
        .pointer = {.x = (x - w->place.x) * w->picture_over_place,
                    .y = (y - w->place.y) * w->picture_over_place,
                    .dx = (double)dx / height,
                    .dy = (double)dy / height,
                    .left_button = w->buttons & SDL_BUTTON_LMASK,
                    .other_button = w->buttons & (SDL_BUTTON_MMASK | SDL_BUTTON_RMASK),
                    .shift = w->modifiers & KMOD_SHIFT},
    };
}

static window_event_kind kind_of_change(SDL_WindowEventID change)
{
    switch (change) {
    case SDL_WINDOWEVENT_SIZE_CHANGED:
        return WINDOW_RESIZED;
    case SDL_WINDOWEVENT_EXPOSED:
    case SDL_WINDOWEVENT_RESTORED:
    case SDL_WINDOWEVENT_SHOWN:
        return WINDOW_EXPOSED;
    case SDL_WINDOWEVENT_MINIMIZED:
        return WINDOW_HIDDEN;
    default:
        return WINDOW_OTHER;
    }
}

static window_event translate(window *w, const SDL_Event *e)
{
    switch (e->type) {
    case SDL_QUIT:
        return (window_event){.kind = WINDOW_CLOSED};
    case SDL_WINDOWEVENT:
        return (window_event){.kind = kind_of_change(e->window.event)};
    case SDL_MOUSEMOTION:
        return pointer_event(w, e->motion.x, e->motion.y, e->motion.xrel, e->motion.yrel);
    case SDL_MOUSEBUTTONDOWN:
        w->buttons |= SDL_BUTTON(e->button.button);
        return pointer_event(w, e->button.x, e->button.y, 0, 0);
    case SDL_MOUSEBUTTONUP:
        w->buttons &= ~SDL_BUTTON(e->button.button);
        return pointer_event(w, e->button.x, e->button.y, 0, 0);
    case SDL_MOUSEWHEEL:
        return (window_event){WINDOW_WHEEL, .notches = e->wheel.preciseY};
    case SDL_KEYUP:
        w->modifiers = e->key.keysym.mod;
        return (window_event){.kind = WINDOW_OTHER};
    case SDL_KEYDOWN:
        w->modifiers = e->key.keysym.mod;
        return (window_event){e->key.repeat ? WINDOW_OTHER : WINDOW_KEY, .key = e->key.keysym.sym};
    default:
        return (window_event){.kind = WINDOW_OTHER};
    }
}

bool window_wait(window *w, int milliseconds, window_event *event)
{
    SDL_Event e;

    if (!SDL_WaitEventTimeout(&e, milliseconds))
        return false;
    *event = translate(w, &e);
    return true;
}

void window_wake(void)
{
    SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
}
