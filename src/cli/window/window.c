#include "base/macros.h"
#include "cli/window/parts.h"

static bool driver_is(const char *name)
{
    return SDL_strcmp(SDL_GetCurrentVideoDriver(), name) == 0;
}

static bool start_video(void)
{
    /* SDL's defaults are for games. Ctrl-C must also work during a slow frame. */
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0)
        return false;
    if (driver_is("offscreen") || driver_is("dummy"))
        return SDL_SetError("there is no display; 'sheen render' needs none") == 0;
    /* Else SDL would paint through GLX, whose context keeps --gpu from using EGL's. */
    if (driver_is("x11"))
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    SDL_StopTextInput();
    return true;
}

static window *open_window(const char *title, int width, int height, const char **cause)
{
    window *w = SDL_calloc(1, sizeof *w);

    if (!w)
        SDL_OutOfMemory();
    else if (start_video())
        w->sdl = SDL_CreateWindow(title, SDL_WINDOWPOS_UNDEFINED, SDL_WINDOWPOS_UNDEFINED, width,
                                  height, SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE);
    if (w && w->sdl)
        return w;
    *cause = SDL_GetError();
    SDL_free(w);
    return NULL;
}

static void close_window(window *w)
{
    SDL_DestroyWindow(w->sdl);
    SDL_free(w);
    SDL_Quit();
}

static void get_size(window *w, int *width, int *height)
{
    SDL_GetWindowSize(w->sdl, width, height);
}

static void set_size(window *w, int width, int height)
{
    SDL_SetWindowSize(w->sdl, width, height);
    if (SDL_GetWindowFlags(w->sdl) & SDL_WINDOW_HIDDEN)
        SDL_SetWindowPosition(w->sdl, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED);
}

EXPORTED const window_module sheen_window_module = {
    open_window, close_window, get_size, set_size, window_paint, window_wait, window_wake,
};
