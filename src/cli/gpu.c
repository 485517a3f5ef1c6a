#include "cli/gpu.h"

#include <sheen/sheen.h>

#include "cli/report.h"

static const option OPTIONS[] = {
    {"gpu", .help = "draw with the system's driver, on a GPU if there is one", option_flag},
    {0},
};

const option_group gpu_option_group = {"Driver", OPTIONS};

static const char *const ANNOUNCEMENTS[] = {
    [SHEEN_RENDERER_OWN] = "warning: the system's EGL is sheen itself, and no GPU; drawing with",
    [SHEEN_RENDERER_SOFTWARE] = "warning: the system's EGL offers no GPU; drawing in software with",
    [SHEEN_RENDERER_GPU] = "drawing on the GPU:",
};

bool gpu_announce(void)
{
    sheen_error err;
    sheen_canvas *canvas =
        sheen_canvas_create(&(sheen_canvas_desc){.width = 1, .height = 1, .gpu = true}, &err);

    if (!canvas)
        return report_failure(err.message);

    sheen_renderer renderer = sheen_canvas_renderer(canvas);

    report_note("%s %s", ANNOUNCEMENTS[renderer.kind], renderer.name);
    sheen_canvas_destroy(canvas);
    return true;
}
