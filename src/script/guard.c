#include "script/guard.h"

#include <glib.h>
#include <pthread.h>
#include <stdbool.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

enum { POLL_MICROSECONDS = 10000 };

/* A sketch that is this far past a limit is not going to notice its verdict. */
static const double RUNAWAY_EXTRA_SECONDS = 2, RUNAWAY_MEMORY_FACTOR = 1.5;

struct guard {
    const script_desc *desc;
    double second_limit, megabyte_limit, megabytes_at_start;
    clockid_t sketch_clock;
    GThread *thread;

    GMutex lock; /* over the rest */
    GCond wake;
    bool is_stopping, is_idle;
    const char *stage;
    double seconds_at_stage;
    char *verdict;
};

static double sketch_seconds(const guard *g)
{
    struct timespec time = {0};

    clock_gettime(g->sketch_clock, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

static double resident_megabytes(void)
{
    g_autofree char *text = NULL;
    char *resident = NULL; /* the second number, in pages */

    if (!g_file_get_contents("/proc/self/statm", &text, NULL, NULL))
        return 0;
    g_ascii_strtod(text, &resident);
    return g_ascii_strtod(resident, NULL) * (double)sysconf(_SC_PAGESIZE) / (1 << 20);
}

static char *judge(const guard *g, double seconds, double megabytes)
{
    if (megabytes > g->megabyte_limit)
        return g_strdup_printf("%s was stopped for using more than %.0f MB of memory\n"
                               "help: if it needs that much, raise --memory-limit",
                               g->stage, g->megabyte_limit);
    if (seconds > g->second_limit)
        return g_strdup_printf("%s was stopped after %g s\n"
                               "help: look for a loop that never ends, or raise --time-limit",
                               g->stage, g->second_limit);
    return NULL;
}

/* Returns whether there is any point in looking again. */
static bool inspect(guard *g)
{
    double seconds = sketch_seconds(g) - g->seconds_at_stage;
    double megabytes = resident_megabytes() - g->megabytes_at_start;

    if (!g->verdict) {
        g->verdict = judge(g, seconds, megabytes);
        return true;
    }
    if (seconds < g->second_limit + RUNAWAY_EXTRA_SECONDS &&
        megabytes < g->megabyte_limit * RUNAWAY_MEMORY_FACTOR)
        return true;

    g_autofree char *message = g_strdup_printf("%s: error: %s", g->desc->path, g->verdict);
    if (g->desc->on_runaway)
        g->desc->on_runaway(g->desc->user, message);
    return false;
}

static void *watch(void *context)
{
    guard *g = context;

    g_mutex_lock(&g->lock);
    while (!g->is_stopping && (!g->stage || inspect(g))) {
        g->is_idle = !g->stage;
        if (g->is_idle)
            g_cond_wait(&g->wake, &g->lock);
        else
            g_cond_wait_until(&g->wake, &g->lock, g_get_monotonic_time() + POLL_MICROSECONDS);
    }
    g_mutex_unlock(&g->lock);
    return NULL;
}

guard *guard_start(const script_desc *desc)
{
    guard *g = g_new0(guard, 1);

    g->desc = desc;
    g->second_limit = desc->time_limit_seconds ? desc->time_limit_seconds : SCRIPT_DEFAULT_SECONDS;
    g->megabyte_limit = (double)(desc->memory_limit_megabytes ? desc->memory_limit_megabytes
                                                              : SCRIPT_DEFAULT_MEGABYTES);
    g->megabytes_at_start = resident_megabytes();
    pthread_getcpuclockid(pthread_self(), &g->sketch_clock);
    g_mutex_init(&g->lock);
    g_cond_init(&g->wake);

    g->thread = g_thread_try_new("sheen-guard", watch, g, NULL);
    if (!g->thread) {
        guard_stop(g);
        return NULL;
    }
    return g;
}

void guard_stop(guard *g)
{
    g_mutex_lock(&g->lock);
    g->is_stopping = true;
    g_cond_signal(&g->wake);
    g_mutex_unlock(&g->lock);
    if (g->thread)
        g_thread_join(g->thread);

    g_cond_clear(&g->wake);
    g_mutex_clear(&g->lock);
    g_free(g->verdict);
    g_free(g);
}

void guard_begin_stage(guard *g, const char *name)
{
    g_mutex_lock(&g->lock);
    g->stage = name;
    g->seconds_at_stage = sketch_seconds(g);
    if (g->is_idle)
        g_cond_signal(&g->wake);
    g_mutex_unlock(&g->lock);
}

const char *guard_verdict(guard *g)
{
    g_mutex_lock(&g->lock);
    const char *verdict = g->verdict;
    g_mutex_unlock(&g->lock);
    return verdict;
}
