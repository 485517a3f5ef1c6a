/* window.h: a window that shows a picture and a message. It is a module, so that only `sheen view`
 * waits for SDL and Pango to load. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct window window;

typedef struct window_picture {
    int width, height;
    uint8_t *rgba; /* top row first, straight alpha; NULL for no picture */
} window_picture;

typedef enum window_event_kind {
    WINDOW_OTHER,
    WINDOW_CLOSED,
    WINDOW_RESIZED,
    WINDOW_EXPOSED, /* it must be painted again */
    WINDOW_HIDDEN,  /* until it is next exposed */
    WINDOW_POINTER, /* the pointer moved, or a button did */
    WINDOW_WHEEL,
    WINDOW_KEY,
} window_event_kind;

typedef struct window_pointer {
    double x, y;   /* in the picture's pixels, from its top left */
    double dx, dy; /* how far it has just moved, in the window's heights */
    bool left_button, other_button, shift;
} window_pointer;

typedef struct window_event {
    window_event_kind kind;
    union {
        window_pointer pointer;
        double notches; /* away from the user */
        int key;        /* its character without shift, such as 'q' or '\033' */
    };
} window_event;

typedef struct window_module {
    /* The window appears when it is first painted. On failure, sets *cause. */
    window *(*open)(const char *title, int width, int height, const char **cause);
    void (*close)(window *w);

    void (*get_size)(window *w, int *width, int *height);
    void (*set_size)(window *w, int width, int height);

    /* Scales the picture to fit, and lays the message over it, if there is one. */
    bool (*paint)(window *w, const window_picture *picture, const char *message,
                  const char **cause);

    /* Returns false if no event came in time. A negative time is for ever. */
    bool (*wait)(window *w, int milliseconds, window_event *event);
    /* Ends that wait, from any thread. */
    void (*wake)(void);
} window_module;
