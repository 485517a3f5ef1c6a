#include "egl/x11/server.h"

#include <dlfcn.h>
#include <stdlib.h>
#include <unistd.h>

#include "egl/call.h"
#include "egl/x11/library.h"

struct x11_server {
    shared shared;
    xcb_connection_t *connection; /* NULL once closed */
    pid_t process;
    int default_screen;
    Display *xlib;    /* whose connection it is; or NULL, for our own */
    x11_server *next; /* in `borrowed` */
};

/* Each is owned by the list until its Display closes. */
static x11_server *borrowed;

/* Wayland's and GBM's start with the address of something in their library. */
bool x11_is_xlib_display(void *native)
{
    Dl_info library;

    return x11_program_has_xlib() && !dladdr(*(void **)native, &library);
}

xcb_connection_t *x11_connection(const x11_server *server)
{
    return server->process == getpid() ? server->connection : NULL;
}

/* ---- Connecting ---- */

static void destroy_server(shared *object)
{
    x11_server *server = (x11_server *)object;

    if (!server->xlib && x11_connection(server))
        x11.xcb_disconnect(server->connection);
    free(server);
}

static x11_server *create_server(void)
{
    x11_server *server = calloc(1, sizeof *server);

    if (server) {
        shared_init(&server->shared, destroy_server);
        server->process = getpid();
    }
    return server;
}

static x11_server **find_borrowed(const Display *xlib)
{
    x11_server **link = &borrowed;

    while (*link && (*link)->xlib != xlib)
        link = &(*link)->next;
    return link;
}

/* Many programs close their Display before they terminate EGL. */
static int on_display_closed(Display *xlib, XExtCodes *codes UNUSED)
{
    BEGIN_CALL();
    x11_server **link = find_borrowed(xlib), *server = *link;

    if (server) {
        *link = server->next;
        server->connection = NULL;
        shared_release(&server->shared);
    }
    return 0;
}

static x11_server *borrow_connection(Display *xlib)
{
    x11_server **link = find_borrowed(xlib);

    if (!*link) {
        const XExtCodes *codes = x11.XAddExtension(xlib);

        if (!codes || !(*link = create_server()))
            return NULL;
        x11.XESetCloseDisplay(xlib, codes->extension, on_display_closed);
        (*link)->xlib = xlib;
        (*link)->connection = x11.XGetXCBConnection(xlib);
        (*link)->default_screen = DefaultScreen(xlib);
    }
    shared_retain(&(*link)->shared);
    return *link;
}

static x11_server *open_connection(void)
{
    x11_server *server = create_server();

    if (!server)
        return NULL;
    server->connection = x11.xcb_connect(NULL, &server->default_screen);
    if (!x11.xcb_connection_has_error(server->connection))
        return server;
    shared_release(&server->shared);
    return NULL;
}

x11_server *x11_connect(void *xlib_display)
{
    if (!(xlib_display || getenv("DISPLAY")) || !x11_load())
        return NULL;
    return xlib_display ? borrow_connection(xlib_display) : open_connection();
}

/* ---- Screens and visuals ---- */

static const xcb_setup_t *setup_of(const x11_server *server)
{
    return server->connection ? x11.xcb_get_setup(server->connection) : NULL;
}

static const xcb_screen_t *find_screen(const x11_server *server, int index)
{
    const xcb_setup_t *setup = setup_of(server);

    if (!setup || index >= setup->roots_len)
        return NULL;

    xcb_screen_iterator_t screen = x11.xcb_setup_roots_iterator(setup);

    for (int i = index == X11_DEFAULT_SCREEN ? server->default_screen : index; i > 0; i--)
        x11.xcb_screen_next(&screen);
    return screen.data;
}

bool x11_has_screen(const x11_server *server, int screen)
{
    return find_screen(server, screen);
}

static int pixel_size_of(const xcb_setup_t *setup, int depth, const xcb_visualtype_t *visual)
{
    const xcb_format_t *formats = x11.xcb_setup_pixmap_formats(setup);
    int size = 0;

    if (visual->red_mask == 0xff0000 && visual->green_mask == 0xff00 && visual->blue_mask == 0xff)
        size = 4;
    else if (visual->red_mask == 0xf800 && visual->green_mask == 0x7e0 && visual->blue_mask == 0x1f)
        size = 2;
    for (int i = 0; i < setup->pixmap_formats_len; i++)
        if (formats[i].depth == depth && formats[i].bits_per_pixel == 8 * size &&
            formats[i].scanline_pad == 32 && setup->image_byte_order == XCB_IMAGE_ORDER_LSB_FIRST)
            return size;
    return 0;
}

typedef struct usable_visual {
    xcb_visualid_t id;
    int pixel_size;
} usable_visual;

/* Looks for the visual `wanted`, or for any that is TrueColor if that is 0. Zero if none will do.
 */
static usable_visual find_visual(const x11_server *server, const xcb_screen_t *screen,
                                 xcb_visualid_t wanted)
{
    for (xcb_depth_iterator_t depth = x11.xcb_screen_allowed_depths_iterator(screen); depth.rem;
         x11.xcb_depth_next(&depth)) {
        const xcb_visualtype_t *visual = x11.xcb_depth_visuals(depth.data);

        for (int i = 0; i < depth.data->visuals_len; i++, visual++) {
            if (wanted ? visual->visual_id != wanted
                       : visual->_class != XCB_VISUAL_CLASS_TRUE_COLOR)
                continue;

            int size = pixel_size_of(setup_of(server), depth.data->depth, visual);

            if (size)
                return (usable_visual){visual->visual_id, size};
        }
    }
    return (usable_visual){0};
}

uint32_t x11_choose_visual(const x11_server *server, int screen)
{
    const xcb_screen_t *found = find_screen(server, screen);

    if (!found)
        return 0;

    xcb_visualid_t root = find_visual(server, found, found->root_visual).id;

    return root ? root : find_visual(server, found, 0).id;
}

int x11_pixel_size(const x11_server *server, uint32_t visual)
{
    const xcb_screen_t *screen;
    int size = 0;

    for (int i = 0; !size && (screen = find_screen(server, i)); i++)
        size = find_visual(server, screen, visual).pixel_size;
    return size;
}
