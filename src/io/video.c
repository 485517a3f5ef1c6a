/* video.c: ffmpeg reads raw frames from a pipe and writes to a file that has no name. So no name
 * of a user's reaches its command line, and nothing is left behind however either process ends. */
#include "io/video.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "io/output.h"

/* Players take untagged video for one colour space or another, by its size. */
#define TO_BT709 "scale=out_color_matrix=bt709:flags=bicubic+accurate_rnd+bitexact"
#define TAG_BT709 "-colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 -color_range tv"

struct io_video {
    io_video_desc desc;
    pid_t ffmpeg;               /* 0 when it is not running */
    int frames, file, messages; /* its input, output and errors; -1 if not open */
    void *bytes;                /* the finished file, mapped */
    size_t size;
};

enum { MAX_COMMAND = 1024, MAX_WORDS = 64 };

/* Words with a space between each two. */
static void write_command(char text[MAX_COMMAND], const io_video_desc *desc)
{
    int extra_x = desc->width % 2, extra_y = desc->height % 2;
    int used = snprintf(text, MAX_COMMAND,
                        "ffmpeg -y -xerror -loglevel error -f rawvideo -pixel_format rgba "
                        "-video_size %dx%d -framerate %ld/1000 -i pipe:0 -fflags +bitexact ",
                        desc->width, desc->height, lround(desc->rate * 1000));
    char *rest = text + used;
    size_t room = MAX_COMMAND - (size_t)used;

    if (desc->format == IO_MP4)
        snprintf(rest, room,
                 "-vf pad=iw+%d:ih+%d,fillborders=right=%d:bottom=%d:mode=smear," TO_BT709
                 " " TAG_BT709 " -c:v libx264 -preset fast -crf 18 -pix_fmt yuv420p "
                 "-movflags +faststart -f mp4",
                 extra_x, extra_y, extra_x, extra_y);
    else if (desc->format == IO_WEBM)
        snprintf(rest, room,
                 "-vf " TO_BT709 " " TAG_BT709 " -c:v libvpx-vp9 -cpu-used 4 -row-mt 1 -crf 24 "
                 "-b:v 0 -pix_fmt yuva420p -f webm");
    else /* With one palette for all frames, ffmpeg would keep them all in memory. */
        snprintf(rest, room,
                 "-vf split[a][b];[a]palettegen=stats_mode=single[p];"
                 "[b][p]paletteuse=new=1:dither=bayer:bayer_scale=4 -f gif");
}

/* Returns 0 or an error number. */
static int spawn_ffmpeg(io_video *video, int frames)
{
    char text[MAX_COMMAND], *rest = text, *words[MAX_WORDS] = {0};
    size_t count = 0;
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;

    write_command(text, &video->desc);
    while (rest)
        words[count++] = strsep(&rest, " ");
    words[count] = "file:/dev/fd/1"; /* unlike pipe:1, it can seek */

    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, frames, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, video->file, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, video->messages, STDERR_FILENO);
    /* In a group of its own, it is spared the terminal's Ctrl-C and can finish what it has. */
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    int cause = posix_spawnp(&video->ffmpeg, words[0], &actions, &attributes, words, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return cause;
}

static bool start_ffmpeg(io_video *video, io_error *err)
{
    const char *path = video->desc.path;
    int ends[2];

    video->messages = memfd_create("ffmpeg", MFD_CLOEXEC);
    if (video->messages < 0 || pipe2(ends, O_CLOEXEC) != 0)
        return io_cannot_write(err, path, "%s", strerror(errno));
    video->frames = ends[1];
    int cause = spawn_ffmpeg(video, ends[0]);
    close(ends[0]);
    if (cause == ENOENT)
        return io_cannot_write(err, path,
                               "video needs ffmpeg, which is not on the PATH; install it, or "
                               "write pictures with -o 'out/%%04d.png'");
    return !cause || io_cannot_write(err, path, "cannot start ffmpeg: %s", strerror(cause));
}

io_video *io_video_start(const io_video_desc *desc, io_error *err)
{
    io_video *video = malloc(sizeof *video);

    if (!video) {
        io_cannot_write(err, desc->path, "there is not enough memory");
        return NULL;
    }
    *video =
        (io_video){*desc, .frames = -1, .file = io_open_scratch(desc->path, err), .messages = -1};
    if (video->file >= 0 && start_ffmpeg(video, err))
        return video;
    io_video_destroy(video);
    return NULL;
}

/* Ends ffmpeg's input, and returns its wait status. */
static int wait_for_ffmpeg(io_video *video)
{
    int status = 0;

    close(video->frames);
    video->frames = -1;
    (void)TEMP_FAILURE_RETRY(waitpid(video->ffmpeg, &status, 0));
    video->ffmpeg = 0;
    return status;
}

/* The first thing that ffmpeg said is the cause; the rest follows from it. */
static bool explain_end(const io_video *video, int status, io_error *err)
{
    const char *path = video->desc.path;
    char said[300] = "";

    (void)!pread(video->messages, said, sizeof said - 1, 0);
    said[strcspn(said, "\r\n")] = '\0';
    if (WIFSIGNALED(status))
        return io_cannot_write(err, path, "ffmpeg died: %s", strsignal(WTERMSIG(status)));
    if (said[0])
        return io_cannot_write(err, path, "ffmpeg failed: %s", said);
    return io_cannot_write(err, path, "ffmpeg ended with status %d before the video was whole",
                           WEXITSTATUS(status));
}

bool io_video_add(io_video *video, const uint8_t *rgba, io_error *err)
{
    return io_write_all(video->frames, rgba, (size_t)video->desc.width * video->desc.height * 4) ||
           explain_end(video, wait_for_ffmpeg(video), err);
}

const void *io_video_finish(io_video *video, size_t *size, io_error *err)
{
    int status = wait_for_ffmpeg(video);
    off_t length = lseek(video->file, 0, SEEK_END);

    if (status != 0 || length <= 0) {
        explain_end(video, status, err);
        return NULL;
    }
    void *bytes = mmap(NULL, (size_t)length, PROT_READ, MAP_SHARED, video->file, 0);
    if (bytes == MAP_FAILED) {
        io_cannot_write(err, video->desc.path, "%s", strerror(errno));
        return NULL;
    }
    *size = video->size = (size_t)length;
    return video->bytes = bytes;
}

void io_video_destroy(io_video *video)
{
    if (!video)
        return;
    if (video->ffmpeg) {
        kill(video->ffmpeg, SIGKILL);
        wait_for_ffmpeg(video);
    }
    if (video->bytes)
        munmap(video->bytes, video->size);
    const int files[] = {video->frames, video->file, video->messages};
    for (size_t i = 0; i < COUNT_OF(files); i++)
        if (files[i] >= 0)
            close(files[i]);
    free(video);
}
