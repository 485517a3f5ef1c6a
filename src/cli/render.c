/* render.c: `sheen render`. What is quick to check is checked before what is slow to do. */
#include <stdlib.h>

#include "cli/batch.h"
#include "cli/commands.h"
#include "cli/gpu.h"
#include "cli/pattern.h"
#include "cli/report.h"
#include "cli/shapes.h"
#include "io/output.h"

/* A GIF counts time in hundredths of a second, and browsers slow down frames of under two. */
enum { FASTEST_GIF = 50 };

static bool complete_time(render_options *options, const invocation *call)
{
    timeline *time = &options->time;

    if (output_is_video(&options->output) && !time->first && !time->turns)
        return report_usage_error("a video needs a length; add --frames or --turntable");
    if (options->output.format == FORMAT_GIF && !invocation_has(call, "fps"))
        time->rate = FASTEST_GIF;
    if (options->output.format == FORMAT_GIF && time->rate > FASTEST_GIF)
        report_note("warning: a GIF plays slowly if it has over %d frames a second", FASTEST_GIF);
    return timeline_complete(time, call);
}

/* Each input needs a file of its own, and so does each frame unless `holds_frames`. */
static bool check_pattern(const char *pattern, bool holds_frames, const invocation *call)
{
    const render_options *options = call->settings;
    int frames = timeline_length(&options->time);

    if (!pattern)
        return true;
    if (call->operand_count > 1 && !pattern_has_input(pattern))
        return report_usage_error("%zu inputs cannot all be written to '%s'; put {name} in it, as "
                                  "in 'thumbs/{name}.png'",
                                  call->operand_count, pattern);
    if (frames > 1 && !holds_frames && !pattern_has_frame(pattern))
        return report_usage_error("%d frames cannot all be written to '%s'; number them, as in "
                                  "'out/%%04d.png', or choose one with --frame",
                                  frames, pattern);
    return true;
}

static bool check_outputs(const render_options *options, const invocation *call)
{
    const output_options *output = &options->output;
    const char *picture = options->difference.picture;
    const option *stray = invocation_given_from(call, &difference_option_group);

    if (!output->pattern && !options->expected)
        return report_usage_error("no output; add -o OUT.png");
    if (stray && !options->expected)
        return report_usage_error("--%s needs --expect", stray->name);
    if (output_is_video(output) && pattern_has_frame(output->pattern))
        return report_usage_error("a video is one file, so '%s' cannot number frames; write %%%% "
                                  "for a percent sign",
                                  output->pattern);
    if (picture && output->pattern && io_is_same_place(picture, output->pattern))
        return report_usage_error("-o and --diff cannot both write '%s'", picture);
    return check_pattern(output->pattern, output_is_video(output) || output->is_stream, call) &&
           check_pattern(picture, false, call) && difference_options_check(&options->difference);
}

static bool complete_options(render_options *options, const invocation *call)
{
    if (!call->operand_count)
        return report_usage_error("no input; name a shape, a model, a shader or a sketch");
    return output_options_complete(&options->output, call) && complete_time(options, call) &&
           check_outputs(options, call);
}

static bool check_input(render_options *options, const invocation *call, const char *name)
{
    input_kind kind = input_kind_of(name);

    if (!input_options_check(&options->drawing, call, name))
        return false;
    if (options->time.turns && kind != INPUT_SHAPE && kind != INPUT_MODEL)
        return report_usage_error("--turntable is only for a shape or a model");
    return true;
}

static int render_one(render_run *run, const invocation *call)
{
    if (!check_input(call->settings, call, call->operands[0]))
        return EXIT_USAGE;
    return job_render(run, call->operands[0]) ? EXIT_SUCCESS : EXIT_FAILURE;
}

static int render_many(render_run *run, const invocation *call)
{
    size_t failures = 0;

    batch_protect_textures(run, call->operands, call->operand_count);
    for (size_t i = 0; i < call->operand_count; i++) {
        const char *name = call->operands[i];
        run->progress.input = i;
        progress_show(&run->progress, 0);
        if (check_input(call->settings, call, name) && batch_render(run, name))
            continue;
        report_note("'%s' failed", name);
        failures++;
    }
    report_clear_status();
    if (failures)
        report_error("%zu of %zu inputs failed", failures, call->operand_count);
    return failures ? EXIT_FAILURE : EXIT_SUCCESS;
}

static int render(const invocation *call)
{
    render_options *options = call->settings;

    if (!complete_options(options, call))
        return EXIT_USAGE;
    render_run run = {options,
                      {.memory = call->memory},
                      .progress =
                          progress_start(call->operand_count, timeline_length(&options->time))};

    for (size_t i = 0; i < call->operand_count; i++)
        if (!shape_find(call->operands[i]))
            ledger_add_input(&run.files, call->operands[i]);
    int status = call->operand_count == 1 ? render_one(&run, call) : render_many(&run, call);
    ledger_free(&run.files);
    return status;
}

#define FIELD(name) offsetof(render_options, name)

static const option EXPECT_OPTIONS[] = {
    {"expect", "FILE",
     "fail unless each frame matches this picture, whose name may vary as an output's does; -o "
     "is then optional",
     option_text, .field = FIELD(expected)},
    {0},
};

static const option_group EXPECT_GROUP = {"Visual tests", EXPECT_OPTIONS};

const command render_command = {
    .name = "render",
    .synopsis = "INPUT... -o OUTPUT [OPTION]...",
    .summary = "draw shapes, models, shaders and sketches to pictures or video",
    .description = "Each INPUT is a shape (such as sphere, box or torus), a model file, a .frag "
                   "fragment shader, or a .js sketch for p5.js in WEBGL mode. One that fails does "
                   "not stop the rest.\n"
                   "Time follows the frame's number and not the clock, so a range of frames comes "
                   "out as it would in a whole run.",
    .groups = {{&output_option_group, FIELD(output)},
               {&timeline_option_group, FIELD(time)},
               INPUT_OPTION_GROUPS(FIELD(drawing)),
               {&gpu_option_group, FIELD(drawing.gpu)},
               {&EXPECT_GROUP, 0},
               {&difference_option_group, FIELD(difference)}},
    .examples = {{"Draw a shape", "sheen render torus -o torus.png --material blinn"},
                 {"Go once round a model", "sheen render part.stl --turntable -o part.mp4"},
                 {"Save four seconds of a sketch as numbered pictures",
                  "sheen render sketch.js --frames 1:240 -o out/%04d.png"},
                 {"Make thumbnails",
                  "sheen render models/*.glb --size 256x256 -o 'thumbs/{name}.png'"},
                 {"Check in CI that a frame has not changed",
                  "sheen render sketch.js --frame 90 --expect good.png --diff changes.png"}},
    .operand_names = shape_name,
    .settings_size = sizeof(render_options),
    .run = render,
};
