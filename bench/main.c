/* sheen-bench: races EGL libraries on the same scenes, and checks that their pictures match. */
#include <errno.h>
#include <fnmatch.h>
#include <getopt.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "allocate.h"
#include "base/macros.h"
#include "io/png.h"
#include "report.h"

enum { EXIT_USAGE = 2, DEFAULT_FRAMES = 20, MAX_FRAMES = 1000000 };

static const library known_libraries[] = {
    {"sheen", SHEEN_EGL_PATH, "sheen"},
    {"llvmpipe", "libEGL.so.1", "llvmpipe"},
};

typedef struct options {
    race race;
    uint64_t chosen; /* a bit for each workload */
    const char *picture_folder;
} options;

static void print_help(void)
{
    printf("Usage: sheen-bench [OPTION]... [LIBRARY]...\n"
           "Races EGL libraries, and compares each one's times and pictures with the first's.\n"
           "A LIBRARY is sheen, llvmpipe or the path of a libEGL. Default: sheen llvmpipe.\n\n"
           "  -w, --workload GLOB  run only these workloads; may be repeated\n"
           "  -n, --frames N       time N frames of each (default %d)\n"
           "  -s, --save FOLDER    save the pictures as FOLDER/WORKLOAD.LIBRARY.png\n"
           "  -h, --help           print this\n\n"
           "Workloads:\n",
           DEFAULT_FRAMES);
    for (const workload *work = workloads; work < workloads + workload_count; work++)
        printf("  %-14s %s (%dx%d)\n", work->name, work->summary, work->width, work->height);
}

static uint64_t match_workloads(const char *glob)
{
    uint64_t matching = 0;
    for (size_t i = 0; i < workload_count; i++)
        if (fnmatch(glob, workloads[i].name, 0) == 0)
            matching |= UINT64_C(1) << i;
    if (!matching)
        errx(EXIT_USAGE, "no workload matches '%s'; --help lists them", glob);
    return matching;
}

static int parse_frames(const char *text)
{
    char *end;
    long frames = strtol(text, &end, 10);
    if (*end || frames < 1 || frames > MAX_FRAMES)
        errx(EXIT_USAGE, "--frames takes a number from 1 to %d, not '%s'", MAX_FRAMES, text);
    return (int)frames;
}

static void add_library(race *setup, const char *argument)
{
    /* Files are all called libEGL, so the table names them by their place. */
    static const char *const places[MAX_LIBRARIES] = {"first", "second", "third",   "fourth",
                                                      "fifth", "sixth",  "seventh", "eighth"};
    if (setup->library_count == MAX_LIBRARIES)
        errx(EXIT_USAGE, "at most %d libraries can race", MAX_LIBRARIES);
    library entrant = {places[setup->library_count], argument, ""};
    for (size_t i = 0; i < COUNT_OF(known_libraries); i++)
        if (strcmp(argument, known_libraries[i].name) == 0)
            entrant = known_libraries[i];
    setup->libraries[setup->library_count++] = entrant;
}

static options parse_options(int argc, char **argv)
{
    static const struct option known[] = {{"workload", required_argument, NULL, 'w'},
                                          {"frames", required_argument, NULL, 'n'},
                                          {"save", required_argument, NULL, 's'},
                                          {"help", no_argument, NULL, 'h'},
                                          {0}};
    options parsed = {.race.frames = DEFAULT_FRAMES};
    for (int letter; (letter = getopt_long(argc, argv, "w:n:s:h", known, NULL)) != -1;) {
        switch (letter) {
        case 'w':
            parsed.chosen |= match_workloads(optarg);
            break;
        case 'n':
            parsed.race.frames = parse_frames(optarg);
            break;
        case 's':
            parsed.picture_folder = optarg;
            break;
        case 'h':
            print_help();
            exit(EXIT_SUCCESS);
        default:
            errx(EXIT_USAGE, "try --help");
        }
    }
    if (!parsed.chosen)
        parsed.chosen = match_workloads("*");
    for (int i = optind; i < argc; i++)
        add_library(&parsed.race, argv[i]);
    if (parsed.race.library_count == 0)
        for (size_t i = 0; i < COUNT_OF(known_libraries); i++)
            add_library(&parsed.race, known_libraries[i].name);
    return parsed;
}

/* A library path or a vendor file can quietly put another driver behind a name. */
static void check_renderer(const library *entrant)
{
    worker_info info;
    if (!race_identify(entrant, &info))
        errx(EXIT_FAILURE, "cannot draw with %s", entrant->path);
    if (strncmp(info.renderer, entrant->renderer_prefix, strlen(entrant->renderer_prefix)) != 0)
        errx(EXIT_FAILURE, "%s is '%s', not %s", entrant->path, info.renderer, entrant->name);
    printf("%s: %s, from %s\n", entrant->name, info.renderer, entrant->path);
}

static void save_pictures(const options *opts, const workload *work, const result *results)
{
    if (mkdir(opts->picture_folder, 0777) != 0 && errno != EEXIST)
        err(EXIT_FAILURE, "cannot create %s", opts->picture_folder);
    for (int i = 0; i < opts->race.library_count; i++) {
        char path[PATH_MAX];
        io_error error;
        snprintf(path, sizeof path, "%s/%s.%s.png", opts->picture_folder, work->name,
                 opts->race.libraries[i].name);
        if (!io_write_png(path, results[i].picture, work->width, work->height, &error))
            errx(EXIT_FAILURE, "%s", error.message);
    }
}

static bool run_workload(const options *opts, const workload *work, report *table)
{
    size_t picture_size = workload_picture_size(work);
    uint8_t *pictures = allocate(opts->race.library_count, picture_size);
    result results[MAX_LIBRARIES];
    for (int i = 0; i < opts->race.library_count; i++)
        results[i].picture = pictures + i * picture_size;

    bool ok = race_run(&opts->race, work, results);
    if (ok) {
        ok = report_add(table, work, results);
        if (opts->picture_folder)
            save_pictures(opts, work, results);
    } else {
        warnx("%s failed", work->name);
    }
    free(pictures);
    return ok;
}

int main(int argc, char **argv)
{
    if (argc == 4 && strcmp(argv[1], WORKER_FLAG) == 0 && workload_find(argv[3])) {
        worker_serve(argv[2], workload_find(argv[3]));
        return EXIT_SUCCESS;
    }
    options opts = parse_options(argc, argv);
    setlinebuf(stdout);
    for (int i = 0; i < opts.race.library_count; i++)
        check_renderer(&opts.race.libraries[i]);

    bool ok = true;
    report table = report_begin(&opts.race);
    for (size_t i = 0; i < workload_count; i++)
        if (opts.chosen >> i & 1)
            ok &= run_workload(&opts, &workloads[i], &table);
    report_end(&table);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
