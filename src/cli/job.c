#include "cli/job.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/gpu.h"
#include "cli/interrupt.h"
#include "cli/output.h"
#include "cli/pattern.h"
#include "cli/report.h"
#include "io/output.h"

/* How long an interrupted run waits for a stream's reader, who may have stopped reading. */
enum { STREAM_PATIENCE_SECONDS = 5 };

typedef struct job {
    render_run *run;
    const render_options *options;
    const char *name;
    frame_queue *queue;
    output output;
    atomic_bool is_unexpected; /* some frame is */
} job;

/* On the queue's threads */

/* Reports a frame that is not as expected, and returns false. */
static bool is_as_expected(const job *j, const frame *f)
{
    const difference_options *options = &j->options->difference;
    const char *picture = options->picture ? f->difference_path : NULL;
    io_image drawn = {.width = f->width, .height = f->height, .rgba = f->rgba}, expected = {0};
    difference result;
    io_error err;
    bool measured = io_read_image(f->expected_path, &expected, &err) &&
                    (!picture || output_prepare_folder(options->picture, picture, &err)) &&
                    difference_measure(&drawn, &expected, options, picture, &result, &err);

    free(expected.rgba);
    if (!measured)
        return report_failure(err.message);
    return result.matches || report_error("frame %d of '%s' and '%s' %s", f->number, j->name,
                                          f->expected_path, result.summary);
}

static bool encode(void *user, frame *f, io_error *err)
{
    job *j = user;

    if (j->options->expected && !is_as_expected(j, f))
        j->is_unexpected = true;
    return !j->options->output.pattern || output_encode(&j->output, f, err);
}

static bool deliver(void *user, frame *f, io_error *err)
{
    job *j = user;
    return !j->options->output.pattern || output_deliver(&j->output, f, err);
}

/* Ending early, on some other thread */

/* The frames so far make a shorter video, but that is not worth a file that is already there. */
static void stop_for_signal(void *user)
{
    job *j = user;
    const char *video = j->output.video_path;
    io_error err;
    int count;
    bool is_sound = frame_queue_finish(j->queue, &count, &err);

    if (is_sound && j->output.video && !j->options->output.is_stream && access(video, F_OK) == 0)
        report_note("interrupted; '%s' is as it was", video);
    else if (!is_sound || !output_finish(&j->output, &err))
        report_failure(err.message);
    else if (count > 0 && j->options->output.pattern)
        report_note("interrupted; frames %d to %d of '%s' are written", j->options->time.first,
                    j->options->time.first + count - 1, j->name);
    report_clear_status();
    output_close(&j->output);
}

static void stop_for_runaway(void *user)
{
    job *j = user;
    io_error err;
    int count;

    interrupt_hold();
    frame_queue_finish(j->queue, &count, &err);
    output_close(&j->output);
}

/* On the thread that draws */

static void note_source(const char *path, void *user)
{
    job *j = user;
    ledger_add_input(&j->run->files, path);
}

static bool name_written_file(const job *j, char path[PATH_MAX], const char *pattern, int number)
{
    return !pattern ||
           (pattern_expand(path, pattern, j->name, number) && ledger_allows(&j->run->files, path));
}

static bool name_files(const job *j, frame *f, int number)
{
    const render_options *options = j->options;

    f->number = number;
    if (options->expected) {
        if (!pattern_expand(f->expected_path, options->expected, j->name, number))
            return false;
        ledger_add_input(&j->run->files, f->expected_path);
    }
    return name_written_file(j, f->path, options->output.pattern, number) &&
           name_written_file(j, f->difference_path, options->difference.picture, number);
}

/* Finds what it can wrong with the output before the input, which is slow, is read. */
static bool check_first_files(const job *j)
{
    const output_options *output = &j->options->output;
    frame first;
    io_error err;

    if (!name_files(j, &first, j->options->time.first))
        return false;
    return !output->pattern || output->is_stream || pattern_varies(output->pattern) ||
           io_check_writable(first.path, &err) || report_failure(err.message);
}

/* Ctrl-C also ends a model's importer, which is no fault of the model's. */
static bool report_input_failure(const sheen_error *err)
{
    return !interrupt_is_pending() && report_failure(err->message);
}

/* A failure of the queue's is reported when it finishes. */
static bool draw_frame(job *j, input *in, int number)
{
    input_frame moment = timeline_frame(&j->options->time, number);
    sheen_error err;
    int width, height;

    if (!input_draw(in, &moment, &err))
        return report_input_failure(&err);
    input_size(in, &width, &height);
    frame *f = frame_queue_next(j->queue, width, height);
    if (!f || !name_files(j, f, number))
        return false;
    if (!input_read_pixels(in, f->rgba, &err))
        return report_input_failure(&err);
    frame_queue_submit(j->queue);
    return true;
}

static bool draw_frames(job *j)
{
    const timeline *time = &j->options->time;
    input_desc desc = {
        .name = j->name,
        .options = &j->options->drawing,
        .printed = j->options->output.is_stream ? stderr : stdout, /* not into the picture */
        .on_source = note_source,
        .before_exit = stop_for_runaway,
        .user_data = j,
    };
    sheen_error err;
    input *in = input_open(&desc, &err);
    bool drawn = in || report_input_failure(&err);

    for (int done = 0; drawn && done < timeline_length(time); done++) {
        progress_show(&j->run->progress, done);
        drawn = draw_frame(j, in, time->first + done);
    }
    input_close(in);
    return drawn;
}

static bool finish(job *j, bool is_whole)
{
    io_error err;
    int count;
    bool written = frame_queue_finish(j->queue, &count, &err) &&
                   (!is_whole || output_finish(&j->output, &err));

    report_clear_status();
    output_close(&j->output);
    frame_queue_destroy(j->queue);
    return (written || report_failure(err.message)) && is_whole && !j->is_unexpected;
}

bool job_render(render_run *run, const char *name)
{
    const render_options *options = run->options;
    job j = {run, options, name, .output = {&options->output, .rate = options->time.rate}};

    if (!check_first_files(&j))
        return false;
    /* Here, because a driver that was loaded before a fork may not work after it. */
    if (options->drawing.gpu && !run->is_under_way && !gpu_announce())
        return false;
    j.queue = frame_queue_create(encode, deliver, &j);
    if (!j.queue)
        return report_error("there is not enough memory");
    interrupt_catch(stop_for_signal, &j, options->output.is_stream ? STREAM_PATIENCE_SECONDS : 0);
    bool is_whole = draw_frames(&j);
    interrupt_hold();
    bool done = finish(&j, is_whole);
    interrupt_release();
    return done;
}
