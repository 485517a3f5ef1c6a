/* A server on this machine reads pictures from memory that it shares with us (MIT-SHM). Any other
 * gets them through the connection. */
#include "egl/x11/window.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <unistd.h>

#include "egl/call.h"
#include "egl/x11/library.h"

typedef struct picture {
    int width, height;
    uint32_t *pixels;      /* mapped; or NULL */
    xcb_shm_seg_t segment; /* the server's name for them; or 0 */
} picture;

struct x11_window {
    x11_server *server;
    xcb_window_t id;
    xcb_gcontext_t pen;
    int depth, pixel_size;
    picture picture;
};

static bool succeeded(xcb_connection_t *connection, xcb_void_cookie_t request)
{
    xcb_generic_error_t *error = x11.xcb_request_check(connection, request);
    bool is_fine = !error;

    free(error);
    return is_fine;
}

/* ---- The picture's memory ---- */

static size_t picture_bytes(const picture *p)
{
    return sizeof *p->pixels * p->width * p->height;
}

static uint32_t *map_picture(const picture *p, int flags, int fd)
{
    void *pixels = mmap(NULL, picture_bytes(p), PROT_READ | PROT_WRITE, flags, fd, 0);

    return pixels == MAP_FAILED ? NULL : pixels;
}

/* Only a local socket can carry a descriptor. */
static bool can_share_memory(xcb_connection_t *connection)
{
    const xcb_query_extension_reply_t *shm = x11.xcb_get_extension_data(connection, x11.xcb_shm_id);
    int domain = AF_UNSPEC;

    getsockopt(x11.xcb_get_file_descriptor(connection), SOL_SOCKET, SO_DOMAIN, &domain,
               &(socklen_t){sizeof domain});
    return shm && shm->present && domain == AF_UNIX;
}

static void map_shared_picture(xcb_connection_t *connection, picture *p)
{
    int fd = memfd_create("sheen-window", MFD_CLOEXEC);

    if (fd < 0)
        return;
    if (ftruncate(fd, (off_t)picture_bytes(p)) == 0)
        p->pixels = map_picture(p, MAP_SHARED, fd);
    if (!p->pixels) {
        close(fd);
        return;
    }

    xcb_shm_seg_t segment = x11.xcb_generate_id(connection);

    /* This closes the descriptor. */
    if (succeeded(connection, x11.xcb_shm_attach_fd_checked(connection, segment, fd, true)))
        p->segment = segment;
}

/* `connection` may be NULL. */
static void free_picture(xcb_connection_t *connection, picture *p)
{
    if (p->segment && connection)
        x11.xcb_shm_detach(connection, p->segment);
    if (p->pixels)
        munmap(p->pixels, picture_bytes(p));
}

uint32_t *x11_window_picture(x11_window *window, int width, int height)
{
    xcb_connection_t *connection = x11_connection(window->server);
    picture *p = &window->picture;

    if (!p->pixels || p->width != width || p->height != height) {
        free_picture(connection, p);
        *p = (picture){.width = width, .height = height};
        if (connection && can_share_memory(connection))
            map_shared_picture(connection, p);
        if (!p->pixels)
            p->pixels = map_picture(p, MAP_PRIVATE | MAP_ANONYMOUS, -1);
    }
    return require(p->pixels, EGL_BAD_ALLOC) ? p->pixels : NULL;
}

/* ---- Windows ---- */

/* Zero if the window has gone. */
static xcb_get_geometry_reply_t geometry_of(const x11_window *window)
{
    xcb_connection_t *connection = x11_connection(window->server);
    xcb_get_geometry_reply_t geometry = {0}, *reply = NULL;
    xcb_generic_error_t *error = NULL;

    if (connection)
        reply = x11.xcb_get_geometry_reply(connection, x11.xcb_get_geometry(connection, window->id),
                                           &error);
    if (reply)
        memcpy(&geometry, reply, sizeof geometry);
    free(reply);
    free(error);
    return geometry;
}

/* 0 if it is no window. */
static xcb_visualid_t visual_of(xcb_connection_t *connection, xcb_window_t id)
{
    xcb_generic_error_t *error = NULL;
    xcb_get_window_attributes_reply_t *reply = x11.xcb_get_window_attributes_reply(
        connection, x11.xcb_get_window_attributes(connection, id), &error);
    xcb_visualid_t visual = reply ? reply->visual : 0;

    free(reply);
    free(error);
    return visual;
}

