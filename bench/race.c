#include "race.h"

#include "allocate.h"
#include "base/macros.h"
#include "clock.h"
#include "support.h"

enum {
    WARM_UP_FRAMES = 2,  /* shaders compile and memory is first touched in these */
    FRAMES_PER_TURN = 5, /* enough that most frames find the CPU's caches as the last left them */
};

/* One library's place in a race. */
typedef struct lane {
    const char *library;
    char cache_folder[PATH_MAX];
    worker child;
    double *milliseconds, *peak_mb; /* by frame */
} lane;

static bool take_turn(lane *self, int first_frame, int end_frame)
{
    for (int frame = first_frame; frame < end_frame; frame++)
        if (!worker_draw(self->child, frame, &self->milliseconds[frame]))
            return false;
    return true;
}

static bool race_frames(lane *lanes, int count, const workload *work, int frames, result *results)
{
    bool ok = true;
    for (int i = 0; i < count; i++) {
        lanes[i].child = worker_start(lanes[i].library, work, lanes[i].cache_folder);
        ok = ok && take_turn(&lanes[i], 0, WARM_UP_FRAMES);
    }
    for (int frame = WARM_UP_FRAMES; frame < frames; frame += FRAMES_PER_TURN)
        for (int i = 0; i < count; i++)
            ok = ok && take_turn(&lanes[i], frame, MIN(frame + FRAMES_PER_TURN, frames));
    for (int i = 0; i < count; i++) {
        ok = ok && worker_read_picture(lanes[i].child, work, results[i].picture);
        ok = worker_stop(lanes[i].child) && ok;
    }
    return ok;
}

static bool start_once(lane *self, const workload *work, int frame, uint8_t *picture)
{
    if (work->measure == MEASURE_COLD_START) {
        remove_folder(self->cache_folder);
        create_scratch_folder(self->cache_folder);
    }
    double start = now_ms(), drawing_time;
    worker child = worker_start(self->library, work, self->cache_folder);
    bool ok = worker_draw(child, frame, &drawing_time);
    self->milliseconds[frame] = now_ms() - start;

    worker_info info = {0};
    ok = ok && worker_describe(child, &info) && worker_read_picture(child, work, picture);
    self->peak_mb[frame] = info.peak_mb;
    return worker_stop(child) && ok;
}

/* Each frame is a new process. The warm-up frames fill the shader cache and the page cache. */
static bool race_starts(lane *lanes, int count, const workload *work, int frames, result *results)
{
    for (int frame = 0; frame < frames; frame++)
        for (int i = 0; i < count; i++)
            if (!start_once(&lanes[i], work, frame, results[i].picture))
                return false;
    return true;
}

bool race_run(const race *setup, const workload *work, result *results)
{
    lane lanes[MAX_LIBRARIES];
    int count = setup->library_count, frames = WARM_UP_FRAMES + setup->frames;
    for (int i = 0; i < count; i++) {
        lanes[i] = (lane){.library = setup->libraries[i].path,
                          .milliseconds = allocate(frames, sizeof(double)),
                          .peak_mb = allocate(frames, sizeof(double))};
        create_scratch_folder(lanes[i].cache_folder);
    }
    bool ok = work->measure == MEASURE_FRAME ? race_frames(lanes, count, work, frames, results)
                                             : race_starts(lanes, count, work, frames, results);
    for (int i = 0; i < count; i++) {
        results[i].milliseconds = median(lanes[i].milliseconds + WARM_UP_FRAMES, setup->frames);
        results[i].peak_mb = median(lanes[i].peak_mb + WARM_UP_FRAMES, setup->frames);
        free(lanes[i].milliseconds);
        free(lanes[i].peak_mb);
        remove_folder(lanes[i].cache_folder);
    }
    return ok;
}

bool race_identify(const library *entrant, worker_info *info)
{
    lane trial;
    create_scratch_folder(trial.cache_folder);
    worker child = worker_start(entrant->path, &workloads[0], trial.cache_folder);
    bool ok = worker_describe(child, info);
    ok = worker_stop(child) && ok;
    remove_folder(trial.cache_folder);
    return ok;
}
