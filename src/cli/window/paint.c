/* paint.c: puts the picture and the message in the window. */
#include "cli/window/parts.h"

enum { SQUARE_SIZE = 12, BORDER_GRAY = 24, DARK_SQUARE_GRAY = 56, LIGHT_SQUARE_GRAY = 72 };

static void fill(SDL_Surface *surface, const SDL_Rect *area, Uint8 gray)
{
    SDL_FillRect(surface, area, SDL_MapRGB(surface->format, gray, gray, gray));
}

/* It shows through where the picture is transparent. */
static void draw_checkerboard(SDL_Surface *surface, const SDL_Rect *area)
{
    SDL_SetClipRect(surface, area);
    fill(surface, area, DARK_SQUARE_GRAY);
    for (int y = 0; y < area->h; y += SQUARE_SIZE)
        for (int x = y % (2 * SQUARE_SIZE); x < area->w; x += 2 * SQUARE_SIZE)
            fill(surface, &(SDL_Rect){area->x + x, area->y + y, SQUARE_SIZE, SQUARE_SIZE},
                 LIGHT_SQUARE_GRAY);
    SDL_SetClipRect(surface, NULL);
}

static void place_picture(window *w, const SDL_Surface *surface, const window_picture *picture)
{
    double ratio =
        SDL_max((double)picture->width / surface->w, (double)picture->height / surface->h);
    int width = (int)SDL_lround(picture->width / ratio);
    int height = (int)SDL_lround(picture->height / ratio);

    w->picture_over_place = ratio;
    w->place = (SDL_Rect){(surface->w - width) / 2, (surface->h - height) / 2, width, height};
}

static bool draw_picture(window *w, SDL_Surface *surface, const window_picture *picture)
{
    SDL_Surface *source =
        SDL_CreateRGBSurfaceWithFormatFrom(picture->rgba, picture->width, picture->height, 32,
                                           picture->width * 4, SDL_PIXELFORMAT_RGBA32);

    place_picture(w, surface, picture);
    draw_checkerboard(surface, &w->place);

    SDL_Rect place = w->place; /* SDL writes to it */
    bool drawn = source && SDL_BlitScaled(source, NULL, surface, &place) == 0;

    SDL_FreeSurface(source);
    return drawn;
}

static bool paint(window *w, const window_picture *picture, const char *message)
{
    SDL_ShowWindow(w->sdl);

    SDL_Surface *surface = SDL_GetWindowSurface(w->sdl);

    if (!surface)
        return false;
    fill(surface, NULL, BORDER_GRAY);
    if (picture->rgba && !draw_picture(w, surface, picture))
        return false;
    if (message)
        caption_draw(surface, message);
    return SDL_UpdateWindowSurface(w->sdl) == 0;
}

bool window_paint(window *w, const window_picture *picture, const char *message, const char **cause)
{
    bool painted = paint(w, picture, message);

    *cause = SDL_GetError();
    return painted;
}
