/* watch.c: it is folders that are watched, since many editors save by replacing the file. */
#include "cli/watch.h"

#include <errno.h>
#include <libgen.h>
#include <limits.h>
#include <math.h>
#include <pthread.h>
#include <stdalign.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/inotify.h>
#include <unistd.h>

#include "cli/clock.h"
#include "cli/report.h"

/* After a file is whole, others may follow at once. One that is missing or half written is
 * probably being saved, and is given longer. */
#define WHOLE_EVENTS (IN_CLOSE_WRITE | IN_MOVED_TO)
#define UNFINISHED_EVENTS (IN_CREATE | IN_MODIFY | IN_DELETE | IN_MOVED_FROM)
#define FOLDER_EVENTS (IN_DELETE_SELF | IN_MOVE_SELF)
static const double WHOLE_SECONDS = 0.03, UNFINISHED_SECONDS = 0.5;

typedef struct entry {
    struct entry *next;
    int folder; /* inotify's descriptor for it */
    char name[];
} entry;

struct watch {
    int inotify, epoll;
    pthread_t waker;
    void (*wake)(void);
    entry *entries;
    double saved_at;
};

static void warn(const char *what)
{
    report_note("warning: cannot watch %s for changes: %s", what,
                errno == ENOSPC || errno == EMFILE ? "the system's inotify limit is reached"
                                                   : strerror(errno));
}

/* The epoll is edge-triggered, so this can leave the reading to the watch's own thread. */
static void *run_waker(void *argument)
{
    const watch *w = argument;

    while (epoll_wait(w->epoll, &(struct epoll_event){0}, 1, -1) >= 0 || errno == EINTR) {
        pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, NULL);
        w->wake();
        pthread_setcancelstate(PTHREAD_CANCEL_ENABLE, NULL);
    }
    return NULL;
}

static bool start(watch *w)
{
    struct epoll_event wanted = {.events = EPOLLIN | EPOLLET};

    w->epoll = epoll_create1(EPOLL_CLOEXEC);
    w->inotify = inotify_init1(IN_CLOEXEC | IN_NONBLOCK);
    if (w->inotify < 0 || epoll_ctl(w->epoll, EPOLL_CTL_ADD, w->inotify, &wanted) != 0)
        return false;
    errno = pthread_create(&w->waker, NULL, run_waker, w);
    return errno == 0;
}

static void release(watch *w)
{
    if (!w)
        return;
    watch_clear(w);
    close(w->epoll);
    close(w->inotify);
    free(w);
}

watch *watch_open(void (*wake)(void))
{
    watch *w = malloc(sizeof *w);

    if (w)
        *w = (watch){.wake = wake, .saved_at = INFINITY};
    if (w && start(w))
        return w;
    warn("files");
    release(w);
    return NULL;
}

void watch_close(watch *w)
{
    if (!w)
        return;
    pthread_cancel(w->waker);
    pthread_join(w->waker, NULL);
    release(w);
}

/* An empty name stands for any in the folder. */
static bool has_entry(const watch *w, int folder, const char *name)
{
    for (const entry *e = w->entries; e; e = e->next)
        if (e->folder == folder && (!*name || strcmp(e->name, name) == 0))
            return true;
    return false;
}

static bool add_entry(watch *w, int folder, const char *name)
{
    if (has_entry(w, folder, name))
        return true;

    size_t size = strlen(name) + 1;
    entry *added = malloc(sizeof *added + size);

    if (!added)
        return false;
    *added = (entry){w->entries, folder};
    memcpy(added->name, name, size);
    w->entries = added;
    return true;
}

/* If the file's folder is missing, that is what to wait for. */
static bool add_name(watch *w, const char *path)
{
    char for_folder[PATH_MAX], for_name[PATH_MAX];

    snprintf(for_folder, sizeof for_folder, "%s", path);
    snprintf(for_name, sizeof for_name, "%s", path);

    const char *folder = dirname(for_folder);
    int descriptor =
        inotify_add_watch(w->inotify, folder, WHOLE_EVENTS | UNFINISHED_EVENTS | FOLDER_EVENTS);

    if (descriptor >= 0)
        return add_entry(w, descriptor, basename(for_name));
    return errno == ENOENT && strcmp(folder, path) != 0 && add_name(w, folder);
}

void watch_add(watch *w, const char *path)
{
    char linked[PATH_MAX];

    if (w && (!add_name(w, path) || (realpath(path, linked) && !add_name(w, linked))))
        warn(path);
}

void watch_clear(watch *w)
{
    if (!w)
        return;
    for (entry *next; w->entries; w->entries = next) {
        next = w->entries->next;
        free(w->entries);
    }
    w->saved_at = INFINITY;
}

static bool is_news(const watch *w, const struct inotify_event *event)
{
    if (event->len > 0)
        return has_entry(w, event->wd, event->name);
    return event->mask & IN_Q_OVERFLOW || has_entry(w, event->wd, "");
}

double watch_saved_at(watch *w)
{
    alignas(struct inotify_event) char events[16 * (sizeof(struct inotify_event) + NAME_MAX + 1)];

    if (!w)
        return INFINITY;
    for (ssize_t size; (size = read(w->inotify, events, sizeof events)) > 0;) {
        for (const char *next = events; next < events + size;) {
            const struct inotify_event *event = (const struct inotify_event *)next;

            if (is_news(w, event))
                w->saved_at =
                    clock_now() + (event->mask & WHOLE_EVENTS ? WHOLE_SECONDS : UNFINISHED_SECONDS);
            next += sizeof *event + event->len;
        }
    }
    return w->saved_at;
}
