/* live.h: an input that is being edited. It outlasts its errors, and keeps its last good picture.
 */
#pragma once

#include "cli/input.h"
#include "cli/window/window.h"

/* Start from zero, with a desc. */
typedef struct live_input {
    input_desc desc;
    input *input; /* the last one that loaded, unless it has failed since */
    window_picture picture;
    bool has_error; /* from a failure until the next load that succeeds */
    sheen_error error;
} live_input;

/* These draw a frame, at this size unless the input chooses its own. They report their errors on
 * standard error too. If loading fails, the input from before can still be drawn. */
void live_load(live_input *live, const input_frame *frame, int width, int height);
void live_draw(live_input *live, const input_frame *frame, int width, int height);

void live_close(live_input *live);
