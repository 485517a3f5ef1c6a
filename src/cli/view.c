/* view.c: `sheen view`. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/commands.h"
#include "cli/gpu.h"
#include "cli/input.h"
#include "cli/report.h"
#include "cli/shapes.h"
#include "cli/viewer.h"

typedef struct view_options {
    double rate;
    input_options drawing;
} view_options;

static bool check_usage(view_options *options, const invocation *call)
{
    const char *name = call->operands[0];

    if (!name)
        return report_usage_error("no input; name a shape, a model, a shader or a sketch");
    if (call->operand_count > 1)
        return report_usage_error("a window shows one input, and both '%s' and '%s' were given",
                                  name, call->operands[1]);
    return input_options_check(&options->drawing, call, name);
}

/* Other errors can be mended while the window waits, but this one is a slip in typing. */
static bool check_exists(const char *name)
{
    return input_kind_of(name) == INPUT_SHAPE || access(name, F_OK) == 0 ||
           report_error("cannot read '%s': %s", name, strerror(errno));
}

static int view(const invocation *call)
{
    view_options *options = call->settings;
    const char *name = call->operands[0];

    if (!check_usage(options, call))
        return EXIT_USAGE;

    bool done = check_exists(name) && (!options->drawing.gpu || gpu_announce()) &&
                viewer_run(name, &options->drawing, options->rate);

    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}

#define FIELD(name) offsetof(view_options, name)

static const option OPTIONS[] = {
    {"fps", "RATE", "frames in a second, at most", option_number, FIELD(rate), .preset = "60",
     .least = 0.01, .most = 1000},
    {0},
};

static const option_group GROUP = {"Animation", OPTIONS};

const command view_command = {
    .name = "view",
    .synopsis = "INPUT [OPTION]...",
    .summary = "show an input in a window, and reload it when it is saved",
    .description = "INPUT is a shape, a model, a fragment shader or a sketch. It is reloaded when "
                   "any of its files is saved. After an error, the window keeps the last good "
                   "picture and shows the message.\n"
                   "Drag to orbit a shape or a model, drag with the right button or Shift to pan, "
                   "and scroll to zoom. R resets the view, Space pauses, and Q or Escape quits.",
    .groups = {{&GROUP, 0},
               INPUT_OPTION_GROUPS(FIELD(drawing)),
               {&gpu_option_group, FIELD(drawing.gpu)}},
    .examples = {{"Look round a model", "sheen view part.stl"},
                 {"Work on a shader", "sheen view waves.frag"},
                 {"Work on a material", "sheen view torus --vert my.vert --frag my.frag"}},
    .operand_names = shape_name,
    .settings_size = sizeof(view_options),
    .run = view,
};
