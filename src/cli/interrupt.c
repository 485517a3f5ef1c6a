#include "cli/interrupt.h"

#include <errno.h>
#include <pthread.h>
#include <semaphore.h>
#include <signal.h>
#include <stdatomic.h>
#include <time.h>
#include <unistd.h>

#include "base/macros.h"

enum { EXIT_SIGNAL_BASE = 128 };

static const int SIGNALS[] = {SIGINT, SIGTERM, SIGHUP};

static atomic_int pending, child_to_tell;
static atomic_llong pending_since; /* milliseconds */
static pthread_mutex_t held = PTHREAD_MUTEX_INITIALIZER;

static struct {
    void (*clean_up)(void *user); /* guarded by `held` */
    void *user;
    unsigned patience;
    sem_t woken;
    bool is_running;
} watcher;

/* By the signal itself, so that a shell's loop stops too. */
static _Noreturn void die(void)
{
    sigset_t none;

    sigemptyset(&none);
    pthread_sigmask(SIG_SETMASK, &none, NULL);
    signal(pending, SIG_DFL);
    raise(pending);
    _exit(EXIT_SIGNAL_BASE + pending); /* a container's first process survives that */
}

static void on_signal(int number)
{
    int earlier_errno = errno, none = 0;
    struct timespec time;

    clock_gettime(CLOCK_MONOTONIC, &time);
    long long now = time.tv_sec * 1000LL + time.tv_nsec / 1000000;
    if (child_to_tell)
        kill(child_to_tell, number);
    if (atomic_compare_exchange_strong(&pending, &none, number)) {
        pending_since = now;
        alarm(watcher.patience); /* which then counts as a second signal */
        if (watcher.is_running)
            sem_post(&watcher.woken);
    } else if (pending_since && now - pending_since >= 1000) { /* `timeout` sends two at once */
        die();
    }
    errno = earlier_errno;
}

static void set_unless_ignored(int number, sighandler_t handler)
{
    struct sigaction earlier, action = {.sa_handler = handler, .sa_flags = SA_RESTART};

    if (sigaction(number, NULL, &earlier) == 0 && earlier.sa_handler != SIG_IGN)
        sigaction(number, &action, NULL);
}

static void set_handlers(sighandler_t handler)
{
    for (size_t i = 0; i < COUNT_OF(SIGNALS); i++)
        set_unless_ignored(SIGNALS[i], handler);
}

static void *watch(void *unused)
{
    (void)unused;
    (void)TEMP_FAILURE_RETRY(sem_wait(&watcher.woken));
    pthread_mutex_lock(&held);
    if (watcher.clean_up)
        watcher.clean_up(watcher.user);
    die();
}

void interrupt_catch(void (*clean_up)(void *user), void *user, unsigned patience)
{
    pthread_t thread;

    watcher.clean_up = clean_up;
    watcher.user = user;
    watcher.patience = patience;
    sem_init(&watcher.woken, 0, 0);
    if (pthread_create(&thread, NULL, watch, NULL) != 0)
        return;
    pthread_detach(thread);
    watcher.is_running = true;
    if (patience)
        set_unless_ignored(SIGALRM, on_signal);
    set_handlers(on_signal);
}

void interrupt_hold(void)
{
    pthread_mutex_lock(&held);
    watcher.clean_up = NULL;
    set_handlers(on_signal);
}

void interrupt_pass_to(pid_t child)
{
    child_to_tell = child;
    if (child && pending)
        kill(child, pending);
}

void interrupt_release(void)
{
    set_handlers(SIG_DFL);
    if (pending)
        die();
    pthread_mutex_unlock(&held);
}

bool interrupt_is_pending(void)
{
    return pending;
}
