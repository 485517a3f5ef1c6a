/* script.h: runs a p5.js sketch. JavaScriptCore is loaded by the first call, not before. */
#pragma once

#include <stddef.h>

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

    script_text_callback *on_warning; /* "FILE:LINE: warning: ..." */
    script_text_callback *on_print;   /* console.log and print */
    /* The sketch is far past a limit, inside an operation that cannot be interrupted. Called on
     * another thread with the error's text; only ending the process will stop the sketch. */
    script_text_callback *on_runaway;
    void *user;
} script_desc;

/* Runs the file, then its preload, its setup and one draw. Returns the canvas that it drew on;
 * free that with sheen_canvas_destroy. On failure returns NULL and sets *error to a message of
 * one or more lines (mostly "FILE:LINE:COLUMN: error: ...", no final newline) for the caller to
 * free; *error is NULL if there was no memory even for that. So that dates are the same everywhere,
 * it sets the process's time zone to UTC. */
sheen_canvas *script_run(const script_desc *desc, char **error);