static bool init_window(x11_window *window)
{
    xcb_connection_t *connection = x11_connection(window->server);
    xcb_visualid_t visual = connection ? visual_of(connection, window->id) : 0;

    if (!require(visual, EGL_BAD_NATIVE_WINDOW))
        return false;
    window->depth = geometry_of(window).depth;
    window->pixel_size = x11_pixel_size(window->server, visual);
    window->pen = x11.xcb_generate_id(connection);
    return require(window->pixel_size, EGL_BAD_MATCH) &&
           require(succeeded(connection, x11.xcb_create_gc_checked(connection, window->pen,
                                                                   window->id, 0, NULL)),
                   EGL_BAD_NATIVE_WINDOW);
}

x11_window *x11_window_create(x11_server *server, uint32_t id)
{
    x11_window *window = malloc(sizeof *window);

    if (!require(window, EGL_BAD_ALLOC))
        return NULL;
    *window = (x11_window){.server = server, .id = id};
    if (!init_window(window)) {
        free(window);
        return NULL;
    }
    shared_retain((shared *)server);
    return window;
}

void x11_window_destroy(x11_window *window)
{
    if (!window)
        return;

    xcb_connection_t *connection = x11_connection(window->server);

    free_picture(connection, &window->picture);
    if (connection) {
        x11.xcb_free_gc(connection, window->pen);
        x11.xcb_flush(connection);
    }
    shared_release((shared *)window->server);
    free(window);
}

uint32_t x11_window_id(const x11_window *window)
{
    return window->id;
}

bool x11_window_size(const x11_window *window, int *width, int *height)
{
    xcb_get_geometry_reply_t geometry = geometry_of(window);

    if (!geometry.width)
        return false;
    *width = MIN(geometry.width, GLES_MAX_DRAWABLE_SIZE);
    *height = MIN(geometry.height, GLES_MAX_DRAWABLE_SIZE);
    return true;
}

/* ---- Showing ---- */

static void convert_to_bgra(uint32_t *pixels, size_t count, bool has_alpha)
{
    uint32_t opaque = has_alpha ? 0 : 0xff000000;

    for (size_t i = 0; i < count; i++)
        pixels[i] =
            opaque | (pixels[i] & 0xff00ff00) | (pixels[i] & 0xff) << 16 | (pixels[i] >> 16 & 0xff);
}

/* In place: each pixel moves towards the start. */
static void convert_to_565(const picture *p, size_t pitch)
{
    for (size_t y = 0; y < (size_t)p->height; y++)
        for (size_t x = 0; x < (size_t)p->width; x++) {
            uint32_t rgba = p->pixels[y * p->width + x];
            uint16_t packed = (rgba << 8 & 0xf800) | (rgba >> 5 & 0x7e0) | (rgba >> 19 & 0x1f);

            memcpy((char *)p->pixels + y * pitch + x * sizeof packed, &packed, sizeof packed);
        }
}

static bool send_in_strips(xcb_connection_t *connection, const x11_window *window, size_t pitch)
{
    enum { HEADER_ROOM = 64 };
    const picture *p = &window->picture;
    size_t longest = sizeof(uint32_t) * x11.xcb_get_maximum_request_length(connection);
    int strip_rows = (int)CLAMP((longest - HEADER_ROOM) / pitch, 1, (size_t)p->height);

    for (int y = 0;; y += strip_rows) {
        int rows = MIN(strip_rows, p->height - y);
        xcb_void_cookie_t request = x11.xcb_put_image_checked(
            connection, XCB_IMAGE_FORMAT_Z_PIXMAP, window->id, window->pen, p->width, rows, 0, y, 0,
            window->depth, rows * pitch, (uint8_t *)p->pixels + y * pitch);

        if (y + rows == p->height)
            return succeeded(connection, request);
        x11.xcb_discard_reply(connection, request.sequence);
    }
}

static bool send_picture(xcb_connection_t *connection, const x11_window *window, size_t pitch)
{
    const picture *p = &window->picture;

    if (!p->segment)
        return send_in_strips(connection, window, pitch);
    return succeeded(connection, x11.xcb_shm_put_image_checked(
                                     connection, window->id, window->pen, p->width, p->height, 0, 0,
                                     p->width, p->height, 0, 0, window->depth,
                                     XCB_IMAGE_FORMAT_Z_PIXMAP, false, p->segment, 0));
}

bool x11_window_show(x11_window *window, bool has_alpha)
{
    xcb_connection_t *connection = x11_connection(window->server);
    const picture *p = &window->picture;
    size_t pitch = ROUND_UP((size_t)p->width * window->pixel_size, sizeof(uint32_t));

    if (window->pixel_size == sizeof(uint32_t))
        convert_to_bgra(p->pixels, (size_t)p->width * p->height, has_alpha);
    else
        convert_to_565(p, pitch);
    return require(connection && send_picture(connection, window, pitch) &&
                       !x11.xcb_connection_has_error(connection),
                   EGL_BAD_NATIVE_WINDOW);
}
