#include "io/importer/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "io/folder.h"
#include "io/importer/prepare.h"
#include "io/importer/process.h"
#include "io/model.h"

/* How much larger a compressed format is taken to be when unpacked. */
enum { COMPRESSION_RATIO = 10 };

static struct {
    const char *model_name;
    contents mapping, model;
    char folder[PATH_MAX]; /* with no links in it */
    char refusal[400];
} files;

typedef struct open_file {
    struct aiFile calls;
    FILE *stream;
    size_t size;
} open_file;

static size_t read_stream(struct aiFile *file, char *bytes, size_t size, size_t count)
{
    return fread(bytes, size, count, ((open_file *)file)->stream);
}

static size_t tell_stream(struct aiFile *file)
{
    return (size_t)ftell(((open_file *)file)->stream);
}

static size_t size_of_stream(struct aiFile *file)
{
    return ((open_file *)file)->size;
}

static enum aiReturn seek_stream(struct aiFile *file, size_t offset, enum aiOrigin origin)
{
    int whence = origin == aiOrigin_SET ? SEEK_SET : origin == aiOrigin_CUR ? SEEK_CUR : SEEK_END;
    bool moved = fseek(((open_file *)file)->stream, (long)offset, whence) == 0;
    return moved ? aiReturn_SUCCESS : aiReturn_FAILURE;
}

static void close_stream(struct aiFileIO *system, struct aiFile *file)
{
    (void)system;
    fclose(((open_file *)file)->stream);
    free(file);
}

/* assimp tries many spellings of a name that fails; the first is the model's own. */
static FILE *refuse(const char *name, const char *cause)
{
    if (!files.refusal[0])
        snprintf(files.refusal, sizeof files.refusal, "'%.200s' %s", name, cause);
    return NULL;
}

/* Gives `part` the spelling of the first name in the folder that differs only in case. */
static void respell(const char *folder, char *part)
{
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, NULL, alphasort);

    while (count-- > 0) {
        if (strcasecmp(entries[count]->d_name, part) == 0)
            memcpy(part, entries[count]->d_name, strlen(part));
        free(entries[count]);
    }
    free(entries);
}

/* Case is no part of a name on the systems where most models are made. The path is absolute. */
static void match_case(char *path)
{
    if (access(path, F_OK) == 0)
        return;

    char *slash = strrchr(path, '/');
    if (slash == path)
        return;
    *slash = '\0';
    match_case(path);
    if (io_leads_within(files.folder, path))
        respell(path, slash + 1);
    *slash = '/';
}

const char *files_find(const char *name, char real_path[PATH_MAX])
{
    char path[2 * PATH_MAX];
    struct stat status;

    snprintf(path, sizeof path, "%s/%s", name[0] == '/' ? "" : files.folder, name);
    match_case(path);
    import_note_reading(path);
    if (!io_leads_within(files.folder, path))
        return "is outside the model's folder";
    if (!realpath(path, real_path) || stat(real_path, &status) != 0)
        return "is missing";
    return S_ISREG(status.st_mode) ? NULL : "is not a regular file";
}

static FILE *open_other_file(const char *name, size_t *size)
{
    char real_path[PATH_MAX];
    struct stat status;
    const char *objection = files_find(name, real_path);

    if (objection)
        return refuse(name, objection);
    FILE *stream = stat(real_path, &status) == 0 ? fopen(real_path, "rb") : NULL;
    if (!stream)
        return refuse(name, "is not a file that can be read");
    *size = (size_t)status.st_size;
    import_allow(*size);
    files.refusal[0] = '\0';
    return stream;
}

static struct aiFile *open_stream(struct aiFileIO *system, const char *name, const char *mode)
{
    size_t size = files.model.size;
    FILE *stream = strcmp(name, files.model_name) == 0 ? fmemopen(files.model.bytes, size, "rb")
                                                       : open_other_file(name, &size);
    (void)system;
    (void)mode;
    if (!stream)
        return NULL;
    open_file *file = import_allocate(1, sizeof *file);
    *file = (open_file){{.ReadProc = read_stream,
                         .TellProc = tell_stream,
                         .FileSizeProc = size_of_stream,
                         .SeekProc = seek_stream},
                        stream,
                        size};
    return &file->calls;
}

static size_t size_of_model(const char *path)
{
    struct stat status;

    if (stat(path, &status) != 0)
        import_fail("%s", strerror(errno));
    if (!S_ISREG(status.st_mode))
        import_fail("%s", S_ISDIR(status.st_mode) ? strerror(EISDIR) : "it is not a regular file");
    if (status.st_size == 0)
        import_fail("it is empty");
    if (status.st_size > IO_MAX_MODEL_SIZE)
        import_fail("it is larger than %d MB", IO_MAX_MODEL_SIZE >> 20);
    return (size_t)status.st_size;
}

/* Changes stay private. The file is laid over zeros, which give it its spare bytes. */
static contents map_model(const char *path, io_model_format format)
{
    const int access = PROT_READ | PROT_WRITE;
    size_t size = size_of_model(path);
    int fd = open(path, O_RDONLY);

    if (fd < 0)
        import_fail("%s", strerror(errno));
    import_allow(format == IO_3MF || format == IO_FBX ? size * COMPRESSION_RATIO : size);
    char *bytes = mmap(NULL, size + CONTENTS_SPARE, access, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (bytes == MAP_FAILED || mmap(bytes, size, access, MAP_PRIVATE | MAP_FIXED, fd, 0) != bytes)
        import_fail("%s", strerror(errno));
    close(fd);
    return (contents){bytes, size};
}

struct aiFileIO *files_open(const char *path, const char *name, io_model_format format)
{
    static struct aiFileIO system = {.OpenProc = open_stream, .CloseProc = close_stream};
    char folder[PATH_MAX];

    files.model = files.mapping = map_model(path, format);
    prepare_model(&files.model, format);
    files.model_name = name;
    snprintf(folder, sizeof folder, "%s", path);
    if (!realpath(dirname(folder), files.folder) || chdir(files.folder) != 0)
        import_fail("%s", strerror(errno));
    return &system;
}

const contents *files_model(void)
{
    return &files.model;
}

void files_close(void)
{
    munmap(files.mapping.bytes, files.mapping.size + CONTENTS_SPARE);
}

const char *files_refusal(void)
{
    return files.refusal[0] ? files.refusal : NULL;
}
