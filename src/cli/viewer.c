#include "cli/viewer.h"

#include <math.h>

#include "base/installed.h"
#include "cli/clock.h"
#include "cli/live.h"
#include "cli/report.h"
#include "cli/watch.h"

static const double DEGREES_PER_HEIGHT = 180, DOUBLINGS_PER_NOTCH = 0.2, MOST_DOUBLINGS = 10;

enum { KEY_ESCAPE = '\033' };

typedef struct viewer {
    const window_module *ui;
    window *window;
    watch *watch;
    live_input live;
    input_kind kind;
    input_frame frame;
    double next_frame_at;            /* by clock_now */
    int fitted_width, fitted_height; /* of the sketch's canvas that the window was last fitted to */
    bool needs_drawing, needs_painting;
    bool is_paused, is_hidden, is_closed;
} viewer;

/* ---- The user ---- */

static bool has_camera(const viewer *v)
{
    return v->kind == INPUT_SHAPE || v->kind == INPUT_MODEL;
}

/* The subject follows the pointer, so the eye goes the other way. It stops at the poles. */
static void orbit(viewer *v, double right, double down)
{
    input_camera *camera = &v->frame.camera;
    double first_pitch = v->live.desc.options->camera.pitch;

    camera->yaw -= right;
    camera->pitch = CLAMP(camera->pitch + down, -90 - first_pitch, 90 - first_pitch);
}

static void follow_pointer(viewer *v, const window_pointer *pointer)
{
    input_camera *camera = &v->frame.camera;
    bool is_dragging = pointer->left_button || pointer->other_button;
    bool may_read_mouse = v->kind == INPUT_SHADER || v->live.desc.options->fragment_file;

    v->frame.mouse_x = pointer->x;
    v->frame.mouse_y = pointer->y;
    v->frame.mouse_is_pressed = is_dragging;
    v->needs_drawing |= may_read_mouse || (is_dragging && has_camera(v));
    if (pointer->other_button || (pointer->left_button && pointer->shift)) {
        camera->pan_x += pointer->dx;
        camera->pan_y += pointer->dy;
    } else if (pointer->left_button) {
        orbit(v, pointer->dx * DEGREES_PER_HEIGHT, pointer->dy * DEGREES_PER_HEIGHT);
    }
}

static void zoom(viewer *v, double notches)
{
    input_camera *camera = &v->frame.camera;
    double wanted = camera->zoom + notches * DOUBLINGS_PER_NOTCH;
    double allowed = CLAMP(wanted, -MOST_DOUBLINGS, MOST_DOUBLINGS);
    double growth = exp2(allowed - camera->zoom);

    /* What is in the middle of the window stays there. */
    camera->pan_x *= growth;
    camera->pan_y *= growth;
    camera->zoom = allowed;
    v->needs_drawing |= has_camera(v);
}

static void press_key(viewer *v, int key)
{
    if (key == 'q' || key == KEY_ESCAPE) {
        v->is_closed = true;
    } else if (key == ' ') {
        v->is_paused = !v->is_paused;
    } else if (key == 'r') {
        v->frame.camera = (input_camera){0};
        v->needs_drawing = true;
    }
}

static void handle(viewer *v, const window_event *event)
{
    switch (event->kind) {
    case WINDOW_CLOSED:
        v->is_closed = true;
        break;
    case WINDOW_RESIZED:
        v->needs_drawing = true;
        break;
    case WINDOW_EXPOSED:
        v->needs_painting = true;
        v->is_hidden = false;
        break;
    case WINDOW_HIDDEN:
        v->is_hidden = true;
        break;
    case WINDOW_POINTER:
        follow_pointer(v, &event->pointer);
        break;
    case WINDOW_WHEEL:
        zoom(v, event->notches);
        break;
    case WINDOW_KEY:
        press_key(v, event->key);
        break;
    case WINDOW_OTHER:
        break;
    }
}

/* Sleeps until there is an event or it is time. Then takes every event that is waiting, so that
 * slow frames do not fall behind the pointer. */
