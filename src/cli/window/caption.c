/* caption.c: a message as text on a panel, in the system's monospaced font. */
#include <pango/pangocairo.h>

#include "cli/window/parts.h"

enum { MARGIN = 10, PANEL_OPACITY = 235 };

static PangoLayout *lay_out(const char *text, int width, int height)
{
    PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    g_autoptr(PangoFontDescription) font = pango_font_description_from_string("monospace 14px");
    g_autofree char *valid = g_utf8_make_valid(text, -1); /* it may quote a file in Latin-1 */
    PangoLayout *layout = pango_layout_new(context);

    pango_layout_set_font_description(layout, font);
    pango_layout_set_width(layout, MAX(width, 1) * PANGO_SCALE);
    pango_layout_set_height(layout, MAX(height, 1) * PANGO_SCALE);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    pango_layout_set_text(layout, valid, -1);
    g_object_unref(context);
    return layout;
}

static void draw_panel(SDL_Surface *panel, PangoLayout *layout)
{
    cairo_surface_t *target = cairo_image_surface_create_for_data(panel->pixels, CAIRO_FORMAT_RGB24,
                                                                  panel->w, panel->h, panel->pitch);
    cairo_t *pen = cairo_create(target);

    cairo_set_source_rgb(pen, 0.35, 0.05, 0.07);
    cairo_paint(pen);
    cairo_set_source_rgb(pen, 1, 1, 1);
    cairo_move_to(pen, MARGIN, MARGIN);
    pango_cairo_show_layout(pen, layout);
    cairo_destroy(pen);
    cairo_surface_destroy(target);
}

void caption_draw(SDL_Surface *surface, const char *text)
{
    g_autoptr(PangoLayout) layout = lay_out(text, surface->w - 2 * MARGIN, surface->h / 2);
    int height;

    pango_layout_get_pixel_size(layout, NULL, &height);

    SDL_Surface *panel = SDL_CreateRGBSurfaceWithFormat(0, surface->w, height + 2 * MARGIN, 32,
                                                        SDL_PIXELFORMAT_XRGB8888);

    if (!panel)
        return;
    draw_panel(panel, layout);
    SDL_SetSurfaceBlendMode(panel, SDL_BLENDMODE_BLEND);
    SDL_SetSurfaceAlphaMod(panel, PANEL_OPACITY);
    SDL_BlitSurface(panel, NULL, surface, NULL);
    SDL_FreeSurface(panel);
}
