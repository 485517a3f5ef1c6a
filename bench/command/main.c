/* main.c: races `sheen render` against F3D on previews, and against ffmpeg on writing frames. */
#include <err.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "allocate.h"
#include "base/macros.h"
#include "command/models.h"
#include "command/programs.h"
#include "io/image.h"
#include "support.h"

#define FRAMES "60"
#define FRAME_SIZE "1920x1080"
#define PROGRAM(...) ((const char *const[]){__VA_ARGS__, NULL})
#define FFMPEG(...) PROGRAM("ffmpeg", "-nostdin", "-y", "-loglevel", "error", __VA_ARGS__)

static char scratch[PATH_MAX];

static void remove_scratch(void)
{
    remove_folder(scratch);
}

static void print_heading(const char *job, const char *rival, const char *amount)
{
    printf("\n%-22s%10s%10s%8s%11s%13s%10s\n", job, "sheen ms", rival, "ratio", "CPU ratio", amount,
           "rival's");
}

static void print_row(const char *job, cost ours, cost theirs, double amount, double rivals_amount)
{
    printf("%-22s%10.0f%10.0f%7.2fx%10.2fx%13.0f%10.0f\n", job, ours.milliseconds,
           theirs.milliseconds, theirs.milliseconds / ours.milliseconds,
           theirs.cpu_milliseconds / ours.cpu_milliseconds, amount, rivals_amount);
    fflush(stdout);
}

/* A program that drew nothing would be quick. */
static void check_has_subject(const char *path)
{
    io_image picture;
    io_error failure;
    size_t covered = 0;

    if (!io_read_image(path, &picture, &failure))
        errx(1, "%s", failure.message);
    for (size_t i = 0; i < io_image_size(&picture); i += 4)
        covered += memcmp(picture.rgba + i, picture.rgba, 4) != 0;
    free(picture.rgba);
    if (covered < (size_t)picture.width * picture.height / 100)
        errx(1, "%s shows no model", path);
}

static void race_preview(const char *job, const char *model)
{
    const char *const *programs[] = {
        PROGRAM(SHEEN_COMMAND, "render", model, "--size", "512x512", "-o", "sheen.png"),
        PROGRAM("f3d", model, "--dry-run", "--resolution=512,512", "--output=f3d.png"),
    };
    cost costs[COUNT_OF(programs)];

    race_programs(programs, COUNT_OF(programs), costs);
    check_has_subject("sheen.png");
    check_has_subject("f3d.png");
    print_row(job, costs[0], costs[1], costs[0].peak_mb, costs[1].peak_mb);
}

static void race_previews(char **more_models)
{
    start_display();
    print_heading("512x512 preview", "f3d ms", "peak MB");
    write_obj("small.obj", 50, 20);
    race_preview("2,000 triangles, OBJ", "small.obj");
    write_binary_stl("large.stl", 1000, 500);
    race_preview("1M triangles, STL", "large.stl");
    write_obj("large.obj", 1000, 500);
    race_preview("1M triangles, OBJ", "large.obj");
    for (; *more_models; more_models++)
        race_preview(basename(*more_models), *more_models);
}

static double mean_frame_kb(const char *prefix)
{
    char path[32];
    struct stat file;
    double bytes = 0;
    int count = 0;

    for (;; count++) {
        snprintf(path, sizeof path, "%s%d.png", prefix, count + 1);
        if (stat(path, &file) != 0)
            return bytes / count / 1000;
        bytes += (double)file.st_size;
    }
}

/* ffmpeg starts from raw frames, with alpha or without, and so does nothing but encode. */
static void race_export(const char *job, const char *pixel_format)
{
    const char *const *programs[] = {
        PROGRAM(SHEEN_COMMAND, "render", "sphere", "--material", "blinn", "--size", FRAME_SIZE,
                "--turntable", "--frames", FRAMES, "-o", "sheen%d.png"),
        FFMPEG("-f", "rawvideo", "-pixel_format", pixel_format, "-video_size", FRAME_SIZE, "-i",
               "frames.raw", "ffmpeg%d.png"),
    };
    cost costs[COUNT_OF(programs)];

    run_program(programs[0]);
    run_program(
        FFMPEG("-i", "sheen%d.png", "-f", "rawvideo", "-pix_fmt", pixel_format, "frames.raw"));
    race_programs(programs, COUNT_OF(programs), costs);
    print_row(job, costs[0], costs[1], mean_frame_kb("sheen"), mean_frame_kb("ffmpeg"));
}

int main(int argc, char **argv)
{
    char **models = allocate(argc, sizeof *models);

    for (int i = 1; i < argc; i++)
        if (!(models[i - 1] = realpath(argv[i], NULL)))
            errx(2, "no model '%s'\nUsage: sheen-bench-command [MODEL]...", argv[i]);
    create_scratch_folder(scratch);
    atexit(remove_scratch);
    if (chdir(scratch) != 0)
        err(1, "cannot enter %s", scratch);
    setenv("SHEEN_CACHE_DIR", scratch, true);
    setenv("MESA_SHADER_CACHE_DIR", scratch, true);

    race_previews(models);
    print_heading(FRAMES " PNGs of " FRAME_SIZE, "ffmpeg ms", "KB a frame");
    race_export("ffmpeg given RGBA", "rgba");
    race_export("ffmpeg given RGB", "rgb24");
    for (int i = 0; i < argc; i++)
        free(models[i]);
    free(models);
    return 0;
}