static void handle_events(viewer *v, double until)
{
    int milliseconds = isinf(until) ? -1 : (int)ceil(fmax(until - clock_now(), 0) * 1000);

    for (window_event event; v->ui->wait(v->window, milliseconds, &event); milliseconds = 0)
        handle(v, &event);
}

/* ---- Time ---- */

static bool is_playing(const viewer *v)
{
    return v->live.input && input_is_animated(v->live.input) && !v->is_paused && !v->is_hidden;
}

static void restart_clock(viewer *v)
{
    v->next_frame_at = clock_now() + 1 / v->frame.rate;
}

/* Frames that there was no time for are skipped; but a sketch must run each, and so slows down. */
static void advance_clock(viewer *v)
{
    double frames_due = floor((clock_now() - v->next_frame_at) * v->frame.rate) + 1;

    if (frames_due < 1)
        return;
    v->next_frame_at += frames_due / v->frame.rate;
    v->frame.number += v->kind == INPUT_SKETCH ? 1 : (int)frames_due;
    v->needs_drawing = true;
}

/* ---- The picture ---- */

static void note_source(const char *path, void *w)
{
    watch_add(w, path);
}

static void load(viewer *v)
{
    input_frame frame = v->frame;
    int width, height;

    if (v->kind == INPUT_SKETCH)
        frame.number = 1;
    v->ui->get_size(v->window, &width, &height);
    watch_clear(v->watch);
    live_load(&v->live, &frame, width, height);
    if (!v->live.has_error)
        v->frame = frame;
    restart_clock(v);
    v->needs_painting = true;
}

static void reload(viewer *v)
{
    load(v);
    if (!v->live.has_error)
        report_note("reloaded '%s'", v->live.desc.name);
}

static void draw(viewer *v)
{
    int width, height;

    v->ui->get_size(v->window, &width, &height);
    live_draw(&v->live, &v->frame, width, height);
    v->needs_drawing = false;
    v->needs_painting = true;
}

/* Only when the canvas changes, so that a size that the user chose survives reloading. */
static void fit_window_to_sketch(viewer *v)
{
    const window_picture *picture = &v->live.picture;

    if (picture->width == v->fitted_width && picture->height == v->fitted_height)
        return;
    v->fitted_width = picture->width;
    v->fitted_height = picture->height;
    v->ui->set_size(v->window, picture->width, picture->height);
}

static bool paint(viewer *v)
{
    const char *message = v->live.has_error ? v->live.error.message : NULL, *cause;

    if (v->kind == INPUT_SKETCH)
        fit_window_to_sketch(v);
    v->needs_painting = false;
    return v->ui->paint(v->window, &v->live.picture, message, &cause) ||
           report_error("cannot draw in the window: %s", cause);
}

static bool run(viewer *v)
{
    load(v);
    while (!v->is_closed) {
        if (v->needs_drawing)
            draw(v);
        if (v->needs_painting && !paint(v))
            return false;

        bool was_playing = is_playing(v);
        double reload_at = watch_saved_at(v->watch);

        handle_events(v, fmin(reload_at, was_playing ? v->next_frame_at : INFINITY));
        if (watch_saved_at(v->watch) <= clock_now())
            reload(v);
        else if (was_playing)
            advance_clock(v);
        else
            restart_clock(v);
    }
    return true;
}

bool viewer_run(const char *name, const input_options *options, double rate)
{
    viewer v = {.kind = input_kind_of(name), .frame = {.number = 1, .rate = rate}};
    const char *cause;
    char title[PATH_MAX];

    snprintf(title, sizeof title, "%s - sheen", name);
    v.ui = installed_symbol("window.so", "sheen_window_module", &cause);
    if (!v.ui)
        return report_error("cannot load window.so: %s", cause);
    v.window = v.ui->open(title, options->width, options->height, &cause);
    if (!v.window)
        return report_error("cannot open a window: %s", cause);
    v.watch = watch_open(v.ui->wake);
    v.live.desc = (input_desc){name, options, .on_source = note_source, .user_data = v.watch};

    bool ran = run(&v);

    live_close(&v.live);
    watch_close(v.watch);
    v.ui->close(v.window);
    return ran;
}
