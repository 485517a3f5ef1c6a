#include "cli/live.h"

#include <stdlib.h>

#include "cli/report.h"

static bool take_picture(live_input *live, input *in, sheen_error *err)
{
    window_picture taken;

    input_size(in, &taken.width, &taken.height);
    taken.rgba = malloc((size_t)taken.width * taken.height * 4);
    if (!taken.rgba) {
        *err = (sheen_error){"there is not enough memory"};
        return false;
    }
    if (!input_read_pixels(in, taken.rgba, err)) {
        free(taken.rgba);
        return false;
    }
    free(live->picture.rgba);
    live->picture = taken;
    return true;
}

static bool draw(live_input *live, input *in, const input_frame *frame, int width, int height,
                 sheen_error *err)
{
    return input_resize(in, width, height, err) && input_draw(in, frame, err) &&
           take_picture(live, in, err);
}

static void fail(live_input *live, input *in, const sheen_error *err)
{
    report_failure(err->message);
    input_close(in);
    live->error = *err;
    live->has_error = true;
}

void live_load(live_input *live, const input_frame *frame, int width, int height)
{
    sheen_error err;
    input *in = input_open(&live->desc, &err);

    if (!in || !draw(live, in, frame, width, height, &err)) {
        fail(live, in, &err);
        return;
    }
    input_close(live->input);
    live->input = in;
    live->has_error = false;
}

void live_draw(live_input *live, const input_frame *frame, int width, int height)
{
    sheen_error err;

    if (!live->input || draw(live, live->input, frame, width, height, &err))
        return;
    fail(live, live->input, &err);
    live->input = NULL;
}

void live_close(live_input *live)
{
    input_close(live->input);
    free(live->picture.rgba);
}
