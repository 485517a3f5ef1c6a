/* script.h: runs a p5.js sketch. JavaScriptCore is loaded by the first call, not before. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct script script;
typedef struct sheen_canvas sheen_canvas;

enum { SCRIPT_DEFAULT_SECONDS = 10, SCRIPT_DEFAULT_MEGABYTES = 2048 };

/* Receives UTF-8 text with no final newline, ready to show. The text is not kept. */
typedef void script_text_callback(void *user, const char *text);

/* Zero means default. */
typedef struct script_desc {
    const char *path; /* the sketch's file; required. It may read only under this file's folder */

    /* The processor time that one call of preload, setup or draw may take. */
    double time_limit_seconds;
    /* How far the process's memory may grow while the sketch runs. */
    size_t memory_limit_megabytes;

    bool gpu; /* as in sheen_canvas_desc */

    script_text_callback *on_warning;              /* "FILE:LINE: warning: ..." */
    script_text_callback *on_print;                /* console.log and print */
    void (*on_read)(const char *path, void *user); /* told of each file before it is read */
    /* The sketch is far past a limit, inside an operation that cannot be interrupted. Called on
     * another thread with the error's text; only ending the process will stop the sketch. */
    script_text_callback *on_runaway;
    void *user;
} script_desc;

/* What the sketch finds in a frame. */
typedef struct script_frame {
    double rate; /* frames a second */
    double mouse_x, mouse_y;
    bool mouse_is_pressed;
} script_frame;

/* A call that fails sets *error to a message of one or more lines (mostly "FILE:LINE:COLUMN:
 * error: ...", no final newline) for the caller to free, or to NULL if there was no memory even
 * for that. A script belongs to the thread that opened it. */

/* Runs the file, then its preload and its setup. Keeps no pointer to desc, but does to its path.
 * So that dates are the same everywhere, it sets the process's time zone to UTC. */
script *script_open(const script_desc *desc, char **error);
void script_close(script *s); /* accepts NULL */

/* Lets one more frame pass, and runs draw unless noLoop has stopped it. After a failure, the
 * script can only be closed. */
bool script_draw(script *s, const script_frame *frame, char **error);

/* What it draws on, until the next call; there is one after any script_draw that succeeded. */
sheen_canvas *script_canvas(const script *s);

/* As sheen_read_pixels. The shaders run only now, so this too has the time limit. */
bool script_read_pixels(script *s, uint8_t *rgba, char **error);

/* Whether another frame would run draw. */
bool script_is_looping(const script *s);
