/* There are no locks here, so a child forked between runs can still use or destroy the pool: it
 * just has no workers. */
#include "base/pool.h"

#include <limits.h>
#include <linux/futex.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "base/cpu.h"
#include "base/macros.h"

enum {
    WORKER_STACK_BYTES = 2 << 20,
    SPINS_BEFORE_SLEEP = 2000, /* tens of microseconds: the gap between the phases of a frame */
};

/* A word that threads can wait on. */
typedef struct signal_word {
    atomic_uint value, sleepers;
} signal_word;

typedef struct worker {
    pool *pool;
    pthread_t id;
} worker;

struct pool {
    int threads, started;
    pid_t owner;
    signal_word runs; /* counts them */
    signal_word busy; /* the workers that may be reading the run below */
    atomic_bool open, closing, stopped;

    pool_task *task;
    void *context;
    uint32_t end;
    atomic_uint next;

    worker workers[];
};

static void wait_for_change(signal_word *word, unsigned seen)
{
    for (int spin = 0; spin < SPINS_BEFORE_SLEEP; spin++) {
        if (word->value != seen)
            return;
        cpu_relax();
    }
    word->sleepers++;
    while (word->value == seen)
        syscall(SYS_futex, &word->value, FUTEX_WAIT_PRIVATE, seen, NULL, NULL, 0);
    word->sleepers--;
}

static void add_and_wake(signal_word *word, int change, int most_woken)
{
    word->value += change;
    if (word->sleepers && most_woken)
        syscall(SYS_futex, &word->value, FUTEX_WAKE_PRIVATE, most_woken, NULL, NULL, 0);
}

static void take_tasks(pool *p, int thread)
{
    uint64_t host_mode = cpu_enter_float_mode();

    while (!p->stopped) {
        uint32_t index = p->next++;
        if (index >= p->end)
            break;
        if (!p->task(p->context, index, thread))
            p->stopped = true;
    }
    cpu_leave_float_mode(host_mode);
}

static void *serve(void *argument)
{
    worker *self = argument;
    pool *p = self->pool;

    for (;;) {
        unsigned seen = p->runs.value;
        if (p->closing)
            return NULL;
        add_and_wake(&p->busy, 1, 0);
        if (p->open)
            take_tasks(p, 1 + (int)(self - p->workers));
        add_and_wake(&p->busy, -1, 1);
        wait_for_change(&p->runs, seen);
    }
}

/* A worker that cannot start is no error: the others do its share. */
static void start_workers(pool *p, int wanted)
{
    sigset_t all, host_mask;
    pthread_attr_t attributes;

    if (p->started >= wanted || p->owner != getpid() || pthread_attr_init(&attributes) != 0)
        return;
    pthread_attr_setstacksize(&attributes, WORKER_STACK_BYTES);
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &host_mask);
    for (; p->started < wanted; p->started++) {
        worker *w = &p->workers[p->started];
        w->pool = p;
        if (pthread_create(&w->id, &attributes, serve, w) != 0)
            break;
        pthread_setname_np(w->id, "sheen");
    }
    pthread_sigmask(SIG_SETMASK, &host_mask, NULL);
    pthread_attr_destroy(&attributes);
}

pool *pool_create(int threads)
{
    pool *p = calloc(1, sizeof *p + sizeof(worker) * (size_t)threads);

    if (p) {
        p->threads = threads;
        p->owner = getpid();
    }
    return p;
}

void pool_destroy(pool *p)
{
    if (p && p->owner == getpid()) {
        p->closing = true;
        add_and_wake(&p->runs, 1, INT_MAX);
        for (int i = 0; i < p->started; i++)
            pthread_join(p->workers[i].id, NULL);
    }
    free(p);
}

uint32_t pool_run(pool *p, uint32_t first, uint32_t end, pool_task *task, void *context)
{
    if (first >= end)
        return end;
    int helpers = (int)MIN((uint32_t)p->threads, end - first) - 1;

    p->task = task;
    p->context = context;
    p->end = end;
    p->next = first;
    p->stopped = false;
    if (helpers) {
        p->open = true;
        add_and_wake(&p->runs, 1, helpers);
        start_workers(p, helpers);
    }
    take_tasks(p, 0);
    if (helpers) {
        p->open = false;
        for (unsigned busy; (busy = p->busy.value) != 0 && p->owner == getpid();)
            wait_for_change(&p->busy, busy);
    }
    return MIN(p->next, end);
}
