#include "worker.h"

#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "allocate.h"
#include "clock.h"
#include "gl.h"

enum { FRAMES_PER_SECOND = 30 };

/* The child's end of the socket. Drivers may print, so it is not standard output. */
enum { PARENT = STDIN_FILENO };

typedef struct request {
    enum { REQUEST_DRAW, REQUEST_INFO, REQUEST_PICTURE } kind;
    int frame;
} request;

static bool send_all(int socket, const void *data, size_t size)
{
    return send(socket, data, size, MSG_NOSIGNAL) == (ssize_t)size;
}

static bool receive_all(int socket, void *data, size_t size)
{
    return recv(socket, data, size, MSG_WAITALL) == (ssize_t)size;
}

/* The parent's side */

worker worker_start(const char *library, const workload *work, const char *cache_folder)
{
    setenv("SHEEN_CACHE_DIR", cache_folder, true);
    setenv("MESA_SHADER_CACHE_DIR", cache_folder, true);
    setenv("EGL_PLATFORM", "surfaceless", true);
    setenv("LIBGL_ALWAYS_SOFTWARE", "1", false);

    int sockets[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, sockets) != 0)
        err(1, "cannot create a socket");
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, sockets[1], PARENT);

    worker child = {.socket = sockets[0]};
    char *arguments[] = {"sheen-bench", WORKER_FLAG, (char *)library, (char *)work->name, NULL};
    int error = posix_spawn(&child.pid, "/proc/self/exe", &actions, NULL, arguments, environ);
    if (error)
        errx(1, "cannot start a worker: %s", strerror(error));
    posix_spawn_file_actions_destroy(&actions);
    close(sockets[1]);
    return child;
}

static bool ask(worker child, request question, void *answer, size_t size)
{
    return send_all(child.socket, &question, sizeof question) &&
           receive_all(child.socket, answer, size);
}

bool worker_draw(worker child, int frame, double *milliseconds)
{
    return ask(child, (request){REQUEST_DRAW, frame}, milliseconds, sizeof *milliseconds);
}

bool worker_describe(worker child, worker_info *info)
{
    return ask(child, (request){.kind = REQUEST_INFO}, info, sizeof *info);
}

bool worker_read_picture(worker child, const workload *work, uint8_t *pixels)
{
    return ask(child, (request){.kind = REQUEST_PICTURE}, pixels, workload_picture_size(work));
}

bool worker_stop(worker child)
{
    int status = 0;
    close(child.socket);
    waitpid(child.pid, &status, 0);
    if (WIFSIGNALED(status))
        warnx("a worker died: %s", strsignal(WTERMSIG(status)));
    return status == 0;
}

/* The child's side */

static void answer_draw(const workload *work, int frame)
{
    uint8_t pixel[4];
    double start = now_ms();
    work->scene->draw((float)frame / FRAMES_PER_SECOND);
    gl.Finish();
    /* A driver that puts work off until a result is needed must do it now. */
    gl.ReadPixels(work->width / 2, work->height / 2, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, pixel);
    double milliseconds = now_ms() - start;

    GLenum error = gl.GetError();
    if (error != GL_NO_ERROR)
        errx(1, "%s: GL error 0x%x on %s", work->name, error, gl.GetString(GL_RENDERER));
    send_all(PARENT, &milliseconds, sizeof milliseconds);
}

/* Not from getrusage, whose peak includes the parent's from before exec. */
static double peak_resident_mb(void)
{
    FILE *status = fopen("/proc/self/status", "r");
    if (!status)
        err(1, "/proc/self/status");
    char line[256];
    double kilobytes = 0;
    while (fgets(line, sizeof line, status))
        sscanf(line, "VmHWM: %lf", &kilobytes);
    fclose(status);
    return kilobytes / 1024;
}

static void answer_info(void)
{
    worker_info info = {.peak_mb = peak_resident_mb()};
    snprintf(info.renderer, sizeof info.renderer, "%s", gl.GetString(GL_RENDERER));
    send_all(PARENT, &info, sizeof info);
}

static void answer_picture(const workload *work)
{
    size_t row_size = (size_t)work->width * 4;
    uint8_t *pixels = allocate(work->height, row_size);
    gl.ReadPixels(0, 0, work->width, work->height, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    for (int y = work->height - 1; y >= 0; y--)
        send_all(PARENT, pixels + y * row_size, row_size);
    free(pixels);
}

void worker_serve(const char *library, const workload *work)
{
    gl_open(library, work->width, work->height, work->samples);
    gl.ClearColor(0.08f, 0.09f, 0.12f, 1);
    work->scene->prepare(work->width, work->height);

    for (request next; receive_all(PARENT, &next, sizeof next);) {
        switch (next.kind) {
        case REQUEST_DRAW:
            answer_draw(work, next.frame);
            break;
        case REQUEST_INFO:
            answer_info();
            break;
        case REQUEST_PICTURE:
            answer_picture(work);
            break;
        }
    }
    gl_close();
}
