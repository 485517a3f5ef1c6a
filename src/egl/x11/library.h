/* library.h: the X11 functions that windows need, from libraries that are loaded on first use. */
#pragma once

#include <stdbool.h>

#include <X11/Xlib-xcb.h>
#include <X11/Xlibint.h>
#include <xcb/shm.h>

#define X11_SYMBOLS(X)                                                                             \
    X(XLIB, XAddExtension)                                                                         \
    X(XLIB, XESetCloseDisplay)                                                                     \
    X(XLIB_XCB, XGetXCBConnection)                                                                 \
    X(XCB, xcb_connect)                                                                            \
    X(XCB, xcb_connection_has_error)                                                               \
    X(XCB, xcb_create_gc_checked)                                                                  \
    X(XCB, xcb_depth_next)                                                                         \
    X(XCB, xcb_depth_visuals)                                                                      \
    X(XCB, xcb_discard_reply)                                                                      \
    X(XCB, xcb_disconnect)                                                                         \
    X(XCB, xcb_flush)                                                                              \
    X(XCB, xcb_free_gc)                                                                            \
    X(XCB, xcb_generate_id)                                                                        \
    X(XCB, xcb_get_extension_data)                                                                 \
    X(XCB, xcb_get_file_descriptor)                                                                \
    X(XCB, xcb_get_geometry)                                                                       \
    X(XCB, xcb_get_geometry_reply)                                                                 \
    X(XCB, xcb_get_maximum_request_length)                                                         \
    X(XCB, xcb_get_setup)                                                                          \
    X(XCB, xcb_get_window_attributes)                                                              \
    X(XCB, xcb_get_window_attributes_reply)                                                        \
    X(XCB, xcb_put_image_checked)                                                                  \
    X(XCB, xcb_request_check)                                                                      \
    X(XCB, xcb_screen_allowed_depths_iterator)                                                     \
    X(XCB, xcb_screen_next)                                                                        \
    X(XCB, xcb_setup_pixmap_formats)                                                               \
    X(XCB, xcb_setup_roots_iterator)                                                               \
    X(XCB_SHM, xcb_shm_attach_fd_checked)                                                          \
    X(XCB_SHM, xcb_shm_detach)                                                                     \
    X(XCB_SHM, xcb_shm_id)                                                                         \
    X(XCB_SHM, xcb_shm_put_image_checked)

typedef struct x11_library {
#define X11_MEMBER(file, name) __typeof__(name) *(name);
    X11_SYMBOLS(X11_MEMBER)
} x11_library;

extern x11_library x11;

/* Fills `x11`, for good. Returns false if a library is missing. */
bool x11_load(void);

/* Whether the program has loaded Xlib itself. */
bool x11_program_has_xlib(void);
